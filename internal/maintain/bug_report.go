package maintain

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

// bugReport is a model's account of a fault in the app.
type bugReport struct {
	Title       string     `json:"title"`
	Description string     `json:"description"`
	Steps       []string   `json:"steps"`
	Expected    string     `json:"expected"`
	Actual      string     `json:"actual"`
	RootCause   string     `json:"root_cause"`
	Places      []citation `json:"places"`
	Fix         string     `json:"fix"`
	FixCode     string     `json:"fix_code"`
	Severity    string     `json:"severity"`
	// Finding is the number of the one that shows this bug, or 0.
	Finding int `json:"finding"`
}

var severities = []string{"Critical", "High", "Medium", "Low"}

// bugTool hands a report with verified places to take, which says whether that ends the conversation.
func (j *job) bugTool(description string, take func(*bugReport) (done bool), findings ...event.Finding) agent.Tool {
	fields := agent.Schema{
		"title": text("What is wrong, in one line."), "description": text(""), "steps": agent.List(text("What a user does.")), "expected": text(""), "actual": text(""),
		"root_cause": text("Why it happens. If the source does not show that, say so, and give no places."), "places": agent.List(citing(nil)),
		"fix": text(""), "fix_code": text("The mended lines, or nothing."), "severity": agent.Choice("", severities...),
	}
	if len(findings) > 0 {
		fields["finding"] = agent.Field("integer", "The number of the finding that shows this very bug, or 0 if none does.")
	}
	var v verifier
	return tool(j, "report_bug", description, allOf(fields), func(_ context.Context, b bugReport) (_ agent.Output, err error) {
		if slices.Contains([]string{b.Title, b.Description, b.Expected, b.Actual, b.RootCause, b.Fix}, "") || len(b.Steps) == 0 || !slices.Contains(severities, b.Severity) {
			return agent.Output{}, agent.Mistakef("Fill in every field. The severity is one of %v.", severities)
		}
		if b.Finding < 0 || b.Finding > len(findings) {
			return agent.Output{}, agent.Mistakef("There is no finding %d.", b.Finding)
		}
		if b.Places, err = verified(j, &v, b.Places, func(c *citation) *citation { return c }); err != nil {
			return agent.Output{}, err
		}
		b.Title = squeezed(b.Title)
		return agent.Output{Text: "Noted.", Done: take(&b)}, nil
	})
}

// saveBug takes as Markdown what rote itself has seen of a bug.
func (j *job) saveBug(b *bugReport, evidence string) error {
	var steps []string
	for i, step := range b.Steps {
		steps = append(steps, fmt.Sprintf("%d. %s", i+1, prose(step)))
	}
	var d document
	d.add("# %s\n\n## Description\n\n%s\n\n## Steps to Reproduce\n\n%s", prose(b.Title), prose(b.Description), layout.Join(steps))
	d.add("## Expected Behavior\n\n%s\n\n## Actual Behavior\n\n%s\n\n## Reproduction\n\n%s", prose(b.Expected), prose(b.Actual), evidence)
	if d.add("## Root Cause Analysis\n\n%s", prose(b.RootCause)); len(b.Places) == 0 {
		d.add("No line of the source was verified for this.")
	}
	for _, place := range b.Places {
		j.row("Cause", place.place())
		d.add("%s", place.markdown())
	}
	d.add("## Suggested Fix\n\n%s\n\n%s", prose(b.Fix), fenced("", b.FixCode))
	d.add("## Severity\n\n%s\n\n---\n\n%s", b.Severity, j.byline())
	return j.save("bug-report", d.String())
}

// failingSpecs is the evidence of a run, which may be nil.
func (j *job) failingSpecs(ran *specRun) string {
	if ran == nil || ran.green() {
		return "No run of the tests has shown it."
	}
	var d document
	d.add("These failed when rote last ran the tests. Some may have other causes.")
	for _, test := range ran.Tests {
		if faults := faultsOf(test); len(faults) > 0 {
			d.add("%s\n\n%s", layout.Markdown(j.nameOf(test)), fenced("text", gist(j.redact(string(faults[len(faults)-1].Message)))))
		}
	}
	return d.String()
}

var sourceOrStack = regexp.MustCompile(`^(>?\s+\d+ \||\s+at )`)

// gist is a Playwright error with no call log, source or stack.
func gist(message string) string {
	var lines []string
	for line := range strings.Lines(message) {
		line = strings.TrimRight(line, " \n")
		if sourceOrStack.MatchString(line) {
			break
		}
		if line != "" && line != "Call log:" && (len(lines) < 2 || !strings.HasPrefix(line, "  ") || !strings.Contains(message, "Call log:")) {
			lines = append(lines, line)
		}
	}
	return layout.Cut(strings.Join(lines, "\n"))
}
