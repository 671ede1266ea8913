//go:build unix

package main

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestExportScripts runs testdata/export. Each script has Playwright Test installed, and an office at $APP.
func TestExportScripts(t *testing.T) {
	variables := browserVariables(t)
	modules, err := filepath.Abs("../../node_modules")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/export",
		Setup: func(env *testscript.Env) error {
			o := newOffice(filepath.Join(env.WorkDir, "site"))
			server := httptest.NewServer(o.as("app"))
			env.Defer(server.Close)
			env.Values["office"], env.Vars = o, append(env.Vars, variables...)
			env.Setenv("APP", server.URL)
			return os.Symlink(modules, filepath.Join(env.WorkDir, "node_modules"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "verdicts": verdicts, "journal": journal},
	})
}
