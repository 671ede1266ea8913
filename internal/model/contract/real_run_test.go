//go:build realservers

package contract

import (
	"errors"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/model/provider"
)

// The last step of each holds whatever the model does, so only the goal stands in the way of green.
const goals = `Feature: Todos
  Scenario: A goal
    Given I open "/"
    When I plan my day
    Then I see "Todos"

  Scenario: An outcome
    Given I open "/"
    Then everything went through as hoped
    And I see "Todos"
`

const todoPage = `<!doctype html><title>Todos</title><h1>Todos</h1><label>New todo <input></label><button>Add</button>`

func TestRealNonsenseBlocksAStepAndIsNeverStored(t *testing.T) {
	rote := filepath.Join(t.TempDir(), "rote")
	if output, err := exec.Command("go", "build", "-o", rote, "../../../cmd/rote").CombinedOutput(); err != nil {
		t.Fatalf("building rote: %v\n%s", err, output)
	}
	app := httptest.NewServer(responds(200, todoPage, "Content-Type", "text/html"))
	defer app.Close()
	// The cause shows that it was the nonsense that blocked the step, and no fault in the set-up.
	causes := map[habit]string{babbles: "No tool was called", rambles: "token limit", boasts: "at least one move"}
	eachRealServer(t, func(t *testing.T, choose func(habit) provider.Choice) {
		for h, cause := range causes {
			choice := choose(h)
			t.Run(string(h), func(t *testing.T) {
				folder := filepath.Dir(write(t, "todos.feature", []byte(goals)))
				command := exec.CommandContext(t.Context(), rote, "run", "todos.feature", "--base-url", app.URL,
					"--model", choice.Spec, "--model-url", choice.URL, "--report", "json=run.json")
				command.Dir = folder
				output, err := command.CombinedOutput()
				t.Logf("%s", output)
				if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 3 {
					t.Fatalf("rote ended with %v, want exit code 3", err)
				}
				wantBlockedGoals(t, folder, cause)
			})
		}
	})
}

func wantBlockedGoals(t *testing.T, folder, cause string) {
	report, err := os.ReadFile(filepath.Join(folder, "run.json"))
	if err != nil {
		t.Fatal(err)
	}
	run := gjson.ParseBytes(report)
	wantFields(t, run, map[string]string{"scenarios.#.status": `["blocked","blocked"]`})
	lock, _ := os.ReadFile(filepath.Join(folder, "todos.feature.lock")) // there need be none
	for _, scenario := range run.Get("scenarios").Array() {
		wantFields(t, scenario, map[string]string{"steps.#.status": `["passed","blocked","skipped"]`})
		goal := scenario.Get("steps.1")
		if goal.Get("usage.output_tokens").Int() == 0 || !strings.Contains(goal.Get("failure").Raw, cause) {
			t.Errorf("want a step that the model answered, blocked by %q; got %s", cause, goal.Raw)
		}
		if strings.Contains(string(lock), goal.Get("text").Str) {
			t.Errorf("the lock file holds the step:\n%s", lock)
		}
	}
}
