package lsp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/report/layout"
)

// withFeature answers a question about an open feature. For any other file the answer is the zero value.
func withFeature[T any](s *server, name uri.URI, answer func(*document, *author.Feature) T) (result T, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if d := s.documents[name]; d != nil {
		if feature := d.file.Feature(); feature != nil {
			result = answer(d, feature)
		}
	}
	return result, nil
}

var completionKinds = map[author.CompletionKind]protocol.CompletionItemKind{
	author.Keyword: protocol.CompletionItemKindKeyword, author.Wording: protocol.CompletionItemKindSnippet,
	author.ProjectStep: protocol.CompletionItemKindFunction, author.PageName: protocol.CompletionItemKindValue,
	author.Variable: protocol.CompletionItemKindVariable,
}

func (s *server) Completion(_ context.Context, params *protocol.CompletionParams) (protocol.CompletionResult, error) {
	return withFeature(s, params.TextDocument.URI, func(d *document, feature *author.Feature) protocol.CompletionResult {
		// The list is made for what is typed, so the editor must ask again at each key.
		list := &protocol.CompletionList{IsIncomplete: true, Items: []protocol.CompletionItem{}}
		for i, c := range feature.Complete(d.lines.place(params.Position)) {
			edit := &protocol.TextEdit{Range: d.lines.rangeOf(c.Place), NewText: strings.Join(c.Parts, "")}
			item := protocol.CompletionItem{
				Label: c.Label, Kind: completionKinds[c.Kind], Detail: protocol.NewOptional(c.Detail), TextEdit: edit,
				SortText: protocol.NewOptional(fmt.Sprintf("%03d", i)),
			}
			if s.editor.snippets && len(c.Parts) > 1 {
				item.InsertTextFormat, edit.NewText = protocol.InsertTextFormatSnippet, snippet(c.Parts)
			}
			list.Items = append(list.Items, item)
		}
		return list
	})
}

var inSnippet = strings.NewReplacer(`\`, `\\`, `$`, `\$`, `}`, `\}`)

// snippet makes a tab stop of every second part.
func snippet(parts []string) (text string) {
	for i, part := range parts {
		if part = inSnippet.Replace(part); i%2 == 1 {
			part = fmt.Sprintf("${%d:%s}", i/2+1, part)
		}
		text += part
	}
	return text
}

func (s *server) Hover(_ context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	return withFeature(s, params.TextDocument.URI, func(d *document, feature *author.Feature) *protocol.Hover {
		e, isStep := feature.Explain(int(params.Position.Line) + 1)
		if !isStep {
			return nil
		}
		content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(slices.Concat(e.Meaning, e.Notes), "\n")}
		if s.editor.markdown {
			content = &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: markdown(e)}
		}
		return &protocol.Hover{Contents: content, Range: new(d.lines.rangeOf(e.Place))}
	})
}

// markdown keeps a page's words from becoming links or pictures.
func markdown(e author.Explanation) string {
	var blocks []string
	if len(e.Meaning) > 0 {
		code, fence := strings.Join(e.Meaning, "\n"), "```"
		for strings.Contains(code, fence) {
			fence += "`"
		}
		blocks = append(blocks, fence+"text\n"+code+"\n"+fence)
	}
	for _, note := range e.Notes {
		blocks = append(blocks, layout.Markdown(note))
	}
	return strings.Join(blocks, "\n\n")
}

func (s *server) Definition(_ context.Context, params *protocol.DefinitionParams) (protocol.DefinitionResult, error) {
	return withFeature(s, params.TextDocument.URI, func(_ *document, feature *author.Feature) protocol.DefinitionResult {
		path, line, defined := feature.Definition(int(params.Position.Line) + 1)
		if !defined {
			return nil
		}
		at := protocol.Position{Line: uint32(line - 1)}
		return &protocol.Location{URI: uri.File(path), Range: protocol.Range{Start: at, End: at}}
	})
}

func (s *server) CodeLens(_ context.Context, params *protocol.CodeLensParams) ([]protocol.CodeLens, error) {
	return withFeature(s, params.TextDocument.URI, func(d *document, feature *author.Feature) (lenses []protocol.CodeLens) {
		for _, runnable := range feature.Runnables() {
			lenses = append(lenses, protocol.CodeLens{
				Range: d.lines.rangeOf(author.WholeLine(d.lines, runnable.Line)), Command: s.commandFor(params.TextDocument.URI, runnable, s.editor.lensRefresh),
			})
		}
		return lenses
	})
}

func (s *server) CodeAction(_ context.Context, params *protocol.CodeActionParams) ([]protocol.CommandOrCodeAction, error) {
	name, only := params.TextDocument.URI, params.Context.Only
	first, last := int(params.Range.Start.Line)+1, int(params.Range.End.Line)+1
	return withFeature(s, name, func(d *document, feature *author.Feature) (actions []protocol.CommandOrCodeAction) {
		for _, found := range feature.Diagnostics() {
			for _, fix := range found.Fixes {
				if isAsked := found.Line >= first && found.Line <= last || fix.Line >= first && fix.Line <= last; !isAsked || len(only) > 0 && !slices.Contains(only, protocol.CodeActionKindQuickFix) {
					continue
				}
				actions = append(actions, &protocol.CodeAction{
					Title: fix.Title, Kind: new(protocol.CodeActionKindQuickFix), IsPreferred: new(len(found.Fixes) == 1), Diagnostics: []protocol.Diagnostic{d.diagnostic(found)},
					Edit: &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{name: {{Range: d.lines.rangeOf(fix.Place), NewText: fix.Text}}}},
				})
			}
		}
		// An editor that asks by itself would show a light bulb on every line.
		if runnable, ok := feature.RunnableAt(first); ok && len(only) == 0 && params.Context.TriggerKind != protocol.CodeActionTriggerKindAutomatic {
			command := s.commandFor(name, runnable, true)
			actions = append(actions, &protocol.CodeAction{Title: command.Title, Command: command})
		}
		return actions
	})
}
