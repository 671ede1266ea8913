package browser

import (
	"context"
	"maps"
	"strings"

	"github.com/mxschmitt/playwright-go"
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

// Send sends a request with the session's cookies.
func (s *Session) Send(ctx context.Context, c Call) (Response, error) {
	options := playwright.APIRequestContextFetchOptions{Method: &c.Method, Timeout: new(milliseconds(s.navigationTimeout())), Headers: map[string]string{}}
	if strings.TrimSpace(c.Body) != "" {
		options.Data, options.Headers["content-type"] = []byte(c.Body), KindOf(c.Body)
	}
	maps.Copy(options.Headers, s.in.headersFor(c.URL, nil))
	maps.Copy(options.Headers, c.Headers)
	if c.Stay {
		options.MaxRedirects = new(0)
	}
	type outcome struct {
		response Response
		err      error
	}
	// An open dialog holds up the page, but not this.
	done := make(chan outcome, 1)
	go func() {
		r, err := s.context.Request().Fetch(c.URL, options)
		if err != nil {
			done <- outcome{err: err}
			return
		}
		text, err := r.Text()
		done <- outcome{Response{c.Method, c.URL, r.Status(), func(context.Context) (string, error) { return text, nil }}, err}
	}()
	select {
	case result := <-done:
		return result.response, typed(result.err)
	case <-ctx.Done():
		return Response{}, ctx.Err()
	}
}
