package prove_test

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/prove"
)

func proved(status event.Status, outcomes ...prove.Outcome) prove.Scenario {
	step := event.Step{Line: 3, Text: `I click "Save"`, Status: status, Actions: []string{"click Save"}}
	if !status.Green() {
		step.Failure = &event.Failure{Cause: "It is missing."}
	}
	s := prove.Scenario{Baseline: event.Scenario{Name: "Saving", File: "a.feature", Line: 2, Steps: []event.Step{step}}}
	for _, outcome := range outcomes {
		s.Mutants = append(s.Mutants, prove.Mutant{Action: "click Save", Outcome: outcome})
	}
	return s
}

func TestTheExitCode(t *testing.T) {
	half := proved(event.Passed, prove.Noticed, prove.Survived)
	for name, c := range map[string]struct {
		scenarios   []prove.Scenario
		interrupted bool
		minScore    float64
		want        int
	}{
		"at the score":                       {[]prove.Scenario{half}, false, 50, event.ExitGreen},
		"below it":                           {[]prove.Scenario{half}, false, 50.1, event.ExitFailed},
		"below it, and with a red scenario":  {[]prove.Scenario{half, proved(event.Failed)}, false, 60, event.ExitFailed},
		"with a red scenario":                {[]prove.Scenario{half, proved(event.Failed)}, false, 0, event.ExitBlocked},
		"with a break that could not be run": {[]prove.Scenario{proved(event.Passed, prove.Noticed, prove.Unknown)}, false, 100, event.ExitBlocked},
		"with nothing to break":              {[]prove.Scenario{proved(event.Passed)}, false, 0, event.ExitGreen},
		"with nothing to break, and a score": {[]prove.Scenario{proved(event.Passed)}, false, 1, event.ExitBlocked},
		"interrupted":                        {[]prove.Scenario{half}, true, 100, event.ExitInterrupted},
	} {
		if got := (prove.Result{Scenarios: c.scenarios, Interrupted: c.interrupted}).ExitCode(c.minScore); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestWhatAScenarioIsCalled(t *testing.T) {
	for _, c := range []struct {
		scenario   prove.Scenario
		word, says string
	}{
		{proved(event.Passed, prove.Noticed), "sound", "1 of 1 noticed"},
		{proved(event.Passed, prove.Unknown, prove.Survived), "weak", `still passes without line 3: I click "Save"`},
		{proved(event.Passed, prove.Noticed, prove.Unknown), "unproved", "could not be run without line 3"},
		{proved(event.Failed), "unproved", "It does not pass even when nothing is broken. Line 3: It is missing."},
		{proved(event.Passed), "skipped", "no action to skip"},
	} {
		var out strings.Builder
		prove.Printer{Out: &out, Width: 200}.Proved(c.scenario)
		if !strings.HasPrefix(out.String(), c.word) || !strings.Contains(out.String(), c.says) {
			t.Errorf("want %s and %q in\n%s", c.word, c.says, &out)
		}
	}
}

func TestAScoreIsNeverRoundedUp(t *testing.T) {
	var out strings.Builder
	result := prove.Result{Scenarios: []prove.Scenario{proved(event.Passed, prove.Noticed, prove.Unknown), proved(event.Passed, prove.Noticed, prove.Survived)}}
	prove.Printer{Out: &out, Width: 200}.Summary(result, 67)
	if want := "\nScore 66%: 2 of 3 breaks were noticed. That is below --min-score 67.\n"; out.String() != want {
		t.Errorf("got %q, want %q", &out, want)
	}
}
