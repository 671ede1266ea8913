package ask

import (
	"fmt"
	"io"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/report/terminal"
)

// Console is where a question or an explanation is shown.
type Console struct {
	Out     io.Writer
	Display terminal.Options
}

func (c Console) print(lines ...string) { _, _ = io.WriteString(c.Out, layout.Join(lines)) }

// quote bars each line, so that nothing a model writes can pass for rote's own.
func (c Console) quote(text string) {
	for _, line := range wrapped(strings.TrimSpace(text), c.Display.Width-3) {
		c.print(strings.TrimRight(c.Display.Palette().Faint.Apply("│")+" "+line, " "))
	}
}

func wrapped(text string, width int) (lines []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, " \r\n"); line == "" {
			lines = append(lines, "")
		} else {
			lines = append(lines, layout.Whole(line, width)...)
		}
	}
	return lines
}

func (c Console) row(label string, lines ...string) {
	c.print(layout.Hang(c.Display.Palette().Faint.Apply(layout.Pad(label, 9))+"  ", lines)...)
}

func (c Console) printTally(t *tally, usage event.Usage) {
	c.print("")
	for _, o := range t.runs {
		usage.Add(o.result.Usage)
		what := strings.Join(o.options.Paths, " ")
		if o.runner != "rote" {
			what += " on " + string(o.runner)
		}
		c.row(strings.TrimSuffix(fmt.Sprint("Run ", o.result.ID), " 0"), c.Display.Palette().Of(o.status()).Apply(string(o.status()))+"  "+layout.Line(what))
		c.printForReview(o.result)
	}
	if t.unstarted {
		c.row("Runs", "the last requested run could not start")
	} else if len(t.runs) == 0 {
		c.row("Runs", "none")
	}
	c.row("Model", layout.Calls(usage))
}

// printForReview shows what a model has had a hand in, which it might not mention itself.
func (c Console) printForReview(result event.Run) {
	for _, s := range result.Scenarios {
		for _, step := range s.Steps {
			var remarks []string
			for _, heal := range step.Heals {
				remarks = append(remarks, "heal: "+failure.Moved(heal, s.Status().Green()))
			}
			if step.Source == event.FromModel && step.Status.Green() {
				remarks = append(remarks, "compiled by the model: "+strings.Join(step.Actions, "; "))
				if step.Inferred {
					remarks = append(remarks, failure.Inferred)
				}
			}
			if len(remarks) > 0 {
				c.row("", wrapped(fmt.Sprintf("%s:%d\n%s", s.File, step.Line, strings.Join(remarks, "\n")), c.Display.Width-12)...)
			}
		}
	}
}
