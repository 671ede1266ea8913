package maintain

import (
	"context"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/workspace"
)

type finding struct {
	citation
	Kind    string `json:"kind"`
	Title   string `json:"title"`
	Problem string `json:"problem"`
	Fix     string `json:"fix"`
}

type review struct {
	Summary  string    `json:"summary"`
	Findings []finding `json:"findings"`
}

var (
	findingKinds    = []string{"critical", "gap", "flaky", "practice"}
	findingHeadings = map[string]string{"critical": "Critical issues", "gap": "Coverage gaps", "flaky": "Flaky patterns", "practice": "Suggestions"}
)

// Review has the model audit the project's tests against its source. It runs nothing.
func Review(ctx context.Context, o Options) (int, error) {
	return work(ctx, o, purpose{reviews: true}, func(j *job) (int, error) {
		names, err := j.files.List(".")
		names = slices.DeleteFunc(names, func(name string) bool { return !workspace.IsScript(name) || !j.files.IsTest(name) })
		if err == nil && len(names) == 0 && len(j.Files) == 0 {
			err = badInput("there is no test to review in %s\n  Name the project's folder, or its tests with --files", j.files.Dir)
		}
		if err == nil {
			err = j.openModel(ctx)
		}
		if err != nil {
			return event.ExitBlocked, err
		}
		var result review
		var v verifier
		request := "Review the tests in the files above."
		if len(j.Files) == 0 {
			request = "Review these tests:\n" + j.shortened(layout.Join(names))
		}
		if err := j.converse(ctx, talk{prompt: "review", request: request, tools: []agent.Tool{j.reviewTool(&result, &v)}}); err != nil {
			return event.ExitBlocked, err
		}
		j.showReview(result, v.dropped)
		return event.ExitGreen, j.save("test-review", j.reviewMarkdown(result, v.dropped))
	})
}

func (j *job) reviewTool(result *review, v *verifier) agent.Tool {
	return tool(j, "finish", "Hand in the whole review.", allOf(agent.Schema{
		"summary": text("Two or three sentences on how far the suite can be trusted."),
		"findings": agent.List(citing(agent.Schema{
			"kind": agent.Choice("", findingKinds...), "title": text("One line."), "problem": text("What goes wrong, and when."), "fix": text("What to change."),
		})),
	}), func(_ context.Context, r review) (_ agent.Output, err error) {
		if r.Summary == "" || slices.ContainsFunc(r.Findings, func(f finding) bool { return findingHeadings[f.Kind] == "" || f.Title == "" }) {
			return agent.Output{}, agent.Mistakef("Give a summary, and give each finding a title and one of the kinds %v.", findingKinds)
		}
		r.Findings, err = verified(j, v, r.Findings, func(f *finding) *citation { return &f.citation })
		*result = r
		return agent.Output{Done: err == nil}, err
	})
}

func (r review) of(kind string) []finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f finding) bool { return f.Kind != kind })
}

func droppedNote(n int) string {
	return fmt.Sprintf("Left out: %s whose code was not at the place that the model gave.", layout.Count(n, "finding"))
}

func (j *job) showReview(r review, dropped int) {
	for _, kind := range findingKinds {
		for i, f := range r.of(kind) {
			if i == 0 {
				j.headline(j.Look.Palette.Strong, findingHeadings[kind])
			}
			j.hang("  ", f.place()+"  "+squeezed(f.Title), nil)
		}
	}
	j.headline(j.Look.Palette.Strong, "Reviewed: "+layout.Count(len(r.Findings), "finding")+", in the model's view.")
	if dropped > 0 {
		j.hang("  ", droppedNote(dropped), j.Look.Palette.Warning)
	}
}

func (j *job) reviewMarkdown(r review, dropped int) string {
	var d document
	d.add("# Test review\n\n%s\n\n## Summary\n\n%s", j.byline(), prose(r.Summary))
	if dropped > 0 {
		d.add("%s", droppedNote(dropped))
	}
	for _, kind := range findingKinds {
		if d.add("## %s", findingHeadings[kind]); len(r.of(kind)) == 0 {
			d.add("None found.")
		}
		for _, f := range r.of(kind) {
			d.add("### %s\n\n%s\n\n%s\n\n**Fix:** %s", prose(f.Title), f.markdown(), prose(f.Problem), prose(f.Fix))
		}
	}
	return d.String()
}
