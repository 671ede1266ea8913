package terminal

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

// eventsOf finishes the scenarios last to first, as parallel workers may.
func eventsOf(run event.Run) []event.Event {
	var started, finished []event.Event
	for i, s := range run.Scenarios {
		if s.Status() != event.Skipped {
			started = append(started, event.ScenarioStarted{Index: i, Name: s.Name, Steps: len(s.Steps)})
			finished = append([]event.Event{event.StepStarted{Index: i, Step: 1}, event.ScenarioFinished{Index: i, Result: s}}, finished...)
		}
	}
	events := []event.Event{
		event.Notice{Warning: true, Text: "features/cart.feature:18: this scenario checks nothing"},
		event.RunStarted{Scenarios: len(started), Workers: 4},
	}
	return append(append(append(events, started...), finished...), event.RunFinished{Result: run})
}

func output(t *testing.T, opts Options, events []event.Event) string {
	t.Helper()
	var out strings.Builder
	reporter := New(&out, opts)
	for _, e := range events {
		if err := reporter.Report(e); err != nil {
			t.Fatal(err)
		}
	}
	return out.String()
}

func TestPipe(t *testing.T) {
	reporttest.Golden(t, "pipe.txt", output(t, Options{}, eventsOf(reporttest.Run())))
}

func TestVerbose(t *testing.T) {
	run := reporttest.Run()
	run.Scenarios = run.Scenarios[:2]
	reporttest.Golden(t, "verbose.txt", output(t, Options{Verbose: true}, eventsOf(run)))
}

func TestInterrupted(t *testing.T) {
	run := reporttest.Run()
	run.Scenarios, run.Interrupted = []event.Scenario{reporttest.Passed(), reporttest.Skipped()}, true
	reporttest.Golden(t, "interrupted.txt", output(t, Options{}, eventsOf(run)))
}

func TestColourChangesNothingButColour(t *testing.T) {
	events := eventsOf(reporttest.Run())
	plain, coloured := output(t, Options{Verbose: true}, events), output(t, Options{Verbose: true, Color: true}, events)
	if coloured == plain {
		t.Error("there is no colour")
	}
	if got := ansi.Strip(coloured); got != plain {
		t.Errorf("without its colour, got:\n%s\nwant:\n%s", got, plain)
	}
}

func TestHostileTextNeverReachesTheTerminal(t *testing.T) {
	green := reporttest.Saying(reporttest.HostileText)
	green.Steps[0].Status, green.Steps[0].Failure = event.Passed, nil
	events := eventsOf(event.Run{Scenarios: []event.Scenario{reporttest.Saying(reporttest.HostileText), green}})
	events = append(events, event.Notice{Text: reporttest.HostileText})
	for _, live := range []bool{false, true} {
		got := output(t, Options{Live: live, Verbose: true}, events)
		if live {
			got = redraw.ReplaceAllString(got, "")
		}
		if !reporttest.Printable(got) {
			t.Errorf("live=%v: unprintable output: %q", live, got)
		}
	}
}

func TestNoticeIsOneLine(t *testing.T) {
	got := output(t, Options{Width: 20}, []event.Event{event.Notice{Text: "Installing the Playwright driver\nonce"}})
	if want := `Installing the Playwright driver\nonce` + "\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWriteErrorIsReturned(t *testing.T) {
	reader, writer := io.Pipe()
	reader.CloseWithError(io.ErrClosedPipe)
	if err := New(writer, Options{}).Report(event.Notice{Text: "hello"}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestAFailureIsPrintedOnceAndAsSoonAsItsScenarioEnds(t *testing.T) {
	const evidence = "GET /api/consent 500"
	run := event.Run{Scenarios: []event.Scenario{reporttest.Failed(), reporttest.Passed()}}
	first := []event.Event{event.RunStarted{Scenarios: 2, Workers: 2}, event.ScenarioFinished{Index: 0, Result: run.Scenarios[0]}}
	for _, live := range []bool{false, true} {
		if got := output(t, Options{Live: live}, first); !strings.Contains(got, evidence) {
			t.Errorf("live=%v: while the run goes on, got:\n%s", live, got)
		}
		for _, events := range [][]event.Event{first, nil} {
			if got := output(t, Options{Live: live}, append(events, event.RunFinished{Result: run})); strings.Count(got, evidence) != 1 {
				t.Errorf("live=%v: after %d events and the end, got:\n%s", live, len(events), got)
			}
		}
	}
}
