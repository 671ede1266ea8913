package failure

import (
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

// RenderStep explains a failed or blocked step that has no place in a file. For any other it returns "".
func RenderStep(step event.Step, opts Options) string {
	scenario := event.Scenario{Steps: []event.Step{step}}
	stop, stopped := Find(scenario)
	if !stopped {
		return ""
	}
	if opts.Width <= 0 {
		opts.Width = DefaultWidth
	}
	v := view{Options: opts, scenario: scenario, stop: stop}
	cause := layout.Hang("  ", opts.Palette.Strong.Each(layout.Paragraph(stop.Cause, opts.Width-2)))
	return layout.Join(slices.Concat(cause, v.facts(), v.waits(), v.pageErrors(), v.nextSteps()))
}
