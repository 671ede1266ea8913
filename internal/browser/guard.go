package browser

import (
	"context"
	"net/http"
	"slices"

	"github.com/mxschmitt/playwright-go"
)

// Outgoing is a request of the page.
type Outgoing struct {
	Method, URL string
	Body        string
	ContentType string
	// Navigation marks the request for a tab's own document.
	Navigation bool
	// Beacon marks one whose answer the page never sees.
	Beacon bool
}

// IsWrite reports whether the request is meant to change something.
func (r Outgoing) IsWrite() bool { return isWrite(r.Method) }

func isWrite(method string) bool {
	return method != http.MethodGet && method != http.MethodHead && method != http.MethodOptions
}

func (s *Session) outgoing(r playwright.Request) Outgoing {
	body, _ := r.PostDataBuffer() // a body that cannot be read is none
	return Outgoing{
		Method: r.Method(), URL: r.URL(), Body: string(body), ContentType: r.Headers()["content-type"],
		Navigation: s.isForTab(r),
		Beacon:     r.ResourceType() == "ping" || r.ResourceType() == "beacon",
	}
}

// Reply answers a request in the app's place. With no status, the request is aborted.
type Reply struct {
	Status      int
	Body        string
	ContentType string
}

// Interceptor returns nil to let a request through. It runs on other goroutines, and does
// not see where a redirect leads.
type Interceptor func(Outgoing) *Reply

// Guard aborts each request that is not allowed, until lift is called.
func (s *Session) Guard(ctx context.Context, allow func(Outgoing) bool) (lift func(), err error) {
	return s.Intercept(ctx, func(r Outgoing) *Reply {
		if allow(r) {
			return nil
		}
		return &Reply{}
	})
}

// Intercept puts each request of every tab to an interceptor before it leaves the browser,
// until lift is called. The newest interceptor is asked first.
func (s *Session) Intercept(ctx context.Context, intercept Interceptor) (lift func(), err error) {
	if err := s.shutOutServiceWorkers(ctx); err != nil {
		return func() {}, err
	}
	first := false
	s.update(func() {
		s.interceptors = append([]*Interceptor{&intercept}, s.interceptors...)
		first, s.routed = !s.routed, true
	})
	if first {
		err = s.do(ctx, s.timeout, func() error { return s.context.Route("**/*", s.decide) })
	}
	return func() {
		s.update(func() {
			s.interceptors = slices.DeleteFunc(slices.Clone(s.interceptors), func(other *Interceptor) bool { return other == &intercept })
		})
	}, err
}

// decide has nobody to report to. If a call fails, the page has gone.
func (s *Session) decide(route playwright.Route) {
	hold := s.delayRequest(route.Request())
	request := s.outgoing(route.Request())
	for _, intercept := range locked(s, func() []*Interceptor { return s.interceptors }) {
		reply := (*intercept)(request)
		if reply == nil {
			continue
		}
		if hold != nil {
			hold()
		}
		if s.excuse(route.Request()); reply.Status == 0 {
			_ = route.Abort("aborted") // any other cause would put an error page in the tab
		} else {
			_ = route.Fulfill(playwright.RouteFulfillOptions{Status: &reply.Status, Body: reply.Body, ContentType: &reply.ContentType})
		}
		return
	}
	if s.failsPreflight(route.Request()) {
		_ = route.Abort("failed")
		return
	}
	if hold != nil {
		s.answerLate(route, hold)
		return
	}
	_ = route.Fallback(playwright.RouteFallbackOptions{Headers: s.headersOf(route.Request())})
}
