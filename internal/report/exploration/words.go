// Package exploration renders what rote explore has found: live in a terminal, and as Markdown.
package exploration

import (
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

// Headline is the verdict and the count of findings.
func Headline(run event.Run) string {
	outcome := event.Outcome(run.Scenarios[0].Status())
	if run.Interrupted {
		outcome = "interrupted"
	}
	if n := len(run.Exploration.Findings); n > 0 {
		return outcome + ", " + layout.Count(n, "finding")
	}
	return outcome
}

// Standing says whether a finding is confirmed.
func Standing(f event.Finding) string {
	if f.Confirmed {
		return "confirmed"
	}
	return "not confirmed"
}

func sentence(step event.Step) string {
	return strings.TrimSpace(step.Keyword + " " + step.Text + "\n" + step.DocString)
}

// Fact is a labelled line of a report.
type Fact struct{ Label, Text string }

func known(facts ...Fact) (kept []Fact) {
	for _, fact := range facts {
		if fact.Text != "" {
			kept = append(kept, fact)
		}
	}
	return kept
}

// Facts tells how an exploration has ended.
func Facts(run event.Run) []Fact {
	x, way := run.Exploration, run.Scenarios[0]
	var stop event.Failure
	if at := way.Stopped(); at >= 0 {
		stop = *way.Steps[at].Failure
	}
	facts := []Fact{{"Why", stop.Cause}, {"Try", stop.Try}}
	for _, check := range x.Evidence {
		facts = append(facts, Fact{"Evidence", check})
	}
	for _, site := range x.Sites {
		if len(x.Sites) > 1 {
			facts = append(facts, Fact{map[bool]string{true: "Done", false: "Not done"}[site.Done], site.URL})
		}
	}
	facts = append(facts, Fact{"Model says", x.Summary}, Fact{"Saved", x.File})
	if x.Unreplayed != "" {
		facts = append(facts, Fact{"Unconfirmed", "The saved steps may not pass, as " + x.Unreplayed})
	}
	if len(x.Variables) > 0 {
		facts = append(facts, Fact{"To run it", "set " + strings.Join(x.Variables, ", ") + " to what the objective gave"})
	}
	return known(facts...)
}

// FactsOf tells of a finding, but for its steps, its log and its picture.
func FactsOf(f event.Finding) []Fact {
	kind := string(f.Kind)
	if f.Kind == event.WrongBehaviour {
		kind += ", in the model's judgement"
	}
	if f.Times > 1 {
		kind += fmt.Sprintf("; seen %d times", f.Times)
	}
	return known(Fact{"Kind", kind}, Fact{"Expected", f.Expected}, Fact{"Seen", f.Seen}, Fact{"Page", f.Page}, Fact{"In doubt", f.Doubt})
}
