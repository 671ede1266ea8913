package live

import (
	"cmp"
	"slices"

	"github.com/rote-dev/rote/internal/dashboard/inventory"
	"github.com/rote-dev/rote/internal/dashboard/wire"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
)

// What has no verdict yet.
const (
	Waiting   event.Status = "waiting"
	Running                = history.Running
	compiling event.Source = "compiling"
)

// test is one feature file in a run.
type test struct {
	path, name string
	scenarios  []*scenario
	ended      bool
}

// scenario holds the results so far, and for the rest what the lock file has.
type scenario struct {
	event.Scenario
	test *test
	// lookedUp is the steps as they were looked up, and compiledAhead as they were once another runner got them.
	lookedUp, compiledAhead []event.Step
	started, ended          bool
}

func newTest(f inventory.Feature) *test {
	t := &test{path: f.Path, name: f.Name}
	for _, s := range f.Scenarios {
		t.add(s)
	}
	return t
}

func (t *test) add(lookedUp event.Scenario) *scenario {
	s := &scenario{Scenario: lookedUp, test: t, lookedUp: lookedUp.Steps}
	for i := range s.lookedUp {
		if s.lookedUp[i].Status = Waiting; s.isCached(i) && s.lookedUp[i].Source != event.FromProject {
			s.lookedUp[i].Source = event.FromLock
		}
	}
	s.Steps, t.scenarios = slices.Clone(s.lookedUp), append(t.scenarios, s)
	return s
}

func (s *scenario) isCached(step int) bool { return s.lookedUp[step].Source != inventory.NotCompiled }

// compiler says who has worked on a step in this run, if anybody has.
func (s *scenario) compiler(i int) event.Source {
	step := s.Steps[i]
	if i < len(s.compiledAhead) && !s.isCached(i) {
		step.Source = s.compiledAhead[i].Source
	}
	switch {
	case s.isCached(i):
	case step.Source == event.FromModel, step.Usage.ModelCalls > 0:
		return event.FromModel
	case step.Source == event.FromGrammar, step.Source == event.FromProject && step.Status.Green():
		return event.FromGrammar
	}
	return ""
}

func (t *test) lookups() []Fields {
	var all []Fields
	for _, s := range t.scenarios {
		steps := make([]Fields, len(s.lookedUp))
		for i, step := range s.lookedUp {
			steps[i] = Fields{"line": step.Line, "cached": s.isCached(i)}
		}
		all = append(all, Fields{"line": s.Line, "steps": steps})
	}
	return all
}

func (t *test) stats() (stats wire.CacheStats) {
	count := func(n *int, fits bool) {
		if fits {
			*n++
		}
	}
	for _, s := range t.scenarios {
		for i, step := range s.Steps {
			stats.Total++
			count(&stats.Hits, s.isCached(i))
			count(&stats.Misses, !s.isCached(i))
			count(&stats.ByGrammar, step.Status.Green() && s.compiler(i) == event.FromGrammar)
			count(&stats.ByModel, step.Status.Green() && s.compiler(i) == event.FromModel)
			count(&stats.Healed, len(step.Heals) > 0)
		}
	}
	return stats
}

// via is the dearest source that the test has drawn on so far.
func (t *test) via() event.Source {
	var via event.Source
	for _, s := range t.scenarios {
		for i, step := range s.Steps {
			switch by := s.compiler(i); {
			case by == event.FromModel, step.Usage.ModelCalls > 0:
				return event.FromModel
			case by != "":
				via = by
			case step.Status != Waiting && (step.Source == event.FromLock || step.Source == event.FromProject):
				via = cmp.Or(via, event.FromLock)
			}
		}
	}
	return via
}

// status is not green for a test of which only some scenarios have run.
func (t *test) status() event.Status {
	var ran event.Run
	for _, s := range t.scenarios {
		if s.ended && !s.WasInterrupted() {
			ran.Scenarios = append(ran.Scenarios, s.Scenario)
		}
	}
	started := slices.ContainsFunc(t.scenarios, func(s *scenario) bool { return s.started })
	status := ran.Status()
	switch {
	case !t.ended && started:
		return Running
	case !t.ended:
		return Waiting
	case !started:
		return event.Skipped
	case len(ran.Scenarios) == 0, status.Green() && len(ran.Scenarios) < len(t.scenarios):
		return event.Interrupted
	}
	return status
}

func (t *test) summary() wire.Test {
	return wire.Test{File: t.path, Status: t.status(), Via: t.via(), CacheStats: t.stats()}
}
