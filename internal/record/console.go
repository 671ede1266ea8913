package record

import (
	"fmt"
	"io"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/report/terminal"
)

// console tells of a recording in the terminal.
type console struct {
	out io.Writer
	failure.Options
	// printed holds the steps as they were last told.
	printed []string
}

func newConsole(out io.Writer, display terminal.Options) *console {
	return &console{out: out, Options: failure.Options{Width: display.Width, Palette: display.Palette()}}
}

func (c *console) begin(ran []string) {
	for _, step := range ran {
		c.say("  ", step)
	}
	c.hint("Recording. To save, click Save, close the window or press Ctrl-C.")
}

// follow prints how the steps have changed, as a diff does.
func (c *console) follow(steps []string) {
	same := 0
	for same < min(len(steps), len(c.printed)) && steps[same] == c.printed[same] {
		same++
	}
	for _, step := range c.printed[same:] {
		c.say(c.Palette.Faint.Apply("-")+" ", step)
	}
	for _, step := range steps[same:] {
		c.say(c.Palette.Passed.Apply("+")+" ", step)
	}
	c.printed = steps
}

func (c *console) stopped(step event.Step) {
	c.say(c.Palette.Of(step.Status).Apply(string(step.Status))+"  ", failure.Sentence(step))
	_, _ = io.WriteString(c.out, failure.RenderStep(step, c.Options))
	c.hint("The recording has not begun, since that step comes before it.")
}

func (c *console) saved(saved interactive.Saved, notes []string) {
	where := fmt.Sprintf("%s:%d", saved.Path, saved.Line)
	c.print("")
	c.say(c.Palette.Passed.Apply("saved")+"    ", fmt.Sprintf("%s: %s\nIt has not been replayed. Run it with:\nrote run %s", where, saved.Name, where))
	for _, note := range notes {
		c.say("note:    ", note)
	}
	for _, warning := range saved.Warnings {
		c.say(c.Palette.Warning.Apply("warning:")+" ", warning)
	}
}

// unsaved does not wrap, so that the steps can be copied.
func (c *console) unsaved(steps []string) {
	c.hint("Not saved:")
	for line := range strings.SplitSeq(strings.Join(steps, "\n"), "\n") {
		c.print("    " + layout.Line(line))
	}
}

func (c *console) say(lead, text string) {
	c.print(layout.Hang(lead, layout.Paragraph(text, c.Width-layout.Width(lead)))...)
}

func (c *console) hint(text string) {
	c.print(c.Palette.Faint.Each(layout.Paragraph(text, c.Width))...)
}

func (c *console) print(lines ...string) { _, _ = io.WriteString(c.out, layout.Join(lines)) }
