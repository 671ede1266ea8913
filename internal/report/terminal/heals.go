package terminal

import (
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
)

// review returns what a person should look over in a scenario: its heals, the checks that a
// model has just chosen, and why it needed a retry.
func (r *Reporter) review(s event.Scenario) []string {
	var lines []string
	for _, step := range s.Steps {
		label := fmt.Sprintf("line %d: ", step.Line)
		for _, heal := range step.Heals {
			lines = append(lines, r.detail(label, failure.Moved(heal, s.Status().Green()), nil)...)
			if heal.Wording != "" {
				lines = append(lines, r.detail("reword: ", step.Keyword+" "+heal.Wording, nil)...)
			}
			lines = append(lines, r.file("screenshot: ", heal.Screenshot)...)
		}
		if step.Inferred && step.Source == event.FromModel && step.Status.Green() && !r.opts.Verbose {
			for _, action := range step.Actions {
				if strings.Contains(action, "check ") { // the rest of the step is not a guess at what to expect
					lines = append(lines, r.detail(label, "inferred, please review: "+action, r.palette.Warning)...)
				}
			}
		}
	}
	for i, earlier := range s.Earlier {
		if stop, stopped := failure.Find(earlier); stopped {
			lines = append(lines, r.detail(fmt.Sprintf("attempt %d, line %d: ", i+1, earlier.Steps[stop.Step].Line), stop.Cause, nil)...)
			lines = append(lines, r.file("screenshot: ", stop.Screenshot)...)
		}
	}
	return lines
}
