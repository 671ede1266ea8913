package event

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func logOf(statuses ...Status) []Step {
	steps := make([]Step, len(statuses))
	for i, status := range statuses {
		steps[i].Status = status
	}
	return steps
}

func TestVerdictIsGreenOnlyWhenEveryStepPassedOrHealed(t *testing.T) {
	// Mostly green logs with a few odd entries are the ones that could slip by.
	green := rapid.SliceOf(rapid.SampledFrom([]Status{Passed, Healed}))
	odd := rapid.SliceOfN(rapid.SampledFrom([]Status{Flaky, Failed, Blocked, Skipped, "", "PASSED"}), 0, 2)
	rapid.Check(t, func(t *rapid.T) {
		good, bad := green.Draw(t, "good"), odd.Draw(t, "bad")
		statuses := rapid.Permutation(slices.Concat(good, bad)).Draw(t, "log")
		verdict := Verdict(logOf(statuses...))
		if want := len(good) > 0 && len(bad) == 0; verdict.Green() != want {
			t.Fatalf("%q gave %s", statuses, verdict)
		}
	})
}

func TestVerdict(t *testing.T) {
	for _, c := range []struct {
		log  []Status
		want Status
	}{
		{nil, Skipped},
		{[]Status{Skipped, Skipped}, Skipped},
		{[]Status{Passed, Passed}, Passed},
		{[]Status{Healed, Passed}, Healed},
		{[]Status{Healed, Failed, Skipped}, Failed},
		{[]Status{Blocked, Failed}, Failed},
		{[]Status{Blocked, Skipped}, Blocked},
		{[]Status{Passed, Skipped}, Blocked},
		{[]Status{Passed, ""}, Blocked},
	} {
		if got := Verdict(logOf(c.log...)); got != c.want {
			t.Errorf("%q: got %s, want %s", c.log, got, c.want)
		}
	}
}

func TestExitCode(t *testing.T) {
	for _, c := range []struct {
		scenarios   []Status
		interrupted bool
		want        int
	}{
		{[]Status{Passed, Healed, Skipped}, false, ExitGreen},
		{[]Status{Blocked, Failed}, false, ExitFailed},
		{[]Status{Passed, Blocked}, false, ExitBlocked},
		{[]Status{Skipped}, false, ExitBlocked},
		{nil, false, ExitBlocked},
		{[]Status{Passed}, true, ExitInterrupted},
		{[]Status{Failed}, true, ExitInterrupted},
	} {
		run := Run{Interrupted: c.interrupted}
		for _, status := range c.scenarios {
			run.Scenarios = append(run.Scenarios, Scenario{Steps: logOf(status)})
		}
		if got := run.ExitCode(); got != c.want {
			t.Errorf("%q, interrupted=%v: got %d, want %d", c.scenarios, c.interrupted, got, c.want)
		}
	}
}

func TestStoppedFindsTheStepWithAFailure(t *testing.T) {
	scenario := Scenario{Steps: logOf(Passed, Passed)}
	if got := scenario.Stopped(); got != -1 {
		t.Errorf("a green scenario stopped at %d", got)
	}
	scenario.Steps[1] = Step{Status: Failed, Failure: &Failure{Cause: "No."}}
	if got := scenario.Stopped(); got != 1 {
		t.Errorf("got %d, want 1", got)
	}
}
