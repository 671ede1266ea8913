// Package failure explains a failed or blocked scenario in words. Every report
// that shows a failure to a person takes its text from here.
package failure

import (
	"fmt"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

// DefaultWidth is the width of a report that has no terminal to measure.
const DefaultWidth = 80

// Options say how a failure looks. The zero value is plain, at DefaultWidth.
type Options struct {
	Width   int
	Palette Palette
}

// Render returns the explanation of a failed or blocked scenario, ending in a
// line break. For any other scenario it returns "".
func Render(scenario event.Scenario, opts Options) string {
	stop, stopped := Find(scenario)
	if !stopped {
		return ""
	}
	if opts.Width <= 0 {
		opts.Width = DefaultWidth
	}
	v := view{Options: opts, scenario: scenario, stop: stop}
	lines := v.heading()
	for _, section := range [][]string{v.excerpt(), v.cause(), v.facts(), v.waits(), v.pageErrors(), v.nextSteps()} {
		if len(section) > 0 {
			lines = append(append(lines, ""), section...)
		}
	}
	return layout.Join(lines)
}

// Title names a scenario with its feature: "Checkout > Guest pays by card".
func Title(scenario event.Scenario) string {
	name := scenario.Name
	if name == "" {
		name = fmt.Sprintf("line %d", scenario.Line)
	}
	if scenario.Feature == "" {
		return layout.Line(name)
	}
	return layout.Line(scenario.Feature + " > " + name)
}

// view renders the sections of one failure, each as lines.
type view struct {
	Options
	scenario event.Scenario
	stop     Stop
}

func (v view) step() event.Step { return v.scenario.Steps[v.stop.Step] }

func (v view) alarm() Style { return v.Palette.Of(v.scenario.Status()) }

func (v view) heading() []string {
	word := "FAIL"
	if v.scenario.Status() == event.Blocked {
		word = "BLOCKED"
	}
	lead := v.alarm().Apply(word) + "  "
	title := layout.Paragraph(Title(v.scenario), v.Width-layout.Width(lead))
	place := fmt.Sprintf("%s:%d", layout.Line(v.scenario.File), v.step().Line)
	return append(layout.Hang(lead, v.Palette.Strong.Each(title)), v.Palette.Link.Apply(place))
}

func (v view) cause() []string {
	return v.Palette.Strong.Each(layout.Paragraph(v.stop.Cause, v.Width))
}
