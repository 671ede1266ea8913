package suite

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
)

// inFolderWith moves the test to a new folder that holds the files.
func inFolderWith(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, text := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func loadText(t *testing.T, text string) (*Suite, error) {
	t.Helper()
	inFolderWith(t, map[string]string{"a.feature": text})
	return Load("", Selection{Paths: []string{"a.feature"}})
}

func scenariosOf(t *testing.T, text string) []Scenario {
	t.Helper()
	suite, err := loadText(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return suite.Features[0].Scenarios
}

func wantEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%+v\nwant\n%+v", got, want)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || filepath.ToSlash(err.Error()) != filepath.ToSlash(want) {
		t.Errorf("got\n%v\nwant\n%s", err, want)
	}
}

const shop = `@shop
Feature: Shop
  Background:
    Given I am signed in

  @smoke @shop
  Scenario: Browse
    And I open the café

    Then I see "Tea"

  # Paying
  @pay
  Rule: Checkout
    Background:
      When I open the cart

    Scenario Outline: Buy <item>
      But I add "<item>"
        | item   | note |
        | <item> | \<b> |
      Then the receipt reads
        """text
        1 x <item>
          thank you
        """

      Examples:
        | item |
        | Tea  |
        | Jam  |

      @slow
      Examples: Bulk
        | item |
        | Rice |
`

func TestScenariosInheritTagsAndBackgrounds(t *testing.T) {
	var got []string
	for _, s := range scenariosOf(t, shop) {
		got = append(got, fmt.Sprintf("%d %s / %s %v %d", s.Line, s.Key, s.Name, s.Tags, len(s.Steps)))
	}
	wantEqual(t, got, []string{
		"7 Browse / Browse [@shop @smoke] 3",
		"30 Buy <item> (row 1) / Buy Tea [@shop @pay] 4",
		"31 Buy <item> (row 2) / Buy Jam [@shop @pay] 4",
		"36 Buy <item> (row 3) / Buy Rice [@shop @pay @slow] 4",
	})
}

func TestOutlineRowFillsTextTableAndDocString(t *testing.T) {
	wantEqual(t, scenariosOf(t, shop)[2].Steps, []Step{
		{Keyword: "Given", Line: 4, Background: true, Sentence: english.Sentence{Phase: english.Given, Text: "I am signed in", Opening: true}},
		{Keyword: "When", Line: 16, Background: true, Sentence: english.Sentence{Phase: english.When, Text: "I open the cart"}},
		{Keyword: "But", Line: 19, Sentence: english.Sentence{
			Phase: english.When, Text: `I add "Jam"`, Filled: []english.Span{{Start: 7, End: 10}},
			Table: [][]string{{"item", "note"}, {"Jam", "<b>"}},
		}},
		{Keyword: "Then", Line: 22, Sentence: english.Sentence{
			Phase: english.Then, Text: "the receipt reads", DocString: new("1 x Jam\n  thank you"),
		}},
	})
}

func TestPhases(t *testing.T) {
	for text, want := range map[string]string{
		"Feature: F\nScenario: S\nAnd a\nThen b\nBut c\n* d\nAnd e":                         "Given:a Then:b Then:c *:d *:e",
		"# language: fr\nFonctionnalité: F\nScénario: S\nSoit a\nLorsqu'b\nEt c\nAlors d":   "Given:a When:b When:c Then:d",
		"Feature: F\nScenario: S\nWhen <x>\nExamples:\n|x|\n|a|":                            "When:a",
		"Feature: F\nRule: A\nBackground:\nThen x\nRule: B\nScenario: S\nAnd <b> stays too": "Given:<b> stays too",
	} {
		var got []string
		for _, step := range scenariosOf(t, text)[0].Steps {
			got = append(got, string(step.Phase)+":"+step.Text)
		}
		wantEqual(t, strings.Join(got, " "), want)
	}
}

func TestKeysAreUnique(t *testing.T) {
	text := "Feature: F\n"
	for _, name := range []string{"Pay (2)", "Pay", "Pay", "Pay (3)", "Buy (row 1)", ""} {
		text += "Scenario: " + name + "\n* a\n"
	}
	text += "Scenario: Buy\n* <x>\nExamples:\n|x|\n|1|\n|1|\n"
	var got []string
	for _, scenario := range scenariosOf(t, text) {
		got = append(got, scenario.Key)
	}
	wantEqual(t, got, []string{"Pay (2)", "Pay", "Pay (3)", "Pay (3) (2)", "Buy (row 1)", "(unnamed)", "Buy (2) (row 1)", "Buy (2) (row 2)"})
}

func FuzzReadFeature(f *testing.F) {
	for _, seed := range []string{shop, "@a\n", "# language: ja\n機能: F\nシナリオ: S\n前提a", "Feature: F\nscenario: S\ngiven a\n@b c\n|\n\"\"\""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		lines, found := splitLines(strings.ToValidUTF8(text, "?")), &findings{}
		flat := readFeature(lines, found)
		for _, e := range found.errors {
			if e.Line < 1 || e.Line > len(lines) || e.Remedy == "" {
				t.Errorf("no line or no remedy: %#v", e)
			}
		}
		keys := map[string]bool{}
		for _, scenario := range flat.Scenarios {
			if keys[scenario.Key] {
				t.Errorf("key %q is used twice", scenario.Key)
			}
			keys[scenario.Key] = true
		}
	})
}

func TestNoLinkLeadsOutOfAConfinedFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	const feature = "Feature: F\n  Scenario: S\n    Then I should see \"x\"\n"
	if err := errors.Join(os.Mkdir("features", 0o755), os.Mkdir("other", 0o755), os.WriteFile("features/own.feature", []byte(feature), 0o644),
		os.WriteFile("other/far.feature", []byte(feature), 0o644), os.Symlink("../other", "features/link")); err != nil {
		t.Fatal(err)
	}
	if _, err := Load("", Selection{Paths: []string{"features"}, Inside: "features"}); err == nil || !strings.Contains(err.Error(), "far.feature: a link leads out") {
		t.Errorf("the folder gives %v", err)
	}
	if _, err := Load("", Selection{Paths: []string{"features/own.feature"}, Inside: "features"}); err != nil {
		t.Error(err)
	}
}

func TestAScenarioWithNoStepsHasNoBackground(t *testing.T) {
	var steps []int
	for _, s := range scenariosOf(t, "Feature: F\nBackground:\nGiven a\nScenario: Bare\nScenario: S\nThen b\nScenario Outline: O\nExamples:\n|x|\n|1|\n") {
		steps = append(steps, len(s.Steps))
	}
	wantEqual(t, steps, []int{0, 2, 0})
}
