package browser

import (
	"cmp"
	"context"
	_ "embed" // for the scripts
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/browser/launch"
)

var (
	//go:embed firefox/text.js
	firefoxText string
	//go:embed firefox/drag.js
	firefoxDrag string
)

var errDragBetweenFrames = errors.New("an installed Firefox cannot drag from one frame into another; run this scenario in Chromium")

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
