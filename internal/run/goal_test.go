package run_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model/modeltest"
	"github.com/rote-dev/rote/internal/page/outline"
)

var (
	pressEnter  = mv{"do": "press", "value": "Enter"}
	clickOrder  = clickOn(`button "Order"`)
	jotDown     = turns{finish(fillIn("What is next", "QUOTED"), pressEnter)}
	takeCookies = turns{finish(
		mv{"do": "expect_visible", "name": "Accept", "kind": "button", "part": "if"},
		mv{"do": "click", "name": "Accept", "kind": "button", "part": "then"},
	)}
)

// cellsOf returns a row of the step's table.
func cellsOf(r modeltest.Request, row int) []string {
	_, step, _ := strings.Cut(r.Prompt, "THE STEP:\n")
	return strings.Split(strings.Trim(strings.Split(step, "\n")[row], " |"), " | ")
}

func quotedIn(text string, n int) string { return strings.Split(text, `"`)[2*n-1] }

var workBook = playbook{
	`When I jot down ".*"`: jotDown,
	`When I get rid of ".*"`: {func(r modeltest.Request) modeltest.Reply {
		return finish(clickOn(quotedIn(r.Step(), 1), `"Delete".* hidden`))(r)
	}},
	`When I start afresh`:          {begin(clickOn(`"More"`)), finish(clickOn(`\+e\d+ button "Wipe"`))},
	`When I throw everything away`: {finish(clickOn(`"More"`), mv{"do": "click", "name": "Wipe"})},
	`Given I have jotted down these:`: {func(r modeltest.Request) modeltest.Reply {
		return finishTable("rows", inPart("each_row", fillIn("What is next", cellsOf(r, 1)[0])), inPart("each_row", pressEnter))(r)
	}},
	`When these people order:`: {finishTable("header",
		inPart("each_row", fillIn(`"Name"`, "Ada")), inPart("each_row", fillIn(`"Town"`, "Leeds")), inPart("each_row", clickOrder))},
	`When somebody orders like so:`: {func(r modeltest.Request) modeltest.Reply {
		return finishTable("pairs", fillIn(`"Name"`, cellsOf(r, 1)[1]), fillIn(`"Town"`, cellsOf(r, 2)[1]), fillIn(`"Gift"`, "yes"), clickOrder)(r)
	}},
	`When I deal with cookies if they ask`: takeCookies,
	`When I wave off any cookie notice`:    takeCookies,
	`Then the purchase went through`:       {finish(expectText("Thank you"))},
	`Then my chores still await me`:        {finish(expectText("2 left"))},
	`Then ".*" goes for ".*"`:              {finish(mv{"do": "expect_text", "item": "Sencha", "name": "Price", "kind": "column", "test": "is", "value": "6.50"})},
	`When I buy whichever tea comes first`: {finish(
		mv{"do": "remember", "element": outlined{"table"}, "name": "Tea", "kind": "column", "position": 1, "value": "tea"},
		mv{"do": "click", "element": outlined{`button "Add"`}, "position": 1},
	)},
	`Then that same tea awaits payment`: {finish(mv{"do": "expect_text", "element": outlined{`region "Basket"`}, "value": "${tea}"})},
	`When I think of something to do`:   {finish(fillIn("What is next", "${random.word}"), pressEnter)},
	`When I am rid of that one`: {func(r modeltest.Request) modeltest.Reply {
		chore := regexp.MustCompile(`next to "(\w+)"`).FindStringSubmatch(r.Prompt)[1]
		return finish(clickOn(chore, `"Delete"`))(r)
	}},
}

func TestGoalsAreCompiledOnceAndReplayed(t *testing.T) {
	p := newGoalProject(t, workBook)
	feature, err := os.ReadFile("testdata/goals/work.feature")
	if err != nil {
		t.Fatal(err)
	}
	first, results := p.runTagged(string(feature))
	for step, want := range map[string]int{
		"I jot down": 1, "I get rid of": 1, "afresh": 2, "throw everything": 1, "jotted down these": 1, "orders like so": 1,
		"deal with cookies": 1, "wave off": 1, "goes for": 1, "comes first": 1, "same tea": 1, "rid of that one": 2,
	} {
		if got := p.callsAbout(step); got != want {
			t.Errorf("the model was called %d times for %q, want %d", got, step, want)
		}
	}
	calls := len(p.model.Requests())
	if u := first.Usage; u.ModelCalls != calls || u.InputTokens != calls*modeltest.InputTokens || u.UnpricedCalls != calls {
		t.Errorf("the usage is %+v after %d calls with no price", u, calls)
	}
	wantInferred := func(results map[string]event.Scenario) {
		t.Helper()
		for name, want := range map[string]bool{"An inferred check": true, "A check with the step's values": false} {
			if steps := results[name].Steps; steps[2].Inferred != want {
				t.Errorf("%s: inferred is %v, want %v", name, steps[2].Inferred, want)
			}
		}
	}
	wantInferred(results)
	compiled := p.lock()
	for _, want := range []string{`I jot down "${1}"`, "any_rows", "each_row", "${row.Town}", "inferred: true", "only_here: true", "${random.word}", "${tea}", "nth: 1"} {
		if !strings.Contains(compiled, want) {
			t.Errorf("the lock file lacks %s:\n%s", want, compiled)
		}
	}

	if strings.Contains(compiled, "name: Order, near") {
		t.Errorf("a form's button is stored by a label that the table happens to have:\n%s", compiled)
	}

	p.options.BaseURL = startApp(t, false)
	second, results := p.runTagged(string(feature))
	wantInferred(results)
	if second.Usage.ModelCalls != 0 || len(p.model.Requests()) != calls {
		t.Errorf("the second run called the model %d times", len(p.model.Requests())-calls)
	}
	if p.lock() != compiled {
		t.Errorf("the lock file was\n%s\nand is now\n%s", compiled, p.lock())
	}
}

func TestAnAdoptedCheckMustHoldAndBeNews(t *testing.T) {
	p := newGoalProject(t, playbook{
		`Then the purchase went through`: {finish(expectText("Thank you"), mv{"do": "remember", "element": outlined{"heading"}, "value": "shop"})},
		`Then ".*" goes for ".*"`:        workBook[`Then ".*" goes for ".*"`],
	})
	p.options.Workers, p.options.Timeout = 1, stopTimeout
	_, results := p.runTagged(`Feature: Adoption
		@passed
		Scenario: First
			Given I open "/teas"
			When I click "Order"
			Then the purchase went through
			And "Sencha" goes for "6.50"
		@blocked
		Scenario: So before the action
			Given I open "/teas?stale"
			When I click "Order"
			Then the purchase went through
		@failed
		Scenario: Another row's value
			Given I open "/teas"
			Then "Assam" goes for "6.50"`)
	if f := results["So before the action"].Steps[2].Failure; f == nil || !strings.Contains(f.Cause, "already true before the last action") {
		t.Errorf("the failure is %+v", f)
	}
	if calls := p.callsAbout("goes for"); calls != 1 {
		t.Errorf("the model was called %d times for a check, want no call for the one that is false", calls)
	}
}

func TestAStoredInferredCheckMustStillBeNews(t *testing.T) {
	p := newGoalProject(t, playbook{`Then the purchase went through`: {finish(expectText("Thank you"))}})
	for _, c := range []struct{ tag, page string }{{"@passed", "/teas"}, {"@passed", "/teas"}, {"@blocked", "/teas?stale"}} {
		p.options.Env = func(name string) (string, bool) { return c.page, name == "SHOP" }
		p.runTagged(c.tag + `
			Feature: Replay
			Scenario: One order
				Given I open "${SHOP}"
				When I click "Order"
				Then the purchase went through`)
		p.options.Frozen = true
	}
}

func TestAGoalAmongFiveThousandRows(t *testing.T) {
	p := newGoalProject(t, playbook{`When I settle ".*"`: {finish(clickOn("row: Invoice 4711 ", `button "Pay"`))}})
	p.options.Timeout = 8 * patient
	p.runTagged(`@passed
		Feature: Ledger
		Scenario: One row
			Given I open "/ledger"
			When I settle "Invoice 4711"
			Then I should see "Pay: Invoice 4711"`)
	page := p.model.Requests()[0].Page
	if !regexp.MustCompile(`row: Invoice 4711 .*\n.*button "Pay"\n.*button "Void"\n`).MatchString(page) || len(page) > outline.Limit {
		t.Errorf("the outline has %d bytes, or lacks the row with its buttons:\n%s", len(page), page)
	}
}
