package github

import (
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// mostRows, with cells that are cut, keeps a summary under the 1 MiB that GitHub takes.
const mostRows = 100

func summary(run event.Run, remarks []remark) string {
	var counts []string
	for _, status := range layout.Statuses {
		if n := run.Count(status); n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, status))
		}
	}
	if len(run.Faults) > 0 {
		counts = append(counts, layout.Count(len(run.Faults), "fault")+" outside the scenarios")
	}
	if run.Interrupted {
		counts = append(counts, "interrupted")
	}
	var b strings.Builder
	fmt.Fprintf(&b, "\n### rote: %s\n\nTook %s.", strings.Join(counts, ", "), layout.Duration(run.Duration))
	if run.Usage.ModelCalls > 0 {
		fmt.Fprintf(&b, " Model: %s.", layout.Calls(run.Usage))
	}
	if pictures := layout.NewPictures(run); pictures != "" {
		fmt.Fprintf(&b, " Pictures: %s.", pictures)
	}
	if len(remarks) > 0 {
		b.WriteString("\n\n| Status | Scenario | Where | What |\n|---|---|---|---|")
	}
	for _, r := range remarks[:min(len(remarks), mostRows)] {
		fmt.Fprintf(&b, "\n| %s | %s | %s | %s |", r.status, cell(failure.Title(r.scenario)), cell(r.place(r.scenario.File)), cell(r.cause))
	}
	if more := len(remarks) - mostRows; more > 0 {
		fmt.Fprintf(&b, "\n\nAnd %d more.", more)
	}
	return b.String() + "\n"
}

func cell(text string) string { return layout.Markdown(layout.Cut(text)) }
