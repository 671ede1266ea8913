package main

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
)

// site is one worker's view of the corpus: the same pages, with the marker script in each.
type site struct {
	*httptest.Server
	mu    sync.Mutex
	order []byte
	// outcome is the page's answer to the order, and touched what the next action reached.
	outcome, touched string
}

func newSite(corpus *url.URL) *site {
	s := &site{}
	proxy := &httputil.ReverseProxy{
		Rewrite:        func(r *httputil.ProxyRequest) { r.SetURL(corpus) },
		ModifyResponse: addMarker,
		// A page that is closed drops its requests.
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	}
	mux := http.NewServeMux()
	mux.Handle("/", proxy)
	mux.Handle("/bench/inpage/", http.StripPrefix("/bench", http.FileServerFS(files)))
	mux.HandleFunc("/bench/{call}", func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		w.Header().Set("Cache-Control", "no-store")
		switch r.PathValue("call") {
		case "order":
			_, _ = w.Write(s.order) // a page that misses its order gives no answer
		case "done":
			s.outcome = r.FormValue("outcome")
		case "touch":
			s.touched = r.FormValue("on")
		}
	})
	s.Server = httptest.NewServer(mux)
	return s
}

func addMarker(r *http.Response) error {
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "text/html") {
		return nil
	}
	defer r.Body.Close()
	html, err := io.ReadAll(r.Body)
	html = bytes.Replace(html, []byte("</head>"), []byte(`<script type="module" src="/bench/inpage/marker.js"></script></head>`), 1)
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(html)), -1
	r.Header.Del("Content-Length")
	return err
}

// post leaves an order for the page to fetch.
func (s *site) post(c *control, edits []edit) (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.outcome, s.touched = "no answer", ""
	s.order, err = json.Marshal(map[string]any{"control": c, "edits": edits})
	return err
}

func (s *site) heard() (outcome, touched string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.outcome, s.touched
}
