package maintain

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

// reproduction is what came of trying a bug on the running app.
type reproduction struct {
	// findings are those that failed again when rote replayed their steps.
	findings []event.Finding
	// outcome says why, if none of them is the bug.
	outcome string
}

// Bug writes an issue for a bug that the user describes. With a base URL it first tries the bug on the app.
func Bug(ctx context.Context, o Options, description string) (int, error) {
	if err := checkRequest(description, "bug", `rote bug "the total ignores the discount"`); err != nil {
		return event.ExitUsage, err
	}
	return work(ctx, o, purpose{}, func(j *job) (int, error) {
		if err := j.openModel(ctx); err != nil {
			return event.ExitBlocked, err
		}
		tried, err := j.reproduce(ctx, description)
		if err != nil {
			return event.ExitBlocked, err
		}
		var bug *bugReport
		reporting := j.bugTool("Hand in the report.", func(b *bugReport) bool {
			bug = b
			return true
		}, tried.findings...)
		request := "The user reports:\n" + description + "\n\n" + tried.describe()
		if err := j.converse(ctx, talk{prompt: "bug", request: request, about: description, tools: []agent.Tool{reporting}}); err != nil {
			return event.ExitBlocked, err
		}
		verdict, evidence := tried.outcome, prose(tried.outcome)
		if bug.Finding > 0 {
			verdict, evidence = "Reproduced.", evidenceOf(tried.findings[bug.Finding-1])
		}
		j.headline(j.Look.Palette.Strong, bug.Title)
		j.row("On the app", verdict)
		return event.ExitGreen, j.saveBug(bug, evidence)
	})
}

func (j *job) reproduce(ctx context.Context, description string) (reproduction, error) {
	if j.project.BaseURL == "" {
		return reproduction{outcome: "Not tried, as no base URL was given."}, nil
	}
	result, err := j.explore(ctx, "Try to reproduce this bug: "+description+"\nIf it shows, report it as a finding and finish. If the app is right, check that.", "")
	if err != nil {
		return reproduction{}, err
	}
	r := reproduction{outcome: "Not reproduced: no steps were found that fail in this way twice."}
	r.findings = slices.DeleteFunc(slices.Clone(result.Exploration.Findings), func(f event.Finding) bool { return !f.Confirmed })
	if way := result.Scenarios[0]; way.Status() == event.Blocked && way.Stopped() >= 0 {
		r.outcome = "Not reproduced, as the attempt was cut short. " + way.Steps[way.Stopped()].Failure.Cause
	}
	return r, nil
}

func (r reproduction) describe() string {
	if len(r.findings) == 0 {
		return "On the running app: " + r.outcome + "\n"
	}
	var out strings.Builder
	out.WriteString("These failed on the running app. They may or may not be the reported bug.\n<run>\n")
	for i, f := range r.findings {
		fmt.Fprintf(&out, "Finding %d: %s\nExpected: %s\nSeen: %s\n%s\n", i+1, f.Title, f.Expected, f.Seen, layout.Join(slices.Concat(f.Steps, f.Log)))
	}
	return out.String() + "</run>\n"
}

func evidenceOf(f event.Finding) string {
	var d document
	d.add("Reproduced. rote replayed this scenario in a new browser context, and it failed at its end again.")
	d.add("%s", fenced("gherkin", "Scenario: "+squeezed(f.Title)+"\n  "+strings.ReplaceAll(strings.Join(f.Steps, "\n"), "\n", "\n  ")))
	d.add("Expected: %s\n\nSeen: %s", prose(f.Expected), prose(f.Seen))
	d.add("%s", fenced("text", layout.Join(f.Log)))
	return d.String()
}
