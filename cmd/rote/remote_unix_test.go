//go:build unix

package main

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/rote-dev/rote/internal/browser/launch"
)

// remoteScenarios need files to go both ways. The second fails on purpose, for its trace.
const remoteScenarios = `
  Scenario: Files
    Given I open "/"
    When I upload "note.txt" to "Note"
    Then I should see "Sent from here"
    When I click "Save a copy"
    Then the file "copy.html" is downloaded
    And the downloaded file contains "Workshop"

  Scenario: Wrong
    Given I open "/"
    When I send a GET request to "/wrong"
    Then the response status is 200

  Scenario: Script
    Given I open "/"
    When I run this script:
      """
      await expect(page.getByRole('heading')).toHaveText('Workshop');
      """
    Then I should see "Workshop"
`

// noLocalBrowser would stop a run that looked for one.
const noLocalBrowser = "ROTE_BROWSER_PATH=/no/browser"

// installed finds Node, Playwright and the browser as rote does.
var installed = sync.OnceValues(func() (*launch.Instance, error) {
	instance, err := launch.Start(context.Background(), launch.Options{})
	if err == nil {
		instance.Close()
	}
	return instance, err
})

func (w *workshop) playwrightServer() (address string, kill func()) {
	found, err := installed()
	w.must(err)
	address, kill = w.serve(exec.Command(found.Node, filepath.Join(found.PackageDir, "cli.js"), "run-server", "--host", "127.0.0.1", "--port", "0", "--path", "/path-canary", "--unsafe"))
	options := map[string]string{}
	if found.Executable != "" {
		options["executablePath"] = found.Executable
	}
	encoded, _ := json.Marshal(options) // texts always encode
	return address + "?token=query-canary&launch-options=" + url.QueryEscape(string(encoded)), kill
}

func (w *workshop) wantTrace(o outcome) {
	w.Helper()
	data, err := os.ReadFile(filepath.Join(w.dir, o.Artifacts.Trace))
	if err != nil || !strings.Contains(string(data), "trace.network") {
		w.Errorf("there is no trace: %v, %q", err, o.Notes)
	}
}

func TestALostServerLosesNoScenario(t *testing.T) {
	// They are the longest, so they start first, one on each server.
	held := "Given I open \"/\"\nWhen I send a GET request to \"/gate\"\n" + strings.Repeat("Then the response status is 200\n", 5)
	w := newWorkshop(t, "Feature: Remote\nScenario: One\n"+held+"Scenario: Two\n"+held+remoteScenarios)
	doomed, kill := w.playwrightServer()
	lasting, _ := w.playwrightServer()
	var arrived, wrong atomic.Int32
	killed := make(chan struct{})
	w.HandleFunc("/gate", func(_ http.ResponseWriter, r *http.Request) {
		if arrived.Add(1) == 2 {
			kill()
			close(killed)
		}
		select {
		case <-killed:
		case <-r.Context().Done():
		}
	})
	w.HandleFunc("/wrong", func(answer http.ResponseWriter, _ *http.Request) {
		wrong.Add(1)
		answer.WriteHeader(http.StatusTeapot)
	})
	w.env = []string{noLocalBrowser}
	got := w.run("passed passed passed failed blocked", "--workers", "2", "--timeout", "20s", "--fail-on-flaky",
		"--connect", doomed, "--connect", lasting, "--connect", strings.Replace(lasting, "path-canary", "wrong-canary", 1))

	if notes := slices.Concat(got[0].Notes, got[1].Notes); len(notes) != 1 || !strings.Contains(notes[0], "was lost") || arrived.Load() != 3 {
		t.Errorf("the two were started %d times, with the notes %q", arrived.Load(), notes)
	}
	if wrong.Load() != 1 {
		t.Errorf("the scenario that fails ran %d times", wrong.Load())
	}
	if !strings.Contains(w.output, "The run goes on without it") {
		t.Error("there is no warning of the server that refuses")
	}
	w.wantTrace(got[3])
	w.wantCause(got[4], "a script cannot reach")
	w.wantNowhere("canary")
}

func TestACDPEndpoint(t *testing.T) {
	w := newWorkshop(t, "Feature: Remote\n"+remoteScenarios)
	found, err := installed()
	if w.must(err); found.Executable == "" {
		t.Skip("only Playwright knows where its own build is")
	}
	address, _ := w.serve(exec.Command(found.Executable, "--headless", "--no-sandbox", "--disable-background-networking", "--remote-debugging-port=0", "--user-data-dir=profile"))
	w.env = []string{noLocalBrowser}
	w.wantTrace(w.run("passed failed passed", "--timeout", "20s", "--connect", address)[1])
	w.wantNowhere(filepath.Base(address))
}
