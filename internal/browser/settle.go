package browser

import (
	"context"
	"errors"
	"time"
)

// Unfinished is something that the page is still busy with.
type Unfinished struct {
	Label string `json:"label"`
	// Request is "read" or "write" for a request of the page's own code.
	Request string `json:"request"`
	// Acted says that it began after an action, and not while the page loaded.
	Acted      bool `json:"acted"`
	Navigation bool `json:"-"`
}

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
		open = append(open, locked(s, s.traffic.loading)...)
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

// AbandonReads stops waiting for what is unfinished now, except for the writes of actions.
func (s *Session) AbandonReads(ctx context.Context) error { return s.tellFrames(ctx, "abandonReads") }

// MarkAction notes that an action begins. Messages, responses, downloads and
// dialogs are counted from here.
func (s *Session) MarkAction(ctx context.Context) error {
	err := s.tellFrames(ctx, "markAction")
	if err == nil {
		tab := s.tab()
		s.update(func() {
			s.effects = effects{tab: tab, from: tab.URL()}
			s.traffic.responses, s.traffic.downloads, s.traffic.swept = nil, nil, nil
			s.tabs.recent, s.pdfs.inPlace = nil, ""
			s.dialogs.recent, s.dialogs.alerts = nil, 0
		})
	}
	return err
}

// AwaitChange returns when the page changes, and at the latest after limit.
func (s *Session) AwaitChange(ctx context.Context, limit time.Duration) {
	if s.ask(ctx, s.tab().MainFrame(), limit, "nextStir", milliseconds(limit), nil) != nil {
		s.AwaitEvent(ctx, limit)
	}
}
