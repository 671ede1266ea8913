package run_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// onlyOnAPhone gives the examples that no browser can play, each with what it needs.
var onlyOnAPhone = map[string]string{
	`I launch the app`:                      "an installed app",
	`I restart the app with a clean state`:  "an installed app",
	`I open the link "teashop://cart"`:      "an installed app",
	`I long-press "Sencha"`:                 "a touch screen",
	`she taps and holds the Record button`:  "a touch screen",
	`I swipe left`:                          "a touch screen",
	`I swipe "Sencha" to the right`:         "a touch screen",
	`I scroll up until "Sencha" is visible`: "a touch screen",
	`I erase 3 characters`:                  "an on-screen keyboard",
	`I hide the keyboard`:                   "an on-screen keyboard",
	`I press the device's back button`:      "a hardware button",
	`I press the phone's volume up key`:     "a hardware button",
}

var manualVariables = map[string]string{"PASSWORD": "open-sesame", "TOTP_SECRET": "JBSWY3DPEHPK3PXP"}

// TestTheExamplesOfTheStepsPage plays docs/steps.md in a real browser, with no model. Its fenced scenarios run as they stand.
// Each of its other examples must stand word for word in a scenario of testdata/manual/features that passes.
// A scenario tagged @fails must instead fail at its last step, with the scenario's name as the cause.
//
// To run one feature: go test ./internal/run -run StepsPage -scenarios fields
func TestTheExamplesOfTheStepsPage(t *testing.T) {
	t.Parallel()
	page := readStepsPage(t)
	m := newManualProject(t, page)

	played := map[string]bool{}
	for _, result := range m.play(t, "features", false) {
		want := event.Passed
		if slices.Contains(result.Tags, "@fails") {
			want = event.Failed
		}
		if !wantVerdict(t, result, want) {
			continue
		}
		if last := result.Steps[len(result.Steps)-1]; want == event.Failed && !strings.Contains(last.Failure.Cause, result.Name) {
			t.Errorf("%s fails with %q, want %q", last.Text, last.Failure.Cause, result.Name)
		}
		for _, step := range m.writtenSteps(t, result) {
			played[withTable(step)], played[step.Keyword+" "+withTable(step)] = true, true
		}
	}
	if *only != "" {
		return
	}

	t.Run("each example is played", func(t *testing.T) {
		for _, step := range page.steps {
			if !played[step] && onlyOnAPhone[step] == "" {
				t.Errorf("no scenario that passes in %s/features has this example of docs/steps.md:\n%s", manualFolder, step)
			}
		}
		for step := range onlyOnAPhone {
			if played[step] || !slices.Contains(page.steps, step) {
				t.Errorf("take %s out of onlyOnAPhone: it is played, or docs/steps.md does not have it", step)
			}
		}
	})

	t.Run("a second run compares the pictures", func(t *testing.T) {
		for _, result := range m.play(t, "features/pictures.feature", true) {
			wantVerdict(t, result, event.Passed)
		}
	})

	t.Run("the fenced scenarios pass", func(t *testing.T) {
		for _, result := range m.play(t, "fenced.feature", false) {
			wantVerdict(t, result, event.Passed)
		}
	})

	t.Run("what is not understood is refused", func(t *testing.T) {
		for _, result := range m.play(t, "refused.feature", false) {
			// A step that was understood, and then found no element, would be blocked too.
			if last := result.Steps[len(result.Steps)-1]; wantVerdict(t, result, event.Blocked) && len(last.Actions) > 0 {
				t.Errorf("%s is understood as %q", last.Text, last.Actions)
			}
		}
	})
}

func withTable(step suite.Step) string {
	lines := []string{step.Text}
	for _, row := range step.Table {
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
	}
	return strings.Join(lines, "\n")
}

// manualProject is a copy of testdata/manual, with the features that are made from the page.
type manualProject struct {
	dir            workdir.Dir
	baseURL, inbox string
}

func newManualProject(t *testing.T, page stepsPage) manualProject {
	m := manualProject{dir: workdir.Dir(t.TempDir())}
	m.baseURL, m.inbox = startManualApp(t)
	if err := os.CopyFS(string(m.dir), os.DirFS(manualFolder)); err != nil {
		t.Fatal(err)
	}
	refused := "Feature: Not understood\n"
	for _, step := range page.refused {
		for _, keyword := range []string{"When", "Then"} {
			refused += fmt.Sprintf("Scenario: %[1]s %[2]s\nGiven I open \"/rewordings\"\n%[1]s %[2]s\n", keyword, step)
		}
	}
	writeOwn(t, m.dir, "refused.feature", refused)
	writeOwn(t, m.dir, "fenced.feature", "Feature: Fenced\n"+strings.Join(page.scenarios, ""))
	return m
}

// writtenSteps reads a scenario's steps from its file, since a result masks their passwords.
func (m manualProject) writtenSteps(t *testing.T, result event.Scenario) []suite.Step {
	loaded, err := suite.Load(m.dir, suite.Selection{Paths: []string{result.File}})
	if err != nil {
		t.Fatal(err)
	}
	all := loaded.Features[0].Scenarios
	return all[slices.IndexFunc(all, func(s suite.Scenario) bool { return s.Line == result.Line })].Steps
}

func (m manualProject) play(t *testing.T, path string, frozen bool) []event.Scenario {
	t.Helper()
	wanted := regexp.MustCompile(*only)
	result, err := run.Run(t.Context(), resolved(t, settings.Options{
		Dir: m.dir, Selection: suite.Selection{Paths: []string{path}}, BaseURL: m.baseURL, Inbox: m.inbox, Frozen: frozen,
		Workers: 2, Timeout: patient, Trace: record.Off, Video: record.Off, Output: t.TempDir(),
		Env:   func(name string) (string, bool) { return manualVariables[name], manualVariables[name] != "" },
		Only:  func(file string, _ int) bool { return wanted.MatchString(file) },
		Rerun: func(string, int) string { return "" },
	}), silence{})
	ran := slices.DeleteFunc(result.Scenarios, func(s event.Scenario) bool { return !wanted.MatchString(s.File) })
	if err != nil || len(ran) == 0 {
		t.Fatalf("%d scenarios of %s ran: %v", len(ran), path, err)
	}
	return ran
}
