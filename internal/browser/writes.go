package browser

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/mxschmitt/playwright-go"
	"golang.org/x/net/publicsuffix"
)

// Write is a request that was meant to change something, and what has become of it.
type Write struct {
	Outgoing
	// Status is 0 while there is no answer. Failure then gives the browser's reason, if it has stopped waiting.
	Status  int
	Failure string
	// Excused says that rote has answered it in the app's place, or that a check has looked at its answer.
	Excused bool
}

// WasAborted reports whether the page itself has dropped it, or has been left.
func (w Write) WasAborted() bool { return isAbort(w.Failure) }

type sentWrite struct {
	request playwright.Request
	status  int
	failure string
	excused bool
}

// note changes the record of a request, if that is a write of the last action. The caller holds mu.
func (e *effects) note(r playwright.Request, change func(*sentWrite)) {
	if at := slices.IndexFunc(e.writes, func(w *sentWrite) bool { return w.request == r }); at >= 0 {
		change(e.writes[at])
	}
}

func (s *Session) excuse(r playwright.Request) {
	s.update(func() { s.effects.note(r, func(w *sentWrite) { w.excused = true }) })
}

// Excuse notes that a check has looked at an answer.
func (s *Session) Excuse(r Response) { s.excuse(r.request) }

// ExcuseAll excuses every write so far.
func (s *Session) ExcuseAll() {
	s.update(func() {
		for _, w := range s.effects.writes {
			w.excused = true
		}
	})
}

// Writes returns those since the last action began, without heartbeats and beacons.
func (s *Session) Writes() []Write {
	var all []Write
	for _, sent := range locked(s, func() []*sentWrite { return s.effects.writes }) {
		w := locked(s, func() Write { return Write{Status: sent.status, Failure: sent.failure, Excused: sent.excused} })
		if w.Outgoing = s.outgoing(sent.request); !w.Beacon && !s.IsKnownHeartbeat(w.Outgoing) {
			all = append(all, w)
		}
	}
	return all
}

// HasLeft reports whether a new document has come since the last action.
func (s *Session) HasLeft() bool { return locked(s, func() bool { return !s.traffic.acting }) }

// HasAnswered reports whether the origin of an address has answered any request of this session.
func (s *Session) HasAnswered(address string) bool {
	return locked(s, func() bool { return s.traffic.answering[OriginOf(address)] })
}

// App tells the app's addresses from those of other sites. It leaves ports out, since an app in
// development often has its API on another.
type App []string

// AppAt returns the app of a base URL, which may be nil, and of the page that is open.
func AppAt(base *url.URL, current string) App {
	var hosts App
	if here, err := url.Parse(current); err == nil {
		hosts = append(hosts, here.Hostname())
	}
	if base != nil {
		hosts = append(hosts, base.Hostname())
	}
	return hosts
}

// Has reports whether an address is the app's own.
func (a App) Has(address string) bool {
	u, err := url.Parse(address)
	return err == nil && slices.ContainsFunc(a, func(host string) bool { return siteOf(host) == siteOf(u.Hostname()) })
}

// siteOf is the same for a page's host and that of its API, as in app.shop.com and api.shop.com.
func siteOf(host string) string {
	address, err := netip.ParseAddr(host)
	if err == nil && address.IsLoopback() || host == "localhost" || strings.HasSuffix(host, ".localhost") {
		return "localhost"
	}
	if site, err := publicsuffix.EffectiveTLDPlusOne(host); err == nil && !address.IsValid() {
		return site
	}
	return host
}
