package browser

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/ambient"
)

// Call is a request of rote's own. The names of its headers are in lower case.
type Call struct {
	Method, URL, Body string
	Headers           map[string]string
	// Stay returns a redirect as the answer.
	Stay bool
}

// KindOf returns the content type for a body, by how it starts.
func KindOf(body string) string {
	switch trimmed := strings.TrimSpace(body); {
	case strings.HasPrefix(trimmed, "{"), strings.HasPrefix(trimmed, "["):
		return "application/json"
	case strings.HasPrefix(trimmed, "<"):
		return "text/html; charset=utf-8"
	}
	return "text/plain; charset=utf-8"
}

const mostRedirects = 20

// Send sends a request with the session's cookies.
func (s *Session) Send(ctx context.Context, c Call) (Response, error) {
	limit := s.navigationTimeout()
	if deadline, ok := ctx.Deadline(); ok {
		limit = max(limit, time.Until(deadline)+time.Second)
	}
	type outcome struct {
		status int
		text   string
		err    error
	}
	// An open dialog holds up the page, but not this.
	done := make(chan outcome, 1)
	go func() {
		status, text, err := s.follow(c, limit)
		done <- outcome{status, text, err}
	}()
	select {
	case result := <-done:
		return Response{Method: c.Method, URL: c.URL, Status: result.status, Body: func(context.Context) (string, error) { return result.text, nil }}, typed(result.err)
	case <-s.flood.over:
		return Response{}, errFlooded
	case <-s.link.ended:
		return Response{}, ErrClosed
	case <-time.After(2*limit + grace):
		return Response{}, ErrHung
	case <-ctx.Done():
		return Response{}, ctx.Err()
	}
}

// follow takes each redirect itself, since Playwright would carry the headers on to another origin.
func (s *Session) follow(c Call, limit time.Duration) (status int, text string, err error) {
	for range mostRedirects {
		r, err := s.fetch(c, limit)
		if err != nil {
			s.update(func() { s.noteOutcome(ambient.SettingFor(err.Error(), c.URL), c.URL, false) })
			return 0, "", err
		}
		s.update(func() { s.noteOutcome(challengeIn(r.Status(), r.Headers), c.URL, false) })
		from, _ := url.Parse(c.URL) // it has been sent
		location := r.Headers()["location"]
		to, err := from.Parse(location)
		if c.Stay || r.Status()/100 != 3 || location == "" || err != nil {
			text, err := r.Text()
			return r.Status(), text, err
		}
		if c.URL = to.String(); OriginOf(c.URL) != OriginOf(from.String()) {
			c.Headers = nil
		}
		if r.Status() == http.StatusSeeOther && c.Method != http.MethodHead || r.Status() < http.StatusSeeOther && c.Method == http.MethodPost {
			c.Method, c.Body, c.Headers = http.MethodGet, "", maps.Clone(c.Headers)
			delete(c.Headers, "content-type")
		}
	}
	return 0, "", errors.New("it redirects too many times")
}

func (s *Session) fetch(c Call, limit time.Duration) (playwright.APIResponse, error) {
	if s.in.blocks(c.URL) {
		return nil, errors.New(OriginOf(c.URL) + " is listed in block_hosts")
	}
	options := playwright.APIRequestContextFetchOptions{Method: &c.Method, Timeout: new(milliseconds(limit)), MaxRedirects: new(0), Headers: map[string]string{}}
	if strings.TrimSpace(c.Body) != "" {
		options.Data, options.Headers["content-type"] = []byte(c.Body), KindOf(c.Body)
	}
	maps.Copy(options.Headers, s.in.headersFor(c.URL, c.Headers))
	return s.context.Request().Fetch(c.URL, options)
}
