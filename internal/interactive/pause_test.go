package interactive

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

var (
	usual  = settings.Options{}
	frozen = settings.Options{Frozen: true}
)

func only(path string) settings.Options {
	return settings.Options{Selection: suite.Selection{Paths: []string{path}}}
}

func featureOf(steps ...string) map[string]string {
	return map[string]string{"a.feature": "Feature: Club\nScenario: Visit\nGiven I open \"/\"\n" + strings.Join(steps, "\n") + "\n"}
}

const (
	ring   = `When I click "Ring"`
	isOpen = `Then I see "The door is open"`
)

func TestAMendedScenarioGoesOnFromItsPage(t *testing.T) {
	const text = "\ufeff# Kept\r\nFeature: Club\r\n\tScenario: Visit\r\n\t\tGiven I open \"/\"\r\n\t\t# So is this\r\n\t\tWhen  I clik \"Knock\"\r\n" +
		"\t\tThen I see \"The door is open\"\r\n\t\tWhen I fill in \"Secret word\" with \"${PASSWORD}\"\r\n\t\tThen the sum should be 17"
	c := newClub(t, map[string]string{"a.feature": text, ".env": "PASSWORD=s3same-open\n"})
	result := c.run(settings.Options{Retries: new(1)}, "passed", c.takingFirst, c.pointing("#password"), c.pointing("#total"))

	c.wantFeature(strings.NewReplacer("clik", "click", `"Secret word"`, `the "Password" field`, "the sum", `"Total"`).Replace(text))
	got := result.Scenarios[0]
	if len(got.Notes) != 3 || got.Notes[0] != "Line 6 was fixed: `I clik \"Knock\"` is now `I click \"Knock\"`." || got.Steps[1].Text != `I click "Knock"` {
		t.Errorf("the notes are %q, and the step is %s", got.Notes, got.Steps[1].Text)
	}
	if visits := c.visits.Load(); visits != 1 || result.ExitCode() != 0 {
		t.Errorf("the page was opened %d times, and the exit code is %d", visits, result.ExitCode())
	}
	c.run(frozen, "passed")
}

func TestAnAttemptThatStoppedAtTheOldWordsMakesNothingFlaky(t *testing.T) {
	c := newClub(t, featureOf(ring, isOpen))
	c.run(settings.Options{Retries: new(1)}, "passed", c.pointing("#knock"))
}

func TestABugAfterAMendStillFails(t *testing.T) {
	c := newClub(t, featureOf(ring, `Then I see "The door is ajar"`))
	result := c.run(usual, "failed", c.pointing("#knock"), c.refused("#door", "never changes"))
	if feature := c.read("a.feature"); !strings.Contains(feature, `"Knock"`) || !strings.Contains(feature, "ajar") || result.ExitCode() != 1 {
		t.Errorf("the exit code is %d, and the feature is\n%s", result.ExitCode(), feature)
	}
}

func TestWhatAPersonDoesInThePauseMakesNoScenarioGreen(t *testing.T) {
	for name, knock := range map[string]func(*club, *Page) error{
		"steps were typed": func(c *club, p *Page) error {
			_, err := p.Do(c.Context(), `I click "Knock"`)
			return err
		},
		"the page had changed": func(c *club, p *Page) error {
			button, _ := elementOf(c.Context(), p, "#knock")
			return button.Click(c.Context(), false, false)
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t, featureOf(`When I fill in "City" with "York"`, isOpen))
			result := c.run(usual, "failed", func(p *Page) {
				if err := knock(c, p); err != nil {
					t.Error(err)
				}
				c.pointing("#town")(p)
			}, func(*Page) {})
			if notes := result.Scenarios[0].Notes; len(notes) != 2 || !strings.Contains(notes[1], "started again, since "+name) {
				t.Errorf("the notes are %q", notes)
			}
		})
	}
}

func TestAStepThatHadActedStartsItsScenarioAgain(t *testing.T) {
	c := newClub(t, featureOf(`When I fill in "Town" with "York" and click "Ring"`, isOpen))
	c.run(usual, "passed", c.pointing("#knock"))
	if visits := c.visits.Load(); visits != 2 {
		t.Errorf("the page was opened %d times", visits)
	}
	c.run(frozen, "passed")
}

const shared = `Feature: Club
Background:
  Given I open "/"
  And I click "Knock"
Scenario: Open
  Then I see "The door is open"
Scenario Outline: Edit
  When I click "Edit" in the "<who>" row
  Then I see "Editing <who>"
  Examples:
    | who |
    | Bo  |
    | Ann |
`

func TestOtherScenariosTakeASharedLine(t *testing.T) {
	c := newClub(t, map[string]string{"a.feature": strings.NewReplacer(`"Knock"`, `"Ring"`, `"Edit"`, `"Change"`).Replace(shared)})
	c.run(usual, "passed passed passed", c.pointing("#knock"), c.pointing("#edit"))
	c.wantFeature(strings.NewReplacer(`"Knock"`, `the "Knock" button`, `"Edit"`, `the "Edit" button`).Replace(shared))
	c.run(frozen, "passed passed passed")
}

func TestScenariosThatDoNotRunGetTheEntryOfASharedLine(t *testing.T) {
	c := newClub(t, map[string]string{"a.feature": shared})
	c.run(usual, "passed passed passed")
	c.write("a.feature", strings.NewReplacer(`"Knock"`, `"Ring"`, `"Edit"`, `"Change"`).Replace(shared))
	result := c.run(only("a.feature:12"), "skipped passed skipped", c.pointing("#knock"), c.pointing("#edit"))
	if text := result.Scenarios[0].Steps[1].Text; text != `I click the "Knock" button` {
		t.Errorf("the report has: %s", text)
	}
	// The other row's entry would name another thing, which only its own page can bind.
	if notes := result.Scenarios[1].Notes; !strings.Contains(notes[len(notes)-1], "on line 13 has a fixed line too") {
		t.Errorf("the notes are %q", notes)
	}
	c.run(frozen, "passed passed blocked")
}

func TestALineThatAnotherRowNeedsIsKept(t *testing.T) {
	const outline = "Feature: Club\nScenario Outline: Press\nGiven I open \"/\"\nWhen I click \"<name>\"\n" + isOpen + "\nExamples:\n| name |\n| Knock |\n| Ring |\n"
	c := newClub(t, map[string]string{"a.feature": outline})
	c.run(usual, "passed failed", c.refused("#knock", "has passed as it is written, for the scenario on line 8"))
	c.run(only("a.feature:9"), "skipped failed", c.refused("#knock", "placeholder"))
	c.wantFeature(outline)
}

func TestAStepWithNoLineOfItsOwnIsNotRewritten(t *testing.T) {
	c := newClub(t, map[string]string{
		"rote.yaml": "steps:\n  - phrase: I announce myself\n    steps: ['When I click \"Ring\"']\nhooks:\n  after_scenario:\n    - tags: '@tidy'\n      steps: ['When I click \"Ring\"']\n",
		"a.feature": "Feature: Club\nScenario: Own\nGiven I open \"/\"\nWhen I announce myself\n@tidy\nScenario: Hook\nGiven I open \"/\"\nThen I see \"Club\"\n",
	})
	c.run(usual, "failed failed", c.refused("#knock", "Change that in rote.yaml"), c.refused("#knock", "under hooks in rote.yaml"))
}

func TestAFrozenRunWritesNothing(t *testing.T) {
	files := featureOf(ring, isOpen)
	c := newClub(t, files)
	c.run(frozen, "blocked", func(p *Page) {
		if _, err := p.Take(c.Context(), 1); err == nil || !strings.Contains(err.Error(), "--frozen writes nothing") {
			t.Errorf("got %v", err)
		}
	})
	c.wantFeature(files["a.feature"])
}

func TestAFileThatHasChangedOrIsReadOnlyIsKept(t *testing.T) {
	files := featureOf(ring, isOpen)
	c := newClub(t, files)
	edited := files["a.feature"] + "And I see \"Club\"\n"
	c.run(usual, "failed", func(p *Page) {
		c.write("a.feature", edited)
		c.refused("#knock", "has changed since the run read it")(p)
	})
	c.must(os.Chmod(filepath.Join(c.dir, "a.feature"), 0o400))
	c.run(usual, "failed", c.refused("#knock", "permission denied"))
	c.wantFeature(edited)
}

func TestAStepWhoseStoredTargetIsGoneIsMended(t *testing.T) {
	c := newClub(t, featureOf(`When I click "Knock"`, isOpen, `And the total should be 17`))
	c.run(usual, "passed")
	c.changed.Store(strings.NewReplacer("<button id=knock", "<p><a href=# id=bell", "Knock</button>", "Ring the bell</a>", "Total", "Sum"))
	c.run(settings.Options{Heal: settings.HealOff}, "passed", c.pointing("#bell"), c.pointing("#total"))
	c.wantFeature(featureOf(`When I click the "Ring the bell" link`, isOpen, `And "Sum" should be 17`)["a.feature"])
	if lock := c.read("a.feature.lock"); strings.Contains(lock, "Total") {
		t.Errorf("the old entry is still there:\n%s", lock)
	}
	c.run(frozen, "passed")
}
