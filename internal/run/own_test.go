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
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// ownFolder returns a project that is a copy of testdata/own.
func ownFolder(t *testing.T) workdir.Dir {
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
	return workdir.Dir(dir)
}

// ownSite serves the pages of such a project.
func ownSite(dir workdir.Dir) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(dir.Path("site"))))
	mux.HandleFunc("/files/{name}", serveDownload)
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

func writeOwn(t *testing.T, dir workdir.Dir, name, text string) {
	if err := dir.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// runOwn runs a feature with rote's own engine, or as an export.
func runOwn(t *testing.T, dir workdir.Dir, on runner.Name, feature, baseURL string, trace record.Mode, variables ...map[string]string) []event.Scenario {
	t.Helper()
	options := settings.Options{Dir: dir, BaseURL: baseURL, Timeout: patient / 4, Workers: 2, Trace: trace, History: settings.NoHistory, Frozen: on == runner.Playwright}
	options.Paths = []string{feature}
	for _, more := range variables {
		options.Env = config.Environment(options.Env, more)
	}
	result, err := runner.Run(t.Context(), on, resolved(t, options), silence{})
	if err != nil || len(result.Scenarios) == 0 {
		t.Fatal("nothing ran: ", err)
	}
	return result.Scenarios
}

var bothRunners = []runner.Name{runner.Rote, runner.Playwright}

// TestOnBothRunners wants the verdict of each scenario's tag, from rote and from the export.
func TestOnBothRunners(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"leaving", "clipboard", "pdfs", "downloads", "logins", "widgets", "tasks"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := ownFolder(t)
			app := serveOwn(t, ownSite(dir))
			writeOwn(t, dir, settings.File, `logins:
  ann: {steps: [I open "/account.html", I type "Ann" into "User", I click "Sign in", Then I see "Hello Ann"]}
  bo: {steps: [I open "/account.html", I type "Bo" into "User", I click "Sign in", Then I see "Hello Bo"]}
`)
			for _, on := range bothRunners {
				for _, s := range runOwn(t, dir, on, name+".feature", app, record.Off) {
					if want := verdictsOf(s.Tags); !wantVerdict(t, s, want...) {
						t.Log("that was on", on)
					}
				}
				lockStopped(t, dir, name+".feature")
			}
		})
	}
}

// lockStopped gives entries to the scenarios that must stop, so that the export has a verdict of its own on them.
func lockStopped(t *testing.T, dir workdir.Dir, feature string) {
	loaded, err := suite.Load(dir, suite.Selection{Paths: []string{feature}})
	shelf := lock.Shelf{Dir: dir}
	file, openErr := shelf.Open(lock.Web, feature)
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
	if _, err := shelf.Save(lock.Web, feature, scenarios, changes, false); err != nil {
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
	t.Parallel()
	dir := ownFolder(t)
	app := serveOwn(t, ownSite(dir))
	writeOwn(t, dir, settings.File, "permissions: [notifications]\ngeolocation: {latitude: -33.87, longitude: 151.21}\n")
	for _, on := range bothRunners {
		for _, s := range runOwn(t, dir, on, "permissions.feature", app, record.Off) {
			wantVerdict(t, s, event.Passed)
		}
	}
	writeOwn(t, dir, settings.File, "")
	for _, on := range bothRunners {
		for _, s := range runOwn(t, dir, on, "permissions.feature", app, record.Off) {
			wantAdvice(t, s, event.Failed, s.Tags[0][1:]+": ")
		}
	}
}
