package browser

import (
	"cmp"
	"context"
	_ "embed" // for the scripts
	"errors"
	"slices"
	"strings"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/launch"
)

var (
	//go:embed firefox/text.js
	firefoxText string
	//go:embed firefox/drag.js
	firefoxDrag string
)

var (
	errDragBetweenFrames = errors.New("an installed Firefox cannot drag from one frame into another; run this scenario in Chromium")
	errServiceWorker     = errors.New("the page has a service worker, and an installed Firefox cannot intercept its requests, as this step needs; run this scenario in Chromium")
)

// isInstalledFirefox tells a Firefox of this machine from Playwright's own build, which is patched for testing.
func (l *link) isInstalledFirefox() bool {
	return l.Executable != "" && l.Browser.BrowserType().Name() == launch.Firefox
}

// inputScript makes up for the input that Playwright cannot give this browser.
func (l *link) inputScript() string {
	if l.isInstalledFirefox() {
		return firefoxText + firefoxDrag
	}
	return ""
}

// noServiceWorkers keeps a page from starting one, and says whether it has one already. An opaque origin may not ask.
const noServiceWorkers = `(async () => {
	if (!globalThis.ServiceWorkerContainer) return false;
	ServiceWorkerContainer.prototype.register = () => new Promise(() => {});
	return (await navigator.serviceWorker.getRegistrations()).length > 0;
})().catch(() => false)`

// shutOutServiceWorkers must come before requests are first intercepted. An installed Firefox
// tells of a request that such a worker sends only once the app has had it.
func (s *Session) shutOutServiceWorkers(ctx context.Context) error {
	if !s.browser.installedFirefox || locked(s, func() bool { return s.routed }) {
		return nil
	}
	return s.do(ctx, busyFactor*s.timeout, func() error {
		for _, tab := range s.context.Pages() {
			has, err := tab.Evaluate(noServiceWorkers)
			if has == true {
				return errServiceWorker
			} else if err != nil {
				return err
			}
		}
		return s.context.AddInitScript(playwright.Script{Content: new(noServiceWorkers)})
	})
}

// notePDFOfThePage looks for a PDF that a page has made itself, of which Firefox reports no request.
func (s *Session) notePDFOfThePage(tab playwright.Page) {
	if address := tab.URL(); strings.HasPrefix(address, "blob:") {
		if kind, _ := tab.Evaluate("document.contentType"); kind == "application/pdf" { // a tab that has gone shows none
			s.update(func() { s.pdfs.shown[tab] = address })
		}
	}
}

// takeAlone returns a browser that has no other session, and starts another if it must. Only the newest window of an
// installed Firefox has the focus, and a page without it gets no focus or blur events.
func (b *Browser) takeAlone(ctx context.Context) (*link, func(), error) {
	b.mu.Lock()
	at := slices.IndexFunc(b.hosts, func(h *host) bool { return h.sessions == 0 })
	if at < 0 {
		at, b.hosts = len(b.hosts), append(b.hosts, &host{options: b.options.Options})
	}
	h := b.hosts[at]
	release := b.occupy(h)
	b.mu.Unlock()

	ctx, cancel := b.whileAlive(ctx)
	defer cancel()
	b.start(ctx, h)
	b.mu.Lock()
	l, failure := h.link, h.failure
	b.mu.Unlock()
	if !l.isAlive() {
		release()
		return nil, nil, cmp.Or(failure, ErrClosed)
	}
	return l, release, nil
}
