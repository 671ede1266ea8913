package reporttest

import (
	"time"

	"github.com/rote-dev/rote/internal/event"
)

const ms = time.Millisecond

var oneCall = event.Usage{ModelCalls: 1, InputTokens: 900, CachedTokens: 2400, CacheWriteTokens: 300, OutputTokens: 85, Dollars: 0.00364}

// Run returns a run with a scenario of every kind, over two files.
func Run() event.Run {
	return event.Run{
		Started:   time.Date(2026, 3, 1, 9, 30, 0, 0, time.UTC),
		Duration:  7250 * ms,
		Usage:     oneCall,
		Scenarios: []event.Scenario{Passed(), Blocked(), Skipped(), Failed()},
	}
}

// Passed returns a green scenario with a note and a trace.
func Passed() event.Scenario {
	return event.Scenario{
		File: "features/cart.feature", Line: 4, Feature: "Cart", FeatureLine: 1, Name: "Add tea",
		Tags: []string{"@smoke"}, Duration: 1240 * ms, Trace: ".rote/runs/42/cart-4.zip",
		Notes: []string{"No video was recorded: ffmpeg is not installed."},
		Steps: []event.Step{
			{Keyword: "Given", Text: `I open "/"`, Line: 5, Status: event.Passed, Source: event.FromLock,
				Duration: 310 * ms, Actions: []string{"go to /"}},
			{Keyword: "When", Text: "I put two tins of the cheapest green tea into my shopping cart", Line: 6,
				Status: event.Passed, Source: event.FromModel, Duration: 880 * ms, Usage: oneCall, Inferred: true,
				Actions: []string{`fill textbox "Quantity" with "2"`, `click button "Add"`}},
			{Keyword: "Then", Text: "the cart reads", DocString: "2 items", Line: 7, Status: event.Passed,
				Source: event.FromGrammar, Duration: 50 * ms, Screenshots: []string{".rote/runs/42/cart.png"}},
		},
	}
}

// Blocked returns a scenario that stopped at an ambiguous step with a table.
func Blocked() event.Scenario {
	return event.Scenario{
		File: "features/cart.feature", Line: 12, Feature: "Cart", FeatureLine: 1, Name: "Change an amount",
		Duration: 420 * ms, Rerun: "rote run features/cart.feature:12",
		Steps: []event.Step{
			{Keyword: "When", Text: "I fill in the form", Line: 13, Status: event.Blocked, Duration: 420 * ms,
				Table: [][]string{{"Quantity", "3"}, {"Note", "a gift"}},
				Failure: &event.Failure{
					Cause:      `Two fields are named "Quantity", and the step does not say which one it means.`,
					Candidates: []string{`textbox "Quantity" in row "Sencha"`, `textbox "Quantity" in row "Assam"`},
					Try:        `I fill in "Quantity" with "3" in the row for "Sencha"`,
				}},
			{Keyword: "Then", Text: `I see "3 items"`, Line: 16, Status: event.Skipped},
		},
	}
}

// Skipped returns a scenario that was filtered out.
func Skipped() event.Scenario {
	return event.Scenario{
		File: "features/cart.feature", Line: 18, Feature: "Cart", FeatureLine: 1, Name: "Empty the cart",
		Steps: []event.Step{{Keyword: "When", Text: `I click "Empty"`, Line: 19, Status: event.Skipped}},
	}
}

// Failed returns a failed scenario with every kind of evidence.
func Failed() event.Scenario {
	replayed := func(line int, keyword, text string) event.Step {
		return event.Step{Keyword: keyword, Text: text, Line: line, Status: event.Passed, Source: event.FromLock, Duration: 90 * ms}
	}
	return event.Scenario{
		File: "features/checkout.feature", Line: 6, Feature: "Checkout", FeatureLine: 2, Name: "Guest pays by card",
		Duration: 5270 * ms, Rerun: "rote run features/checkout.feature:6 --base-url http://localhost:3000 --headed",
		Trace: ".rote/runs/42/checkout-6.zip", Video: ".rote/runs/42/checkout-6.webm",
		Steps: []event.Step{
			replayed(7, "Given", `I open "/checkout"`),
			replayed(8, "And", `I choose "Card"`),
			replayed(9, "And", "I enter the card number ${CARD}"),
			{Keyword: "When", Text: "I place the order", Line: 10, Status: event.Failed, Source: event.FromLock,
				Duration: 5000 * ms, Actions: []string{`click button "Place order"`}, Failure: covered()},
			{Keyword: "Then", Text: `I see "Thank you"`, Line: 11, Status: event.Skipped},
		},
	}
}

func covered() *event.Failure {
	return &event.Failure{
		Cause:      `Could not click button "Place order": a dialog covers it.`,
		Expected:   "visible, enabled, uncovered",
		Seen:       `visible, enabled, under dialog "Cookie choices"`,
		Page:       "http://localhost:3000/checkout",
		Candidates: []string{`link "Place a bulk order"`},
		Waited:     5000 * ms,
		Waits: []event.Wait{
			{State: "found 1 match; button disabled", Checks: 1},
			{After: 400 * ms, State: `covered by dialog "Cookie choices"`, Checks: 23},
		},
		Console:    []string{"TypeError: Cannot read properties of undefined (reading 'consent') at banner.js:12"},
		Network:    []string{"GET /api/consent 500", "GET /logo.svg 404"},
		Try:        "dismissing the dialog before line 10",
		Screenshot: ".rote/runs/42/step-4.png",
	}
}

// Interrupted returns a scenario whose log ends early with no failure in it.
func Interrupted() event.Scenario {
	s := Failed()
	s.Steps[3] = event.Step{Keyword: "When", Text: "I place the order", Line: 10, Status: event.Skipped}
	s.Trace, s.Video = "", ""
	return s
}

// HostileText tries to drive a terminal, reverse the display and break XML.
const HostileText = "a\x1b[2J\x1b]0;x\a\r\x00\u009b\u202e\xff\uffff]]><b>&"

// Saying returns a failed scenario with text in every field that holds any.
func Saying(text string) event.Scenario {
	list := []string{text}
	return event.Scenario{
		File: text, Line: 1, Feature: text, Name: text, Tags: list, Rerun: text, Trace: text, Video: text, Notes: list,
		Steps: []event.Step{{
			Keyword: text, Text: text, Line: 2, Table: [][]string{list}, Status: event.Failed,
			Source: event.Source(text), Actions: list, Screenshots: list,
			Failure: &event.Failure{
				Cause: text, Expected: text, Seen: text, Page: text, Person: text, Candidates: list, Console: list,
				Network: list, Waits: []event.Wait{{State: text}}, Try: text, Screenshot: text,
			},
		}},
	}
}

// Healed returns a green scenario in which a button has been renamed.
func Healed() event.Scenario {
	s := Passed()
	s.Name, s.Line, s.Trace, s.Notes = "Add a gift", 24, "", nil
	s.Steps[1].Status = event.Healed
	s.Steps[1].Heals = []event.Heal{{Was: `button "Add"`, Now: `button "Add to cart"`, Tier: "likeness", Wording: `I click "Add to cart"`}}
	return s
}

// Flaky returns a scenario that passed on its second attempt.
func Flaky() event.Scenario {
	s := Failed()
	s.Name, s.Trace, s.Video = "Member pays by card", "", ""
	first := s
	s.Steps, s.Earlier = s.Steps[:3], []event.Scenario{first}
	return s
}
