package project_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/suite"
)

// lastOf returns whose each unit of a scenario's last step is, and what it does. "?" stands for a doubt.
func lastOf(t rapid.TB, lines ...string) string {
	p, err := project.New("", "rote.yaml", config.Settings{
		Logins: map[string]config.Login{"editor": {StorageState: "editor.json"}},
		Steps: []config.Step{
			{Phrase: "I approve {thing}", Task: config.Task{Steps: []config.Sentence{{Text: `I click "${thing}"`}}}},
			{Phrase: "the shop is open", Task: config.Task{Shell: "open"}},
			{Phrase: "two clerks are at work", Task: config.Task{Steps: []config.Sentence{{Text: "Ann and Bo are in separate browsers"}, {Text: "Bo is logged in as editor"}}}},
		},
	})
	var steps []project.Step
	for _, line := range lines {
		phase, text, _ := strings.Cut(line, " ")
		var step project.Step
		if err == nil {
			step, err = p.Expand(suite.Step{Sentence: english.Sentence{Phase: english.Phase(phase), Text: text}}, steps...)
		}
		steps = append(steps, step)
	}
	if err != nil {
		t.Fatal(err)
	}
	var told []string
	for _, unit := range steps[len(steps)-1].Units {
		do := unit.Do
		if do == nil {
			do, _ = english.ReadBest(unit.Sentence)
		}
		if unit.Doubt != "" {
			return "?"
		}
		told = append(told, cmp.Or(unit.Person, "I")+": "+strings.Join(do.Strings(), ", "))
	}
	return strings.Join(told, " / ")
}

func TestAStepGoesToItsPerson(t *testing.T) {
	const sees, denies, clicks = `check that the page contains "X"`, `check that the page does not contain "X"`, `click "X"`
	for step, want := range map[string]string{
		`When Bo clicks "X"`:                         "Bo: " + clicks,
		`When bo clicks "X"`:                         "Bo: " + clicks,
		`When "Bo" clicks "X"`:                       "Bo: " + clicks,
		`When Meanwhile, Bo clicks "X"`:              "Bo: " + clicks,
		`When as Bo, I click "X"`:                    "Bo: " + clicks,
		`When in Bo's browser I click "X"`:           "Bo: " + clicks,
		`When I click "X" in Bo’s window`:            "Bo: " + clicks,
		`When Bo approves "X"`:                       "Bo: " + clicks,
		`When she approves "X"`:                      "Ann: " + clicks,
		`When I click "X"`:                           "Ann: " + clicks,
		`When Ann clicks Bo`:                         `Ann: click Bo`,
		`Given Bo is logged in as editor`:            `Bo: use the login "editor"`,
		`When Bo signs in as the editor`:             `Bo: use the login "editor"`,
		`Then Bo should see "X"`:                     "Bo: " + sees,
		`Then Bo doesn't see "X"`:                    "Bo: " + denies,
		`Then Bo's page shows "X"`:                   "Bo: " + sees,
		`Then on Bo's screen, "X" is shown`:          "Bo: " + sees,
		`Then "X" is not visible to Bo`:              "Bo: " + denies,
		`Then I verify that Bo sees "X"`:             "Bo: " + sees,
		`Then "X" is shown`:                          "Ann: " + sees,
		`Then Ann and Bo both see "X"`:               "Ann: " + sees + " / Bo: " + sees,
		`Then everyone sees "X"`:                     "Ann: " + sees + " / Bo: " + sees,
		`Then "X" is shown in both browsers`:         "Ann: " + sees + " / Bo: " + sees,
		`When Ann clicks "X" and Bo sees "X"`:        "Ann: " + clicks + " / Bo: " + sees,
		`Then Ann sees "X", but Bo does not see "X"`: "Ann: " + sees + " / Bo: " + denies,
		`Then "Bo" is shown`:                         `Ann: check that the page contains "Bo"`,
		`Then only Bo sees "X"`:                      "Ann: " + denies + " / Bo: " + sees,
		`Then nobody can see "X"`:                    "Ann: " + denies + " / Bo: " + denies,
		`Then neither Ann nor Bo sees "X"`:           "Ann: " + denies + " / Bo: " + denies,
		`Then Bo sees "X" without reloading`:         "Bo: " + sees,
		`Given Bo has logged in as editor`:           `Bo: use the login "editor"`,
		`When Cy clicks "X" in another browser`:      "I: use a separate browser for Cy / Cy: " + clicks,
		`Then "X" appears for Bo`:                    `Bo: check that the page newly contains "X"`,
		`Then the text "X" on Bo's screen is shown`:  "Bo: " + sees,
		`Then nobody has a cart`:                     "?",
		`Then only Bo is on "/x"`:                    "?",
		`When I switch to the first window`:          "?",
		`Then Anne sees "X"`:                         "?",
		`Then the editor sees "X"`:                   "?",
		`When Cy rejects the request`:                "?",
		`Then Ann or Bo sees "X"`:                    "?",
		`Then they see "X"`:                          "?",
		`Then Bo's cart is empty`:                    "?",
		`Then Ann sees "X" in Bo's browser`:          "?",
		`When if Ann sees "X" then Bo clicks "X"`:    "?",
		`When Ann clicks "X" and Cy sees "X"`:        "?",
		`Then Ann sees that Bo can see "X"`:          "?",
		`Then Ann sees "X" and so does Bo`:           "?",
		`Then Cy's page shows "X"`:                   "?",
		`Then "X" is shown in Cy's browser`:          "?",
		`Then the other user sees "X"`:               "?",
	} {
		if got := lastOf(t, "Given Ann and Bo are in separate browsers", `When Ann visits "/"`, step); got != want {
			t.Errorf("%s\n got %s\nwant %s", step, got, want)
		}
	}
}

func TestWhoIsMeantDependsOnTheStepsBefore(t *testing.T) {
	const pair = "Given Ann and Bo are in separate browsers\n"
	for lines, want := range map[string]string{
		`When Bo reloads`: "I: reload the page",
		pair + "When Ann reloads\nWhen she reloads\nWhen he reloads":                                                 "?",
		"Given Ann visits \"/\"\nWhen Bo opens \"/\" in another browser\nWhen Ann reloads":                           "I: reload the page",
		"Given Ann is logged in as editor in one browser\nWhen Bo opens \"/\" in a second browser\nWhen Ann reloads": "Ann: reload the page",
		"Given Ann and Bo each have a browser\nWhen Bo reloads":                                                      "Bo: reload the page",
		pair + `When I reload`:                                                            "?",
		pair + `When reload the page`:                                                     "?",
		pair + `When they reload`:                                                         "Ann: reload the page / Bo: reload the page",
		pair + `Given the shop is open`:                                                   "Ann: run open",
		pair + "When both reload\nThen the title is \"X\"":                                `Ann: check that the title is "X" / Bo: check that the title is "X"`,
		pair + "When I switch to Bo's browser\nWhen Ann reloads\nWhen I reload":           "Bo: reload the page",
		"Given I visit \"/\"\n" + pair + "When Bo reloads\nWhen I reload":                 "?",
		"Given Bo is in a separate browser\nWhen Bo reloads\nWhen I reload":               "I: reload the page",
		"Given Bo and I use different browsers\nWhen Bo reloads\nWhen I reload":           "I: reload the page",
		"Given two clerks are at work\nWhen Ann reloads":                                  "Ann: reload the page",
		"Given the admin and a guest each have their own browser\nWhen the guest reloads": "guest: reload the page",
		"Given there are separate sessions for Ann, Bo and Cy\nWhen Cy reloads":           "Cy: reload the page",
		"Given two users, Ann and Bo, are in two browsers\nWhen Bo reloads":               "Bo: reload the page",
	} {
		if got := lastOf(t, strings.Split(lines, "\n")...); got != want {
			t.Errorf("%s\n got %s\nwant %s", lines, got, want)
		}
	}
}

func TestAnyNameMeansWhatIDo(t *testing.T) {
	names := rapid.SampledFrom([]string{"Ann", "Mark", "Bill", "Page", "Zoë", "Mary Ann", "user B", "the buyer", `"Ann Lee"`, "Grant", "Will"})
	forms := rapid.SampledFrom([][2]string{
		{`When I click "Save"`, `When %s clicks "Save"`}, {`Then I should not see "Ann"`, `Then %s should not see "Ann"`},
		{`When I select "Red" from "Colour"`, `When %s selects "Red" from "Colour"`}, {`Then I am on "/cart"`, `Then %s is on "/cart"`},
		{`Then I see 3 rows`, `Then in %s's browser I see 3 rows`}, {`Given I am logged in as editor`, `Given %s is logged in as editor`},
	})
	rapid.Check(t, func(t *rapid.T) {
		name, form := names.Draw(t, "name"), forms.Draw(t, "form")
		person := strings.Trim(strings.TrimPrefix(name, "the "), `"`)
		want := strings.Replace(lastOf(t, form[0]), "I", person, 1)
		if got := lastOf(t, "Given Bo and "+name+" are in separate browsers", "When Bo reloads", fmt.Sprintf(form[1], name)); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestBothAreTheLastTwoOfThree(t *testing.T) {
	const cast, sees = "Given Ann, Bo and Cy are in separate browsers", `check that the page contains "X"`
	for steps, want := range map[[2]string]string{
		{"When Bo and Cy reload", `Then both see "X"`}:             "Bo: " + sees + " / Cy: " + sees,
		{"When Bo and Cy reload", `Then each of them sees "X"`}:    "Bo: " + sees + " / Cy: " + sees,
		{"When Bo and Cy reload", `Then neither of them sees "X"`}: "?",
		{"When Bo reloads", `Then both see "X"`}:                   "?",
	} {
		if got := lastOf(t, cast, steps[0], steps[1]); got != want {
			t.Errorf("%q: got %s, want %s", steps, got, want)
		}
	}
}
