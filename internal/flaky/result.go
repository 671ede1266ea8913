package flaky

import (
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/vary"
)

// Kind is a kind of change.
type Kind string

// The kinds.
const (
	Responses Kind = "responses"
	Processor Kind = "processor"
	Clock     Kind = "clock"
	Order     Kind = "order"
)

// Kinds lists them as they are tried. Order is last, since what other scenarios leave may be there for good.
var Kinds = []Kind{Responses, Processor, Clock, Order}

// Change is one way to run the scenario. The zero value leaves it as it is.
type Change struct {
	Kind Kind
	vary.Variation
	// Words follow "when", as in "GET /api/cart is sent 300ms late".
	Words string

	// twin is like it in all but what is blamed, so it must pass.
	twin *Change
	// isRace says that the twin forces the other order, and so passes even where the scenario often fails by itself.
	isRace bool
	// patient gives the steps a longer timeout.
	patient bool
}

// Cause is a change under which the scenario fails every time.
type Cause struct {
	Change
	// Failed is one of those runs, and Times is how many there were in a row.
	Failed event.Scenario
	Times  int
	// Details say what else is known of it, a sentence or two each.
	Details []string
	// Repeat is the command that fails.
	Repeat string
}

// Verdict is what an experiment has shown.
type Verdict string

// The verdicts. Only Caused blames anything.
const (
	Caused Verdict = "flaky"
	Stable Verdict = "stable"
	Random Verdict = "random"
	Always Verdict = "failing"
	// Spoilt is a scenario that passed at first, and then no more.
	Spoilt Verdict = "spoilt"
)

// Result is that of an experiment. It has no verdict if that was cut short.
type Result struct {
	Verdict Verdict
	Causes  []Cause
	// Unchanged counts the runs with no change, Runs all of them, and Failures all that have failed.
	Unchanged      Tally
	Runs, Failures int
	// Failed is the last failure that no change explains.
	Failed event.Scenario
	// Notes tell of what was not tried, and of what failed and is no cause.
	Notes       []string
	Interrupted bool
}

// ExitCode is 1 for a scenario that is flaky or failing, and 3 when the experiment could not tell.
func (r Result) ExitCode() int {
	switch {
	case r.Interrupted:
		return event.ExitInterrupted
	case r.Verdict == Stable:
		return event.ExitGreen
	case r.Verdict == Caused, r.Verdict == Random, r.Verdict == Always && r.Failed.Status() == event.Failed:
		return event.ExitFailed
	}
	return event.ExitBlocked
}
