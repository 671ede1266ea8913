package run

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/lock"
)

// runner is one run.
type runner struct {
	*plan
	browser   *browser.Browser
	library   *lock.Library
	artifacts *artifacts
	// model is nil unless one was named. modelHint is then what to name.
	model     *goal.Model
	modelHint string
	goals     goals
	// shared holds the values that the hooks before the run have returned, and unready why they went wrong.
	shared  map[string]string
	unready *event.Failure

	// mu guards what follows, and keeps events in order.
	mu             sync.Mutex
	reporter       event.Reporter
	results        []event.Scenario
	changes, heals map[*feature][]lock.Change
	faults         []error
	logins         map[string]*login
	ownUsage       event.Usage
	// warned holds the warnings as they were before masking, since a later step may show more of them to be secret.
	warned []string
	// stubs tells of each whether it has answered a request.
	stubs map[string]bool
}

// Run runs the selected scenarios. Cancelling ctx stops them, and still ends the
// reports and the browser in good order.
//
// The error is an *InputError or a *launch.SetupError when nothing was run. Beside a
// result, it says that a report or a lock file could not be written.
func Run(ctx context.Context, options Options, reporter event.Reporter) (event.Run, error) {
	started := time.Now()
	r, err := prepare(ctx, options, reporter)
	if err != nil {
		return event.Run{}, err
	}
	finish, err := r.open(ctx)
	if err == nil {
		r.runAll(ctx)
	}
	if finish(); err != nil && ctx.Err() == nil {
		return event.Run{}, err
	}
	r.warnOfIdleStubs()
	r.saveLocks(ctx.Err() != nil)
	r.saveLastFailed()
	result := event.Run{
		Started: started, Duration: time.Since(started), Scenarios: r.results, Usage: usageOf(r.results), Interrupted: ctx.Err() != nil,
		FailOnHeal: r.FailOnHeal, FailOnFlaky: r.FailOnFlaky, Patch: r.propose(), HadSecrets: len(r.secrets.Values()) > 0,
	}
	result.Shard = r.shard
	result.Warn(r.warned...)
	result.Fault(r.faults...)
	result.Usage.Add(r.ownUsage)
	r.emit(event.RunFinished{Result: result})
	return event.Redact(result, r.secrets.Redact), errors.Join(r.faults...)
}

// prepare does all that needs no browser.
func prepare(ctx context.Context, options Options, reporter event.Reporter) (*runner, error) {
	p, err := makePlan(options)
	if err != nil {
		return nil, &InputError{err}
	}
	r := newRunner(p, p.withRunLog(reporter))
	if err := r.openModel(ctx); err != nil {
		return nil, err
	}
	for _, warning := range p.warnings {
		r.emit(event.Notice{Warning: true, Text: warning})
	}
	return r, nil
}

func newRunner(p *plan, reporter event.Reporter) *runner {
	r := &runner{
		plan: p, reporter: reporter,
		artifacts: &artifacts{root: p.Output, given: p.Folder}, changes: map[*feature][]lock.Change{}, heals: map[*feature][]lock.Change{},
		goals: goals{turns: map[string]chan struct{}{}}, logins: map[string]*login{}, stubs: map[string]bool{},
	}
	var files []*lock.File
	for _, f := range p.features {
		files = append(files, f.lock)
	}
	r.library = p.Locks.Library(lock.Web, files)
	r.foreseeSecrets()
	for _, j := range p.jobs {
		r.results = append(r.results, r.notRun(j))
	}
	return r
}

func (r *runner) emit(e event.Event) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if notice, ok := e.(event.Notice); ok && notice.Warning {
		r.warned = append(r.warned, notice.Text)
	}
	if err := r.reporter.Report(event.Redact(e, r.secrets.Redact)); err != nil {
		r.faults = append(r.faults, err)
	}
}

// runAll takes the scenarios that may overlap first, and then the others one by one.
func (r *runner) runAll(ctx context.Context) {
	workers := min(r.Workers, r.selected())
	r.emit(event.RunStarted{Scenarios: r.selected(), Workers: workers})
	var stopped atomic.Bool
	for _, serial := range []bool{false, true} {
		queue := r.queueOf(serial)
		var group sync.WaitGroup
		for range workers {
			group.Go(func() {
				for ctx.Err() == nil && !stopped.Load() {
					a := queue.take()
					if a == nil {
						return
					}
					if !r.runScenario(ctx, a).Green() && r.FailFast {
						stopped.Store(true)
					}
				}
			})
		}
		group.Wait()
		workers = 1
	}
}

func (j job) isSerial() bool {
	return j.endsLogin() || slices.ContainsFunc(j.Tags, func(tag string) bool { return strings.EqualFold(tag, serialTag) })
}
