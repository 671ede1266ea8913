package browser

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"
	_ "time/tzdata" // a machine may have no zones of its own

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/inpage"
)

// clockSetting is in milliseconds.
type clockSetting struct {
	Fixed  *int64 `json:"fixed,omitempty"`
	Passed int64  `json:"passed"`
	Shift  int64  `json:"shift,omitempty"`
}

// setClockOfNewPages holds for each document that is opened from now on.
func (s *Session) setClockOfNewPages(passed time.Duration) (clockSetting, error) {
	setting := clockSetting{Passed: passed.Milliseconds(), Shift: s.in.ClockShift.Milliseconds()}
	if !s.in.Clock.IsZero() {
		setting.Fixed = new(s.in.Clock.UnixMilli())
	}
	encoded, _ := json.Marshal(setting) // numbers always encode
	return setting, s.context.AddInitScript(playwright.Script{Content: new(inpage.Call("setClock", encoded))})
}

// SetTimePassed puts the clock of every tab, and of all that are still to open, so far ahead of where it
// would be. The timers that are due by then fire. It never goes back.
func (s *Session) SetTimePassed(ctx context.Context, passed time.Duration) error {
	setting, err := call(ctx, s, s.timeout, func() (clockSetting, error) { return s.setClockOfNewPages(passed) })
	if err != nil {
		return err
	}
	frames := locked(s, func() []playwright.Frame {
		all := slices.Clone(s.frames.loaded)
		for _, tab := range s.tabs.open {
			all = append(all, tab.MainFrame())
		}
		return all
	})
	// A timer may open a dialog, which would keep the call from the other frames. So all are set before any fires.
	for _, name := range []string{"setClock", "fireDueTimers"} {
		for _, frame := range frames {
			err := s.ask(ctx, frame, 0, name, setting, nil)
			if _, asks := errors.AsType[*DialogOpenError](err); err != nil && !asks && !errors.Is(err, errNavigated) {
				return err
			}
		}
	}
	return nil
}

// TimeAt returns what the pages' clock shows at a real time, in their zone, before any time is made to pass.
func (s *Session) TimeAt(at time.Time) time.Time {
	if at = at.Add(s.in.ClockShift); !s.in.Clock.IsZero() {
		at = s.in.Clock
	}
	if s.zone == nil {
		// A browser elsewhere has a zone of its own, and only a browser knows each spelling of one.
		var name string
		asked := s.ask(context.Background(), s.tab().MainFrame(), 0, "timeZone", nil, &name)
		if asked != nil {
			name = s.in.TimeZone
		}
		zone, err := time.LoadLocation(name)
		if err != nil || name == "" {
			return at.Local()
		}
		s.zone = zone
	}
	return at.In(s.zone)
}
