package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestHealScripts runs testdata/heal. Each script has an app of its own, which serves its site folder.
func TestHealScripts(t *testing.T) {
	t.Parallel()
	variables := append(browserVariables(t), "GIT_CONFIG_NOSYSTEM=1")
	testscript.Run(t, testscript.Params{
		Dir: "testdata/heal",
		Setup: func(env *testscript.Env) error {
			app := httptest.NewServer(siteHandler(filepath.Join(env.WorkDir, "site")))
			env.Defer(app.Close)
			env.Vars = append(append(env.Vars, variables...), "ROTE_BASE_URL="+app.URL)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "verdicts": verdicts, "parses": parses, "crlf": crlf},
	})
}

// siteHandler takes any write under /api/. One under /once/ works the first time only, and
// one under /second/ every second time.
func siteHandler(dir string) http.Handler {
	var mu sync.Mutex
	counts := map[string]int{}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServer(http.Dir(dir)))
	mux.HandleFunc("POST /{kind}/{name}", func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		counts[r.URL.Path]++
		if n, kind := counts[r.URL.Path], r.PathValue("kind"); kind == "once" && n > 1 || kind == "second" && n%2 == 1 {
			w.WriteHeader(http.StatusConflict)
		}
	})
	return mux
}

// crlf gives a file the line ends of a checkout on Windows.
func crlf(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) == 1, "crlf FILE")
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(ts.ReadFile(args[0]), "\n", "\r\n")), 0o600))
}
