package browser

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"maps"
	"strings"
	"sync"

	"github.com/mxschmitt/playwright-go"
)

// markHeader tells hops whose request it is. It never leaves the browser.
const markHeader = "x-rote-surroundings"

// hops applies headers and blocked hosts to each hop of a redirect. Playwright shows a route only the
// first, and carries the headers set there on to any origin. So a route only marks a request, and
// the browser's own interception, which is nearer the network, does the rest. Only Chromium has that.
// In an installed Firefox, launch/bidi.cjs shows a route every hop.
type hops struct {
	cdp playwright.CDPSession
	// marked holds Surroundings by their mark.
	marked sync.Map
}

var errHeadersWouldLeak = errors.New("this browser would send the headers of rote.yaml on to any site that your app redirects to\n" +
	"  Use Chromium, or set ROTE_FIREFOX_PATH to an installed Firefox. Or take out\n" +
	"  headers, and http_credentials if your proxy has a password")

// seesHops reports whether a header can be kept from following a redirect.
func (b *Browser) seesHops() bool { return b.isChromium() || b.installedFirefox }

func (s *Session) watchHops() error {
	if !s.browser.isChromium() {
		return nil
	}
	l := s.link
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.hops == nil {
		cdp, err := l.Browser.NewBrowserCDPSession()
		if err != nil {
			return err
		}
		h := &hops{cdp: cdp}
		cdp.On("Fetch.requestPaused", func(event map[string]any) { go h.pass(event) })
		if _, err := cdp.Send("Fetch.enable", map[string]any{}); err != nil {
			return err
		}
		l.hops = h
	}
	if s.mark == "" {
		mark := rand.Text()
		l.hops.marked.Store(mark, s.in)
		s.update(func() { s.mark = mark })
	}
	return nil
}

// Confine lets the tabs go only where admits says. Where the browser seesHops, that holds for each hop of a redirect too.
func (s *Session) Confine(ctx context.Context, admits func(address string) bool) error {
	if err := s.watchHops(); err != nil {
		return err
	}
	if s.mark != "" {
		in, mark := s.in, rand.Text()
		in.admits = admits
		s.link.hops.marked.Store(mark, in)
		s.update(func() { s.tabMark = mark })
	}
	_, err := s.Guard(ctx, func(r Outgoing) bool { return !r.Navigation || admits(r.URL) })
	return err
}

// headersOf returns the headers that a route gives a request, or nil to leave them.
func (s *Session) headersOf(r playwright.Request) map[string]string {
	forTab := s.isForTab(r)
	mark := locked(s, func() string {
		if forTab && s.tabMark != "" {
			return s.tabMark
		}
		return s.mark
	})
	switch {
	case mark != "":
		headers := map[string]string{markHeader: mark}
		maps.Copy(headers, r.Headers())
		return headers
	case len(s.in.Headers)+len(s.in.authorizations) > 0:
		return s.in.headersFor(r.URL(), r.Headers())
	}
	return nil
}

// pass has nobody to report to. If a call fails, the page has gone.
func (h *hops) pass(event map[string]any) {
	var request struct {
		URL     string
		Headers map[string]string
	}
	encoded, _ := json.Marshal(event["request"]) // it came as JSON
	_ = json.Unmarshal(encoded, &request)
	own := map[string]string{}
	for name, value := range request.Headers {
		own[strings.ToLower(name)] = value
	}
	method, answer := "Fetch.continueRequest", map[string]any{"requestId": event["requestId"]}
	marked, _ := h.marked.Load(own[markHeader])
	switch in, ok := marked.(Surroundings); {
	case in.blocks(request.URL):
		method, answer["errorReason"] = "Fetch.failRequest", "Aborted"
	case ok:
		delete(own, markHeader)
		delete(own, "cookie") // the browser adds those that are due
		var headers []any
		for name, value := range in.headersFor(request.URL, own) {
			headers = append(headers, map[string]any{"name": name, "value": value})
		}
		answer["headers"] = headers
	}
	_, _ = h.cdp.Send(method, answer)
}
