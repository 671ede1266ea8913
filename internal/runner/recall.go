package runner

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/settings"
)

// OpenHistory opens the history that runs with these settings go to. If there is none yet, its error is fs.ErrNotExist.
func OpenHistory(s settings.Settings) (*history.Store, error) {
	if s.History == settings.NoHistory {
		return nil, fmt.Errorf("history is turned off\n  Unset ROTE_HISTORY, or take history out of %s", settings.File)
	}
	return history.OpenExisting(s.Dir, s.History)
}

// Recall returns a run from history. An id of 0 stands for the last.
func Recall(s settings.Settings, id int64) (history.Run, error) {
	store, err := OpenHistory(s)
	if errors.Is(err, fs.ErrNotExist) {
		return history.Run{}, errNoRuns
	} else if err != nil {
		return history.Run{}, err
	}
	defer store.Close()
	if id == 0 {
		last, err := store.List(history.Page{Limit: 1})
		if len(last) == 0 {
			return history.Run{}, cmp.Or(err, errNoRuns)
		}
		id = last[0].ID
	}
	past, err := store.Get(id)
	if errors.Is(err, history.ErrNoRun) {
		err = fmt.Errorf("%w: %d\n  See rote history", err, id)
	}
	return past, err
}

var errNoRuns = errors.New("no run is in history yet\n  Start one with rote run")

// Retell sends a past run as events. It refuses one whose scenarios would make a greener report than its verdict.
func Retell(past history.Run, reporter event.Reporter) error {
	if past.Status == history.Running {
		return fmt.Errorf("run %d has not ended, so no report is written\n  Try again once it has", past.ID)
	} else if !past.Status.Green() && past.Result.Count(event.Failed)+past.Result.Count(event.Blocked)+len(past.Result.Faults) == 0 && past.Result.Status() != event.Failed {
		return fmt.Errorf("run %d is %s though no scenario is, so its report would look green and is not written\n  Run it again", past.ID, past.Status)
	}
	return Tell(past.Result, reporter)
}

// Tell sends a run that has ended as the events that it would have had.
func Tell(result event.Run, reporter event.Reporter) error {
	var events []event.Event
	for _, warning := range result.Warnings {
		events = append(events, event.Notice{Warning: true, Text: warning})
	}
	events = append(events, event.RunStarted{Scenarios: len(result.Scenarios), Workers: 1})
	for i, s := range result.Scenarios {
		if s.Status() == event.Skipped {
			continue
		}
		events = append(events, event.ScenarioStarted{Index: i, File: s.File, Line: s.Line, Name: s.Name, Steps: len(s.Steps)})
		for n, step := range s.Steps {
			if step.Status != event.Skipped {
				events = append(events, event.StepStarted{Index: i, Step: n}, event.StepFinished{Index: i, Step: n, Result: step})
			}
		}
		events = append(events, event.ScenarioFinished{Index: i, Result: s})
	}
	var faults []error
	for _, e := range append(events, event.RunFinished{Result: result}) {
		faults = append(faults, reporter.Report(e))
	}
	return errors.Join(faults...)
}

// warningOnce drops a warning that has been given already, as when a runner compiles in rote and then tells of its whole run.
type warningOnce struct {
	next  event.Reporter
	given map[string]bool
}

func (w warningOnce) Report(e event.Event) error {
	if notice, ok := e.(event.Notice); ok && notice.Warning {
		if w.given[notice.Text] {
			return nil
		}
		w.given[notice.Text] = true
	}
	return w.next.Report(e)
}
