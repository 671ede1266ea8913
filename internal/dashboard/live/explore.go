package live

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/rote-dev/rote/internal/dashboard/wire"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/explore"
	"github.com/rote-dev/rote/internal/report/html"
)

// Explore is the work of following an objective.
type Explore struct {
	Options explore.Options
	Format  wire.Format

	// mu guards what follows.
	mu   sync.Mutex
	feed *Feed
	way  event.Scenario
	view ExploreView
}

// ExploreView is how an exploration stands.
type ExploreView struct {
	ID      int64
	Status  event.Status
	Error   string
	Notices []event.Notice
	Way     html.Scenario
	// Result is set once it has ended.
	Result event.Run
}

// Kind is that of a Work.
func (x *Explore) Kind() string { return "explore" }

// Title is not the objective as it was typed, which may hold a password.
func (x *Explore) Title() string { return "Explore" }

// Do returns a wire.Result.
func (x *Explore) Do(ctx context.Context, feed *Feed) any {
	x.feed = feed
	started := time.Now()
	result, err := explore.Run(ctx, x.Options, x)
	x.mu.Lock()
	defer x.mu.Unlock()
	told := resultOf(result, err, ctx.Err() != nil, started, feed)
	x.view.Result, x.view.Status, x.view.Error = result, told.Status, told.Error
	return told
}

// Report brings the view up to date, and then tells the feed.
func (x *Explore) Report(e event.Event) error {
	x.mu.Lock()
	defer x.mu.Unlock()
	switch e := e.(type) {
	case event.Recorded:
		x.view.ID = e.ID
		x.feed.Add("recorded", Fields{"runId": e.ID})
	case event.Notice:
		x.view.Notices = append(x.view.Notices, e)
		x.feed.Add("notice", Fields{"message": e.Text, "warning": e.Warning})
	case event.ScenarioStarted:
		x.way.Name = e.Name
	case event.StepFinished:
		x.way.Steps = append(x.way.Steps, e.Result)
		x.feed.Add("step_finished", Fields{"index": e.Step, "step": x.Format.Step(e.Result)})
	}
	return nil
}

// View returns an ExploreView.
func (x *Explore) View() any {
	x.mu.Lock()
	defer x.mu.Unlock()
	view := x.view
	view.Status, view.Notices, view.Way = cmp.Or(view.Status, Running), slices.Clone(view.Notices), html.Unended(x.way, Running)
	if ended := view.Result.Scenarios; len(ended) > 0 {
		view.Way = Ended(ended[0])
	}
	view.Way.Open = true
	return view
}
