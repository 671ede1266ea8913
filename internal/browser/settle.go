package browser

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/rote-dev/rote/internal/meaning"
)

// Unfinished is something that the page is still busy with.
type Unfinished struct {
	Label   string `json:"label"`
	Request bool   `json:"request"`
	// Claim is its claim on more time than the step's timeout. It may have none.
	Claim      Urgency `json:"claim"`
	navigation bool
}

// Urgency is how much a step depends on something unfinished.
type Urgency string

// The degrees.
const (
	Needed  Urgency = "needed"  // without its answer, nothing can be said
	Awaited Urgency = "awaited" // it may bring the outcome, and may never be answered
)

// Prospect is how a step would end on the page as it is.
type Prospect string

// The prospects.
const (
	Unmet   Prospect = "unmet"   // it stops
	Absent  Prospect = "absent"  // a check of absence holds
	Present Prospect = "present" // another check holds
)

// Pending names a request that could still overturn a prospect, or returns "". The claim is the step's, if it has one.
func (s *Session) Pending(ctx context.Context, prospect Prospect, claim *meaning.Claim) string {
	if own := s.unloaded(true); own != "" && prospect != Present {
		return own
	}
	for _, frame := range s.currentFrames() {
		var label string
		// A page that cannot be asked has nothing under way.
		if _ = s.ask(ctx, frame, 0, "pending", map[string]any{"verdict": prospect, "claim": claim}, &label); label == wholePage {
			return cmp.Or(s.unloaded(false), label)
		} else if label != "" {
			return label
		}
	}
	if foreign := s.unloaded(false); foreign != "" && prospect == Unmet && s.LooksBusy(ctx) {
		return foreign
	}
	return ""
}

// wholePage is the page's label for a document that has not run its scripts.
const wholePage = "the page itself"

// Settle waits until the requests that the last action started have ended, and the
// timers up to horizon that follow from them. It returns what is still unfinished
// after patience.
func (s *Session) Settle(ctx context.Context, horizon, patience time.Duration) ([]Unfinished, error) {
	deadline := time.Now().Add(patience)
	for {
		started := locked(s, func() int { return s.traffic.started })
		open, err := steadily(ctx, s, func() ([]Unfinished, error) { return s.settleFrames(ctx, horizon, deadline) })
		if err != nil {
			return nil, err
		}
		open = append(locked(s, s.traffic.loading), open...)
		quiet := len(open) == 0 && started == locked(s, func() int { return s.traffic.started })
		if quiet || !time.Now().Before(deadline) {
			return open, nil
		}
		if len(open) > 0 {
			s.AwaitEvent(ctx, 50*time.Millisecond)
		}
	}
}

func (s *Session) settleFrames(ctx context.Context, horizon time.Duration, deadline time.Time) ([]Unfinished, error) {
	var all []Unfinished
	frames := s.currentFrames()
	// Frames post messages to the page that holds them, so that page goes last.
	for _, frame := range append(frames[1:], frames[0]) {
		var open []Unfinished
		patience := max(time.Until(deadline), 0)
		request := map[string]float64{"horizon": milliseconds(horizon), "patience": milliseconds(patience)}
		if err := s.ask(ctx, frame, patience, "settle", request, &open); err != nil {
			return nil, err
		}
		all = append(all, open...)
	}
	return all, nil
}

func (s *Session) tellFrames(ctx context.Context, name string) error {
	for _, frame := range s.currentFrames() {
		if err := s.ask(ctx, frame, 0, name, nil, nil); err != nil && !errors.Is(err, errNavigated) {
			return err
		}
	}
	return nil
}

// GiveUp stops waiting for what is unfinished now, except for the writes of actions. Pending still knows of it.
func (s *Session) GiveUp(ctx context.Context) error { return s.tellFrames(ctx, "giveUp") }

// MarkAction notes that an action begins. Messages, responses, downloads and
// dialogs are counted from here.
func (s *Session) MarkAction(ctx context.Context) error {
	err := s.tellFrames(ctx, "markAction")
	if err == nil {
		tab := s.tab()
		s.update(func() {
			s.effects = effects{tab: tab, from: tab.URL()}
			s.traffic.responses, s.traffic.downloads, s.traffic.swept = nil, downloads{}, nil
			s.traffic.acting, s.traffic.newTab = true, newTab{}
			s.tabs.recent, s.pdfs.inPlace = nil, ""
			s.dialogs.recent, s.dialogs.alerts = nil, 0
		})
	}
	return err
}

// MarkOthersAction is for an action in another person's browser. Only the messages that the page has shown so far become old.
func (s *Session) MarkOthersAction(ctx context.Context) {
	if _, waits := s.OpenDialog(); !waits && !s.IsBlank() && s.tellFrames(ctx, "markAction") == nil {
		s.update(func() { s.traffic.swept = nil })
	}
}

// ExpectNews notes how the page is now, as another person begins to do something.
func (s *Session) ExpectNews(ctx context.Context) {
	if _, waits := s.OpenDialog(); !waits && !s.IsBlank() {
		_ = s.tellFrames(ctx, "expectNews") // a page that is not told has news
	}
}

// HasNews is false if the page is as ExpectNews has found it.
func (s *Session) HasNews(ctx context.Context) (changed bool) {
	if _, waits := s.OpenDialog(); waits || s.IsBlank() {
		return true
	}
	return s.ask(ctx, s.tab().MainFrame(), 0, "hasNews", nil, &changed) != nil || changed
}

// AwaitChange returns when the page changes, and at the latest after limit.
func (s *Session) AwaitChange(ctx context.Context, limit time.Duration) {
	if s.ask(ctx, s.tab().MainFrame(), limit, "nextStir", milliseconds(limit), nil) != nil {
		s.AwaitEvent(ctx, limit)
	}
}
