package main

import (
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/rote-dev/rote/internal/model/modeltest"
)

// TestModelScripts runs testdata/model. Each script has two scripted models, at $MODEL and $OTHER.
func TestModelScripts(t *testing.T) {
	t.Parallel()
	app := httptest.NewServer(appHandler())
	t.Cleanup(app.Close)
	variables := append(browserVariables(t), "APP="+app.URL)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/model",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, variables...)
			for _, name := range []string{"MODEL", "OTHER"} {
				server := modeltest.Start(t, signIn)
				env.Values[name], env.Vars = server, append(env.Vars, name+"="+server.URL)
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "verdicts": verdicts, "nowhere": nowhere, "received": received},
	})
}

// received requires a model's count of calls so far, and writes all that they sent to NAME.txt.
func received(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) == 2, "received NAME CALLS")
	requests := ts.Value(args[0]).(*modeltest.Server).Requests()
	if strconv.Itoa(len(requests)) != args[1] {
		ts.Fatalf("%s got %d calls, want %s", args[0], len(requests), args[1])
	}
	var all strings.Builder
	for _, r := range requests {
		fmt.Fprintf(&all, "model %s, %v\n%s\n", r.Model, r.Header, r.Body)
	}
	ts.Check(os.WriteFile(filepath.Join(ts.MkAbs("."), args[0]+".txt"), []byte(all.String()), 0o600))
}

var stepValue = regexp.MustCompile(`\$\{\w+\}`)

// signIn types a step's two values into the form. On the way it does all that could bring
// a password back to it: it makes a mistake with one, and looks at the page that has it.
func signIn(r modeltest.Request) modeltest.Reply {
	type move = modeltest.Object
	switch {
	case r.Model == "chatty":
		return modeltest.Reply{Text: "Ready!"}
	case r.Step() == "":
		return modeltest.Tool("report", move{"word": "ready"})
	case strings.HasPrefix(r.Step(), "Then"):
		return modeltest.Done(move{"do": "expect_text", "value": "Wrong password"})
	}
	_, step, _ := strings.Cut(r.Prompt, "THE STEP:")
	step, _, _ = strings.Cut(step, "Later steps:")
	switch values := stepValue.FindAllString(step, -1); {
	case len(values) != 2:
		return modeltest.Tool("give_up", move{"reason": "I want a name and a password."})
	case r.Turn == 1:
		return modeltest.Act(move{"do": "expect_state", "element": r.Ref("^ *e.* password"), "value": values[1]})
	case r.Turn == 2:
		return modeltest.Act(
			move{"do": "fill", "element": r.Ref(`"User"`), "value": values[0]},
			move{"do": "fill", "element": r.Ref("^ *e.* password"), "value": values[1]},
		)
	case r.Turn == 3:
		return modeltest.Tool("look", move{"screenshot": true})
	}
	return modeltest.Tool("act", move{"table": "pairs", "done": true, "moves": []move{{"do": "click", "element": r.Ref(`button "Sign in"`)}}})
}
