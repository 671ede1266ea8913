//go:build unix

package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestExportScripts runs testdata/export. Each script has Playwright Test installed, and an office
// at $APP, at $OTHER and, asking for a password of its own, behind a proxy at $GATED.
func TestExportScripts(t *testing.T) {
	t.Parallel()
	variables := browserVariables(t)
	modules, err := filepath.Abs("../../node_modules")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/export",
		Setup: func(env *testscript.Env) error {
			o := newOffice(filepath.Join(env.WorkDir, "site"))
			for name, handler := range map[string]http.HandlerFunc{"APP": o.as("app"), "OTHER": o.as("other"), "GATED": gated(o)} {
				server := httptest.NewServer(handler)
				env.Defer(server.Close)
				env.Setenv(name, server.URL)
				env.Setenv(name+"_PORT", portOf(server.Listener))
			}
			env.Values["office"], env.Vars = o, append(env.Vars, variables...)
			return os.Symlink(modules, filepath.Join(env.WorkDir, "node_modules"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "verdicts": verdicts, "as-tagged": asTagged, "journal": journal},
	})
}

func gated(o *office) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "gate-Canary" && r.Header.Get("Proxy-Authorization") != "" {
			w.Header().Set("WWW-Authenticate", "Basic")
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		o.proxy(w, r)
	}
}
