package browser

import (
	"context"
	"fmt"
	"hash/fnv"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/mxschmitt/playwright-go"
)

// heartbeatMark starts the console line by which a page says that a write comes from a loop of its own.
const heartbeatMark = "rote:heartbeat "

// Effects is what has happened since the last action began.
type Effects struct {
	// Writes leaves out heartbeats and beacons.
	Writes []Write
	// From and To are the address of the action's tab, then and now.
	From, To string
	// Dialog says that a native dialog has opened, and Tab that a tab has.
	Dialog, Tab bool
}

type effects struct {
	writes []*sentWrite
	tab    playwright.Page
	from   string
	dialog bool
}

// Effects returns what has happened since the last action began.
func (s *Session) Effects() Effects {
	own := locked(s, func() effects { return s.effects })
	e := Effects{From: own.from, Dialog: own.dialog, Tab: locked(s, func() bool { return len(s.tabs.recent) > 0 })}
	if own.tab != nil {
		e.To = own.tab.URL()
	}
	e.Writes = s.Writes()
	return e
}

func (s *Session) noteHeartbeat(logged string) {
	if request, ok := strings.CutPrefix(logged, heartbeatMark); ok {
		s.update(func() {
			if !slices.Contains(s.traffic.heartbeats, request) {
				s.traffic.heartbeats = keepLast(s.traffic.heartbeats, request, mostResponses)
			}
		})
	}
}

var digits = regexp.MustCompile(`\d+`)

// IsKnownHeartbeat reports whether a page has sent this very write from a loop. Its query and
// body count too, since an app may send all that it does to one address.
func (s *Session) IsKnownHeartbeat(r Outgoing) bool {
	address, query, _ := strings.Cut(r.URL, "?")
	digest := fnv.New32a()                                                      // as in tasks.js
	_, _ = digest.Write([]byte(digits.ReplaceAllString(query+" "+r.Body, "#"))) // it never fails
	request := r.Method + " " + address
	return r.Method != http.MethodDelete && locked(s, func() bool {
		return slices.Contains(s.traffic.heartbeats, fmt.Sprint(request, " ", digest.Sum32())) ||
			slices.Contains(s.traffic.heartbeats, request+" opaque")
	})
}

// IsHeartbeat is for an interceptor, which may hear of a request before the page's word on it has come.
func (s *Session) IsHeartbeat(ctx context.Context, r Outgoing) bool {
	for deadline := time.Now().Add(150 * time.Millisecond); !s.IsKnownHeartbeat(r) && time.Now().Before(deadline) && ctx.Err() == nil; {
		s.AwaitEvent(ctx, 20*time.Millisecond)
	}
	return s.IsKnownHeartbeat(r)
}

// MayStillLoad reports whether anything on the page could bring more up within a time: a
// timer, a request, an open socket, or a sign that says so.
func (s *Session) MayStillLoad(ctx context.Context, within time.Duration) bool {
	if locked(s, func() bool { return s.traffic.sockets > 0 }) || s.IsLoading() {
		return true
	}
	for _, frame := range s.currentFrames() {
		var expects bool
		if err := s.ask(ctx, frame, 0, "mayStillLoad", milliseconds(within), &expects); err != nil || expects {
			return true
		}
	}
	return false
}

// LooksBusy reports whether the page shows a sign that it is loading.
func (s *Session) LooksBusy(ctx context.Context) bool {
	return slices.ContainsFunc(s.currentFrames(), func(frame playwright.Frame) (busy bool) {
		return s.ask(ctx, frame, 0, "looksBusy", nil, &busy) == nil && busy
	})
}
