package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// closing returns the scenarios that stopped, a line each and in source order, and then the summary.
func (r *Reporter) closing(run event.Run) []string {
	var lines []string
	for i, scenario := range run.Scenarios {
		lines = append(lines, r.explain(i, scenario)...)
	}
	if len(lines) > 0 || !r.afterBlank {
		lines = append(lines, "")
	}
	return slices.Concat(lines, r.stops(run), r.suggestions(run.Suggestions), r.summary(run))
}

const labelWidth = len("Scenarios")

func (r *Reporter) row(label, value string) string {
	return r.palette.Faint.Apply(layout.Pad(label, labelWidth)) + "  " + value
}

func (r *Reporter) summary(run event.Run) []string {
	took := layout.Duration(run.Duration)
	if run.Interrupted {
		took += ", " + r.palette.Warning.Apply("interrupted")
	}
	rows := []string{r.row("Scenarios", tally(run.Count, r.palette)), r.row("Steps", work(run))}
	if run.Shard != nil {
		rows = append(rows, r.row("Shard", fmt.Sprintf("%s, with %d of %s", run.Shard, len(run.Shard.Own), layout.Count(run.Shard.Selected, "scenario"))))
	}
	if run.Usage.ModelCalls > 0 {
		rows = append(rows, r.row("Model", layout.Spending(run.Usage)))
	}
	if pictures := layout.NewPictures(run); pictures != "" {
		rows = append(rows, r.row("Pictures", r.palette.Warning.Apply(pictures)))
	}
	if run.Patch != "" {
		rows = append(rows, r.row("Heals", "proposed; to accept them: git apply "+layout.Line(run.Patch)))
	}
	if run.ExitCode() == event.ExitFailed && run.Count(event.Failed) == 0 {
		flag := "--fail-on-heal"
		if run.FailOnFlaky && run.Count(event.Flaky) > 0 {
			flag = "--fail-on-flaky"
		}
		rows = append(rows, r.row("Exit code", "1, because of "+flag))
	}
	if run.ID > 0 {
		rows = append(rows, r.row("Run", fmt.Sprint(run.ID)))
	}
	return append(rows, r.row("Time", took))
}

// tally lists the statuses that occurred, the worst first.
func tally(count func(event.Status) int, palette failure.Palette) string {
	var parts []string
	for _, status := range layout.Statuses {
		if n := count(status); n > 0 {
			parts = append(parts, palette.Of(status).Apply(fmt.Sprintf("%d %s", n, status)))
		}
	}
	if len(parts) == 0 {
		return "none"
	}
	return strings.Join(parts, ", ")
}

func work(run event.Run) string {
	compiled, replayed := 0, 0
	for _, scenario := range run.Scenarios {
		for _, step := range scenario.Steps {
			if step.Source == event.FromLock {
				replayed++
			} else if step.Source != "" && step.Source != event.FromProject {
				compiled++
			}
		}
	}
	return fmt.Sprintf("%d compiled, %d replayed from the lock, %s",
		compiled, replayed, layout.Count(run.Usage.ModelCalls, "model call"))
}
