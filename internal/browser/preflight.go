package browser

import (
	"mime"
	"net/http"
	"slices"
	"strings"

	"github.com/mxschmitt/playwright-go"
)

// failsPreflight asks the server what the browser would have. In Chromium, Playwright approves every CORS
// preflight itself once requests are routed, which would hide a broken one. A request's credentials mode
// shows only in its cookies.
func (s *Session) failsPreflight(r playwright.Request) bool {
	origin, method, names := r.Headers()["origin"], r.Method(), unsafeHeaders(r.Headers())
	simple := method == http.MethodGet || method == http.MethodHead || method == http.MethodPost
	scripted := r.ResourceType() == "fetch" || r.ResourceType() == "xhr"
	if !s.browser.isChromium() || !scripted || origin == "" || origin == OriginOf(r.URL()) || simple && len(names) == 0 {
		return false
	}
	// The empty cookie keeps Playwright from adding the session's.
	ask := map[string]string{"origin": origin, "access-control-request-method": method, "cookie": ""}
	if len(names) > 0 {
		ask["access-control-request-headers"] = strings.Join(names, ",")
	}
	answer, err := s.fetch(Call{Method: http.MethodOptions, URL: r.URL(), Headers: ask}, s.navigationTimeout())
	if err != nil {
		return false // if the server is down, the request itself will find that out
	}
	defer func() { _ = answer.Dispose() }()
	all, _ := r.AllHeaders() // with none known, it is judged as one without cookies
	credentialed := all["cookie"] != ""
	lists := func(header, item string) bool {
		allowed := strings.FieldsFunc(answer.Headers()[header], func(c rune) bool { return strings.ContainsRune(", \t\n", c) })
		return slices.ContainsFunc(allowed, func(one string) bool { return one == "*" && !credentialed || strings.EqualFold(one, item) })
	}
	return !answer.Ok() || !lists("access-control-allow-origin", origin) || credentialed && !lists("access-control-allow-credentials", "true") ||
		!simple && !lists("access-control-allow-methods", method) ||
		slices.ContainsFunc(names, func(name string) bool { return !lists("access-control-allow-headers", name) })
}

// safeHeaders need no leave from the server, or may be the browser's own.
var safeHeaders = []string{
	"accept", "accept-encoding", "accept-language", "cache-control", "content-language", "content-length", "cookie",
	"device-memory", "dnt", "downlink", "dpr", "ect", "if-modified-since", "if-none-match", "origin", "pragma", "priority", //nolint:misspell // ECT is a header
	"range", "referer", "rtt", "save-data", "user-agent", "viewport-width",
}

var safeContentTypes = []string{"application/x-www-form-urlencoded", "multipart/form-data", "text/plain"}

func unsafeHeaders(headers map[string]string) (names []string) {
	for name, value := range headers {
		kind, _, _ := mime.ParseMediaType(value) // a type that does not parse is not a safe one
		safe := slices.Contains(safeHeaders, name) || strings.HasPrefix(name, "sec-") ||
			name == "content-type" && slices.Contains(safeContentTypes, kind)
		if !safe {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
