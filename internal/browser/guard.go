package browser

import (
	"context"

	"github.com/mxschmitt/playwright-go"
)

// Outgoing is a request of the page.
type Outgoing struct {
	Method, URL string
	Body        string
	ContentType string
	// Navigation marks the request for a tab's own document.
	Navigation bool
}

func outgoing(r playwright.Request) Outgoing {
	body, _ := r.PostDataBuffer() // a body that cannot be read is none
	frame := r.Frame()
	return Outgoing{
		Method: r.Method(), URL: r.URL(), Body: string(body), ContentType: r.Headers()["content-type"],
		Navigation: r.IsNavigationRequest() && (frame == nil || frame.ParentFrame() == nil),
	}
}

// Guard puts each request of every tab to allow before it leaves the browser, until lift is
// called. allow runs on other goroutines. It does not see where a redirect leads.
func (s *Session) Guard(ctx context.Context, allow func(Outgoing) bool) (lift func(), err error) {
	const everything = "**/*"
	decide := func(route playwright.Route) {
		// If either fails, the page has gone.
		if allow(outgoing(route.Request())) {
			_ = route.Fallback()
		} else {
			_ = route.Abort("aborted") // any other cause would put an error page in the tab
		}
	}
	err = s.do(ctx, s.timeout, func() error { return s.context.Route(everything, decide) })
	return func() {
		_ = s.do(ctx, s.timeout, func() error { return s.context.Unroute(everything, decide) }) // or it goes with the context
	}, err
}
