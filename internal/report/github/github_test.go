package github_test

import (
	"os"
	"path/filepath"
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
