package runner

import (
	"errors"
	"path/filepath"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/workdir"
)

// recording enters a run in history on its way to the caller's reporter. It opens nothing
// until the run starts, so bad input leaves no trace. Its troubles are warnings, never faults.
type recording struct {
	dir workdir.Dir
	// path is that of the history, and output the output folder.
	path, output string
	artifacts    *artifact.Store
	entry        history.Start
	next         event.Reporter

	// mu guards what follows, since workers ask for the folder while events go by.
	mu       sync.Mutex
	begun    bool
	store    *history.Store
	recorder *history.Recorder
	claimed  string
	// pending waits for the next event, so that the reporter is called by one goroutine at a time.
	pending []event.Event
	// warning is its first trouble, which the run's reports get too.
	warning string
}

// begin is called with mu held.
func (r *recording) begin() {
	if r.begun {
		return
	}
	r.begun = true
	if filepath.Dir(r.path) == filepath.Clean(r.output) {
		_ = r.artifacts.MakeRoot() // opening tells of a fault
	}
	store, err := history.Open(r.dir, r.path)
	if err != nil {
		r.warn(err)
		return
	}
	if r.store = store; store.Notice != "" {
		r.pending = append(r.pending, event.Notice{Text: store.Notice})
	}
	r.entry.After = r.artifacts.LastNumber()
	if r.recorder, err = store.Begin(r.entry); err == nil {
		r.pending = append(r.pending, event.Recorded{ID: r.recorder.ID})
	}
	r.warn(err)
}

func (r *recording) warn(err error) {
	if err != nil && r.warning == "" {
		r.warning = "This run may be missing from history: " + strings.ReplaceAll(err.Error(), "\n  ", ". ")
		r.pending = append(r.pending, event.Notice{Warning: true, Text: r.warning})
	}
}

// start begins the entry ahead of RunStarted, for a runner that tells of its run only at the end.
func (r *recording) start() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.begin()
	return r.flush()
}

// folder returns the folder that has the run's number, or nothing if it has none.
func (r *recording) folder() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.claimFolder()
}

func (r *recording) claimFolder() string {
	if r.begin(); r.recorder != nil && r.claimed == "" {
		if r.claimed = r.artifacts.ClaimNumber(r.recorder.ID); r.claimed != "" {
			r.warn(r.recorder.UseFolder(r.claimed))
		}
	}
	return r.claimed
}

// Report stores an event before it passes it on, so whoever hears of a result can look it up.
func (r *recording) Report(e event.Event) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, started := e.(event.RunStarted); started {
		r.begin()
	}
	if r.recorder != nil {
		stored := e
		if finished, ok := e.(event.RunFinished); ok {
			finished.Result.ID = r.recorder.ID
			e, finished.Result.Patch = finished, r.copyOf(finished.Result.Patch)
			stored = finished
		}
		r.warn(r.recorder.Report(stored))
	}
	if finished, ok := e.(event.RunFinished); ok && r.warning != "" {
		finished.Result.Warn(r.warning)
		e = finished
	}
	r.pending = append(r.pending, e)
	return r.flush()
}

func (r *recording) flush() (err error) {
	for _, e := range r.pending {
		err = errors.Join(err, r.next.Report(e))
	}
	r.pending = nil
	return err
}

// copyOf keeps a file that the next run will write over. It returns nothing if it cannot.
func (r *recording) copyOf(path string) string {
	data, err := r.dir.ReadFile(path)
	if err != nil || r.claimFolder() == "" {
		return ""
	}
	kept := filepath.Join(r.claimed, filepath.Base(path))
	if r.dir.WriteFile(kept, data, 0o644) != nil {
		return ""
	}
	return kept
}

// end returns the run's ID, or 0 if it has none. RunFinished has gone by, so there is nobody left to warn.
func (r *recording) end(problem error) (id int64) {
	if r.recorder != nil {
		id, _ = r.recorder.ID, r.recorder.End(problem)
	}
	if r.store != nil {
		_ = r.store.Close()
	}
	return id
}
