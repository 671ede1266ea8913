package browser

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/mxschmitt/playwright-go"
)

type tabs struct {
	open []playwright.Page // in the order of opening
	// visited lists the tabs that have been current, the current one last.
	visited []playwright.Page
	// recent lists those that have opened since the last action.
	recent []playwright.Page
}

// Tab is one of a session's open tabs.
type Tab struct {
	page playwright.Page
	// Recency is 0 for a tab that was never current, 1 for the current one, 2 for the one before it.
	Recency int
	// JustOpened says that it has opened since the last action.
	JustOpened bool
}

func (s *Session) listenToTabs() {
	s.context.OnPage(func(page playwright.Page) {
		s.update(func() {
			s.tabs.open, s.tabs.recent = append(s.tabs.open, page), append(s.tabs.recent, page)
			s.pdfs.claim(page)
			s.traffic.newTab.requested = true
		})
	})
	s.context.OnPageClose(func(page playwright.Page) {
		s.update(func() {
			s.tabs.forget(page)
			s.traffic.dropLoads(func(l load) bool { return l.frame != nil && l.frame.Page() == page })
		})
	})
}

// forget keeps the last tab current even when closed, so that calls on it say so.
func (t *tabs) forget(page playwright.Page) {
	is := func(p playwright.Page) bool { return p == page }
	t.open = slices.DeleteFunc(t.open, is)
	if len(t.visited) > 1 {
		t.visited = slices.DeleteFunc(t.visited, is)
	}
}

func (s *Session) tab() playwright.Page {
	return locked(s, func() playwright.Page { return s.tabs.visited[len(s.tabs.visited)-1] })
}

func (s *Session) show(page playwright.Page) {
	s.update(func() {
		s.tabs.visited = append(slices.DeleteFunc(s.tabs.visited, func(p playwright.Page) bool { return p == page }), page)
	})
	s.record(2*grace, func() { s.recording.Show(page) })
}

// Tabs returns the open tabs in the order of opening.
func (s *Session) Tabs() []Tab {
	return locked(s, func() (all []Tab) {
		for _, page := range s.tabs.open {
			tab := Tab{page: page, JustOpened: slices.Contains(s.tabs.recent, page)}
			if at := slices.Index(s.tabs.visited, page); at >= 0 {
				tab.Recency = len(s.tabs.visited) - at
			}
			all = append(all, tab)
		}
		return all
	})
}

// TitleOf returns a tab's title.
func (s *Session) TitleOf(ctx context.Context, tab Tab) (string, error) {
	return call(ctx, s, 0, tab.page.Title)
}

// SwitchTo makes a tab the current one.
func (s *Session) SwitchTo(ctx context.Context, tab Tab) error {
	s.show(tab.page)
	return s.do(ctx, 0, tab.page.BringToFront)
}

// CloseTab closes the current tab, unless its leave warning keeps it. The one before it becomes current.
func (s *Session) CloseTab(ctx context.Context) error {
	page, closed := s.tab(), make(chan struct{})
	page.Once("close", func(playwright.Page) { close(closed) })
	err := s.do(ctx, s.timeout, func() error {
		// With this option Playwright does not wait.
		if err := page.Close(playwright.PageCloseOptions{RunBeforeUnload: new(true)}); err != nil {
			return err
		}
		select {
		case <-closed:
			return nil
		case <-time.After(s.timeout + grace):
			return ErrHung
		}
	})
	if _, warned := errors.AsType[*DialogOpenError](err); warned {
		return nil
	} else if err != nil {
		return err
	}
	s.update(func() { s.tabs.forget(page) })
	s.show(s.tab())
	return nil
}
