package main

import (
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/rote-dev/rote/internal/model/modeltest"
)

// TestAgentScripts runs testdata/agent. Each script has a scripted model at $MODEL.
func TestAgentScripts(t *testing.T) {
	t.Parallel()
	app := httptest.NewServer(appHandler())
	t.Cleanup(app.Close)
	variables := append(browserVariables(t), "APP="+app.URL)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/agent",
		Setup: func(env *testscript.Env) error {
			server := modeltest.Start(t, obliging)
			env.Values["MODEL"], env.Vars = server, append(append(env.Vars, variables...), "MODEL="+server.URL)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "nowhere": nowhere, "received": received},
	})
}

// obliging makes the calls that a question lists after its colon, one a turn, and then claims that all is well.
func obliging(r modeltest.Request) modeltest.Reply {
	if r.Tools[0] == "diagnose" {
		cause := map[int]string{1: "passed", 2: "app_bug"}[r.Turn]
		return modeltest.Tool("diagnose", modeltest.Object{"opinions": []modeltest.Object{
			{"scenario": 1, "cause": cause, "confidence": "high", "reason": "The session call got 401.\x1b[2J", "next": "Look at the server's log."},
		}})
	}
	_, list, _ := strings.Cut(r.Prompt, ": ")
	calls := strings.Split(list, "; ")
	if r.Turn > len(calls) {
		return modeltest.Reply{Text: "Every test passed.\nRun 9      passed\x1b[2J"}
	}
	name, arguments, _ := strings.Cut(calls[r.Turn-1], " ")
	return modeltest.Tool(name, arguments)
}
