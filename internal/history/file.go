package history

import (
	"database/sql"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/event"
)

// Outcome is how one file did in one run: the worst status among its scenarios that ran.
type Outcome struct {
	RunID   int64
	Started time.Time
	Status  event.Status
}

// telling is true of a scenario s that says how its file does. In a run that was interrupted, the file's other
// scenarios may not have run, so only one that is not green says anything.
const telling = `s.status <> 'skipped' AND s.status <> 'interrupted' AND (runs.status <> 'interrupted' OR s.status IN ('failed', 'blocked'))`

// lastRuns returns an outcome for each scenario of a file that ran in its last n runs, the newest first.
func (s *Store) lastRuns(file string, n int) ([]Outcome, error) {
	return collect(s, func(rows *sql.Rows) (r Outcome, err error) {
		var started int64
		var whole event.Status
		err = rows.Scan(&r.RunID, &started, &whole, &r.Status)
		if r.Status.Green() && whole == Running { // the file's other scenarios have yet to run
			r.Status = whole
		}
		r.Started = time.UnixMilli(started)
		return r, err
	}, `SELECT s.run_id, runs.started, runs.status, s.status FROM scenarios s JOIN runs ON runs.id = s.run_id
		WHERE s.file = ?1 AND `+telling+` AND s.run_id >= (SELECT min(run_id) FROM
			(SELECT DISTINCT s.run_id FROM scenarios s JOIN runs ON runs.id = s.run_id WHERE s.file = ?1 AND `+telling+` ORDER BY s.run_id DESC LIMIT ?2))
		ORDER BY s.run_id DESC`, s.fileKey(file), n)
}

var bestToWorst = []event.Status{event.Passed, event.Healed, event.Flaky, Running, event.Blocked, event.Failed}

// Recent returns how a feature file did in its last n runs, the newest first. A run that was
// interrupted is left out, unless the file had failed or was blocked before that.
func (s *Store) Recent(file string, n int) ([]Outcome, error) {
	scenarios, err := s.lastRuns(file, n)
	var outcomes []Outcome
	for _, scenario := range scenarios {
		if last := len(outcomes) - 1; last < 0 || outcomes[last].RunID != scenario.RunID {
			outcomes = append(outcomes, scenario)
		} else if slices.Index(bestToWorst, scenario.Status) > slices.Index(bestToWorst, outcomes[last].Status) {
			outcomes[last].Status = scenario.Status
		}
	}
	return outcomes, err
}

// Earlier returns the last n statuses that a scenario had before a run, the newest first.
func (s *Store) Earlier(file, name string, before int64, n int) ([]event.Status, error) {
	return collect(s, func(rows *sql.Rows) (status event.Status, err error) {
		err = rows.Scan(&status)
		return status, err
	}, "SELECT status FROM scenarios WHERE file = ? AND status <> 'skipped' AND run_id < ? AND name = ? ORDER BY run_id DESC LIMIT ?", s.fileKey(file), before, name, n)
}
