package github_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/github"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

func TestAnnotationsAndSummary(t *testing.T) {
	run := reporttest.Run()
	run.FailOnFlaky = true
	run.Scenarios = append(run.Scenarios, reporttest.Healed(), reporttest.Flaky(), reporttest.Saying("a|b, 5%: <i>*x*\n::error::y"))
	above, _ := filepath.Abs("..")
	var out strings.Builder
	job := github.Job{Out: &out, Summary: filepath.Join(t.TempDir(), "summary.md"), Workspace: above}
	if err := os.WriteFile(job.Summary, []byte("An earlier command wrote this.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := job.Report(event.RunFinished{Result: run}); err != nil {
		t.Fatal(err)
	}
	summary, _ := os.ReadFile(job.Summary)
	reporttest.Golden(t, "annotations.txt", out.String())
	reporttest.Golden(t, "summary.txt", string(summary))
}

func TestNoTextStartsACommand(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var out strings.Builder
		run := event.Run{Scenarios: []event.Scenario{reporttest.Saying(reporttest.AnyText().Draw(t, "text") + "\n::stop-commands::x,y")}}
		err := github.Job{Out: &out}.Report(event.RunFinished{Result: run})
		properties := strings.Split(out.String(), "::")[1]
		if err != nil || strings.Count(out.String(), "\n") != 1 || strings.Count(properties, ",") != 2 || !strings.HasSuffix(properties, "x%2Cy") && !strings.HasSuffix(properties, "…") {
			t.Fatalf("%v: %q", err, out.String())
		}
	})
}

func TestTheTenthAnnotationOfALevelListsTheRest(t *testing.T) {
	for failures, last := range map[int]string{10: "::error file=", 11: "::error title=And 2 more::", 500: "::error title=And 491 more::"} {
		run := event.Run{Scenarios: append(slices.Repeat([]event.Scenario{reporttest.Blocked()}, failures), reporttest.Healed())}
		var out strings.Builder
		if err := (github.Job{Out: &out}).Report(event.RunFinished{Result: run}); err != nil {
			t.Fatal(err)
		}
		commands := commandsIn(out.String())
		if len(commands) < 11 || !strings.HasPrefix(commands[9], last) || !strings.HasPrefix(commands[10], "::warning file=") {
			t.Fatalf("%d failures gave %q", failures, commands)
		}
		message := strings.ReplaceAll(strings.TrimPrefix(commands[9], last), "%0A", "\n")
		if len(message) > 4096 || failures == 11 && strings.Count(message, reporttest.Blocked().Name) != 2 {
			t.Errorf("the last of %d says %q", failures, message)
		}
	}
}
