package author

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

const (
	commonHelp = `A step runs at once, and is kept if it passes. End it with a colon to put a
table or a doc string under it.

  1, 2, 3             use that suggested wording for the step that stopped
  :point              click the right element, or any one to learn its name
  :list               the steps that are kept
  :undo               forget the last one; the page stays as it is
  :page [WORDS]       what is on the page, or only what WORDS mention
`
	pageHelp = `
In the lines of :page
  "Save"              is a name, to quote in a step
  id="more"           is for a selector: I click "css=#more"
  marked=cog,icon     are words from the markup: I click the cog icon
  beside "Town"       is the text nearest to a field that has no label
  clickable, item     have no role: something to click, and a card or the like
  hidden              cannot be seen until you hover or open something
`
	tryHelp = `  :save FILE [NAME]   replay them from the start, and add them to a feature
  :save! FILE [NAME]  the same with no replay
  :quit               end (or Ctrl-D)
`
	pauseHelp = `  :continue           go on with the run (or Ctrl-D); Ctrl-C ends the run
`
)

var commandNames = []string{":point", ":list", ":undo", ":page", ":save", ":help", ":quit", ":continue"}

// command reports whether the prompt is to end.
func (p *Prompt) command(ctx context.Context, text string) (end bool) {
	name, rest := firstWord(text)
	switch name {
	case ":point", ":p":
		return p.point(ctx) && p.paused
	case ":list":
		p.list()
	case ":undo":
		p.undo()
	case ":page":
		p.showPage(ctx, rest)
	case ":save", ":save!":
		path, scenario := firstWord(rest)
		p.save(ctx, interactive.SaveOptions{Path: path, Name: scenario, Unproven: name == ":save!"})
	case ":help":
		_, _ = io.WriteString(p.out, commonHelp+map[bool]string{false: tryHelp, true: pauseHelp}[p.paused]+pageHelp)
	case ":quit", ":q", ":continue", ":c":
		return true
	default:
		p.refuse(fmt.Errorf("there is no command %s\n  The nearest is %s, and :help lists them all", name, config.Nearest(name, commandNames)))
	}
	return false
}

// firstWord takes a word in double quotes as one, for a path with a space.
func firstWord(text string) (word, rest string) {
	end := " "
	if strings.HasPrefix(text, `"`) {
		text, end = text[1:], `"`
	}
	word, rest, _ = strings.Cut(text, end)
	return word, strings.TrimSpace(rest)
}

// list does not wrap, so that a step can be copied.
func (p *Prompt) list() {
	kept := p.page.Kept()
	if len(kept) == 0 {
		p.hint("No steps are kept yet.")
	}
	for line := range strings.Lines(strings.Join(kept, "\n")) {
		p.print("    " + layout.Line(strings.TrimSuffix(line, "\n")))
	}
}

func (p *Prompt) undo() {
	sentence, ok := p.page.Undo()
	if !ok {
		p.hint("No steps are kept yet.")
		return
	}
	p.say("dropped  ", sentence)
	p.hint("         The page stays as it is.")
}

func (p *Prompt) showPage(ctx context.Context, words string) {
	text, err := p.page.Outline(ctx, words)
	if err != nil {
		p.refuse(err)
		return
	}
	for line := range strings.Lines(text) {
		content := strings.TrimLeft(line, " ")
		indent := strings.Repeat("  ", min(1+len(line)-len(content), p.Width/4))
		for i, part := range layout.Paragraph(content, p.Width-len(indent)-4) {
			p.print(indent + strings.Repeat("    ", min(i, 1)) + part)
		}
	}
	if words != "" && strings.Count(text, "\n") == 1 {
		p.hint("Nothing on the page mentions that.")
	}
}

func (p *Prompt) save(ctx context.Context, options interactive.SaveOptions) {
	saved, err := p.page.Save(ctx, options)
	if replay, ok := errors.AsType[*interactive.ReplayError](err); ok {
		p.count(event.Run{Scenarios: []event.Scenario{replay.Scenario}}.ExitCode())
		_, _ = io.WriteString(p.out, failure.Render(replay.Scenario, p.Options)+"\n")
		p.say("", "Not saved: the steps do not pass from the start, in a fresh browser. If that is only because they have run once on this data, use :save!")
		return
	}
	if err != nil {
		p.refuse(err)
		return
	}
	p.unsaved = false
	proof := "It has passed from the start, in a fresh browser."
	if options.Unproven {
		proof = "It has not been replayed. Run it once without --frozen."
	}
	p.say(p.Palette.Passed.Apply("saved  ")+"  ", fmt.Sprintf("%s:%d: %s\n%s", saved.Path, saved.Line, saved.Name, proof))
	for _, name := range saved.Variables {
		p.say("note:    ", fmt.Sprintf("A password is saved as ${%s}. Set %s in .env or in the environment before you run it.", name, name))
	}
	for _, warning := range saved.Warnings {
		p.say(p.Palette.Warning.Apply("warning:")+" ", warning)
	}
}
