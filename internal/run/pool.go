package run

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
)

// pool is the workers of a run, and their results.
type pool struct {
	rig      *Rig
	workers  int
	failFast bool
	pause    Pause
	// results has one for each job. Only the worker that has the job writes it.
	results []event.Scenario
}

func newPool(rig *Rig, pause Pause) *pool {
	l := rig.lineup
	p := &pool{rig: rig, workers: l.Settings.Workers, failFast: l.Settings.FailFast, pause: pause}
	if pause != nil {
		p.workers = 1
	}
	for _, j := range l.Jobs {
		p.results = append(p.results, l.NotRun(j))
	}
	return p
}

// runAll takes the scenarios that may overlap first, and then the others one by one.
func (p *pool) runAll(ctx context.Context) {
	selected := p.rig.lineup.Selected()
	workers := min(p.workers, selected)
	p.rig.journal.emit(event.RunStarted{Scenarios: selected, Workers: workers})
	var stopped atomic.Bool
	for _, serial := range []bool{false, true} {
		queue := newQueue(p.rig.lineup.Jobs, serial, p.rig.browser)
		var group sync.WaitGroup
		for range workers {
			group.Go(func() {
				for ctx.Err() == nil && !stopped.Load() {
					index, spare, ok := queue.take()
					if !ok {
						return
					}
					if !p.runScenario(ctx, index, spare).Green() && p.failFast {
						stopped.Store(true)
					}
				}
			})
		}
		group.Wait()
		workers = 1
	}
}

func (p *pool) runScenario(ctx context.Context, index int, spare *browser.Spare) event.Status {
	j, emit := p.rig.lineup.Jobs[index], p.rig.journal.emit
	options := attempt.Options{Emit: emit, Index: index}
	if p.pause != nil {
		options.Pause = p.pauseAt
	}
	emit(event.ScenarioStarted{Index: index, File: j.Feature.Path, Line: j.Line, Name: j.Name, Steps: len(j.Shown)})
	outcome := p.rig.tryMoving(ctx, j, nil, spare, options)
	for len(outcome.Result.Earlier) < j.Profile.Retries && outcome.WorthRetrying && ctx.Err() == nil {
		last, earlier := outcome.Result, outcome.Result.Earlier
		last.Earlier = nil
		outcome = p.rig.tryMoving(ctx, j, slices.Concat(earlier, []event.Scenario{last}), nil, options)
	}
	p.results[index] = outcome.Result
	p.rig.ledger.keep(j.Feature, outcome.Vouched, outcome.Healed)
	emit(event.ScenarioFinished{Index: index, Result: outcome.Result})
	return outcome.Result.Status()
}

func (p *pool) pauseAt(ctx context.Context, stopped attempt.Stopped) {
	aside := p.rig.aside(p.rig.lineup.Aside())
	p.pause(ctx, stopped, aside)
	p.rig.Spend(aside.Usage())
}
