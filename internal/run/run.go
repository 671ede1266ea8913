package run

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/compile"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/secret"
)

// runner is one run.
type runner struct {
	Options
	*plan
	browser   *browser.Browser
	secrets   *secret.Set
	library   *lock.Library
	artifacts *artifacts
	// model is nil unless one was named. modelHint is then what to name.
	model     *compile.Model
	modelHint string
	goals     goals

	// mu guards what follows, and keeps events in order.
	mu             sync.Mutex
	reporter       event.Reporter
	results        []event.Scenario
	changes, heals map[*feature][]lock.Change
	faults         []error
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
	if err = r.startBrowser(ctx); err != nil && ctx.Err() == nil {
		return event.Run{}, err
	}
	if err == nil {
		r.runAll(ctx)
		r.browser.Close()
	}
	r.saveLocks(ctx.Err() != nil)
	r.saveLastFailed()
	result := event.Run{
		Started: started, Duration: time.Since(started), Scenarios: r.results, Usage: usageOf(r.results), Interrupted: ctx.Err() != nil,
		FailOnHeal: r.FailOnHeal, FailOnFlaky: r.FailOnFlaky, Patch: r.propose(),
	}
	r.emit(event.RunFinished{Result: result})
	return event.Redact(result, r.secrets.Redact), errors.Join(r.faults...)
}

// prepare does all that needs no browser.
func prepare(ctx context.Context, options Options, reporter event.Reporter) (*runner, error) {
	options.Frozen = options.Frozen || options.Model.Strength == OnlyCache
	p, err := makePlan(options)
	if err != nil {
		return nil, &InputError{err}
	}
	r := newRunner(options, p, reporter)
	if err := r.openModel(ctx); err != nil {
		return nil, err
	}
	for _, warning := range p.warnings {
		r.emit(event.Notice{Warning: true, Text: warning})
	}
	return r, nil
}

func (r *runner) startBrowser(ctx context.Context) (err error) {
	options := r.Options.Browser
	options.Progress = func(line string) { r.emit(event.Notice{Text: line}) }
	r.browser, err = browser.Start(ctx, options)
	if _, unknown := errors.AsType[*browser.UnknownDeviceError](err); unknown {
		return &InputError{err}
	}
	return err
}

func usageOf(scenarios []event.Scenario) (total event.Usage) {
	for _, scenario := range scenarios {
		total.Add(usageOf(scenario.Earlier))
		for _, step := range scenario.Steps {
			total.Add(step.Usage)
		}
	}
	return total
}

func newRunner(options Options, p *plan, reporter event.Reporter) *runner {
	r := &runner{
		Options: options, plan: p, reporter: reporter, secrets: &secret.Set{},
		artifacts: &artifacts{root: options.Output}, changes: map[*feature][]lock.Change{}, heals: map[*feature][]lock.Change{},
		goals: goals{turns: map[string]chan struct{}{}},
	}
	for _, value := range p.secrets {
		r.secrets.Add(value)
	}
	var files []*lock.File
	for _, f := range p.features {
		files = append(files, f.lock)
	}
	r.library = lock.NewLibrary(files, ".")
	r.foreseePasswords()
	for _, j := range p.jobs {
		r.results = append(r.results, r.notRun(j))
	}
	return r
}

// notRun is a scenario's result before any of its steps has run.
func (r *runner) notRun(j job) event.Scenario {
	result := event.Scenario{
		File: j.feature.Path, Line: j.Line, Feature: j.feature.Name, FeatureLine: j.feature.Line,
		Name: j.Name, Tags: j.Tags, Rerun: r.Rerun(j.feature.Path, j.Line),
	}
	for _, step := range j.Steps {
		s := event.Step{Keyword: step.Keyword, Text: step.Text, Line: step.Line, Table: step.Table, Status: event.Skipped}
		if step.DocString != nil {
			s.DocString = *step.DocString
		}
		result.Steps = append(result.Steps, s)
	}
	return result
}

func (r *runner) emit(e event.Event) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.reporter.Report(event.Redact(e, r.secrets.Redact)); err != nil {
		r.faults = append(r.faults, err)
	}
}

// interruptGrace is how long interrupted scenarios get to save their evidence.
const interruptGrace = 1200 * time.Millisecond

func (r *runner) runAll(ctx context.Context) {
	workers := min(r.Workers, r.selected())
	r.emit(event.RunStarted{Scenarios: r.selected(), Workers: workers})
	// Closing the browser ends whatever call a scenario is still in.
	defer context.AfterFunc(ctx, func() { time.AfterFunc(interruptGrace, r.browser.Close) })()
	var next atomic.Int64
	var stopped atomic.Bool
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(r.jobs) && ctx.Err() == nil && !stopped.Load(); i = int(next.Add(1)) - 1 {
				if r.jobs[i].Selected && !r.runScenario(ctx, i).Green() && r.FailFast {
					stopped.Store(true)
				}
			}
		})
	}
	group.Wait()
}
