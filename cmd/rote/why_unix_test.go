//go:build unix

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestWhyScripts runs testdata/why. Each script has an app of its own, which serves its site folder.
func TestWhyScripts(t *testing.T) {
	t.Parallel()
	variables := browserVariables(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/why",
		Setup: func(env *testscript.Env) error {
			app := httptest.NewServer(counterHandler(filepath.Join(env.WorkDir, "site")))
			env.Defer(app.Close)
			env.Vars = append(append(env.Vars, variables...), "ROTE_BASE_URL="+app.URL)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "nowhere": nowhere, "appears": appears, "paste": paste},
	})
}

// counterHandler keeps a count, which POST raises and DELETE clears. /counted waits until it has been read.
// Anything under /api/ is answered with nothing.
func counterHandler(dir string) http.Handler {
	var count atomic.Int64
	var read atomic.Bool
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(dir)))
	mux.HandleFunc("/api/", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("GET /count", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, "Count ", count.Load())
		read.Store(true)
	})
	mux.HandleFunc("GET /counted", func(_ http.ResponseWriter, r *http.Request) {
		for !read.Swap(false) && r.Context().Err() == nil {
			time.Sleep(10 * time.Millisecond)
		}
	})
	mux.HandleFunc("POST /count", func(http.ResponseWriter, *http.Request) { count.Add(1) })
	mux.HandleFunc("DELETE /count", func(http.ResponseWriter, *http.Request) { count.Store(0) })
	return mux
}

var repeatCommand = regexp.MustCompile(`To repeat it:\n +(rote run .*)`)

// paste gives a shell the command that the last one has printed, and requires it to fail.
func paste(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) == 0, "paste")
	found := repeatCommand.FindStringSubmatch(ts.ReadFile("stdout"))
	if found == nil {
		ts.Fatalf("no command was printed")
	}
	exits(ts, false, []string{"1", "sh", "-c", found[1]})
}
