//go:build unix

package main

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMessagesScripts runs testdata/messages, each with an app as a heal script has. $SHOW
// is the program that prints what Cucumber's formatters make of a report.
func TestMessagesScripts(t *testing.T) {
	t.Parallel()
	show, err := filepath.Abs("testdata/messages/show.mjs")
	if err != nil {
		t.Fatal(err)
	}
	variables := append(browserVariables(t), "SHOW="+show)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/messages",
		Setup: func(env *testscript.Env) error {
			app := httptest.NewServer(siteHandler(filepath.Join(env.WorkDir, "site")))
			env.Defer(app.Close)
			env.Vars = append(append(env.Vars, variables...), "ROTE_BASE_URL="+app.URL)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "verdicts": verdicts, "nowhere": nowhere, "crlf": crlf, "bom": bom},
	})
}

// bom gives a file the byte order mark that some editors on Windows write.
func bom(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) == 1, "bom FILE")
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte("\ufeff"+ts.ReadFile(args[0])), 0o600))
}
