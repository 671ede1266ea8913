package cucumber

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

func marshal(t *testing.T, run event.Run) []byte {
	t.Helper()
	data, err := Marshal(run)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func stepsOf(t *testing.T, scenario event.Scenario) []step {
	t.Helper()
	var features []feature
	if err := json.Unmarshal(marshal(t, event.Run{Scenarios: []event.Scenario{scenario}}), &features); err != nil {
		t.Fatal(err)
	}
	return features[0].Elements[0].Steps
}

func TestFormat(t *testing.T) {
	reporttest.Golden(t, "run.json", string(marshal(t, reporttest.Run())))
}

func TestEmptyRunIsAnEmptyList(t *testing.T) {
	if got := string(marshal(t, event.Run{})); got != "[]\n" {
		t.Errorf("got %q", got)
	}
}

func TestBlockedReadsAsFailed(t *testing.T) {
	unknown := event.Scenario{Steps: []event.Step{{Status: event.Passed}, {Status: "odd"}}}
	for _, scenario := range []event.Scenario{reporttest.Blocked(), reporttest.Interrupted(), unknown} {
		steps := stepsOf(t, scenario)
		if !slices.ContainsFunc(steps, func(s step) bool {
			return s.Result.Status == "failed" && strings.HasPrefix(s.Result.ErrorMessage, "BLOCKED")
		}) {
			t.Errorf("no failed step in %+v", steps)
		}
	}
}

func TestHealedReadsAsPassed(t *testing.T) {
	steps := stepsOf(t, event.Scenario{Steps: []event.Step{{Status: event.Healed}}})
	if got := steps[0].Result.Status; got != "passed" {
		t.Errorf("got %q", got)
	}
}

func TestScreenshotIsEmbedded(t *testing.T) {
	const png = "\x89PNG\r\n\x1a\npixels"
	path := filepath.Join(t.TempDir(), "shot.png")
	if err := os.WriteFile(path, []byte(png), 0o600); err != nil {
		t.Fatal(err)
	}
	scenario := reporttest.Blocked()
	scenario.Steps[0].Failure.Screenshot = path
	got := stepsOf(t, scenario)[0].Embeddings
	if len(got) != 1 || got[0].MIMEType != "image/png" || string(got[0].Data) != png {
		t.Errorf("got %+v", got)
	}
}

func TestAScenarioStartsAtItsOwnTimeOrElseAtTheRuns(t *testing.T) {
	start := time.Date(2026, 3, 4, 10, 0, 0, 0, time.FixedZone("", 3600))
	var features []feature
	run := event.Run{Started: start, Scenarios: []event.Scenario{{Line: 1, Started: start.Add(1500 * time.Millisecond)}, {Line: 2}}}
	if err := json.Unmarshal(marshal(t, run), &features); err != nil {
		t.Fatal(err)
	}
	if got := features[0].Elements; got[0].Started != "2026-03-04T09:00:01.500Z" || got[1].Started != "2026-03-04T09:00:00.000Z" {
		t.Errorf("got %+v", got)
	}
}
