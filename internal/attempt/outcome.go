package attempt

import (
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
)

// Outcome is what has come of an attempt. Its texts are not redacted yet.
type Outcome struct {
	Result event.Scenario
	// Learned holds the entries for steps that had none. Vouched is those of them that a lock file may take.
	Learned, Vouched []lock.Change
	// Healed is empty unless the scenario is green.
	Healed []lock.Change
	// Broken says that it stopped because the app or the browser was down, TimedOut because the app
	// had not answered, and Lost because its browser was gone.
	Broken, TimedOut, Lost bool
	// LostServer names a remote browser whose loss has left it with no verdict.
	LostServer    string
	WorthRetrying bool
	// Findings is empty unless the run suggests.
	Findings []Finding
	// Stubs tells of each whether it has answered a request.
	Stubs map[string]bool
}

func (a *attempt) outcome() Outcome {
	o := Outcome{
		Result: a.result, Learned: a.learned, Vouched: a.keepable(), Broken: a.broken, TimedOut: a.timedOut, Lost: a.lost,
		WorthRetrying: a.isWorthRetrying(), Stubs: a.stubs,
	}
	if a.result.Status().Green() {
		o.Healed = a.healed
	}
	if a.kit.Policy.Suggest {
		o.Findings = a.findings()
	}
	if a.lost && !a.paused && !a.options.Attended && a.result.Status() == event.Blocked {
		o.LostServer = a.player.Session.Server()
	}
	return o
}

// isWorthRetrying is false where a model compiled the step, or was asked to heal one. To ask again would be to shop for a pass.
func (a *attempt) isWorthRetrying() bool {
	if slices.ContainsFunc(a.result.Steps, func(s event.Step) bool { return s.Source == event.FromLock && s.Usage.ModelCalls > 0 }) {
		return false
	}
	return a.result.Stopped() >= 0 && !a.paused && !a.options.Attended && !a.askedModel && !a.threwVerdict() && (a.broken || a.timedOut || a.result.Status() == event.Failed)
}
