package event

// Event is one thing that happened in a run. Secrets are removed before an
// event is emitted.
type Event interface{ event() }

// Reporter receives the events of a run in order, from one goroutine at a time.
type Reporter interface {
	Report(Event) error
}

// Recorded gives the number that history has given the run. It comes before RunStarted, unless history is off or cannot be written.
type Recorded struct {
	ID int64
}

// RunStarted comes before any scenario.
type RunStarted struct {
	Scenarios int // how many are selected
	Workers   int
}

// ScenarioStarted says that a worker took up a scenario. Index is its place in
// Run.Scenarios, and ties its events together.
type ScenarioStarted struct {
	Index int
	File  string
	Line  int
	Name  string
	Steps int
}

// StepStarted says that the step at index Step of a scenario began. It has no
// text, since what is secret in a sentence is known only once the step has run.
type StepStarted struct {
	Index int
	Step  int
}

// StepFinished carries the result of a step that was reached.
type StepFinished struct {
	Index  int
	Step   int
	Result Step
}

// ScenarioFinished carries the result of a scenario that was started.
type ScenarioFinished struct {
	Index  int
	Result Scenario
}

// Notice is a remark outside any step. It may come before RunStarted.
type Notice struct {
	Warning bool
	Text    string // starts with "file:line: " when it is about a place
}

// RunFinished is the last event, also after an interrupt.
type RunFinished struct {
	Result Run
}

func (Recorded) event()         {}
func (RunStarted) event()       {}
func (ScenarioStarted) event()  {}
func (StepStarted) event()      {}
func (StepFinished) event()     {}
func (ScenarioFinished) event() {}
func (Notice) event()           {}
func (RunFinished) event()      {}
