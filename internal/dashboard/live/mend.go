package live

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/rote-dev/rote/internal/dashboard/wire"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/report/html"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

// Mend is the work of running one scenario, and of keeping its page at each step that stops, so that a person can mend that.
type Mend struct {
	Name    string
	Options settings.Options
	Format  wire.Format
	// Folder is as a Run has it.
	Folder string
	// Patience is how long a page waits for an order.
	Patience time.Duration

	// mu guards what follows.
	mu       sync.Mutex
	feed     *Feed
	scenario event.Scenario
	ended    bool
	view     MendView
	// pause is nil while the scenario runs. turns counts the pictures so far.
	pause *pause
	turns int
}

// MendView is how a mending stands.
type MendView struct {
	ID       int64
	Status   event.Status
	Error    string
	Notices  []event.Notice
	Scenario html.Scenario
	// Path is what is run: the scenario's, or its plan's.
	Path string
	// Stop is set while a page is kept.
	Stop *Stop
	// Remark tells what has come of the last order, or why the page was let go.
	Remark Remark
}

// Remark has a status for its tone.
type Remark struct {
	Tone event.Status
	Text string
}

// Paused is the state of a mending that waits for a person.
const Paused event.Status = "paused"

// Kind is that of a Work.
func (m *Mend) Kind() string { return "mend" }

// Title is that of a Work.
func (m *Mend) Title() string { return "Mend " + m.Name }

// Do returns a wire.Result.
func (m *Mend) Do(ctx context.Context, feed *Feed) any {
	m.feed = feed
	started := time.Now()
	var result event.Run
	s, err := importer.Resolve(m.Options)
	if err == nil {
		s.Rerun = rerunOf(s, runner.Rote, m.Folder)
		result, err = runner.Pausing(ctx, s, m, interactive.Pause(m.keep))
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	told := resultOf(result, err, ctx.Err() != nil, started, feed)
	m.view.Status, m.view.Error = told.Status, told.Error
	return told
}

// Report brings the view up to date, and then tells the feed.
func (m *Mend) Report(e event.Event) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch e := e.(type) {
	case event.Recorded:
		m.view.ID = e.ID
		m.feed.Add("recorded", Fields{"runId": e.ID})
	case event.Notice:
		m.view.Notices = append(m.view.Notices, e)
		m.feed.Add("notice", Fields{"message": e.Text, "warning": e.Warning})
	case event.ScenarioStarted:
		m.scenario, m.ended = event.Scenario{File: e.File, Line: e.Line, Name: e.Name}, false
	case event.StepFinished:
		// A step comes again once it is mended, and all do if the scenario starts again.
		m.scenario.Steps = append(slices.Clip(m.scenario.Steps[:min(e.Step, len(m.scenario.Steps))]), e.Result)
		m.feed.Add("step_finished", Fields{"file": m.scenario.File, "scenarioLine": m.scenario.Line, "index": e.Step, "step": m.Format.Step(e.Result)})
	case event.ScenarioFinished:
		m.scenario, m.ended = e.Result, true
		m.feed.Add("scenario_finished", Fields{"file": e.Result.File, "scenarioLine": e.Result.Line, "scenario": m.Format.Scenario(e.Result)})
	}
	return nil
}

// View returns a MendView.
func (m *Mend) View() any {
	m.mu.Lock()
	defer m.mu.Unlock()
	view, state := m.view, Running
	if m.pause != nil {
		view.Stop, state = new(m.pause.Stop), Paused
	}
	view.Status, view.Notices, view.Scenario = cmp.Or(view.Status, state), slices.Clone(view.Notices), html.Unended(m.scenario, state)
	for i := range view.Scenario.Rows {
		view.Scenario.Rows[i].Stop = nil // it stands above the picture
	}
	if m.ended {
		view.Scenario = Ended(m.scenario)
	}
	view.Scenario.Open, view.Path = true, m.Options.Paths[0]
	return view
}
