package exploration

import (
	"fmt"
	"io"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// labelWidth fits the longest label.
const labelWidth = 12

// Printer shows an exploration in a terminal as it goes. It is an event.Reporter.
type Printer struct {
	Out io.Writer
	failure.Options
	// Verbose adds under each step what it did, and Code the same as Playwright code in its place.
	Verbose, Code bool
}

// Report prints an event.
func (p Printer) Report(e event.Event) error {
	var lines []string
	switch e := e.(type) {
	case event.ScenarioStarted:
		lines = append(p.hang("Exploring: ", e.Name, p.Palette.Strong), "")
	case event.StepFinished:
		lines = append(p.hang(fmt.Sprintf("%3d ", e.Step+1), sentence(e.Result), nil), p.detail(e.Result)...)
	case event.Notice:
		lines = p.hang("    ", e.Text, map[bool]failure.Style{true: p.Palette.Warning, false: p.Palette.Faint}[e.Warning])
	case event.RunFinished:
		lines = p.ending(e.Result)
	}
	_, err := io.WriteString(p.Out, layout.Join(lines))
	return err
}

// detail keeps each line of code whole, so that it can be copied.
func (p Printer) detail(step event.Step) (lines []string) {
	switch {
	case p.Code:
		for _, code := range step.Code {
			lines = append(lines, "      "+p.Palette.Faint.Apply(code))
		}
	case p.Verbose:
		for _, action := range step.Actions {
			lines = append(lines, p.hang("    → ", action, p.Palette.Faint)...)
		}
	}
	return lines
}

func (p Printer) hang(lead, text string, style failure.Style) []string {
	return layout.Hang(lead, style.Each(layout.Whole(text, p.Width-layout.Width(lead))))
}

func (p Printer) facts(facts []Fact) (lines []string) {
	for _, fact := range facts {
		lines = append(lines, p.hang("  "+p.Palette.Faint.Apply(layout.Pad(fact.Label, labelWidth)), fact.Text, nil)...)
	}
	return lines
}

func (p Printer) ending(run event.Run) (lines []string) {
	for i, f := range run.Exploration.Findings {
		style := map[bool]failure.Style{true: p.Palette.Failed, false: p.Palette.Warning}[f.Confirmed]
		lines = slices.Concat(lines, []string{""}, p.hang(style.Apply(fmt.Sprintf("Finding %d, %s: ", i+1, Standing(f))), f.Title, p.Palette.Strong))
		lines = append(lines, p.facts(append(FactsOf(f), known(Fact{"Fails at", f.Steps[len(f.Steps)-1]}, Fact{"Screenshot", f.Screenshot})...))...)
	}
	facts := append(Facts(run), Fact{"Took", took(run)})
	if run.ID != 0 {
		facts = append(facts, Fact{"History", fmt.Sprint("run ", run.ID)})
	}
	return slices.Concat(lines, []string{"", p.Palette.Of(run.Scenarios[0].Status()).Apply("Objective " + Headline(run))}, p.facts(facts))
}
