package browser

import (
	"context"
	"slices"
	"strings"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/meaning"
)

// witnessedTab is a tab that a Witness follows.
type witnessedTab struct {
	page playwright.Page
	// request is its last for a document, before any redirect. The session's lock guards it.
	request playwright.Request
	// leaving is where its page has last asked to go.
	leaving string
	// visit counts up each time that a tab becomes the one in use. It is 0 for one that never was.
	visit int
	// hasDocument is false for a new tab until its first one. closesItself says that no person has closed it.
	hasDocument, closesItself bool
}

func (w *Witness) adoptTabs() {
	s := w.session
	current := s.tab()
	for _, tab := range s.Tabs() {
		if tab.page == current || tab.Recency > 0 || !s.borrowed {
			own := &witnessedTab{page: tab.page, hasDocument: true}
			if tab.Recency > 0 {
				own.visit = 1000 - tab.Recency
			}
			w.tabs = append(w.tabs, own)
		}
	}
	s.context.OnPage(func(page playwright.Page) { s.update(func() { w.tabOf(page) }) })
	s.context.OnRequest(func(r playwright.Request) {
		if !r.IsNavigationRequest() || r.RedirectedFrom() != nil {
			return
		}
		s.update(func() {
			for _, tab := range w.tabs {
				if tab.page.MainFrame() == r.Frame() {
					tab.request = r
				}
			}
		})
	})
}

// tabOf returns nil for a tab that the person has opened for something else. It needs the session's lock.
func (w *Witness) tabOf(page playwright.Page) *witnessedTab {
	indexOf := func(page playwright.Page) int {
		return slices.IndexFunc(w.tabs, func(tab *witnessedTab) bool { return tab.page == page })
	}
	if at := indexOf(page); at >= 0 {
		return w.tabs[at]
	}
	if opener, _ := page.Opener(); opener == nil || indexOf(opener) < 0 { // it has no error to give
		return nil
	}
	w.tabs = append(w.tabs, &witnessedTab{page: page})
	return w.tabs[len(w.tabs)-1]
}

func (w *Witness) allTabs() []*witnessedTab {
	return locked(w.session, func() []*witnessedTab { return slices.Clone(w.tabs) })
}

func (w *Witness) openTabs() []*witnessedTab {
	return slices.DeleteFunc(w.allTabs(), func(tab *witnessedTab) bool { return tab.page.IsClosed() })
}

// IsOver reports whether the person has closed the last tab, or the browser has gone.
func (w *Witness) IsOver() bool { return len(w.openTabs()) == 0 || w.session.IsLost() }

// visited returns the tabs that a replay would have visited and not closed, the current one first.
func (w *Witness) visited() []*witnessedTab {
	visited := slices.DeleteFunc(w.allTabs(), func(tab *witnessedTab) bool { return tab.visit == 0 })
	slices.SortFunc(visited, func(a, b *witnessedTab) int { return b.visit - a.visit })
	return visited
}

// turnTo returns the steps that take a replay to the tab in which the person has gone on.
func (w *Witness) turnTo(tab *witnessedTab) (deeds []Deed) {
	visited := w.visited()
	for ; len(visited) > 1 && visited[0] != tab && visited[0].page.IsClosed(); visited = visited[1:] {
		if visited[0].visit = 0; !visited[0].closesItself {
			deeds = append(deeds, Deed{Action: &meaning.CloseTab{}})
		}
	}
	if visited[0] == tab {
		return deeds
	}
	open := w.openTabs()
	turn := &meaning.SwitchTab{To: "nth", Nth: slices.Index(open, tab) + 1}
	if tab.visit == 0 && (turn.Nth == 0 || turn.Nth == len(open)) {
		turn = &meaning.SwitchTab{To: "new"}
	} else if len(visited) > 1 && visited[1] == tab {
		turn = &meaning.SwitchTab{To: "previous"}
	}
	if tab.visit = visited[0].visit + 1; !tab.page.IsClosed() {
		w.session.show(tab.page)
	}
	return append(deeds, Deed{Action: turn})
}

// travels returns the step for a new document, if the person has asked for that with the browser's own controls.
func (w *Witness) travels(ctx context.Context, t testimony) []Deed {
	tab := t.tab
	switch {
	case t.frame.ParentFrame() != nil:
		w.wayToFrame(ctx, t.frame)
		return nil
	case t.Kind != "hello":
		tab.leaving, tab.closesItself = withoutFragment(t.Address), t.Kind == "closing"
		return nil
	case !isWebAddress(t.Address):
		return nil
	}
	address, leaving, isFirst := t.Address, tab.leaving, !tab.hasDocument
	tab.leaving, tab.hasDocument = "", true
	if t.Text == "go_to" && t.request != nil {
		if t.request.Headers()["referer"] != "" {
			return nil // a frame of another site has asked, of which the page is not told
		}
		if withoutFragment(address) != t.request.URL() {
			address = t.request.URL()
		}
	}
	// A link to a download leaves the page where it is, so the address must match.
	if isFirst || leaving == withoutFragment(t.Address) || t.request != nil && leaving == t.request.URL() {
		return nil
	}
	return append(w.turnTo(tab), Deed{Action: actionOf(t.Text, map[string]any{"url": address})})
}

func withoutFragment(address string) string {
	address, _, _ = strings.Cut(address, "#")
	return address
}
