package dashboard

import (
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// pagePolicy allows no inline script or style, no other origin, and no frame around the page.
const pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; media-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guard decides who may ask. Any page in the user's browser can send requests to a loopback address.
type guard struct {
	token, cookie string
	names         []string
	// shared says that other machines may reach the dashboard.
	shared bool
}

func (g guard) around(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return handler(func(w http.ResponseWriter, r *http.Request) error {
		for name, value := range map[string]string{
			"Content-Security-Policy": pagePolicy, "X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin",
			"Cross-Origin-Resource-Policy": "same-origin", "Cache-Control": "no-store",
		} {
			w.Header().Set(name, value)
		}
		switch host := (&url.URL{Host: r.Host}).Hostname(); {
		case !g.goesBy(host):
			return &refusal{http.StatusForbidden, "the dashboard does not accept the host name " + host + "\n  If it should, start it with --allow-host"}
		case origins.Check(r) != nil:
			return &refusal{http.StatusForbidden, "the dashboard does not accept cross-origin requests"}
		case r.Method == http.MethodGet && g.isToken(r.URL.Query().Get("token")):
			g.trade(w, r)
		case g.token != "" && !g.hasToken(r):
			w.Header().Set("WWW-Authenticate", "Bearer")
			return &refusal{http.StatusUnauthorized, "the dashboard needs its token\n  Open the address that it printed, or send Authorization: Bearer TOKEN"}
		default:
			next.ServeHTTP(w, r)
		}
		return nil
	})
}

// goesBy keeps out a site that has pointed its own name at this address.
func (g guard) goesBy(host string) bool {
	_, notAddress := netip.ParseAddr(host)
	return isLoopback(host) || g.shared && notAddress == nil ||
		host != "" && slices.ContainsFunc(g.names, func(name string) bool { return strings.EqualFold(name, host) })
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

func (g guard) isToken(text string) bool {
	return g.token != "" && subtle.ConstantTimeCompare([]byte(text), []byte(g.token)) == 1
}

func (g guard) hasToken(r *http.Request) bool {
	if cookie, err := r.Cookie(g.cookie); err == nil {
		if value, _ := url.QueryUnescape(cookie.Value); g.isToken(value) {
			return true
		}
	}
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return strings.EqualFold(scheme, "Bearer") && g.isToken(token)
}

// trade moves the token from the address to a cookie, so that links can be shared without it.
func (g guard) trade(w http.ResponseWriter, r *http.Request) {
	http.SetCookie(w, &http.Cookie{Name: g.cookie, Value: url.QueryEscape(g.token), Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
	query := r.URL.Query()
	query.Del("token")
	// Two slashes at the start would name another host.
	here := url.URL{Path: "/" + strings.TrimLeft(r.URL.Path, "/"), RawQuery: query.Encode()}
	http.Redirect(w, r, here.String(), http.StatusSeeOther)
}
