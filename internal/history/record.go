package history

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"github.com/rote-dev/rote/internal/event"
)

// Start describes a run that begins.
type Start struct {
	Kind   Kind
	Paths  []string
	Runner string
	// After is a number that the run's must exceed, since a folder already has it.
	After int64
}

// Recorder stores the events of one run. It is an event.Reporter.
type Recorder struct {
	ID int64

	store   *Store
	alive   *flock.Flock
	started time.Time
	stored  map[int]event.Scenario
	usage   event.Usage
}

// Begin enters a run as Running. It shows as Interrupted if the process ends before End is called.
func (s *Store) Begin(start Start) (*Recorder, error) {
	r := &Recorder{store: s, started: time.Now(), stored: map[int]event.Scenario{}}
	if err := s.dir.MkdirAll(s.locks(), 0o755); err != nil {
		return nil, err
	}
	err := s.change(func(tx *sql.Tx) error {
		err := tx.QueryRow(`INSERT INTO runs (id, kind, paths, target, status, started)
			SELECT max(coalesce(max(seq), 0), ?) + 1, ?, ?, ?, ?, ? FROM sqlite_sequence WHERE name = 'runs' RETURNING id`,
			start.After, start.Kind, encode(start.Paths), start.Runner, Running, r.started.UnixMilli()).Scan(&r.ID)
		if err != nil {
			return err
		}
		// It is held before the row shows, or a reader could take the run for dead.
		r.alive = s.lockOf(r.ID)
		return errors.Join(r.alive.Lock(), putUsage(tx, r.ID, r.usage))
	})
	if err != nil {
		if r.alive != nil {
			release(r.alive)
		}
		return nil, err
	}
	return r, nil
}

func (s *Store) lockOf(id int64) *flock.Flock {
	return flock.New(s.dir.Path(filepath.Join(s.locks(), strconv.FormatInt(id, 10))))
}

// release minds no fault: a lock goes with its process, and a stray file does no harm.
func release(lock *flock.Flock) {
	_ = lock.Close()
	_ = os.Remove(lock.Path())
}

// UseFolder notes where the run's files are. Pruning the run removes that folder.
func (r *Recorder) UseFolder(folder string) error {
	_, err := r.store.db.Exec("UPDATE runs SET folder = ? WHERE id = ?", folder, r.ID)
	return err
}

// Report stores each scenario as it finishes, and the verdict when the run does.
func (r *Recorder) Report(e event.Event) error {
	switch e := e.(type) {
	case event.ScenarioFinished:
		r.addUsage(e.Result)
		err := r.store.change(func(tx *sql.Tx) error {
			return errors.Join(r.store.putScenario(tx, r.ID, e.Index, e.Result), putUsage(tx, r.ID, r.usage), putProgress(tx, r.ID, e.Result.Status(), time.Since(r.started)))
		})
		if err == nil {
			r.stored[e.Index] = e.Result
		}
		return err
	case event.RunFinished:
		return r.store.change(func(tx *sql.Tx) error { return r.finish(tx, e.Result) })
	}
	return nil
}

func (r *Recorder) addUsage(s event.Scenario) {
	for _, earlier := range s.Earlier {
		r.addUsage(earlier)
	}
	for _, step := range s.Steps {
		r.usage.Add(step.Usage)
	}
}

// finish stores again a scenario that has changed, as when a later one has shown a text to be secret.
func (r *Recorder) finish(tx *sql.Tx, result event.Run) error {
	for i, scenario := range result.Scenarios {
		if stored, ok := r.stored[i]; ok && reflect.DeepEqual(stored, scenario) {
			continue
		}
		if err := r.store.putScenario(tx, r.ID, i, scenario); err != nil {
			return err
		}
	}
	return errors.Join(putUsage(tx, r.ID, result.Usage), putVerdict(tx, r.ID, result))
}

// End closes the entry. A problem is a fault that no scenario shows, and keeps the run from being green.
func (r *Recorder) End(problem error) error {
	defer release(r.alive)
	if problem == nil {
		return nil
	}
	_, err := r.store.db.Exec("UPDATE runs SET problem = ?, status = iif(status IN (?, ?), status, ?) WHERE id = ?",
		problem.Error(), event.Failed, event.Interrupted, event.Blocked, r.ID)
	return err
}

// markKilled gives up on each Running run whose lock nobody holds.
func (s *Store) markKilled() error {
	ids, err := collect(s, scanID, "SELECT id FROM runs WHERE status = ?", Running)
	for _, id := range ids {
		lock := s.lockOf(id)
		if free, fault := lock.TryRLock(); free || errors.Is(fault, os.ErrNotExist) {
			_, fault = s.db.Exec("UPDATE runs SET status = ? WHERE id = ? AND status = ?", event.Interrupted, id, Running)
			err = errors.Join(err, fault)
			release(lock)
		}
	}
	return err
}

func scanID(rows *sql.Rows) (id int64, err error) {
	err = rows.Scan(&id)
	return id, err
}
