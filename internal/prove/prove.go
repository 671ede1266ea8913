// Package prove is mutation testing for browser tests. It breaks each compiled scenario in one
// small way at a time, and reports the breaks that no check noticed.
package prove

import (
	"context"
	"slices"
	"sync"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
)

// Result is what a proof has found.
type Result struct {
	Scenarios   []Scenario
	Interrupted bool
}

// Scenario is one scenario with its mutants. One that is not green by itself has none.
type Scenario struct {
	// Baseline is its run with no break: the first, or the last if that was not green.
	Baseline event.Scenario
	// Unrepeatable says that it was green only before its mutants had run.
	Unrepeatable bool
	Mutants      []Mutant
}

// Mutant is one break, and what came of it.
type Mutant struct {
	// Step is the index of the step in which the break is made.
	Step int
	// Action is the action that is skipped, or that sends the write.
	Action string
	// Write is the request that fails. It is empty for a skipped action.
	Write   string
	Outcome Outcome

	// action counts the scenario's actions from 1.
	action int
}

// Outcome is what came of a mutant.
type Outcome string

// The outcomes. A mutant is Unknown when its run was cut short, or never came to the break.
const (
	Noticed  Outcome = "noticed"
	Survived Outcome = "survived"
	Unknown  Outcome = "unknown"
)

// Listener hears of a proof as it goes, from one goroutine at a time.
type Listener interface {
	event.Reporter
	// Counted comes before any scenario has run.
	Counted(scenarios int)
	Proved(Scenario)
}

// Run proves the selected scenarios. Its errors are those of run.Run.
func Run(ctx context.Context, options settings.Options, listener Listener) (Result, error) {
	options.Frozen = true
	s, err := importer.Resolve(options)
	if err != nil {
		return Result{}, err
	}
	stage, err := run.OpenStage(ctx, s, listener)
	if err != nil {
		return Result{Interrupted: ctx.Err() != nil}, err
	}
	selected := stage.Selected()
	listener.Counted(len(selected))
	result := Result{Scenarios: make([]Scenario, len(selected))}
	queue := make(chan int)
	var mu sync.Mutex
	var group sync.WaitGroup
	for range stage.Workers() {
		group.Go(func() {
			for i := range queue {
				proved := prove(ctx, stage, selected[i])
				mu.Lock()
				if result.Scenarios[i] = proved; ctx.Err() == nil {
					listener.Proved(proved)
				}
				mu.Unlock()
			}
		})
	}
	for i := 0; i < len(selected) && ctx.Err() == nil; i++ {
		queue <- i
	}
	close(queue)
	group.Wait()
	result.Interrupted = ctx.Err() != nil
	return result, stage.Close()
}

// prove runs a scenario's mutants one after another, since they share its data in the app.
func prove(ctx context.Context, stage *run.Stage, index int) Scenario {
	survey := &mutation{}
	baseline, _ := stage.Try(ctx, index, survey)
	s := Scenario{Baseline: baseline}
	if !baseline.Status().Green() {
		return s
	}
	for _, mutant := range survey.mutants() {
		if baseline.Steps[mutant.Step].Keyword == project.Before {
			continue // a hook is no part of what the scenario claims
		}
		mutant.Outcome = Unknown
		m := &mutation{chosen: &mutant}
		if ctx.Err() == nil {
			switch result, broken := stage.Try(ctx, index, m); {
			case broken || !m.wasMade() || ctx.Err() != nil:
			case isGreenBeforeCleanUp(result):
				mutant.Outcome = Survived
			default:
				mutant.Outcome = Noticed
			}
		}
		s.Mutants = append(s.Mutants, event.Redact(mutant, stage.Redact))
	}
	// A scenario that cannot pass twice would seem to notice every break.
	if s.Count(Noticed) > 0 && ctx.Err() == nil {
		if control, _ := stage.Try(ctx, index, &mutation{}); !control.Status().Green() && ctx.Err() == nil {
			return Scenario{Baseline: control, Unrepeatable: true}
		}
	}
	return s
}

// isGreenBeforeCleanUp leaves out the hooks that come last. One that finds nothing to delete has checked nothing.
func isGreenBeforeCleanUp(s event.Scenario) bool {
	return event.Verdict(slices.DeleteFunc(slices.Clone(s.Steps), func(step event.Step) bool { return step.Keyword == project.After })).Green()
}

// Count returns how many of the scenario's mutants had an outcome.
func (s Scenario) Count(outcome Outcome) int {
	n := 0
	for _, m := range s.Mutants {
		if m.Outcome == outcome {
			n++
		}
	}
	return n
}

// Count returns how many mutants had an outcome.
func (r Result) Count(outcome Outcome) int {
	n := 0
	for _, s := range r.Scenarios {
		n += s.Count(outcome)
	}
	return n
}

// Score is the percentage of mutants that were noticed. With none there is no score.
func (r Result) Score() (percent float64, ok bool) {
	all := r.Count(Noticed) + r.Count(Survived)
	return 100 * float64(r.Count(Noticed)) / float64(max(all, 1)), all > 0
}

// ExitCode is 1 below the score, and 3 when something could not be proved.
func (r Result) ExitCode(minScore float64) int {
	score, ok := r.Score()
	unproved := r.Count(Unknown) > 0 || !ok && minScore > 0
	for _, s := range r.Scenarios {
		unproved = unproved || !s.Baseline.Status().Green()
	}
	switch {
	case r.Interrupted:
		return event.ExitInterrupted
	case ok && score < minScore:
		return event.ExitFailed
	case unproved:
		return event.ExitBlocked
	}
	return event.ExitGreen
}
