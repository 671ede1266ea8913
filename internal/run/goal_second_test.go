package run_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model/modeltest"
)

const helpdesk = `Given I open "/helpdesk"`

func expectState(pattern, state string) mv {
	return mv{"do": "expect_state", "element": outlined{pattern}, "value": state}
}

func expectValue(pattern, value string) mv {
	return mv{"do": "expect_value", "element": outlined{pattern}, "value": value}
}

func calling(name string, m mv) mv {
	m["called"] = name
	return m
}

func mixedStates(news, texts string) turns {
	return turns{finishTable("header",
		expectState(`"Newsletter"`, news), expectState(`"Texts"`, texts), expectState(`"Plan"`, "disabled"), expectValue(`"Town"`, "Leeds"))}
}

const mixedTable = `
	| Setting    | State     |
	| Newsletter | checked   |
	| Texts      | unchecked |
	| Plan       | disabled  |
	| Town       | Leeds     |`

func TestTheModelReadsWhatTheGrammarCouldNotCarryOut(t *testing.T) {
	const tool = `clickable`
	p := newGoalProject(t, playbook{
		`When I click "Save"`:                                           {finish(clickOn(`"Shipping"`, `button "Save"`))},
		`Then I click "Save"`:                                           {finish(clickOn(`"Billing"`, `button "Save"`))},
		`When I click "Ruler"`:                                          {finish(calling("Ruler", clickOn(tool, tool)))},
		`When I fill in "Due" with ".*"`:                                {finish(clickOn(`"Due"`), mv{"do": "click", "name": "3"}, expectValue(`"Due"`, "${2}"))},
		`When I click "Colour" and click ".*"`:                          {finish(calling("Red", clickOn(`●`)))},
		`Then (my preferences stand thus|the settings are as follows):`: mixedStates("checked", "unchecked"),
		`When I look at the last day`:                                   {finish(clickOn(`more like these`, tool))},
		`When I see to my tickets`:                                      {finish(clickOn(`link "Tickets`))},
	})
	p.options.Timeout, p.options.Workers = stopTimeout, 1
	feature := `@passed
		Feature: Second reader
		Background:
			` + helpdesk + `
		Scenario: An ambiguity
			When I click "Save"
			Then I should see "Shipping saved"
		Scenario: The same way again
			When I click "Save"
			Then I should see "Shipping saved"
		Scenario: An action after a Then
			Then I should see "Billing"
			And I click "Save"
			And I should see "Billing saved"
		Scenario: An unnamed twin
			When I click "Ruler"
			Then I should see "Tool 2"
		Scenario: A widget
			When I fill in "Due" with "3 May"
		Scenario: Half a step
			When I click "Colour" and click "Red"
			Then I should see "Red chosen"
		Scenario: Mixed states
			Then my preferences stand thus:` + mixedTable + `
		Scenario: States that the grammar takes for texts
			Then the settings are as follows:` + mixedTable + `
		Scenario: One of a crowd
			When I look at the last day
			Then I should see "Day 371"
		Scenario: A name with a counter
			When I see to my tickets
			Then I should see "Tickets opened"`
	p.runTagged(feature)
	if calls := p.callsAbout(`When I click "Save"`); calls != 1 {
		t.Errorf("the model was called %d times for one step on one way", calls)
	}
	first := p.model.Requests()[0]
	if !strings.Contains(first.Prompt, "2 elements match") || len(regexp.MustCompile(`(?m)clickable`).FindAllString(first.Page, -1)) > 10 || !strings.Contains(first.Page, "End of the year") {
		t.Errorf("the prompt lacks the grammar's stop, or has the whole map:\n%s", first.Prompt)
	}
	compiled, calls := p.lock(), len(p.model.Requests())
	p.runTagged(feature)
	if len(p.model.Requests()) != calls || p.lock() != compiled {
		t.Errorf("the replay called the model, or changed the lock file from\n%s\nto\n%s", compiled, p.lock())
	}
	if strings.Contains(regexp.MustCompile(`(?m)^ *- click: .*Tickets.*$`).FindString(compiled), "4") || !strings.Contains(compiled, "Tickets") {
		t.Errorf("a counter is stored:\n%s", compiled)
	}
}

func TestWhatASecondReadingMayNotDo(t *testing.T) {
	giveUp := turns{reply(modeltest.Tool("give_up", mv{"reason": "It is not there."}))}
	newGoalProject(t, nil).refuse(map[string]refusal{
		"A thing that is missing": {before: helpdesk, step: `When I click "Export"`, turns: giveUp, status: event.Failed, cause: "is not on the page", calls: 1},
		"An ambiguity left open":  {before: helpdesk, step: `When I press "Save"`, turns: giveUp, cause: "2 elements match", calls: 1},
		"Another name": {
			before: helpdesk, step: `When I tap "Archive"`, turns: turns{finish(calling("Archive", clickOn(`"Archive note"`)))}, status: event.Failed, cause: "shows another name",
		},
		"A check for an action": {
			before: helpdesk, step: `When I click on "Export"`, turns: turns{finish(mv{"do": "expect_text", "value": "Export", "not": true})}, status: event.Failed, cause: "asks for an action",
		},
		"Another page": {
			before: helpdesk, step: `When I click the "Order" button`, status: event.Failed, cause: "stay on it",
			turns: turns{finish(mv{"do": "go_to", "value": "/teas"}, mv{"do": "click", "name": "Order"})},
		},
		"The page for a place": {
			before: `Given I open "/teas"`, step: `Then the "Returns" section should contain "Assam"`, status: event.Failed, cause: "where to look",
			turns: turns{finish(expectText("Assam"), mv{"do": "expect_text", "value": "No Returns", "not": true})},
		},
		"The opposite": {
			before: helpdesk, step: `Then the "Refunds" section contains "Paid"`, status: event.Failed, cause: "the opposite",
			turns: turns{finish(mv{"do": "expect_text", "value": "Paid", "not": true}, mv{"do": "expect_text", "value": "No Refunds", "not": true})},
		},
		"States of the wrong rows": {
			before: `Given I open "/helpdesk?swapped"`, step: "Then my choices stand thus:" + mixedTable, turns: mixedStates("unchecked", "checked"), cause: `value "checked"`,
		},
		"A state that is false": {
			before: `Given I open "/helpdesk?swapped"`, step: "Then my options stand thus:" + mixedTable, turns: mixedStates("checked", "unchecked"),
			status: event.Failed, cause: "is not checked", calls: 1,
		},
	})
}

// The playbook is empty, so any call of the model fails the test.
func TestWhatTheModelNeverGets(t *testing.T) {
	p := newGoalProject(t, playbook{})
	p.options.Timeout = stopTimeout
	p.runTagged(`@failed
		Feature: Settled
		Background:
			` + helpdesk + `
		Scenario: A false text
			Then I should see "Welcome"
		Scenario: A false state
			Then the "Texts" checkbox should be checked
		Scenario: A disabled button
			When I click "Publish"
		Scenario: A step that has written
			When I click "Send" and click "Undo"`)
}
