package maintain

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/workspace"
)

const (
	// longestAnswer keeps one tool from filling a model's context. It is in bytes.
	longestAnswer = 30_000
	mostMatches   = 100
)

func text(description string) agent.Schema { return agent.Field("string", description) }

// told makes an error one for the model to mend.
func told(err error) error { return agent.Mistakef("%v", err) }

// tool announces each call, and shows it if it is refused. An error that is no *agent.Mistake ends the conversation.
func tool[A any](j *job, name, description string, arguments agent.Schema, do func(context.Context, A) (agent.Output, error)) agent.Tool {
	return agent.Tool{Tool: agent.Define(name, description, arguments), Run: func(ctx context.Context, raw json.RawMessage) (output agent.Output, err error) {
		call := name
		for _, shown := range gjson.GetManyBytes(raw, "pattern", "path", "title", "address", "sentence") {
			call = strings.TrimSpace(call + " " + shown.String())
		}
		j.announce(call)
		var given A
		if err = agent.Decode(raw, &given); err == nil {
			output, err = do(ctx, given)
		}
		if refused, ok := errors.AsType[*agent.Mistake](err); ok {
			j.hang("  "+j.Look.Palette.Warning.Apply("Refused")+"  ", layout.Cut(j.redact(refused.Text)), nil)
		}
		output.Text = j.shortened(output.Text)
		return output, err
	}}
}

func (j *job) shortened(text string) string { return agent.Shorten(j.redact(text), longestAnswer) }

type lookup struct {
	Path     string `json:"path"`
	Pattern  string `json:"pattern"`
	FromLine int    `json:"from_line"`
}

func (j *job) readingTools() []agent.Tool {
	folder := text("A folder. The default is the whole project.")
	return []agent.Tool{
		tool(j, "list_files", "List the files in and below a folder.", agent.Object(agent.Schema{"path": folder}), j.listFiles),
		tool(j, "search", "Find the lines that match a regular expression, in any letter case.", agent.Object(agent.Schema{"pattern": text(""), "path": folder}, "pattern"), j.search),
		tool(j, "read_file", "Read a file, with line numbers.", agent.Object(agent.Schema{"path": text(""), "from_line": agent.Field("integer", "For the rest of a long file.")}, "path"), j.readFile),
	}
}

func (j *job) listFiles(_ context.Context, l lookup) (agent.Output, error) {
	names, err := j.files.List(l.Path)
	if err != nil {
		return agent.Output{}, told(err)
	}
	return agent.Say("%s", cmp.Or(layout.Join(names), "There is no file."))
}

func (j *job) search(_ context.Context, l lookup) (agent.Output, error) {
	pattern, err := regexp.Compile("(?i)" + l.Pattern)
	if err != nil {
		return agent.Output{}, told(err)
	}
	matches, err := j.files.Search(pattern, l.Path, mostMatches)
	if err != nil {
		return agent.Output{}, told(err)
	}
	var lines []string
	for _, m := range matches {
		lines = append(lines, fmt.Sprintf("%s:%d|%s", m.Path, m.Line, layout.Cut(j.redact(m.Text))))
	}
	if len(matches) == mostMatches {
		lines = append(lines, "There may be more. Narrow the search.")
	}
	return agent.Say("%s", cmp.Or(layout.Join(lines), "No line matches."))
}

func (j *job) readFile(_ context.Context, l lookup) (agent.Output, error) {
	content, err := j.files.Read(l.Path)
	if err != nil {
		return agent.Output{}, told(err)
	}
	lines := strings.SplitAfter(content, "\n")
	from := min(max(l.FromLine, 1), len(lines))
	return agent.Say("%s", cmp.Or(workspace.Numbered(strings.Join(lines[from-1:], ""), from), "There is nothing to read."))
}

type writing struct {
	Path    string `json:"path"`
	Content string `json:"content"`
}

type edit struct {
	Path string `json:"path"`
	Old  string `json:"old"`
	New  string `json:"new"`
}

// writingTools write what vet lets through, and show it.
func (j *job) writingTools(vet func(context.Context, workspace.Change) error) []agent.Tool {
	apply := func(ctx context.Context, change workspace.Change, err error) (agent.Output, error) {
		if err != nil {
			return agent.Output{}, told(err)
		}
		if change.Before == change.After {
			return agent.Output{}, agent.Mistakef("That changes nothing.")
		}
		if err := vet(ctx, change); err != nil {
			return agent.Output{}, err
		}
		if err := j.files.Apply(change); err != nil {
			return agent.Output{}, told(err)
		}
		j.diff(change.Diff())
		return agent.Say("Written.")
	}
	return []agent.Tool{
		tool(j, "write_file", "Write a whole file.", agent.Object(agent.Schema{"path": text(""), "content": text("")}, "path", "content"),
			func(ctx context.Context, w writing) (agent.Output, error) {
				change, err := j.files.Propose(w.Path, w.Content)
				return apply(ctx, change, err)
			}),
		tool(j, "edit_file", "Replace a piece of a file.", agent.Object(agent.Schema{
			"path": text(""), "old": text("Text that the file has exactly once, without line numbers."), "new": text(""),
		}, "path", "old", "new"), func(ctx context.Context, e edit) (agent.Output, error) {
			change, err := j.files.ProposeEdit(e.Path, e.Old, e.New)
			return apply(ctx, change, err)
		}),
	}
}

// remark is the arguments of a tool that ends a conversation with a few words.
type remark struct {
	Text string `json:"text"`
}

func (j *job) giveUpTool() agent.Tool {
	return tool(j, "give_up", "End without success. No change is kept.", agent.Object(agent.Schema{"text": text("What stands in the way, and what the user should do.")}, "text"),
		func(_ context.Context, r remark) (agent.Output, error) {
			j.quote(r.Text)
			return agent.Output{Done: true}, nil
		})
}
