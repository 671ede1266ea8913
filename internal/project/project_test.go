package project_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/suite"
)

func open(t *testing.T, text string) (*project.Project, error) {
	path := filepath.Join(t.TempDir(), "rote.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	settings, err := config.Load("", path)
	if err != nil {
		t.Fatal(err)
	}
	return project.New("", "rote.yaml", settings)
}

// outcome puts in words what a step comes to, or why it is refused.
func outcome(p *project.Project, s english.Sentence) string {
	step, err := p.Expand(suite.Step{Sentence: s})
	if err != nil {
		return err.Error()
	}
	var units []string
	for _, unit := range step.Units {
		text := unit.Text
		for _, action := range unit.Do {
			text = action.String()
			for _, a := range meaning.ErrandOf(action).Arguments() {
				text += fmt.Sprintf(" %s=<%s>", a.Name, a.Value)
			}
		}
		if unit.Do == nil && len(unit.Table) > 0 {
			text += fmt.Sprintf(" %q", unit.Table)
		}
		units = append(units, text)
	}
	return strings.Join(units, "; ")
}

const settings = `
pages: {billing: /billing, old billing: /old}
logins: {admin: {storage_state: a.json}}
steps:
  - {phrase: "I order {what}", shell: one}
  - {phrase: "I order {what} for {who}", shell: two}
  - {phrase: "I {verb} the parcel", shell: any}
  - {phrase: "I send the {what}", shell: thing}
  - {phrase: "I {verb} the letter", shell: any}
  - {phrase: "I send the letter", shell: letter}
  - {phrase: "{who} is here", shell: here}
  - {phrase: "I ping", request: {url: /ping}}
  - phrase: I price {a}
    steps:
      - I type "${a}  $${a}" into "Price"
      - |
        I fill in the form:
          | A \| B | ${a} |
          | Empty  |      |
`

func TestWhatAStepComesTo(t *testing.T) {
	p, err := open(t, settings)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		`I order green tea`:           "run one what=<green tea>",
		`Order "tea and cake".`:       "run one what=<tea and cake>",
		`I order tea for Bo's mother`: "run two what=<tea> who=<Bo's mother>",
		`I order "tea for two"`:       "run one what=<tea for two>",
		`I send the letter`:           "run letter",
		`I send the parcel`:           `rote.yaml:8: "I send the {what}" and "I {verb} the parcel" on line 7 match the same step`,
		`I order tea for two for Bo`:  "rote.yaml:6: a step matches \"I order {what} for {who}\" in more than one way",
		"I ping\n| a |":               `rote.yaml:12: a step gives "I ping" a table, which it does not use`,
		"I order tea\n| a |":          `run one what=<tea> table=<[["a"]]>`,
		`I price 5`:                   `I type "5  $${a}" into "Price"; I fill in the form: [["A | B" "5"] ["Empty" ""]]`,

		`I am logged in as the Admin`:             `use the login "admin"`,
		`I stub POST "/a" with status 500`:        "answer POST /a with 500",
		`I go to the old billing page`:            `I go to "/old"`,
		`I open the billing page and click "Pay"`: `I open "/billing" and click "Pay"`,
	} {
		if got, _, _ := strings.Cut(outcome(p, english.Example(text)), "\n"); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
	for _, text := range []string{
		`I order tea and click Pay`, `I order tea, click Pay`, `I order tea or cake`, `Bo isn't here`, `I don't believe Bo is here`,
		`I am logged in as nobody`, `I stub the payment API with status 500`, `I stub "/a" with`, `I stub FETCH "/a" with status 500`,
		`I see "the billing page"`, `I open "/" and click the billing page`,
	} {
		if got := outcome(p, english.Example(text)); got != text {
			t.Errorf("%s was taken for %s", text, got)
		}
	}
}

func TestMistakesAreRefusedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"steps:\n- {phrase: I go, steps: [I go]}":                                  ":2: a step uses itself",
		"steps:\n- {phrase: 'I go {a}', shell: a}\n- {phrase: 'go {b}', shell: b}": ":3: \"go {b}\" and \"I go {a}\" on line 2 match the same step",
		"steps:\n- {phrase: I go, shell: a, script: b}":                            ":2: it needs exactly one of",
		"steps:\n- {phrase: 'I go{a}', shell: a}":                                  ":2: go{a} is not a parameter",
		"steps:\n- {phrase: 'I go {a} {a}', shell: a}":                             ":2: the phrase has {a} twice",
		"steps:\n- {phrase: '{a}', shell: a}":                                      ":2: the phrase has only parameters",
		"steps:\n- {phrase: 'I go {a}', steps: [I wait]}":                          ":2: nothing uses the parameter {a}",
		"steps:\n- {phrase: 'I go {a}', request: {url: '/{a}'}}":                   ":2: nothing uses the parameter {a}",
		"steps:\n- {phrase: 'I go {a}', script: 'await page.goto(args.b)'}":        ":2: nothing uses the parameter {a}",
		"steps:\n- {phrase: I go, script: absent.js}":                              ":2: the script absent.js cannot be read",
		"logins:\n  a: {steps: [I log in as a]}":                                   ":2: the login \"a\" uses a login",
		"logins:\n  a: {check: /me}":                                               ":2: the login \"a\" needs either",
		"hooks:\n  after_run: [{shell: a, tags: '@a'}]":                            ":2: a before_run or after_run hook cannot have tags",
		"hooks:\n  after_scenario: [{shell: a, tags: '@a and'}]":                   ":2: \"@a and\" is not a tag expression",
		"stubs:\n- {url: /a, status: 99}":                                          ":2: a stub takes a status",
	} {
		if _, err := open(t, text); err == nil || !strings.HasPrefix(err.Error(), "rote.yaml"+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
