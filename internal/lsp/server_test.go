package lsp_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.lsp.dev/protocol"
)

const (
	// The project is in a subfolder of the one that the editor has open.
	project     = "web tests/é#1/"
	featurePath = project + "features/my shop.feature"
	password    = "hunter2-secret"
)

const projectFile = `base_url: http://127.0.0.1:1
app: {start: touch started}
hooks:
  before_run: [{shell: touch hooked}]
pages: {billing: /billing}
steps:
  - phrase: I restock the {item} shelf
    steps: ['I click "${item}"']
logins:
  admin:
    steps: ['I fill in "Password" with "${PASSWORD}"', 'Then I see "Sign out"']
`

func newProject(t testing.TB, files ...string) string {
	dir := t.TempDir()
	write(t, dir, append([]string{project + "rote.yaml", projectFile, project + ".env", "PASSWORD=" + password + "\n"}, files...)...)
	return dir
}

func TestAFixHasItsPlaceInUTF16HoweverTheFileIsSaved(t *testing.T) {
	t.Parallel()
	e := startEditor(t, newProject(t))
	e.open(featurePath, "\ufeffFeature: A\r\n\tScenario: B\r\n\t\tWhen I type \"🍵é\" into \"Tea\" and prss Enter\r\n\t\tThen I see \"${TOWN}\"")
	found := e.diagnostics("3:35-39 unread, 4:14-21 mistake")
	if wantIn(t, found[1].Message, "${TOWN} is not set.\nSet it in"); found[0].Severity != 2 || found[1].Severity != 1 {
		t.Errorf("the severities are wrong: %+v", found)
	}
	var actions []struct {
		Title string
		Edit  struct {
			Changes map[string][]protocol.TextEdit
		}
	}
	e.call("textDocument/codeAction", e.at(featurePath, 3, 0), &actions)
	if len(actions) != 2 || actions[0].Title != `Change "prss" to "press"` || actions[1].Title != "Run this scenario" {
		t.Fatalf("got %+v", actions)
	}
	if edit := actions[0].Edit.Changes[string(e.uri(featurePath))]; len(edit) != 1 || spanOf(edit[0].Range) != "3:35-39" || edit[0].NewText != "press" {
		t.Errorf("got %+v", edit)
	}
}

func TestTheLastOfManyEditsCounts(t *testing.T) {
	t.Parallel()
	e := startEditor(t, newProject(t))
	text := "Feature: A\nScenario: B\nWhen I clik \"Save\"\nThen I see \"Saved\""
	e.open(featurePath, "")
	for i := range len(text) {
		e.change(featurePath, text[:i+1])
	}
	e.diagnostics("3:7-11 unread")
	e.notify("textDocument/didClose", object{"textDocument": object{"uri": e.uri(featurePath)}})
	await(e, "textDocument/publishDiagnostics", func(p published) bool { return p.Version == 0 && p.Diagnostics != nil && len(p.Diagnostics) == 0 })
}

func TestDiagnosticsFollowTheSettingsOnDisk(t *testing.T) {
	t.Parallel()
	dir := newProject(t)
	e := startEditor(t, dir)
	e.open(featurePath, "Feature: A\nScenario: B\nWhen I tidy up\nThen I see \"x\"\nthen I see \"y\"")
	e.diagnostics("3:7-11 unread, 5:0-14 mistake")
	write(t, dir, project+"rote.yaml", "workers: 2\nsteps: [\n")
	wantIn(t, e.diagnostics("1:0-10 mistake, 5:0-14 mistake")[0].Message, "rote.yaml:2: it is not valid YAML")
	if all := e.complete(featurePath, 3, 7); len(all) == 0 {
		t.Error("a broken rote.yaml has put an end to completion")
	}
	write(t, dir, project+"rote.yaml", "steps: [{phrase: I tidy up, steps: [I go back]}]\n")
	e.diagnostics("5:0-14 mistake")

	e.open(project+"rote.yaml", "base_url: http://localhost\nwokers: 2\n")
	e.diagnostics("2:0-9 mistake")
	e.open(project+"smoke.plan.yaml", "tests:\n  - gone.feature\n")
	e.diagnostics("2:2-16 mistake")
}

const lockedFeature = `Feature: A
  Scenario: Locked
    Given I am logged in as admin
    When I buy the cheapest tea
    And I restock the Sencha shelf
    And I type "${PASSWORD}" into "Again"
    Then I see "` + "```" + `[x](y)"

  Scenario Outline: Rows
    Then I see "<tea>"
    Examples:
      | tea   |
      | Assam |
      | Mint  |
`

const lockFile = `version: 2
steps:
  - {scenario: Locked}
  - step: When I buy the cheapest tea
    by: model
    do:
      - click: {target: {role: button, name: Buy}}
    seen:
      - gesture: 1
        was: {role: button, tag: button, name: Buy, page: /teas}
        among: [Compare, ` + password + `]
    in: [Locked]
`

func TestLookingAtAFeatureStartsNothingAndShowsNoSecret(t *testing.T) {
	t.Parallel()
	dir := newProject(t, featurePath+".lock", lockFile)
	e := startEditor(t, dir)
	e.open(featurePath, lockedFeature)
	e.diagnostics("")
	wantIn(t, e.hover(featurePath, 4), `click button "Buy"`, "compiled by a model")
	wantIn(t, e.hover(featurePath, 5), `"Sencha"`, "Defined in rote.yaml, line 7.")
	wantIn(t, e.hover(featurePath, 6), "${PASSWORD}", "A built-in step")
	wantIn(t, e.hover(featurePath, 7), "````text\n")
	wantIn(t, e.hover(featurePath, 10), `"Assam"`, "the row on line 13")
	if text := e.hover(featurePath, 2) + e.hover(featurePath, 99); text != "" {
		t.Errorf("a line with no step has %q", text)
	}
	for line, want := range map[int]string{3: "11:0-0", 5: "7:0-0", 6: ""} {
		var at *protocol.Location
		if e.call("textDocument/definition", e.at(featurePath, line, 9), &at); at == nil != (want == "") || at != nil && (at.URI != e.uri(project+"rote.yaml") || spanOf(at.Range) != want) {
			t.Errorf("line %d is defined at %+v, want %q", line, at, want)
		}
	}
	var lenses []struct {
		Command struct {
			Title     string
			Arguments []any
		}
	}
	e.call("textDocument/codeLens", e.at(featurePath, 1, 0), &lenses)
	if got, want := fmt.Sprint(lenses), fmt.Sprintf("[{{Run this feature [%[1]s 1]}} {{Run this scenario [%[1]s 2]}} {{Run these 2 scenarios [%[1]s 9]}}]", e.uri(featurePath)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if said := fmt.Sprint(e.hover(featurePath, 6), e.complete(featurePath, 6, 18), e.complete(featurePath, 6, 35)); strings.Contains(said, password) || !strings.Contains(said, "Compare") {
		t.Errorf("want the names and no password in %s", said)
	}
	if entries, _ := os.ReadDir(filepath.Join(dir, project)); len(entries) != 3 {
		t.Errorf("the project now has %v", entries)
	}
}

func TestCompletion(t *testing.T) {
	t.Parallel()
	e := startEditor(t, newProject(t, featurePath+".lock", lockFile))
	e.open(featurePath, "")
	// The cursor is at the caret, and the first completion is wanted.
	for typed, want := range map[string]string{
		`Wh^`:                           "0-2 When ",
		`When rest^`:                    `5-9 I restock the "${1:item}" shelf`,
		`Given I am lo^`:                `6-13 I am logged in as "admin"`,
		`Given I sign in as "^"`:        "20-20 admin",
		`Then I sh^`:                    "5-9 I should be on the billing page",
		`When I open "^`:                `13-13 /billing"`,
		`When I doubl^`:                 `5-12 I double-click "${1:Earl Grey}"`,
		`When I fill in "${A}\" w^`:     `5-24 I fill in "\${A\}\\" with "${1:ada@example.com}"`,
		`When I click "co^x" in "Cart"`: "14-17 Compare",
		`When I click “b^`:              "14-15 Buy”",
		`When I type "${P^" into "Tea"`: "15-16 PASSWORD}",
		"When I remember the total as \"sum\"\nThen I see \"${s^}\"": "14-15 sum",
		"When I run this script\n\"\"\"\nWh^":                        "",
		`# When I cl^`:                                               "",
	} {
		before, after, _ := strings.Cut("Feature: A\nScenario: B\n"+typed, "^")
		lines := strings.Split(before, "\n")
		e.change(featurePath, before+after)
		got := ""
		if all := e.complete(featurePath, len(lines), len([]rune(lines[len(lines)-1]))); len(all) > 0 {
			got = fmt.Sprintf("%d-%d %s", all[0].TextEdit.Range.Start.Character, all[0].TextEdit.Range.End.Character, all[0].TextEdit.NewText)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

func TestBadMessagesDoNotEndTheSession(t *testing.T) {
	t.Parallel()
	e := startEditor(t, newProject(t))
	e.notify("textDocument/didChange", object{"textDocument": 7})
	e.notify("rote/unknown", object{})
	e.change("never opened.feature", "x")
	e.open("notes.txt", "x")
	for _, params := range []string{`{"command": "rote.run"}`, `{"command": "rote.run", "arguments": [1, "x"]}`, `{"command": "other"}`} {
		if err := e.try("workspace/executeCommand", json.RawMessage(params), new(any)); err == nil {
			t.Errorf("%s was taken", params)
		}
	}
	e.open(featurePath, "Feature: A\nScenario: B\nThen I see \"x\"")
	if e.hover("notes.txt", 1) != "" || e.hover(featurePath, 3) == "" || len(e.complete(featurePath, 99, 99)) > 0 {
		t.Error("the answers are wrong")
	}
	e.call("shutdown", nil, new(any))
	if err := e.try("textDocument/hover", e.at(featurePath, 3, 0), new(any)); err == nil {
		t.Error("a request was answered after shutdown")
	}
	e.notify("exit", nil)
	must(t, e.process.Wait())
}
