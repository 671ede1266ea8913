package browser

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/mxschmitt/playwright-go"
)

// How long a script, a style sheet or a frame may hold up a step. Trackers and adverts that never
// load must not stop every step. The page is not whole without its own, nor an action without those it asks for.
const (
	slowestForeignLoad = 3 * time.Second
	slowestLoad        = 10 * time.Second
	slowestOwnCode     = 30 * time.Second
)

// load is a request that the page's own script cannot see.
type load struct {
	// forTab marks the request for a tab's own document, which has no deadline.
	forTab bool
	// tab is nil for any other request, and for the first of a new tab.
	tab   playwright.Page
	frame playwright.Frame
	// own says that it comes from the origin of the document that asks for it.
	own bool
	// bringsFile marks a navigation that has been answered with a file.
	bringsFile bool
	deadline   time.Time
}

// newLoad runs in the request's event: playwright-go does not lock a request's frame against other goroutines.
func (t *traffic) newLoad(r playwright.Request) load {
	// The request for a new tab has no frame yet.
	l := load{frame: r.Frame()}
	l.forTab = r.IsNavigationRequest() && (l.frame == nil || l.frame.ParentFrame() == nil)
	if l.frame == nil {
		t.newTab.requested = true
		return l
	}
	if l.forTab {
		l.tab = l.frame.Page()
	}
	l.own = OriginOf(l.frame.Page().URL()) == OriginOf(r.URL())
	limit := slowestForeignLoad
	switch {
	case l.own && !r.IsNavigationRequest():
		limit = slowestOwnCode
	case l.own || t.acting:
		limit = slowestLoad
	}
	l.deadline = time.Now().Add(limit)
	return l
}

// noteAnswer forgets the loads of a document that another is replacing. The browser does not always tell of their end.
func (t *traffic) noteAnswer(r playwright.Response) {
	answered, known := t.loads[r.Request()]
	if !known || !r.Request().IsNavigationRequest() || r.Status() == http.StatusNoContent {
		return
	}
	t.dropLoads(func(l load) bool { return l.frame == answered.frame && !l.forTab && l != answered })
	answered.bringsFile = bringsFile(r)
	t.loads[r.Request()] = answered
	if answered.forTab {
		t.acting = false
		t.downloads.forgetOwed()
	}
}

// workerMark starts the console line by which a page names the script of a worker, whose request may never be seen to end.
const workerMark = "rote:worker "

func (s *Session) noteWorker(logged string) {
	if address, ok := strings.CutPrefix(logged, workerMark); ok {
		s.update(func() {
			s.traffic.workerScripts["GET "+address] = true
			maps.DeleteFunc(s.traffic.loads, func(r playwright.Request, _ load) bool { return s.traffic.workerScripts[labelOf(r)] })
		})
	}
}

// newTab is what is known of a tab that the last action has asked for.
type newTab struct {
	// expected is how long its first request is waited for. A sandbox may forbid the tab.
	expected  time.Time
	requested bool
}

func (s *Session) noteTab(logged string) {
	if logged == "rote:tab" {
		s.update(func() { s.traffic.newTab.expected = time.Now().Add(slowestForeignLoad) })
	}
}

func (t *traffic) dropLoads(gone func(load) bool) {
	maps.DeleteFunc(t.loads, func(_ playwright.Request, l load) bool { return gone(l) })
}

// isForTab errs towards a tab, where the guards are stricter.
func (s *Session) isForTab(r playwright.Request) bool {
	return r.IsNavigationRequest() && locked(s, func() bool {
		l, known := s.traffic.loads[r]
		return l.forTab || !known
	})
}

func labelOf(r playwright.Request) string {
	address, _, _ := strings.Cut(r.URL(), "?")
	return r.Method() + " " + address
}

// loading returns the loads that are still worth waiting for.
func (t *traffic) loading() []Unfinished {
	var open []Unfinished
	if !t.newTab.requested && time.Now().Before(t.newTab.expected) {
		open = append(open, Unfinished{Label: "a new tab"})
	}
	for _, d := range t.downloads.owed() {
		if time.Now().Before(d.deadline) {
			open = append(open, d.Unfinished)
		}
	}
	for r, l := range t.loads {
		switch {
		case l.forTab:
			open = append(open, Unfinished{Label: labelOf(r), Request: true, Claim: Needed, navigation: true})
		case time.Now().Before(l.deadline):
			open = append(open, Unfinished{Label: labelOf(r), Request: true, Claim: Awaited})
		}
	}
	return open
}

// isNavigating reports whether a tab is waiting for its next page.
func (s *Session) isNavigating() bool {
	return slices.ContainsFunc(locked(s, s.traffic.loading), func(load Unfinished) bool { return load.navigation })
}

// IsLoading reports whether any of the app's own scripts, style sheets, frames or downloads is on its way.
func (s *Session) IsLoading() bool { return s.unloaded(true) != "" }

// unloaded names the first by name of the current tab's loads that have not ended, of the app's own or of any.
func (s *Session) unloaded(ownOnly bool) string {
	tab := s.tab()
	return locked(s, func() (first string) {
		for _, d := range s.traffic.downloads.owed() {
			if d.Request {
				return d.Label
			}
		}
		for r, l := range s.traffic.loads {
			counts := l.forTab || l.frame != nil && l.frame.Page() == tab && (l.own || !ownOnly)
			if label := labelOf(r); counts && (first == "" || label < first) {
				first = label
			}
		}
		return first
	})
}
