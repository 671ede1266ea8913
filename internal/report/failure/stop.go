package failure

import (
	"slices"

	"github.com/rote-dev/rote/internal/event"
)

// Stop is where and why a scenario ended without being green.
type Stop struct {
	Step int // index into the scenario's steps
	event.Failure
}

// Find returns the stop of a failed or blocked scenario. It follows the verdict,
// so a log that merely has a gap, as after an interrupt, is explained too.
func Find(scenario event.Scenario) (Stop, bool) {
	verdict := scenario.Status()
	if verdict != event.Failed && verdict != event.Blocked {
		return Stop{}, false
	}
	i := slices.IndexFunc(scenario.Steps, func(s event.Step) bool { return s.Status == verdict })
	if i < 0 {
		i = slices.IndexFunc(scenario.Steps, func(s event.Step) bool {
			return s.Status != event.Passed && s.Status != event.Healed
		})
	}
	stop := Stop{Step: i}
	if given := scenario.Steps[i].Failure; given != nil {
		stop.Failure = *given
	}
	if stop.Cause == "" {
		stop.Cause = "This step did not finish."
	}
	return stop, true
}
