// Package ledger writes the runs in history as text.
package ledger

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/report/exploration"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/report/terminal"
)

const when = "2006-01-02 15:04"

// List returns a table with a line for each run. The column of costs is there only if a model was called.
func List(runs []history.Summary, display terminal.Options) string {
	palette := display.Palette()
	rows, paid := [][]string{{"Run", "Status", "Started", "Green", "Time", "Cost", "What"}}, false
	for _, run := range runs {
		cost := ""
		if run.Usage.ModelCalls > 0 {
			paid, cost = true, strings.NewReplacer("cost ", "", "under ", "<").Replace(layout.Cost(run.Usage))
		}
		rows = append(rows, []string{
			strconv.FormatInt(run.ID, 10), status(run.Status, palette), run.Started.Format(when),
			green(run), layout.Duration(run.Duration), cost, what(run),
		})
	}
	if !paid {
		rows[0][5] = ""
	}
	lines := aligned(rows, display.Width-1)
	lines[0] = palette.Faint.Apply(lines[0])
	return layout.Join(lines)
}

// green leaves the whole open for a run that has not come to all its scenarios.
func green(run history.Summary) string {
	c := run.Counts
	if run.Status == history.Running || run.Status == event.Interrupted {
		return fmt.Sprintf("%d/?", c.Green())
	}
	return fmt.Sprintf("%d/%d", c.Green(), c.Green()+c.Failed+c.Blocked)
}

// aligned cuts the last column at its start, since a path's end says the most.
func aligned(rows [][]string, width int) []string {
	lines, last := make([]string, len(rows)), len(rows[0])-1
	for column := range last {
		widest := 0
		for _, row := range rows {
			widest = max(widest, layout.Width(row[column]))
		}
		for i, row := range rows {
			if widest > 0 {
				lines[i] += layout.Pad(row[column], widest+2)
			}
		}
	}
	for i, row := range rows {
		text, room := row[last], max(width-layout.Width(lines[i]), 10)
		if over := layout.Width(text) - room; over > 0 {
			text = ansi.TruncateLeft(text, over+1, "…")
		}
		lines[i] += text
	}
	return lines
}

func status(s event.Status, palette failure.Palette) string {
	if s == history.Running || s == event.Interrupted {
		return palette.Warning.Apply(string(s))
	}
	return palette.Of(s).Apply(layout.Line(string(s)))
}

func what(run history.Summary) string {
	text := strings.Join(run.Paths, " ")
	if run.Runner != "rote" && run.Runner != "" {
		text += " on " + run.Runner
	}
	return layout.Line(text)
}

// Show returns a run as the terminal showed it, under a heading.
func Show(run history.Run, display terminal.Options) string {
	var out strings.Builder
	palette := display.Palette()
	fmt.Fprintf(&out, "%s %s  %s\n", palette.Strong.Apply(fmt.Sprintf("Run %d:", run.ID)), status(run.Status, palette), palette.Faint.Apply(run.Started.Format(when)))
	out.WriteString(layout.Join(layout.Paragraph(what(run.Summary), display.Width-1)))
	if run.Problem != "" {
		out.WriteString("\n" + layout.Join(layout.Paragraph(run.Problem, display.Width-1)))
	}
	if len(run.Result.Scenarios) == 0 {
		return out.String()
	}
	out.WriteString("\n")
	display.Live, run.Result.ID = false, 0
	if run.Result.Exploration != nil {
		printer := exploration.Printer{Out: &out, Options: failure.Options{Width: display.Width, Palette: palette}}
		for i, step := range run.Result.Scenarios[0].Steps {
			if step.Failure == nil {
				_ = printer.Report(event.StepFinished{Step: i, Result: step}) // a builder takes all
			}
		}
		_ = printer.Report(event.RunFinished{Result: run.Result})
		return out.String()
	}
	reporter := terminal.New(&out, display)
	for _, warning := range run.Result.Warnings {
		_ = reporter.Report(event.Notice{Warning: true, Text: warning})
	}
	for i, s := range run.Result.Scenarios {
		if s.Status() != event.Skipped {
			_ = reporter.Report(event.ScenarioFinished{Index: i, Result: s}) // a builder takes all
		}
	}
	if run.Status != history.Running {
		_ = reporter.Report(event.RunFinished{Result: run.Result})
	}
	return out.String()
}
