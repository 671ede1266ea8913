package live

import (
	"maps"
	"slices"

	"github.com/rote-dev/rote/internal/dashboard/inventory"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/runner"
)

// Report brings the view up to date, and then tells the feed.
func (r *Run) Report(e event.Event) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch e := e.(type) {
	case event.Recorded:
		r.id = e.ID
		r.feed.Add("recorded", Fields{"runId": e.ID})
	case event.Notice:
		r.notices = append(r.notices, e)
		r.feed.Add("notice", Fields{"message": e.Text, "warning": e.Warning})
	case event.RunStarted:
		r.noteCompilers()
	case event.ScenarioStarted:
		r.startScenario(e)
	case event.StepStarted:
		r.startStep(r.byIndex[e.Index], e.Step)
	case event.StepFinished:
		r.finishStep(r.byIndex[e.Index], e.Step, e.Result)
	case event.ScenarioFinished:
		r.finishScenario(r.byIndex[e.Index], e.Result)
	}
	return nil
}

// noteCompilers learns who has compiled the missing steps. Playwright Test gets them all from the lock file.
func (r *Run) noteCompilers() {
	if r.Runner != runner.Playwright {
		return
	}
	features, _ := inventory.Compiled(r.settings, r.Runner) // the run has just read the same files
	for _, f := range features {
		for _, now := range f.Scenarios {
			if s := r.waiting(f.Path, now.Line, now.Name); s != nil {
				s.compiledAhead = now.Steps
			}
		}
	}
}

func (r *Run) waiting(file string, line int, name string) *scenario {
	for _, t := range r.tests {
		for _, s := range t.scenarios {
			if !s.started && s.File == file && s.Line == line && s.Name == name {
				return s
			}
		}
	}
	return nil
}

func (r *Run) startScenario(e event.ScenarioStarted) {
	s := r.waiting(e.File, e.Line, e.Name)
	if s == nil || len(s.Steps) != e.Steps {
		// The file has changed since it was looked up, or a secret has been found in the name.
		s = r.unforeseen(e)
	}
	if !slices.ContainsFunc(s.test.scenarios, func(s *scenario) bool { return s.started }) {
		r.feed.Add("test_started", Fields{"file": s.File})
	}
	s.started, r.byIndex[e.Index] = true, s
	r.feed.Add("scenario_started", s.fields(Fields{"name": e.Name}))
}

func (r *Run) unforeseen(e event.ScenarioStarted) *scenario {
	at := slices.IndexFunc(r.tests, func(t *test) bool { return t.path == e.File })
	if at < 0 {
		at, r.tests = len(r.tests), append(r.tests, &test{path: e.File})
	}
	t := r.tests[at]
	if old := slices.IndexFunc(t.scenarios, func(s *scenario) bool { return !s.started && s.Line == e.Line }); old >= 0 {
		if s := t.scenarios[old]; len(s.Steps) == e.Steps {
			return s
		}
		t.scenarios = slices.Delete(t.scenarios, old, old+1)
	}
	return t.add(event.Scenario{File: e.File, Line: e.Line, Name: e.Name, Steps: slices.Repeat([]event.Step{{Source: inventory.NotCompiled}}, e.Steps)})
}

func (s *scenario) fields(more Fields) Fields {
	fields := Fields{"file": s.File, "scenarioLine": s.Line}
	maps.Copy(fields, more)
	return fields
}

// startStep tells no text, since what is secret in a sentence is known only once it has run.
func (r *Run) startStep(s *scenario, i int) {
	if i == 0 { // a retry starts again
		s.Steps = slices.Clone(s.lookedUp)
	}
	s.Steps[i].Status = Running
	if s.isCached(i) || r.Options.Frozen {
		r.enter(phaseReplay)
	} else {
		s.Steps[i].Source = compiling
		r.enter(phaseCompile)
	}
	r.feed.Add("step_started", s.fields(Fields{"index": i, "cached": s.isCached(i)}))
}

func (r *Run) finishStep(s *scenario, i int, step event.Step) {
	s.Steps[i] = step
	r.usage.Add(step.Usage)
	fields := s.fields(Fields{"index": i, "step": r.Format.Step(step)})
	if by := s.compiler(i); by != "" && step.Status.Green() {
		r.feed.Add("ai_step_compiled", s.fields(Fields{"index": i, "step": fields["step"], "by": by}))
	}
	if len(step.Heals) > 0 {
		r.feed.Add("step_healed", fields)
	}
	r.feed.Add("step_finished", fields)
}

func (r *Run) finishScenario(s *scenario, result event.Scenario) {
	s.Scenario, s.ended = result, true
	r.feed.Add("scenario_finished", s.fields(Fields{"scenario": r.Format.Scenario(result)}))
	if !slices.ContainsFunc(s.test.scenarios, func(s *scenario) bool { return !s.ended }) {
		r.finishTest(s.test)
	}
}

func (r *Run) finishTest(t *test) {
	t.ended = true
	summary := t.summary()
	switch {
	case summary.CacheStats.Misses > 0:
	case summary.Status == event.Passed:
		r.feed.Add("replay_passed", Fields{"file": t.path})
	case summary.Status == event.Failed, summary.CacheStats.Healed > 0:
		r.feed.Add("replay_failed", Fields{"file": t.path})
	}
	r.feed.Add("test_completed", Fields{"file": t.path, "status": summary.Status, "via": summary.Via, "cacheStats": summary.CacheStats})
}
