package report_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/runlog"
)

// logged adds a run to a log, and returns that and its folder. The steps are the entry point and two prompts.
func logged(t *testing.T, old string, scenario event.Scenario) (log, folder string) {
	t.Helper()
	folder = t.TempDir()
	path := filepath.Join(folder, "run-logs.json")
	if err := os.WriteFile(path, []byte(old), 0o600); err != nil {
		t.Fatal(err)
	}
	reporter := report.RunLog{Folder: folder, Prompts: []runlog.Prompt{{ID: "a", Step: 1}, {ID: "b", Step: 2}}}
	run := event.Run{Started: time.UnixMilli(1700000000123), Scenarios: []event.Scenario{scenario}, Usage: event.Usage{UnpricedCalls: 1}}
	if err := reporter.Report(event.RunFinished{Result: run}); err != nil {
		t.Fatal(err)
	}
	written, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(written), folder
}

func ended(statuses ...event.Status) (s event.Scenario) {
	for _, status := range statuses {
		step := event.Step{Status: status}
		if status == event.Failed || status == event.Blocked {
			step.Failure = &event.Failure{Cause: "It went wrong."}
		}
		s.Steps = append(s.Steps, step)
	}
	return s
}

func TestRunLogResults(t *testing.T) {
	retried := ended(event.Passed, event.Passed, event.Passed)
	retried.Earlier = []event.Scenario{ended(event.Passed, event.Failed, event.Skipped)}
	for want, scenario := range map[string]event.Scenario{
		`[["a","error",1,"blocked"]]`:                    ended(event.Blocked, event.Skipped, event.Skipped),
		`[["a","success",1],["b","error",1,"failed"]]`:   ended(event.Passed, event.Healed, event.Passed, event.Failed),
		`[["a","success",1],["b","error",1]]`:            ended(event.Passed, event.Passed, event.Passed, event.Skipped),
		`[["a","success",2,"failed"],["b","success",1]]`: retried,
	} {
		log, _ := logged(t, "", scenario)
		if got := gjson.Get(log, "runs.0.results.#.[id,status,attempts,errors.0.name]").Raw; got != want {
			t.Errorf("the results are %s, want %s", got, want)
		}
	}
}

func TestRunLogKeepsWhatItHeld(t *testing.T) {
	passed := ended(event.Passed, event.Passed, event.Passed)
	log, _ := logged(t, `{"stepspack": null, "runs": [{"error": "old"}]}`, passed)
	if got, want := gjson.Get(log, "[runs.0.error,runs.1.timestamp,runs.1.usage.calculated_cost]").Raw, `["old","2023-11-14T22:13:20.123Z",null]`; got != want {
		t.Errorf("the log has %s, want %s", got, want)
	}
	log, folder := logged(t, `{"runs": [`, passed)
	backup, err := os.ReadFile(filepath.Join(folder, "run-logs.backup.1700000000123.json"))
	if err != nil || string(backup) != `{"runs": [` || gjson.Get(log, "runs.#").Int() != 1 {
		t.Errorf("a corrupt log left the backup %q (%v) and the log %s", backup, err, log)
	}
}
