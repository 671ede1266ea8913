package run_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/suite"
)

// ownSite makes a copy of testdata/own the working folder, and returns the handler of its pages.
func ownSite(t *testing.T) http.Handler {
	dir := t.TempDir()
	modules, err := filepath.Abs("../../node_modules")
	if err == nil {
		err = os.CopyFS(dir, os.DirFS("testdata/own"))
	}
	if err == nil {
		err = os.Symlink(modules, filepath.Join(dir, "node_modules"))
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(filepath.Join(dir, "site"))))
	mux.HandleFunc("/bill.pdf", func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Has("attached") {
			w.Header().Set("Content-Disposition", "attachment")
		}
		_, _ = w.Write([]byte("%PDF-1.4\n%%EOF\n"))
	})
	return mux
}

func serveOwn(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func writeOwn(t *testing.T, name, text string) {
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// runOwn runs a feature with rote's own engine, or as an export.
func runOwn(t *testing.T, on runner.Name, feature, baseURL string, trace record.Mode) []event.Scenario {
	t.Helper()
	options := run.Options{BaseURL: baseURL, Timeout: patient / 4, Workers: 2, Trace: trace, History: run.NoHistory, Frozen: on == runner.Playwright}
	options.Paths, options.Env = []string{feature}, os.LookupEnv
	result, err := runner.Run(t.Context(), on, options, silence{})
	if err != nil || len(result.Scenarios) == 0 {
		t.Fatal("nothing ran: ", err)
	}
	return result.Scenarios
}

var bothTargets = []runner.Name{runner.Rote, runner.Playwright}

// TestOnBothTargets wants the verdict of each scenario's tag, from rote and from the export.
func TestOnBothTargets(t *testing.T) {
	for _, name := range []string{"leaving", "clipboard", "pdfs", "logins", "widgets", "tasks"} {
		t.Run(name, func(t *testing.T) {
			app := serveOwn(t, ownSite(t))
			writeOwn(t, run.SettingsFile, `logins:
  ann: {steps: [I open "/account.html", I type "Ann" into "User", I click "Sign in", Then I see "Hello Ann"]}
  bo: {steps: [I open "/account.html", I type "Bo" into "User", I click "Sign in", Then I see "Hello Bo"]}
`)
			for _, on := range bothTargets {
				for _, s := range runOwn(t, on, name+".feature", app, record.Off) {
					if want := verdictsOf(s.Tags); !wantVerdict(t, s, want...) {
						t.Log("that was on", on)
					}
				}
				lockStopped(t, name+".feature")
			}
		})
	}
}

// lockStopped gives entries to the scenarios that must stop, so that the export has a verdict of its own on them.
func lockStopped(t *testing.T, feature string) {
	loaded, err := suite.Load("", suite.Selection{Paths: []string{feature}})
	file, openErr := lock.Open(feature)
	if err := errors.Join(err, openErr); err != nil {
		t.Fatal(err)
	}
	var scenarios []lock.Scenario
	var changes []lock.Change
	for i, s := range loaded.Features[0].Scenarios {
		locked := lock.Scenario{Key: s.Key}
		for j, step := range s.Steps {
			locked.Steps = append(locked.Steps, step.Sentence)
			if _, has := file.Lookup(locked, j); has || slices.Contains(s.Tags, "@passed") {
				continue
			}
			worded, err := english.ReadBest(step.Sentence)
			if err != nil {
				t.Fatal(err)
			}
			changes = append(changes, lock.Change{Scenario: i, Step: j, Entry: lock.NewEntry(step.Sentence, event.FromGrammar, bind.Unseen(worded), nil)})
		}
		scenarios = append(scenarios, locked)
	}
	if _, err := (run.Options{}).Locks.Save(lock.Web, feature, scenarios, changes, false); err != nil {
		t.Fatal(err)
	}
}

// wantAdvice wants a scenario to stop with words that name a setting.
func wantAdvice(t *testing.T, s event.Scenario, status event.Status, words string) {
	t.Helper()
	if s.Status() != status {
		t.Fatalf("%s is %s, want %s: %+v", s.Name, s.Status(), status, s.Steps[max(s.Stopped(), 0)].Failure)
	}
	if f := s.Steps[s.Stopped()].Failure; !strings.Contains(f.Try+f.Seen+f.Expected, words) {
		t.Errorf("%s does not advise %q: %+v", s.Name, words, f)
	}
}

func TestPermissionsAreGrantedOrNamed(t *testing.T) {
	app := serveOwn(t, ownSite(t))
	writeOwn(t, run.SettingsFile, "permissions: [notifications]\ngeolocation: {latitude: -33.87, longitude: 151.21}\n")
	for _, on := range bothTargets {
		for _, s := range runOwn(t, on, "permissions.feature", app, record.Off) {
			wantVerdict(t, s, event.Passed)
		}
	}
	writeOwn(t, run.SettingsFile, "")
	for _, on := range bothTargets {
		for _, s := range runOwn(t, on, "permissions.feature", app, record.Off) {
			wantAdvice(t, s, event.Failed, s.Tags[0][1:]+": ")
		}
	}
}
