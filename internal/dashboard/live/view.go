package live

import (
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/dashboard/wire"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/html"
)

// RunView is how a run stands.
type RunView struct {
	ID       int64
	Status   event.Status
	Phases   []Phase
	Stats    wire.CacheStats
	Usage    event.Usage
	Duration time.Duration
	Notices  []event.Notice
	Error    string
	Tests    []TestView
}

// Phase has the State "ahead", "active", "done" or "unused".
type Phase struct{ Label, State string }

// TestView is one feature file of a run.
type TestView struct {
	wire.Test
	Name      string
	Scenarios []html.Scenario
}

// fewScenarios can all stay open in the drawer.
const fewScenarios = 3

// View returns a RunView.
func (r *Run) View() any {
	r.mu.Lock()
	defer r.mu.Unlock()
	view := RunView{ID: r.id, Status: Running, Phases: r.strip(), Usage: r.usage, Notices: slices.Clone(r.notices)}
	if r.result != nil {
		view.Status, view.Error, view.Duration = r.result.Status, r.result.Error, time.Duration(r.result.DurationMs)*time.Millisecond
	}
	total := 0
	for _, t := range r.tests {
		total += len(t.scenarios)
	}
	for _, t := range r.tests {
		shown := TestView{Test: t.summary(), Name: t.name}
		for _, s := range t.scenarios {
			one := s.view()
			one.Open = one.Open || total <= fewScenarios
			shown.Scenarios = append(shown.Scenarios, one)
		}
		view.Stats.Add(shown.CacheStats)
		view.Tests = append(view.Tests, shown)
	}
	return view
}

func (s *scenario) view() html.Scenario {
	own := s.Scenario
	own.Feature = "" // its test has that for a heading
	switch {
	case s.ended:
		return Ended(own)
	case s.started:
		shown := html.Unended(own, Running)
		shown.Open = true
		return shown
	case s.test.ended:
		return html.Unended(own, event.Skipped)
	}
	return html.Unended(own, Waiting)
}

// Ended returns a scenario with its verdict. One that a person has stopped has none, and is not at fault.
func Ended(s event.Scenario) html.Scenario {
	shown := html.Ended(s)
	if s.WasInterrupted() {
		shown.State, shown.Rows[s.Stopped()].Status = event.Interrupted, event.Interrupted
	}
	return shown
}

func (r *Run) strip() []Phase {
	var strip []Phase
	for _, phase := range [][2]string{{phaseInit, "Load"}, {phaseLookUp, "Look up"}, {phaseReplay, "Replay"}, {phaseCompile, "Compile"}, {phaseComplete, "Done"}} {
		state := "ahead"
		switch {
		case r.result == nil && r.phase == phase[0]:
			state = "active"
		case slices.Contains(r.phases, phase[0]):
			state = "done"
		case r.result != nil:
			state = "unused"
		}
		strip = append(strip, Phase{phase[1], state})
	}
	return strip
}
