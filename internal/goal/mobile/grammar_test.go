package mobile_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/goal/mobile"
	"github.com/rote-dev/rote/internal/lock"
)

func noSecret(string) bool { return false }

func sentence(step string) english.Sentence {
	phase, text, _ := strings.Cut(step, " ")
	s := english.Example(text)
	s.Phase = english.Phase(phase)
	return s
}

func TestTheGrammarNeedsNoPage(t *testing.T) {
	for step, want := range map[string]string{
		`Given I am on the home page`:               `launch the app`,
		`When I tap Save button`:                    `click element "Save"`,
		`When I tap the second "Add" button`:        `click 2nd element "Add"`,
		`When I swipe left and tap "Delete"`:        `swipe left; click element "Delete"`,
		`When I swipe up 2 times`:                   `swipe up; swipe up`,
		`When I choose Logout`:                      `click element "Logout"`,
		`When I type "x" into the focused field`:    `fill focused element with "x"`,
		`When I type "hunter2" into "Password"`:     `fill element "Password" with "${1}"`,
		`Then the button with id #pay is enabled`:   `check that element with test id "pay" is enabled`,
		`When I wait until "Loading" disappears`:    `check that the page now does not contain "Loading"`,
		`When I follow the deep link "tea://cart/"`: `go to tea://cart/`,
	} {
		entry, err := mobile.ByGrammar(sentence(step), noSecret)
		if got := strings.Join(entry.Do.Strings(), "; "); err != nil || got != want || entry.Runner != lock.Maestro {
			t.Errorf("%s: got %q, %v; want %q", step, got, err, want)
		}
	}
}

func TestWhatMaestroCannotDoNeverGoesToAModel(t *testing.T) {
	for step, goal := range map[string]bool{
		`When I log in as "ada"`: true, `When I tap the blue button`: true, `When I tap the cart icon`: true, `Then the order went through`: true,

		`When I tap "Add" in the "Sencha" card`: false, `When I hover over "Products"`: false, `When I hover over the menu`: false, `When I right-click "Row"`: false,
		`When I upload "a.png" to "Avatar"`: false, `When I wait 2 seconds`: false, `When I press Ctrl+A`: false, `When I press the Home key`: false,
		`When I scroll to the bottom`: false, `When I scroll down to the bottom`: false, `When I tap the last "Add" button`: false, `When I tap "css=.save"`: false,
		`When I type a random email into "Email"`: false, `When I remember the "Total" as "sum"`: false, `When I untick "News"`: false, `When I reload the page`: false,
		`Then "ada@example.com" receives an email`: false, `Then the page looks as before`: false, `When 3 days pass`: false,
		`Then the URL should end with "/cart"`: false, `Then I should see 2 items in the list`: false, `Then the total is 40`: false,
		`Then the "Total" should be "17"`: false, `Then I should not see "Tea" in the "Cart" section`: false, `Then the "Pay" button is enabled`: false,
		`Then a "Saved" toast should appear`: false, `Then I should see text matching /\d+/`: false, `Then the element with id #sum does not contain "4"`: false,
	} {
		entry, err := mobile.ByGrammar(sentence(step), noSecret)
		why, refused := errors.AsType[*mobile.Error](err)
		if !refused || why.Goal != goal || !goal && !strings.HasPrefix(why.Cause, "Maestro cannot ") {
			t.Errorf("%s: got %q, %#v; want a refusal with Goal %t", step, entry.Do.Strings(), err, goal)
		}
	}
}
