package terminal

import (
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// explain returns a scenario's failure with its evidence, between two rules, unless that has been printed.
func (r *Reporter) explain(index int, s event.Scenario) []string {
	shown := r.shown
	r.shown = nil
	text := failure.Render(s, failure.Options{Width: r.opts.Width, Palette: r.palette})
	if text == "" || r.explained[index] {
		return nil
	}
	r.explained[index] = true
	if stop, _ := failure.Find(s); shown != nil && stop.Cause == shown.Cause && stop.Screenshot == shown.Screenshot {
		return append(r.file("trace: ", s.Trace), r.file("video: ", s.Video)...)
	}
	rule := r.palette.Faint.Apply(strings.Repeat("─", min(r.opts.Width-1, failure.DefaultWidth)))
	return []string{rule, strings.TrimRight(text, "\n"), rule}
}

// stops lists where each scenario stopped, since its failure may have scrolled away.
func (r *Reporter) stops(run event.Run) (lines []string) {
	for _, s := range run.Scenarios {
		stop, stopped := failure.Find(s)
		if !stopped {
			continue
		}
		label := "Blocked"
		if s.Status() == event.Failed {
			label = "Failed"
		}
		line := r.palette.Of(s.Status()).Apply(layout.Pad(label, labelWidth)) + "  " + fmt.Sprintf("%s:%d", layout.Line(s.File), s.Steps[stop.Step].Line)
		title := failure.Title(s)
		if r.opts.Live {
			title = layout.Fit(title, r.opts.Width-3-layout.Width(line))
		}
		lines = append(lines, line+"  "+title)
	}
	if len(lines) > 0 {
		lines = append(lines, "")
	}
	return lines
}
