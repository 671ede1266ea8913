package author

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

const shopSettings = `base_url: http://localhost:1
pages: {billing: /billing}
steps:
  - phrase: I restock the {item} shelf
    steps: ['I click "${item}"']
  - phrase: I tidy up
    steps: [I frobnicate the shop]
  - phrase: I pay {a} {b}
    steps: ['I click "${a}"', 'I click "${b}"']
logins:
  admin:
    steps: ['I fill in "Password" with "${PASSWORD}"', 'Then I see "Sign out"']
`

const shopPath = "features/shop.feature"

// projectWith makes a folder of files, given as name and text in turn.
func projectWith(t testing.TB, files ...string) settings.Settings {
	t.Helper()
	dir := t.TempDir()
	files = append([]string{settings.File, shopSettings, ".env", "PASSWORD=hunter2-secret\n"}, files...)
	for pair := range slices.Chunk(files, 2) {
		path := filepath.Join(dir, pair[0])
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(pair[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s, err := settings.Resolve(settings.Options{Dir: workdir.Dir(dir), Env: func(string) (string, bool) { return "", false }})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// briefly gives each diagnostic's line, severity, the text that it points at, and its fixes.
func briefly(text string, all []Diagnostic) (lines []string) {
	at := func(p Place) string { return suite.Lines(text)[p.Line-1][p.Start:p.End] }
	for _, d := range all {
		line := fmt.Sprintf("%d %s [%s]", d.Line, d.Severity, at(d.Place))
		for _, fix := range d.Fixes {
			line += fmt.Sprintf(" %s→%s", at(fix.Place), fix.Text)
		}
		lines = append(lines, line)
	}
	return lines
}

const manyFaults = `Feature: Shop
  Background:
    Given I am logged in as admn

  Scenario: Typos
    When I clik "Café ☕"
    Tehn I see "Saved"
    And I see "${TOWN}"

  Scenario: More
    When I restok the tea shelf
    And I tidy up
    And I pay one two three
    and I go back
    nonsense here
    Then I see "${TOWN}"

  Scenario Outline: Rows
    When I fill in "Name" with <name> and prss Enter
    Then I see "<nome>"
    Examples:
      | name     |
      | Ann      |
      | Bob Ross |
`

func TestAllFaultsAreToldAtOnceHoweverTheFileIsSaved(t *testing.T) {
	t.Parallel()
	want := []string{
		"3 unread [admn] admn→admin",
		"6 unread [clik] clik→click",
		`7 mistake [Tehn I see "Saved"] Tehn→Then`,
		"8 mistake [${TOWN}]",
		"11 unread [restok] restok→restock",
		"12 unread [I tidy up]",
		"13 mistake [And I pay one two three]",
		"14 mistake [and I go back] and→And",
		"15 mistake [nonsense here]",
		"16 mistake [${TOWN}]",
		"19 unread [prss] prss→press",
		"20 mistake [<nome>]",
	}
	s := projectWith(t)
	for _, text := range []string{manyFaults, "\ufeff" + strings.ReplaceAll(manyFaults, "\n", "\r\n"), strings.TrimSpace(strings.ReplaceAll(manyFaults, "  ", "\t"))} {
		if got := briefly(text, Diagnose(s, shopPath, text)); !slices.Equal(got, want) {
			t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
	}
}

func TestMisspeltHeadingsHaveFixes(t *testing.T) {
	t.Parallel()
	s := projectWith(t)
	for text, want := range map[string]string{
		"Featur: A\nScenario: B\nThen I see \"x\"":                                         "1 mistake [Featur: A] Featur→Feature",
		"Feature: A\nScenaro: B\nThen I see \"x\"":                                         `3 mistake [Then I see "x"] Scenaro→Scenario`,
		"Feature: A\nScenario: B\nThen I see \"x\"\nScenario C\nThen I see \"y\"":          "4 mistake [Scenario C] Scenario→Scenario:",
		"# language: fr\nFonctionnalité: A\nScénario: B\nSoit I go back\nAlor I see \"x\"": `5 mistake [Alor I see "x"] Alor→Alors`,
	} {
		if got := briefly(text, Diagnose(s, shopPath, text)); !slices.Equal(got, []string{want}) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAFixKeepsValuesDenialsAndExpectations(t *testing.T) {
	t.Parallel()
	s := projectWith(t)
	for step, want := range map[string]string{
		`When I clik "clik"`:                          `When I click "clik"`,
		`Then I shoud not see "Eror"`:                 `Then I should not see "Eror"`,
		`Then I should nevr see "Error"`:              `Then I should never see "Error"`,
		`Then the "Save" button is disabld`:           `Then the "Save" button is disabled`,
		`When I ucheck "Gift"`:                        `When I uncheck "Gift"`,
		`Then the "Gift" checkbox should be nchecked`: "",
		`Then "Sale" should be ivisible`:              "",
		`Then the "Save" button is dsabled`:           "",
		`Then I see the right total`:                  "",
		`Then I see no errors whatsoever today`:       "",
		`Given I am logged in as "admn"`:              "",
		`When I never really click "Save"`:            "",
	} {
		var fixed []string
		all := Diagnose(s, shopPath, "Feature: A\nScenario: B\n"+step+"\nThen I see \"x\"")
		for _, d := range all {
			for _, fix := range d.Fixes {
				fixed = append(fixed, step[:fix.Start]+fix.Text+step[fix.End:])
			}
		}
		if got := strings.Join(fixed, "; "); got != want || len(all) != 1 {
			t.Errorf("%s: got %q of %v, want %q", step, got, all, want)
		}
	}
}

const goals = `Feature: Goals
  Scenario: Locked
    When I buy the cheapest tea
    And I tidy up
    Then I see "Thanks"
  Scenario: New
    When I buy the cheapest tea
    And I brew a decent cup
    And I am on the billing page
`

const goalsLock = `version: 2
steps:
  - {scenario: Locked}
  - step: When I buy the cheapest tea
    by: model
    do:
      - click: {target: {role: button, name: Buy}}
    seen:
      - gesture: 1
        was: {role: button, tag: button, name: Buy, page: /teas}
        among: [Compare]
    in: [Locked]
`

func TestDiagnosticsAgreeWithCheck(t *testing.T) {
	t.Parallel()
	s := projectWith(t, shopPath, goals, shopPath+".lock", goalsLock)
	found := lineup.Check(s)
	var unread, warned, needModel []int
	for _, d := range Diagnose(s, s.Dir.Path(shopPath), goals) {
		if d.Severity == Unread {
			unread = append(unread, d.Line)
		} else {
			warned = append(warned, d.Line)
		}
	}
	for _, remark := range found.NeedModel {
		needModel = append(needModel, remark.Line)
	}
	if !slices.Equal(unread, []int{4, 8}) || !slices.Equal(unread, needModel) || !slices.Equal(warned, []int{6}) || len(found.Warnings) != 1 || len(found.Mistakes) > 0 {
		t.Errorf("unread %v, warned %v, but check found %+v", unread, warned, found)
	}
}

func TestFaultsOfOtherFilesAndOfPlansHaveAPlace(t *testing.T) {
	t.Parallel()
	s := projectWith(t, shopPath, goals, "features/b.feature.lock", "version: [", "features/c.feature", "Feature: C\nScenario: C\nThen I see \"${TOWN}\"")
	for _, c := range []struct{ path, text, want string }{
		{"features/b.feature", goals, "1: features/b.feature.lock"},
		{"a.plan.yaml", "tests:\n  - " + shopPath + "\n  - features/gone.feature\n", "3: features/gone.feature: no such file"},
		{"a.plan.yaml", "tests:\n  - features/c.feature\n", "2: features/c.feature:3: ${TOWN} is not set"},
		{"a.plan.yaml", "variables: {TOWN: York}\ntests:\n  - features/c.feature\nwokers: 2\n", `4: `},
		{settings.File, "steps:\n  - phrase: I pay {a}\n    steps: [I go back]\n", "2: nothing uses the parameter {a}"},
	} {
		all := Diagnose(s, c.path, c.text)
		if len(all) != 1 || all[0].Severity != Mistake || !strings.HasPrefix(fmt.Sprint(all[0].Line, ": ", filepath.ToSlash(all[0].Cause)), c.want) {
			t.Errorf("%s: got %+v, want %q", c.path, all, c.want)
		}
	}
	if all := Diagnose(s, "a.plan.yaml", "variables: {TOWN: York}\ntests: [features/c.feature]\n"); len(all) > 0 {
		t.Errorf("a good plan has %+v", all)
	}
}

func TestAHalfTypedTextIsRefusedJustWhenARunWouldAndAllPlacesAreInIt(t *testing.T) {
	t.Parallel()
	s := projectWith(t)
	pieces := append(strings.SplitAfter(manyFaults+goals, "\n"), `"""`+"\n", "@tag\n", "| a |\n", "\r", "\ufeff", "\u00a0", "# language: ja\n", "Rule: R\n", `"`, "<", "\x00")
	rapid.Check(t, func(t *rapid.T) {
		text := "Feature: A\nScenario: B\n"[rapid.SampledFrom([]int{0, 0, 0, 3, 11}).Draw(t, "from"):]
		for _, piece := range rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12).Draw(t, "pieces") {
			text += piece[:len(piece)-rapid.SampledFrom([]int{0, 0, 0, 0, len(piece) / 2}).Draw(t, "cut")]
		}
		all := Diagnose(s, shopPath, text)
		briefly(text, all) // it panics at a place that is not in the text
		if _, err := suite.Parse(shopPath, text); err != nil && !slices.ContainsFunc(all, func(d Diagnostic) bool { return d.Severity == Mistake }) {
			t.Fatalf("%v, but the diagnostics are %+v", err, all)
		}
	})
}
