package browser

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/vary"
)

// headStart lets a page take in the answer that another was waiting for.
const headStart = 100 * time.Millisecond

// trial is a session's part in a run that is varied on purpose.
type trial struct {
	context int
	// requests holds a trialRequest for each of Playwright's.
	requests sync.Map
	// life ends with the session.
	life context.Context
}

type trialRequest struct {
	index int
	delay *vary.Delay
	// held says that its answer is late, and not the request. Only data can be fetched in the page's place.
	held bool
}

// joinTrial notes the session's requests, and makes late those that the trial names.
func (s *Session) joinTrial(ctx context.Context) error {
	t := s.in.Trial
	if t == nil {
		return nil
	}
	life, end := context.WithCancel(s.browser.life)
	s.trial.context, s.trial.life = t.NewContext(), life
	s.context.OnClose(func(playwright.BrowserContext) { end() })
	s.context.OnRequest(func(r playwright.Request) {
		// A route never sees a blob, nor where a redirect leads.
		if r.RedirectedFrom() == nil && strings.HasPrefix(r.URL(), "http") && !isFavicon(r.URL()) {
			x := vary.Exchange{Context: s.trial.context, Method: r.Method(), URL: r.URL(), Kind: r.ResourceType(), Sent: time.Now()}
			index, delay := t.Send(x)
			s.trial.requests.Store(r, trialRequest{index, delay, delay != nil && delay.Held && x.IsData()})
		}
	})
	answered := func(r playwright.Request) {
		if noted, ok := s.trial.requests.LoadAndDelete(r); ok {
			s.update(func() { t.Answer(noted.(trialRequest).index, time.Now()) })
		}
	}
	s.context.OnResponse(func(r playwright.Response) { answered(r.Request()) })
	s.context.OnRequestFailed(answered)
	if len(t.Delays) == 0 {
		return nil
	}
	_, err := s.Intercept(ctx, func(Outgoing) *Reply { return nil })
	return err
}

// slowDown throttles the first tab, and each later one as soon as it is known.
func (s *Session) slowDown(first playwright.Page) error {
	if s.in.Trial == nil || s.in.Trial.Slowdown == 0 {
		return nil
	}
	throttle := func(tab playwright.Page) error {
		cdp, err := s.context.NewCDPSession(tab)
		if err == nil {
			_, err = cdp.Send("Emulation.setCPUThrottlingRate", map[string]any{"rate": s.in.Trial.Slowdown})
		}
		return err
	}
	s.context.OnPage(func(tab playwright.Page) {
		go func() { _ = throttle(tab) }() // the tab may be gone
	})
	return throttle(first)
}

// delayRequest waits if the request is to leave late. If its answer is to come late, it returns that wait.
func (s *Session) delayRequest(r playwright.Request) (hold func()) {
	stored, _ := s.trial.requests.Load(r)
	switch noted, _ := stored.(trialRequest); {
	case noted.held:
		return func() { s.waitOut(*noted.delay) }
	case noted.delay != nil:
		s.waitOut(*noted.delay)
	}
	return nil
}

func (s *Session) waitOut(d vary.Delay) {
	ctx, cancel := context.WithTimeout(s.trial.life, vary.LongestDelay)
	defer cancel()
	if d.Until != nil {
		for d.For = headStart; ctx.Err() == nil && !s.in.Trial.HasAnswered(s.trial.context, *d.Until); {
			s.AwaitEvent(ctx, headStart)
		}
	}
	select {
	case <-time.After(d.For):
	case <-ctx.Done():
	}
}

// answerLate asks the app at once, and gives the page the answer after hold. The browser follows any redirect itself.
func (s *Session) answerLate(route playwright.Route, hold func()) {
	r := route.Request()
	response, err := route.Fetch(playwright.RouteFetchOptions{Headers: s.in.headersFor(r.URL(), r.Headers()), MaxRedirects: new(0)})
	if hold(); err != nil {
		_ = route.Abort("failed")
	} else {
		_ = route.Fulfill(playwright.RouteFulfillOptions{Response: response})
	}
}
