package laws

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
)

// site serves the pages that are on trial.
type site struct {
	*httptest.Server
	base  *url.URL
	pages sync.Map
}

func newSite() *site {
	s := &site{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		html, found := s.pages.Load(r.URL.Path)
		if !found {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "no-store")
		_, _ = io.WriteString(w, html.(string)) // the browser reports a page that was cut off
	}))
	s.base, _ = url.Parse(s.URL) // the server's own address
	return s
}
