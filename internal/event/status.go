// Package event holds what a run reports: results, statuses and the stream of
// events that carries them. It is pure.
package event

import "slices"

// Status is the verdict on a step or a scenario.
type Status string

// The statuses. Blocked means that rote could not tell; Failed means that the
// app did not do what the step says.
const (
	Passed  Status = "passed"
	Healed  Status = "healed"
	Flaky   Status = "flaky"
	Failed  Status = "failed"
	Blocked Status = "blocked"
	Skipped Status = "skipped"
)

// Interrupted is a status that only a whole run can have.
const Interrupted Status = "interrupted"

// Green reports whether every step ran and every check held.
func (s Status) Green() bool { return s == Passed || s == Healed || s == Flaky }

// Exit codes of the rote command.
const (
	ExitGreen       = 0
	ExitFailed      = 1
	ExitUsage       = 2
	ExitBlocked     = 3
	ExitInterrupted = 130
)

// Verdict turns a step log into a status. It is the only source of a
// scenario's status: a log with a gap or an unknown entry is never green.
func Verdict(steps []Step) Status {
	count := map[Status]int{}
	for _, step := range steps {
		count[step.Status]++
	}
	switch {
	case count[Failed] > 0:
		return Failed
	case count[Skipped] == len(steps):
		return Skipped
	case count[Passed]+count[Healed] < len(steps):
		return Blocked
	case count[Healed] > 0:
		return Healed
	}
	return Passed
}

// Count returns how many scenarios ended with the status.
func (r Run) Count(status Status) int {
	n := 0
	for _, scenario := range r.Scenarios {
		if scenario.Status() == status {
			n++
		}
	}
	return n
}

// ExitCode is the process exit code that the run calls for.
func (r Run) ExitCode() int {
	switch {
	case r.Interrupted:
		return ExitInterrupted
	case r.Count(Failed) > 0, r.FailOnFlaky && r.Count(Flaky) > 0:
		return ExitFailed
	case r.Exploration != nil && r.Exploration.FailOnFindings && len(r.Exploration.Findings) > 0:
		return ExitFailed
	case r.FailOnHeal && slices.ContainsFunc(r.Scenarios, func(s Scenario) bool { return Verdict(s.Steps) == Healed }):
		return ExitFailed
	case r.Count(Blocked) > 0, len(r.Faults) > 0, r.Count(Skipped) == len(r.Scenarios) && !r.isEmptyShard():
		return ExitBlocked
	}
	return ExitGreen
}

// Status is the verdict on a run that has ended. It agrees with the exit code.
func (r Run) Status() Status {
	switch code := r.ExitCode(); {
	case code == ExitInterrupted:
		return Interrupted
	case code == ExitFailed:
		return Failed
	case code != ExitGreen:
		return Blocked
	case r.Count(Flaky) > 0:
		return Flaky
	case r.Count(Healed) > 0:
		return Healed
	}
	return Passed
}
