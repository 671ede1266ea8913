package main

import (
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type object = map[string]any

// codingAgent is the official client, talking to the rote command over stdio.
type codingAgent struct {
	*testing.T
	*mcp.ClientSession
}

// call requires a tool's text to match a pattern, and returns the pattern's groups.
func (c codingAgent) call(name string, arguments object, pattern string) []string {
	c.Helper()
	result, err := c.CallTool(c.Context(), &mcp.CallToolParams{Name: name, Arguments: arguments})
	if err != nil {
		c.Fatalf("%s: %v", name, err)
	}
	text := result.Content[0].(*mcp.TextContent).Text
	if result.IsError {
		text = "error: " + text
	}
	c.Logf("%s %v\n%s", name, arguments, text)
	found := regexp.MustCompile("(?s)" + pattern).FindStringSubmatch(text)
	if found == nil {
		c.Fatalf("the answer does not match %s", pattern)
	}
	return found
}

const goalFeature = `Feature: Goals
  Scenario: Find the account
    Given I open "/"
    When I head for wherever customers sign in
    Then I see "User"
`

func TestACodingAgentWritesAndRunsTestsWithNoKey(t *testing.T) {
	t.Parallel()
	app := httptest.NewServer(appHandler())
	t.Cleanup(app.Close)
	server := exec.Command("rote", "mcp", "--base-url", app.URL, "--timeout", "2s")
	server.Dir, server.Env, server.Stderr = t.TempDir(), append(browserVariables(t), "PATH="+os.Getenv("PATH")), t.Output()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: server, TerminateDuration: time.Minute}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := session.Close(); err != nil {
			t.Errorf("the server did not end well: %v", err)
		}
	})
	c := codingAgent{t, session}

	var names []string
	for tool, err := range session.Tools(t.Context(), nil) {
		if err != nil {
			t.Fatal(err)
		}
		names = append(names, tool.Name)
	}
	const want = "get_run list_features list_runs lookup_compiled_step parse_feature_steps persist_compiled_step read_artifact read_feature " +
		"run_feature run_maestro run_playwright save_scenario try_sentence write_maestro_flow write_playwright_script"
	if got := strings.Join(names, " "); got != want {
		t.Errorf("the tools are %s", got)
	}

	c.call("try_sentence", object{"sentence": `I click "Your account"`}, `^Status: passed.*<page>.*button "Sign in"`)
	c.call("try_sentence", object{"sentence": "When I run this script\n\"\"\"\nprocess.exit()\n\"\"\""}, `^error: a script is code`)
	c.call("try_sentence", object{"sentence": `I see "User"`}, `^Status: passed`)
	c.call("save_scenario", object{"feature": "../out.feature", "name": "Out"}, `^error: .*not the path`)
	c.call("save_scenario", object{"feature": "account.feature", "name": "Account"}, `^Saved at features.account.feature:3`)
	c.call("run_feature", object{"feature": "account.feature"}, `^Status: passed.*0 compiled, 3 replayed`)
	c.call("write_playwright_script", object{"feature": "account.feature"}, `Wrote compiled.account.spec.ts.*Your account`)
	c.call("write_maestro_flow", object{"feature": "account.feature"}, `^error: .*app`)

	feature := filepath.Join(server.Dir, "features", "goal.feature")
	if err := os.WriteFile(feature, []byte(goalFeature), 0o644); err != nil {
		t.Fatal(err)
	}
	hash := c.call("parse_feature_steps", object{"feature": "goal.feature"}, `(\w+)  line 4 [^\n]*states a goal`)[1]
	teach := func(move object, pattern string) {
		t.Helper()
		c.call("persist_compiled_step", object{"hash": hash, "moves": []object{move}, "done": true}, pattern)
	}
	// Code is no move, and moves after which the scenario's check fails are not stored.
	teach(object{"do": "script", "value": "process.exit()"}, `Nothing is stored yet.*There is no move "script"`)
	teach(object{"do": "click", "name": "Add to basket"}, `not compiled.*Status: failed`)
	if _, err := os.Stat(feature + ".lock"); err == nil {
		t.Error("moves that no check has vouched for were stored")
	}
	link := c.call("persist_compiled_step", object{"hash": hash}, `THE STEP:.*(e\d+) link "Your account"`)[1]
	teach(object{"do": "click", "element": link}, `compiled by model.*Status: passed`)
	c.call("lookup_compiled_step", object{"hashes": []string{hash, "0"}}, `code: [^\n]*Your account.*no step has this hash`)
	c.call("read_artifact", object{"run": 2, "path": "goal-2/step-3.png"}, `^A picture`)
	c.call("list_runs", nil, `\n3 +passed[^\n]*\n2 +failed[^\n]*\n1 +passed`)
}
