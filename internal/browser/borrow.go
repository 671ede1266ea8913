package browser

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/mxschmitt/playwright-go"
)

// ownContext returns the context in which a connected browser has a person's tabs, if the surroundings ask for it.
func (l *link) ownContext(in Surroundings) playwright.BrowserContext {
	if contexts := l.Browser.Contexts(); in.Borrow != "" && len(contexts) > 0 {
		return contexts[0]
	}
	return nil
}

func isWebAddress(address string) bool {
	return strings.HasPrefix(address, "http://") || strings.HasPrefix(address, "https://")
}

// borrowTab takes the tab that is at the address already, or else an empty one, and leaves the person's other tabs alone.
func (s *Session) borrowTab() (err error) {
	// Only the context can ready a tab that a page opens.
	if err := s.context.AddInitScript(playwright.Script{Content: new(s.in.script())}); err != nil {
		return err
	}
	tabs := s.context.Pages()
	at := slices.IndexFunc(tabs, func(tab playwright.Page) bool { return tab.URL() == s.in.Borrow })
	if at < 0 {
		at = slices.IndexFunc(tabs, func(tab playwright.Page) bool {
			return isEmptyAddress(tab.URL()) || strings.HasPrefix(tab.URL(), "chrome://new")
		})
	}
	var tab playwright.Page
	if at >= 0 {
		tab = tabs[at]
		s.update(func() { s.tabs.open = append(s.tabs.open, tab) })
	} else if tab, err = s.context.NewPage(); err != nil {
		return err
	}
	s.show(tab)
	if strings.Contains(tab.URL(), "#") {
		// Opening such an address again would keep the document, which has no script.
		_, err = tab.Reload(playwright.PageReloadOptions{WaitUntil: playwright.WaitUntilStateCommit})
	}
	return errors.Join(err, tab.BringToFront())
}

// IsBorrowed reports whether it works in a person's own tabs.
func (s *Session) IsBorrowed() bool { return s.borrowed }

// Size returns that of the current tab's page, in CSS pixels.
func (s *Session) Size(ctx context.Context) (width, height int) {
	size, _ := call(ctx, s, s.timeout, func() (any, error) { return s.tab().Evaluate("({ width: innerWidth, height: innerHeight })") }) // a page that has gone has none
	width, _ = fieldOf(size, "width").(int)
	height, _ = fieldOf(size, "height").(int)
	return width, height
}

// OpenAddresses returns the addresses of the web pages that a connected browser has open, those that show first.
func OpenAddresses(ctx context.Context, options Options) (addresses []string, err error) {
	b, err := Start(ctx, options)
	if err != nil {
		return nil, err
	}
	defer b.Close()
	l, release, err := b.take(ctx)
	if err != nil {
		return nil, err
	}
	defer release()
	var hidden []string
	for _, own := range l.Browser.Contexts() {
		for _, tab := range own.Pages() {
			if !isWebAddress(tab.URL()) {
				continue
			}
			if isHidden, _ := tab.Evaluate("document.hidden"); isHidden == false {
				addresses = append(addresses, tab.URL())
			} else {
				hidden = append(hidden, tab.URL())
			}
		}
	}
	return append(addresses, hidden...), nil
}
