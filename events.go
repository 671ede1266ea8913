package rote

import "github.com/rote-dev/rote/internal/event"

// Event is one of [RunStarted], [ScenarioStarted], [StepFinished], [ScenarioFinished], [Notice]
// and [RunFinished]. Those of scenarios that run at once are interleaved, and Index ties them together.
type Event interface{ event() }

// RunStarted comes before any scenario.
type RunStarted struct {
	// ID is the run's number in history, or 0 if it is not there.
	ID        int64
	Scenarios int
}

// ScenarioStarted says that a scenario has begun. Index is its place in [Result.Scenarios].
type ScenarioStarted struct {
	Index int
	File  string
	Line  int
	Name  string
}

// StepFinished carries the outcome of a step of the scenario at Index. A retry has its steps told again.
type StepFinished struct {
	Index int
	Step  Step
}

// ScenarioFinished carries the outcome of the scenario at Index.
type ScenarioFinished struct {
	Index    int
	Scenario Scenario
}

// Notice is a remark outside any step.
type Notice struct {
	Text    string
	Warning bool
}

// RunFinished is the last event.
type RunFinished struct {
	Result Result
}

func (RunStarted) event()       {}
func (ScenarioStarted) event()  {}
func (StepFinished) event()     {}
func (ScenarioFinished) event() {}
func (Notice) event()           {}
func (RunFinished) event()      {}

// teller passes on the events that are public. It leaves out the run's end, since an error may still change the verdict.
type teller struct {
	tell func(Event)
	id   int64
}

func (t *teller) Report(e event.Event) error {
	switch e := e.(type) {
	case event.Recorded:
		t.id = e.ID
	case event.RunStarted:
		t.tell(RunStarted{ID: t.id, Scenarios: e.Scenarios})
	case event.ScenarioStarted:
		t.tell(ScenarioStarted{Index: e.Index, File: e.File, Line: e.Line, Name: e.Name})
	case event.StepFinished:
		t.tell(StepFinished{Index: e.Index, Step: stepOf(e.Result)})
	case event.ScenarioFinished:
		t.tell(ScenarioFinished{Index: e.Index, Scenario: scenarioOf(e.Result)})
	case event.Notice:
		t.tell(Notice{Text: e.Text, Warning: e.Warning})
	}
	return nil
}
