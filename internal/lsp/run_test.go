package lsp_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const accountPage = `<h1>Account</h1><p>Private words</p><label>Town <input value="Leeds"></label><button>Save</button>
<a href="/">ada@example.com</a><button>Copy ` + password + `</button><button>sk4f9a8b7c6d5e4f3a2b</button>`

// serveApp tells of each request for /slow, which it never answers.
func serveApp(t *testing.T) (settings string, asked chan struct{}) {
	asked = make(chan struct{}, 10)
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/slow" {
			asked <- struct{}{}
			<-r.Context().Done()
		}
		w.Header().Set("Content-Type", "text/html")
		_, _ = fmt.Fprint(w, accountPage)
	}))
	t.Cleanup(app.Close)
	return "base_url: " + app.URL + "\ntrace: off\n", asked
}

func (e *editor) run(name string, line int) (status string) {
	e.t.Helper()
	e.call("workspace/executeCommand", object{"command": "rote.run", "arguments": []any{e.uri(name), line}}, &status)
	return status
}

func (e *editor) shown() string {
	e.t.Helper()
	return await(e, "window/showMessage", func(struct{ Message string }) bool { return true }).Message
}

type progress struct {
	Token string
	Value struct{ Kind, Message string }
}

const account = `Feature: Account
  Scenario: Greeting
    Given I open "/account"
    Then the "Town" field should have the value "York"
    And I see "Account"

  Scenario: Other
    Given I open "/slow"
    Then I see "Account"
`

func TestARunMarksItsFailedStepAndFeedsHoverAndCompletion(t *testing.T) {
	t.Parallel()
	settings, _ := serveApp(t)
	dir := newProject(t, project+"rote.yaml", settings+"timeout: 5s\nhooks: {before_run: [{shell: echo noise}]}\n", featurePath, strings.ReplaceAll(account, "\n", "\r\n"))
	e := startEditor(t, dir)
	e.open(featurePath, account+"# more")
	if status := e.run(featurePath, 3); status != "" {
		t.Fatalf("a text that is not saved has run: %s", status)
	}
	wantIn(t, e.shown(), "not saved")

	e.change(featurePath, account)
	if status := e.run(featurePath, 3); status != "failed" {
		t.Fatalf("got %s: %s", status, e.shown())
	}
	wantIn(t, e.shown(), `"Greeting" failed in`, "Line 4: ")
	await(e, "$/progress", func(p progress) bool { return p.Value.Message == "Greeting, step 2 of 3" })
	await(e, "$/progress", func(p progress) bool { return p.Value.Kind == "end" })
	wantIn(t, e.diagnostics("4:4-54 failed")[0].Message, "York", "Leeds")

	e.change(featurePath, "# moved\n"+account)
	e.diagnostics("5:4-54 failed")
	wantIn(t, e.hover(featurePath, 4), "Last result: passed in", "(run 1, ")
	wantIn(t, e.hover(featurePath, 5), "Last result: failed")
	wantIn(t, e.hover(featurePath, 6), "Last result: not reached")
	wantIn(t, e.hover(featurePath, 10), "It has not run")

	mended := strings.Replace(account, "York", "Leeds", 1)
	e.change(featurePath, mended)
	e.diagnostics("")
	wantIn(t, e.hover(featurePath, 4), "It has not run")
	write(t, dir, featurePath, mended)
	if status := e.run(featurePath, 2); status != "passed" {
		t.Fatalf("got %s: %s", status, e.shown())
	}
	wantIn(t, e.hover(featurePath, 4), "compiled from built-in steps", "Last result: passed", "(run 2, ")

	e.change(featurePath, mended+`    When I fill in "`)
	if got := fmt.Sprint(e.complete(featurePath, 10, 20)); !strings.HasPrefix(got, "[{Town textbox on /account") || strings.Count(got, " on /account") != 3 {
		t.Errorf("want the field, and then the heading and the button, in %s", got)
	}
	names := filepath.Join(dir, project, ".rote", "names.json")
	if kept, err := os.ReadFile(names); err != nil || strings.Contains(string(kept), password) {
		t.Errorf("names.json holds %s (%v)", kept, err)
	}
	must(t, os.Remove(names))
	e.change(featurePath, mended)
	status := e.run(featurePath, 2)
	if _, err := os.Stat(names); status != "passed" || err == nil {
		t.Errorf("a replay should pass and look for no names, but it is %s and the file's error is %v", status, err)
	}
}

func TestARunCanBeStoppedAndEndsWithItsEditor(t *testing.T) {
	t.Parallel()
	settings, asked := serveApp(t)
	dir := newProject(t, project+"rote.yaml", settings+"timeout: 10m\nhooks: {after_run: [{shell: echo done >> cleaned}]}\n", featurePath, account)
	e := startEditor(t, dir)
	e.open(featurePath, account)
	statuses := make(chan string, 2)
	start := func() {
		go func() {
			var status string
			_ = e.try("workspace/executeCommand", object{"command": "rote.run", "arguments": []any{e.uri(featurePath), 8}}, &status) // it shows in the status
			statuses <- status
		}()
		select {
		case <-asked:
		case status := <-statuses:
			t.Fatalf("the run has ended as %q: %s", status, e.shown())
		}
	}
	start()
	e.run(featurePath, 2)
	wantIn(t, e.shown(), "under way")
	var lenses any
	e.call("textDocument/codeLens", e.at(featurePath, 1, 0), &lenses)
	wantIn(t, fmt.Sprint(lenses), "Stop the run")
	e.notify("window/workDoneProgress/cancel", object{"token": await(e, "$/progress", func(progress) bool { return true }).Token})
	if status := <-statuses; status != "interrupted" {
		t.Errorf("got %q", status)
	}
	wantIn(t, e.shown(), "stopped")

	// The library numbers its calls in turn.
	before, err := e.conn.Call(t.Context(), "textDocument/hover", e.at(featurePath, 1, 0), new(any))
	must(t, err)
	start()
	number, _ := before.Number()
	e.notify("$/cancelRequest", object{"id": number + 1})
	if status := <-statuses; status != "interrupted" {
		t.Errorf("got %q", status)
	}

	start()
	if err := e.die(); e.process.ProcessState.ExitCode() < 0 {
		t.Errorf("the server was killed: %v", err)
	}
	if cleaned, _ := os.ReadFile(filepath.Join(dir, project, "cleaned")); strings.Count(string(cleaned), "done") != 3 {
		t.Errorf("want each run to have cleaned up, got %q", cleaned)
	}
}
