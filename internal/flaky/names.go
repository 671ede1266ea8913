package flaky

import (
	"net/url"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/vary"
)

// namesOf gives each request of a run a name that will find it in the next, and that holds no secret.
// A part of a path becomes * if it looks like an id or a token, or is nowhere in another run.
func namesOf(sent, again []vary.Exchange, redact func(string) string) []vary.Request {
	if len(sent) == 0 {
		return nil
	}
	lasting := map[string]bool{"": true}
	for _, x := range again {
		for _, part := range partsOf(x, sent[0].URL, redact) {
			lasting[part] = true
		}
	}
	names := make([]vary.Request, len(sent))
	for i, x := range sent {
		parts := partsOf(x, sent[0].URL, redact)
		for at, part := range parts {
			if !lasting[part] {
				parts[at] = "*"
			}
		}
		names[i] = vary.Request{Method: x.Method, Path: strings.Join(parts, "/")}
		alike := slices.DeleteFunc(names[i].Among(sent), func(other int) bool { return sent[other].Context != x.Context })
		if len(alike) > 1 {
			names[i].Nth = slices.Index(alike, i) + 1
		}
	}
	return names
}

// partsOf splits a request's path, after its host if that is not of the first page's site.
func partsOf(x vary.Exchange, firstPage string, redact func(string) string) []string {
	u, err := url.Parse(x.URL)
	if err != nil {
		return nil
	}
	// The masks of a lock file take the place of whole parts.
	name, _ := heal.NameWrite(nil, firstPage, browser.Outgoing{URL: (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}).String()})
	parts := strings.Split(strings.TrimSpace(name), "/")
	// A secret with a slash is in no one part.
	isSplit := strings.Count(redact(u.Path), "/") < strings.Count(u.Path, "/")
	for i, part := range parts {
		plain := strings.ReplaceAll(part, "%20", " ")
		if redact(plain) != plain || isSplit && !slices.Contains(strings.Split(redact(u.Path), "/"), plain) {
			parts[i] = "*"
		} else if part != "*" {
			parts[i] = url.PathEscape(plain)
		}
	}
	return parts
}
