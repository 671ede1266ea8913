package english_test

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
)

func wantKept(t *testing.T, kept bool, table string) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(table)) {
		was, now, _ := strings.Cut(strings.TrimSpace(line), " => ")
		phase, text, _ := strings.Cut(was, " ")
		err := english.Sentence{Phase: english.Phase(phase), Text: text}.Keeps(strings.ReplaceAll(now, " // ", "\n"))
		if (err == nil) != kept || err != nil && strings.Contains(err.Error(), "cannot be read") {
			t.Errorf("%s => %s: %v", was, now, err)
		}
	}
}

func TestARewordingMayNameAnotherThingToActOnOrNarrowACheck(t *testing.T) {
	wantKept(t, true, `
		When I click "Sve" => I click the "Save" button in the dialog
		When I enter "York" in "Town" => I fill in the "City" field with "York"
		When I select "York" from "Town" => I select "York" from the "City" dropdown
		When I go to the "Orders" page => I click the "My orders" link
		Then the total should be "5" => the "Total" field should be "5"
		Then "Save" should be disabled => the "Save" button in the dialog should be disabled
		Then the "Save" button should be disabled => the second "Save" button should be disabled
		Then I should see "Tea" in the basket => I should see "Tea" in the "Basket" section
		When I tick "Gift wrap" and Express => I tick "Gift wrap" and "Express"
		When I clik the "Save" button => I click the "Save" button
		When I smash the big thing => I click the "Save" button
		When I type hello world wide into the search box => I type "hello world wide" into the search box
		When I click "Save" twice rapidly => I click "Save" twice
		When I click "A" and then click "B" => I click "A" // I click "B"
		Then I shuold not see "Saved" => I should not see "Saved"
		Then the "Save" button should be disabked => the "Save" button should be disabled`)
}

func TestARewordingMayNotChangeWhatIsExpectedOrTyped(t *testing.T) {
	wantKept(t, false, `
		Then I should see "Saved" => I should see "Save"
		Then I should see "Saved" => I should not see "Saved"
		Then I should see the "Saved" toast => I should see the "Not saved" toast
		Then I should see the "Saved" toast => I should see "Saved"
		Then I should see the "Welcome" heading => I should see the "Goodbye" heading
		Then I should see the "Welcome" heading => I should see the "Welcome" link
		Then I should be on the "Orders" page => I should be on the "Order" page
		Then I should see 3 products => I should see 2 products
		Then I should see 3 products => I should see at least 3 products
		Then I should see 3 rows in the dialog => I should see 3 rows
		Then I should not see the "Save" button => I should not see the "Save" link
		Then I should not see the "Save" button => I should not see the "Save" button in the dialog
		Then the "Save" button should be disabled => the "Save" button should be enabled
		Then the error message should say "No" => the message should say "No"
		Then the error message should say "No" => the success message should say "No"
		Then the total should be "5" => the total should contain "5"
		Then the total should be "5" => the "5" cell should be "5"
		Then the first row should contain "Tea" => the second row should contain "Tea"
		Then I should see "Tea" in the basket => I should see "Tea"
		Then I should see "Tea" in the basket => I should see "Tea" in the main content
		Then the URL should contain "/a" => the URL should contain "/b"
		Then I should see the "Save" button => I click the "Save" button
		When I click "Save" and I should see "Saved" => I click "Save"
		When I enter "York" in "Town" => I enter "Hull" in "Town"
		When I select "York" from "Town" => I select "Yorkshire" from "Town"
		When I select "York" from "Town" => I click "York"
		When I tick "Terms" => I untick "Terms"
		When I clik "Save" => I click "Cancel"
		When I click "Save" unless it is disabled => I click "Save"
		When I clik Save and it works => I click Save
		When I clik Save 3 times => I click Save
		When I type hello world wide into the search box => I type "hello world" into the search box
		When I scribble in the search box => I type "tea" into the search box
		Then the total should be 5 after tax => the total should be 5
		Then the total shuold be 5 => the total should be at most 5
		Then the total shuold be 5 => the total should be 6
		Then I shuold not see "Saved" => I should see "Saved"
		Then I shuold see "A" before "B" => I should see "B" before "A"
		Then the "Save" button shuold be enabled => the "Save" button should be disabled
		Then the total should be "5" => the "Subtotal" field should be "5"
		Then the "Export TSV" button should be enabled => the "Export CSV" button should be enabled
		Then the "Subscribed" checkbox should be checked => the "Unsubscribed" checkbox should be checked
		Then the "Maria Rossi" row should contain "Late" => the "Mario Rossi" row should contain "Late"
		Then the "Status" of "Maria Rossi" should be "Late" => the "Status" of "Mario Rossi" should be "Late"
		Then the "Fee" column in the "Bo" row should be 7 => the "Fees" column in the "Bo" row should be 7
		Then the "Edit" link next to "Bo" should be disabled => the "Edit" link next to "Bob" should be disabled
		Then the "Edit" link in the "Bo" row should be disabled => the "Edit" link should be disabled
		Then I should not see "Sencha" in the "Cart" section => I should not see "Sencha" in the "Card" section
		Then I should see "Tea" in the basket => I should see "Tea" in the "Your bag" section
		Then I should see the "Save" button => I should see the "Save" link
		Then I should see 3 products => I should see 3 rows
		When I click "Knock" and the door is open => I click "Knock" and the door "is open"
		When I ucheck "News" => I check "News"
		Then everything works => I click "Save"`)
}

func TestAPersonMayRenameOnlyInAPositiveCheckThatTellsThingsApart(t *testing.T) {
	for check, may := range map[string]bool{
		`should be "5"`: true, `should be disabled`: true, `should be checked`: true, `should contain "Tea"`: true,
		`should not contain "Tea"`: false, `should not be enabled`: false, `should be enabled`: false, `should be unchecked`: false,
		`should be empty`: false, `should not be empty`: false, `should be at most 5`: false, `should be hidden`: false,
	} {
		s := english.Sentence{Phase: english.Then, Text: `the "Old" field ` + check}
		err := s.KeepsRenamed(`the "New" field `+check, func(string, string) error { return nil })
		if (err == nil) != may || err != nil && strings.Contains(err.Error(), "cannot be read") {
			t.Errorf("%s: %v", check, err)
		}
	}
}

func TestAValueOfAnExamplesRowStaysDataInARewording(t *testing.T) {
	s := english.Sentence{Phase: english.When, Text: "I entr not now in Town", Filled: []english.Span{{Start: 7, End: 14}}}
	steps := s.Reworded("I go back\nI enter not now in the Town field")
	if got := steps[1].Filled; len(got) != 1 || steps[1].Text[got[0].Start:got[0].End] != "not now" || len(steps[0].Filled) > 0 {
		t.Errorf("got %+v", steps)
	}
	if err := s.Keeps("I enter not now in Town"); err != nil {
		t.Error(err)
	}
}
