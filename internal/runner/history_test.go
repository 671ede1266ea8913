package runner_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

// heard holds the events that it is sent.
type heard []event.Event

func (h *heard) Report(e event.Event) error {
	*h = append(*h, e)
	return nil
}

func (h heard) String() string {
	var kinds []string
	for _, e := range h {
		kinds = append(kinds, strings.TrimPrefix(fmt.Sprintf("%T", e), "event."))
	}
	return strings.Join(kinds, " ")
}

func runOf(name string, statuses ...event.Status) event.Run {
	s := event.Scenario{Name: name, File: "features/cart.feature", Line: 2}
	for _, status := range statuses {
		s.Steps = append(s.Steps, event.Step{Text: "a step", Status: status})
	}
	return event.Run{Scenarios: []event.Scenario{s}}
}

// record enters a run that has ended already.
func record(t *testing.T, s settings.Settings, result event.Run) (event.Run, heard) {
	t.Helper()
	var events heard
	result, err := runner.Record(s, history.Start{}, &events, func(_ settings.Settings, reporter event.Reporter) (event.Run, error) {
		return result, runner.Tell(result, reporter)
	})
	must(t, err)
	return result, events
}

func TestARunIsNumberedAndCanBeRecalled(t *testing.T) {
	s := inProject(t, nil)
	_, err := runner.Recall(s, 0)
	wantError(t, err, "no run is in history yet")

	record(t, s, runOf("First", event.Passed))
	second, events := record(t, s, runOf("Second", event.Failed, event.Skipped))
	if want := "Recorded RunStarted ScenarioStarted StepStarted StepFinished ScenarioFinished RunFinished"; events.String() != want {
		t.Fatalf("the events are %s, want %s", events, want)
	}
	if told := events[len(events)-1].(event.RunFinished).Result.ID; second.ID != 2 || told != 2 {
		t.Errorf("the second run is number %d, and %d in its reports", second.ID, told)
	}
	for id, want := range map[int64]string{0: "Second failed", 1: "First passed"} {
		past, err := runner.Recall(s, id)
		must(t, err)
		if got := fmt.Sprint(past.Result.Scenarios[0].Name, " ", past.Status); got != want {
			t.Errorf("run %d is %s, want %s", id, got, want)
		}
	}
	if _, err := runner.Recall(s, 3); !errors.Is(err, history.ErrNoRun) {
		t.Errorf("for run 3, got %v", err)
	}
}

func TestHistoryThatIsOffIsNotWritten(t *testing.T) {
	s := inProject(t, nil)
	s.History = settings.NoHistory
	result, _ := record(t, s, runOf("One", event.Passed))
	if _, err := os.Stat(".rote"); result.ID != 0 || err == nil {
		t.Errorf("the run is number %d, or has made its folder: %v", result.ID, err)
	}
	_, err := runner.Recall(s, 0)
	wantError(t, err, "history is turned off")
}

func TestHistoryThatCannotBeWrittenIsOnlyAWarning(t *testing.T) {
	s := inProject(t, map[string]string{"file": ""})
	s.History = "file/history.db"
	_, events := record(t, s, runOf("One", event.Passed))
	result := events[len(events)-1].(event.RunFinished).Result
	if result.ExitCode() != event.ExitGreen || !slices.ContainsFunc(result.Warnings, func(w string) bool { return strings.Contains(w, "missing from history") }) {
		t.Errorf("got %+v", result)
	}
}

func TestNoReportIsGreenerThanItsRun(t *testing.T) {
	for status, want := range map[event.Status]string{history.Running: "has not ended", event.Blocked: "would look green"} {
		past := history.Run{Result: runOf("One", event.Passed)}
		past.Status = status
		var events heard
		if wantError(t, runner.Retell(past, &events), want); len(events) > 0 {
			t.Errorf("a run that is %s has sent %s", status, events)
		}
	}
}
