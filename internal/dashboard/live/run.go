package live

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/rote-dev/rote/internal/dashboard/inventory"
	"github.com/rote-dev/rote/internal/dashboard/wire"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

// The phases of a run. Replaying and compiling take turns, step by step.
const (
	phaseInit     = "init"
	phaseLookUp   = "plan"
	phaseReplay   = "replay"
	phaseCompile  = "ai"
	phaseComplete = "complete"
)

// Run is the work of running a feature or a plan.
type Run struct {
	Name    string
	Runner  runner.Name
	Options settings.Options
	Format  wire.Format
	// Folder is the project's, from where the user's terminal is. It is empty if the two are the same.
	Folder string

	// mu guards what follows.
	mu       sync.Mutex
	settings settings.Settings
	feed     *Feed
	started  time.Time
	// phases are those that have begun, and phase the one at hand.
	phases  []string
	phase   string
	tests   []*test
	byIndex map[int]*scenario
	id      int64
	usage   event.Usage
	notices []event.Notice
	result  *wire.Result
}

// Kind is that of a Work.
func (r *Run) Kind() string { return "run" }

// Title is that of a Work.
func (r *Run) Title() string { return r.Name }

// Do looks the steps up, and runs them. It returns a wire.Result.
func (r *Run) Do(ctx context.Context, feed *Feed) any {
	r.locked(func() {
		r.feed, r.started, r.byIndex = feed, time.Now(), map[int]*scenario{}
		r.enter(phaseInit)
	})
	var result event.Run
	var features []inventory.Feature
	s, err := importer.Resolve(r.Options)
	if err == nil {
		s.Rerun = rerunOf(s, r.Runner, r.Folder)
		features, err = inventory.Compiled(s, r.Runner)
	}
	if err == nil {
		r.locked(func() {
			r.settings = s
			r.lookUp(features)
		})
		result, err = runner.Run(ctx, r.Runner, s, r)
	}
	r.locked(func() { r.conclude(result, err, ctx.Err() != nil) })
	return r.result
}

func (r *Run) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
}

// enter tells of a phase only when it first begins.
func (r *Run) enter(phase string) {
	if r.phase = phase; !slices.Contains(r.phases, phase) {
		r.phases = append(r.phases, phase)
		r.feed.Add("phase", Fields{"phase": phase})
	}
}

func (r *Run) lookUp(features []inventory.Feature) {
	r.enter(phaseLookUp)
	for _, f := range features {
		t := newTest(f)
		r.tests = append(r.tests, t)
		stats, classification := t.stats(), phaseReplay
		if stats.Misses > 0 {
			classification = phaseCompile
		}
		r.feed.Add("cache_lookup", Fields{"file": t.path, "classification": classification, "cacheStats": stats, "scenarios": t.lookups()})
	}
}

func (r *Run) conclude(result event.Run, err error, stopped bool) {
	r.result, r.usage = resultOf(result, err, stopped, r.started, r.feed), result.Usage
	// The last result knows of secrets that earlier events did not.
	for i, s := range r.byIndex {
		if i < len(result.Scenarios) {
			s.Scenario, s.ended = result.Scenarios[i], true
		}
	}
	for _, t := range r.tests {
		if !t.ended {
			r.finishTest(t)
		}
		r.result.Tests = append(r.result.Tests, t.summary())
		r.result.CacheStats.Add(t.stats())
	}
	r.enter(phaseComplete)
}

// resultOf tells the feed of any error but a stop that was asked for.
func resultOf(result event.Run, err error, stopped bool, started time.Time, feed *Feed) *wire.Result {
	result.Interrupted = result.Interrupted || stopped && len(result.Scenarios) == 0
	if errors.Is(err, context.Canceled) {
		err = nil
	}
	status, exitCode := run.Outcome(result, err)
	told := &wire.Result{
		RunID: result.ID, Status: status, OK: status.Green(), ExitCode: exitCode,
		DurationMs: time.Since(started).Milliseconds(), Usage: wire.UsageOf(result.Usage), Tests: []wire.Test{},
	}
	if err != nil {
		told.Error = run.WithRemedy(err).Error()
		feed.Add("error", Fields{"message": told.Error})
	}
	return told
}
