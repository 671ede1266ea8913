package run_test

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// app serves each file of testdata/pages inside testdata/layout.html.
type app struct {
	layout *template.Template
	// Other is a second origin with the same pages.
	Other string
	// Broken makes the pages that have a seeded bug show it.
	Broken bool
}

// startApp returns the app's base URL.
func startApp(t *testing.T, broken bool) string {
	a := &app{layout: template.Must(template.ParseFiles("testdata/layout.html")), Broken: broken}
	mux := http.NewServeMux()
	mux.HandleFunc("/{page}", a.page)
	mux.HandleFunc("/api/{name}", answer)
	mux.HandleFunc("/favicon.ico", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	own, other := httptest.NewUnstartedServer(mux), httptest.NewUnstartedServer(mux)
	// Another host name makes it another site, which Chromium gives its own process.
	a.Other = "http://" + strings.Replace(other.Listener.Addr().String(), "127.0.0.1", "localhost", 1)
	for _, server := range []*httptest.Server{own, other} {
		server.Start()
		t.Cleanup(server.Close)
	}
	return own.URL
}

func (a *app) page(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("page")
	body, err := os.ReadFile(filepath.Join("testdata/pages", name+".html"))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	pause(r)
	_ = a.layout.Execute(w, map[string]any{"App": a, "Name": name, "Body": template.HTML(body)})
}

// answer echoes the body and the cookies, with the status and after the delay in the query.
func answer(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	pause(r)
	if r.URL.Query().Has("download") {
		w.Header().Set("Content-Disposition", "attachment; filename="+r.PathValue("name"))
	}
	status, _ := strconv.Atoi(r.URL.Query().Get("status"))
	w.WriteHeader(cmp.Or(status, http.StatusOK))
	_, _ = fmt.Fprintf(w, "%s %s", body, r.Header.Get("Cookie"))
}

func pause(r *http.Request) {
	ms, _ := strconv.Atoi(r.URL.Query().Get("delay"))
	select {
	case <-time.After(time.Duration(ms) * time.Millisecond):
	case <-r.Context().Done():
	}
}
