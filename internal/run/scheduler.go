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

// scheduler hands a run's scenarios to its workers, and keeps their results.
type scheduler struct {
	rig      *Rig
	workers  int
	failFast bool
	pause    Pause
	// results has one for each job. Only the worker that has the job writes it.
	results []event.Scenario
}

func newScheduler(rig *Rig, pause Pause) *scheduler {
	l := rig.lineup
	s := &scheduler{rig: rig, workers: l.Settings.Workers, failFast: l.Settings.FailFast, pause: pause}
	if pause != nil || l.Sequence != nil {
		s.workers = 1
	}
	for _, j := range l.Jobs {
		s.results = append(s.results, l.NotRun(j))
	}
	return s
}

// runAll takes the scenarios that may overlap first, and then the others one by one.
func (s *scheduler) runAll(ctx context.Context) {
	selected := s.rig.lineup.Selected()
	workers := min(s.workers, selected)
	s.rig.journal.emit(event.RunStarted{Scenarios: selected, Workers: workers})
	if sequence := s.rig.lineup.Sequence; sequence != nil {
		for _, index := range sequence {
			if ctx.Err() != nil || !s.runScenario(ctx, index, nil).Green() && s.failFast {
				break
			}
		}
		return
	}
	var stopped atomic.Bool
	for _, serial := range []bool{false, true} {
		queue := newQueue(s.rig.lineup.Jobs, serial, s.rig.browser)
		var group sync.WaitGroup
		for range workers {
			group.Go(func() {
				for ctx.Err() == nil && !stopped.Load() {
					index, spare, ok := queue.take()
					if !ok {
						return
					}
					if !s.runScenario(ctx, index, spare).Green() && s.failFast {
						stopped.Store(true)
					}
				}
			})
		}
		group.Wait()
		if s.rig.warm != nil {
			queue.dropSpare(ctx)
		}
		workers = 1
	}
}

func (s *scheduler) runScenario(ctx context.Context, index int, spare *browser.Spare) event.Status {
	j, emit := s.rig.lineup.Jobs[index], s.rig.journal.emit
	options := attempt.Options{Emit: emit, Index: index}
	if settings := &s.rig.lineup.Settings; settings.Trial == nil {
		options.Review = settings.Review()
	}
	mending := &mending{scheduler: s, index: index}
	if s.pause != nil {
		options.Pause = mending.pauseAt
	}
	emit(event.ScenarioStarted{Index: index, File: j.Feature.Path, Line: j.Line, Name: j.Name, Steps: len(j.Shown)})
	outcome := s.rig.tryMoving(ctx, j, nil, spare, options)
	for len(outcome.Result.Earlier) < j.Profile.Retries && outcome.WorthRetrying && ctx.Err() == nil {
		last, earlier := outcome.Result, outcome.Result.Earlier
		last.Earlier = nil
		outcome = s.rig.tryMoving(ctx, j, slices.Concat(earlier, []event.Scenario{last}), nil, options)
	}
	outcome = mending.conclude(ctx, outcome, options)
	s.results[index] = outcome.Result
	s.rig.ledger.keep(s.rig.lineup.Jobs[index].Feature, outcome.Vouched, outcome.Healed)
	s.rig.ledger.find(j.Feature, outcome.Findings)
	emit(event.ScenarioFinished{Index: index, Result: outcome.Result})
	return outcome.Result.Status()
}
