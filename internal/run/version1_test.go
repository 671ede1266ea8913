package run_test

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/model/modeltest"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

// copyOfVersion1 returns a project that is a copy of a folder of testdata/version1.
func copyOfVersion1(t *testing.T, folder string) workdir.Dir {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata/version1", folder))); err != nil {
		t.Fatal(err)
	}
	return workdir.Dir(dir)
}

func textOf(t *testing.T, dir workdir.Dir, path string) string {
	t.Helper()
	text, err := dir.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func optionsFor(dir workdir.Dir, baseURL string, frozen bool, paths ...string) settings.Options {
	options := settings.Options{Dir: dir, BaseURL: baseURL, Frozen: frozen, Timeout: patient, Workers: 2, Trace: record.Off, Video: record.Off, Output: "output"}
	options.Paths, options.Env = paths, func(name string) (string, bool) { return "Bergen-by-the-sea", name == "TOWN" }
	return options
}

func scenariosOf(t *testing.T, options settings.Options) []event.Scenario {
	t.Helper()
	result, err := run.Run(t.Context(), resolved(t, options), silence{})
	if err != nil || len(result.Scenarios) == 0 {
		t.Fatalf("%d scenarios ran: %v", len(result.Scenarios), err)
	}
	return result.Scenarios
}

// startDesk serves the page of a project, with some texts replaced.
func startDesk(t *testing.T, dir workdir.Dir, changes ...string) string {
	page := strings.NewReplacer(changes...).Replace(textOf(t, dir, "desk.html"))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, page) }))
	t.Cleanup(server.Close)
	return server.URL
}

func TestVersion1ReplaysAndUpgrades(t *testing.T) {
	t.Parallel()
	dir := copyOfVersion1(t, "features")
	app := startApp(t, false)
	// All must open. Only the checks have changed their form, so only the features of checks are replayed.
	found := lineup.Check(resolved(t, optionsFor(dir, app, true, ".")))
	frozen := optionsFor(dir, app, true, "checks.feature", "backoffice.feature")
	if len(found.Mistakes)+len(found.Uncompiled)+len(found.NeedModel)+len(found.Stale) > 0 {
		t.Fatalf("the files did not open whole: %+v", found)
	}
	again := optionsFor(dir, app, false)
	for _, s := range scenariosOf(t, frozen) {
		if at := s.Stopped(); at >= 0 && s.Status() == event.Blocked && slices.ContainsFunc(found.Weak, func(weak lineup.Remark) bool {
			return weak.File == s.File && weak.Line == s.Steps[at].Line
		}) {
			again.Paths = append(again.Paths, fmt.Sprintf("%s:%d", s.File, s.Line))
		} else {
			wantVerdict(t, s, event.Passed)
		}
	}
	if len(again.Paths) == 0 || len(again.Paths) > 3 {
		t.Fatalf("%d scenarios have a weak entry: %+v", len(again.Paths), found.Weak)
	}
	for _, s := range scenariosOf(t, again) {
		if s.Status() != event.Skipped {
			wantVerdict(t, s, event.Passed)
		}
	}
	if found := lineup.Check(resolved(t, frozen)); found.ExitCode() != event.ExitGreen {
		t.Errorf("after an ordinary run: %+v", found)
	}
}

func TestVersion1KeepsWhatAModelCompiled(t *testing.T) {
	t.Parallel()
	dir := copyOfVersion1(t, "desk")
	const path = "goal.feature.lock"
	app, old := startDesk(t, dir), textOf(t, dir, path)
	wantVerdict(t, scenariosOf(t, optionsFor(dir, app, true, "goal.feature"))[0], event.Passed)
	if textOf(t, dir, path) != old {
		t.Error("a frozen run has changed the file")
	}

	model := modeltest.Start(t, func(modeltest.Request) modeltest.Reply { return modeltest.Reply{Refusal: "No."} })
	options := optionsFor(dir, app, false, "goal.feature")
	options.Model = settings.ModelOptions{Name: modeltest.Name, URL: model.URL}
	want := strings.NewReplacer("version: 1", "version: 2",
		`text: {match: contains, value: "${1}"}`, `expect: {that: [{match: contains, value: "${1}"}]}`).Replace(old)
	layout := regexp.MustCompile(`(?m)^  - \{scenario: .*|^    in:.*(\n      - .*)*| #~\S+|^# End .*|\n`)
	for range 2 {
		wantVerdict(t, scenariosOf(t, options)[0], event.Passed)
		if got := textOf(t, dir, path); layout.ReplaceAllString(got, "") != layout.ReplaceAllString(want, "") || len(model.Requests()) > 0 {
			t.Fatalf("after %d model calls, the file is\n%s", len(model.Requests()), got)
		}
	}
}

func TestAWeakEntryIsNeverGreen(t *testing.T) {
	t.Parallel()
	dir := copyOfVersion1(t, "desk")
	working, broken := startDesk(t, dir), startDesk(t, dir, `class="success">Saved`, `class="error">Something went wrong`)
	frozen := optionsFor(dir, broken, true, "weak.feature")
	if s := scenariosOf(t, frozen)[0]; wantVerdict(t, s, event.Blocked) {
		wantIn(t, "the remedy", s.Steps[2].Failure.Try, "rote run weak.feature", "without --frozen")
	}
	if found := lineup.Check(resolved(t, frozen)); len(found.Weak) != 1 || found.Weak[0].Line != 5 || found.ExitCode() != event.ExitBlocked {
		t.Errorf("the check finds %+v", found)
	}
	if _, err := runner.ExportPlaywright(resolved(t, frozen), "e2e"); err == nil || !strings.Contains(err.Error(), "weak.feature:5") {
		t.Errorf("the export's error is %v", err)
	}

	ordinary := optionsFor(dir, broken, false, "weak.feature")
	ordinary.Timeout = patient / 4
	s := scenariosOf(t, ordinary)[0]
	wantVerdict(t, s, event.Failed)
	wantIn(t, "the note", strings.Join(s.Notes, "\n"), "stored as: check that alert is visible", "now means: check that the success message")

	wantVerdict(t, scenariosOf(t, optionsFor(dir, working, false, "weak.feature"))[0], event.Passed)
	wantIn(t, "the lock file", textOf(t, dir, "weak.feature.lock"), "mood: success")
	if found := lineup.Check(resolved(t, frozen)); found.ExitCode() != event.ExitGreen {
		t.Errorf("after an ordinary run, the check finds %+v", found)
	}
}

func TestAnItThatHasStrayedIsReadAgain(t *testing.T) {
	t.Parallel()
	dir := copyOfVersion1(t, "desk")
	app := startDesk(t, dir, "<label>", "<label>Topic <input></label><label>")
	runWith := func(between string) event.Scenario {
		text := "Feature: F\nScenario: S\nGiven I open \"/\"\nWhen I type \"Tea\" into the Note field\n" + between + "Then the field should contain \"Tea\"\n"
		if err := dir.WriteFile("it.feature", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		options := optionsFor(dir, app, false, "it.feature")
		options.Timeout = patient / 4
		return scenariosOf(t, options)[0]
	}
	const click, other = "And I click \"Save\"\n", "And I type \"Milk\" into the Topic field\n"
	wantVerdict(t, runWith(click), event.Passed)
	if s := runWith(click); wantVerdict(t, s, event.Passed) && s.Steps[3].Source != event.FromLock {
		t.Errorf("an entry that was just stored was read again: %q", s.Notes)
	}
	wantVerdict(t, runWith(other), event.Failed)
}

func TestVersion1ForMaestroStillExports(t *testing.T) {
	t.Parallel()
	dir := copyOfVersion1(t, "desk")
	options := optionsFor(dir, "", true, "phone.feature")
	options.AppID = "org.tea"
	if _, err := runner.ExportMaestro(t.Context(), resolved(t, options), "flows"); err != nil {
		t.Fatal(err)
	}
	wantIn(t, "the flow", textOf(t, dir, "flows/phone-looking-at-teas.yaml"), "tapOn", "swipe", "  visible:", "Sencha", "Pay", "notVisible:", "Sold")
}

func TestVersion1HistoryOpensAndItsProposalIsAccepted(t *testing.T) {
	t.Parallel()
	dir := copyOfVersion1(t, "desk")
	renamed := os.Rename(dir.Path("history"), dir.Path(".rote"))
	store, err := history.OpenExisting(dir, "")
	if err := cmp.Or(renamed, err); err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	past, err := store.Get(1)
	if err != nil || len(past.Result.Scenarios) != 1 || past.Result.Scenarios[0].Status() != event.Healed {
		t.Fatalf("the run is %+v: %v", past, err)
	}
	proposal := past.Result.Scenarios[0].Steps[1].Proposal
	if standing := author.StandingOf(dir, proposal); standing != lock.Pending {
		t.Fatalf("the proposal is %s", standing)
	}
	if err := author.Accept(dir, proposal); err != nil {
		t.Fatal(err)
	}
	wantVerdict(t, scenariosOf(t, optionsFor(dir, startDesk(t, dir, ">Save<", ">Save changes<"), true, "heal.feature"))[0], event.Passed)
}
