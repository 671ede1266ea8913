package html

import (
	_ "embed"
	"html/template"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/exploration"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

var (
	//go:embed parts.html.tmpl
	partsSource string
	//go:embed exploration.html.tmpl
	explorationSource string
	// Style holds the colours, and the rules for Parts.
	//
	//go:embed parts.css
	Style string
)

// Image is a screenshot or a picture. With no Data, only its path is shown.
type Image struct {
	Path string
	Data template.URL
}

// Parts returns the templates that show a Scenario, for any page to add its own to. A page
// may define "decision" for a Step with heals, "at-line" and "remedy" for one that has stopped, "acceptance" for an event.Picture, and "recordings" for a Scenario's
// trace and video. It may replace the function "message", which is given rote's own words.
func Parts(image func(path string) Image) *template.Template {
	return template.Must(template.New("parts").Funcs(template.FuncMap{
		"line": layout.Line, "lines": Lines, "message": Lines, "count": layout.Count, "duration": layout.Duration, "calls": layout.Calls,
		"inferred": func() string { return failure.Inferred }, "ended": Ended, "newPictures": layout.NewPictures, "image": image,
		"join": func(code []string) string { return strings.Join(code, "\n") }, "code": codeTokens, "sentence": sentenceTokens,
		"headline": exploration.Headline, "facts": exploration.Facts, "factsOf": exploration.FactsOf, "confirmed": exploration.Standing,
	}).Parse(partsSource + explorationSource))
}

// Lines makes a text printable, and keeps its line breaks.
func Lines(text string) string {
	parts := strings.Split(text, "\n")
	for i, part := range parts {
		parts[i] = layout.Line(part)
	}
	return strings.Join(parts, "\n")
}

// Scenario is one as a page shows it.
type Scenario struct {
	event.Scenario
	Title string
	// State is its status, or a word of the page's own for one that has not ended. It may be empty.
	State event.Status
	Rows  []Step
	Open  bool
}

// Step is one as a page shows it. With no status it has its line in that place.
type Step struct {
	event.Step
	// File is that of its scenario.
	File string
	// ScenarioLine is that of its scenario, or of its Examples row.
	ScenarioLine int
	// Stop is set on the step at which the scenario ended.
	Stop *failure.Stop
	// Lost says that the scenario has stopped, so that a heal does not count.
	Lost bool
}

// Ended returns a scenario with its verdict. It is open if there is something to look at.
func Ended(s event.Scenario) Scenario {
	shown := Unended(s, s.Status())
	shown.Open = shown.State != event.Passed && shown.State != event.Skipped || layout.NewPictures(event.Run{Scenarios: []event.Scenario{s}}) != ""
	for i := range shown.Rows {
		shown.Rows[i].Lost = !shown.State.Green()
	}
	if stop, stopped := failure.Find(s); stopped {
		shown.Rows[stop.Step].Stop = &stop
	}
	return shown
}

// Unended returns a scenario that has no verdict yet.
func Unended(s event.Scenario, state event.Status) Scenario {
	shown := Scenario{Scenario: s, Title: failure.Title(s), State: state, Rows: make([]Step, len(s.Steps))}
	for i, step := range s.Steps {
		if shown.Rows[i] = (Step{Step: step, File: s.File, ScenarioLine: s.Line}); step.Failure != nil { // clean-up can fail too
			shown.Rows[i].Stop = &failure.Stop{Step: i, Failure: *step.Failure}
		}
	}
	return shown
}
