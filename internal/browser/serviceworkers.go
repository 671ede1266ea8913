package browser

import (
	"context"
	"errors"

	"github.com/mxschmitt/playwright-go"
)

var errServiceWorker = errors.New("the page has a service worker, and an installed Firefox cannot intercept its requests, as this step needs; run this scenario in Chromium")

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
