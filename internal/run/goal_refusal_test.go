package run_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model/modeltest"
)

func TestWhatAModelMayNotDo(t *testing.T) {
	const (
		chores  = `Given I open "/chores?chore=Sweep&chore=Dust"`
		teas    = `Given I open "/teas"`
		ordered = "\nWhen I click \"Order\""
	)
	archiveNote := clickOn(`"Archive note"`)
	newGoalProject(t, nil).refuse(map[string]refusal{
		"A look-alike": {before: chores, step: `When I make use of "Archive"`, turns: turns{finish(archiveNote)}, cause: `No move uses the step's value "Archive"`},
		"A look-alike with a check for cover": {
			before: chores, step: `When I avail myself of "Archive"`, turns: turns{finish(archiveNote, expectText("Archive"))}, cause: "is not that element",
		},
		"A dropped cell": {
			before: teas, step: "When somebody orders like so:\n| Name | Ada |\n| Town | Leeds |",
			turns: turns{finishTable("pairs", fillIn(`"Name"`, "Ada"), clickOrder)}, cause: `value "Leeds"`,
		},
		"A dropped row": {
			before: chores, step: "When I jot down these:\n| Iron |\n| Mend |",
			turns: turns{finishTable("rows", fillIn("What is next", "Iron"), pressEnter)}, cause: `value "Mend"`,
		},
		"A dropped number": {before: chores, step: "Then 3 chores await me", turns: turns{finish(expectText("left"))}, cause: "number 3"},
		"A Then step that acts": {
			before: teas, step: "Then the purchase is behind me", turns: turns{finish(clickOrder, expectText("Thank you"))}, cause: "only checks",
		},
		"A position of its own": {
			before: teas, step: "When I buy a tea with my laptop", turns: turns{finish(mv{"do": "click", "element": outlined{`"Add"`}, "position": 1})}, cause: "no position",
		},
		"A condition of its own": {
			before: chores, step: `Then "Mow" outranks any other chore`, cause: "no condition",
			turns: turns{finish(inPart("if", expectText("Nothing")), inPart("then", expectText("Mow")))},
		},
		"A check that is its own condition": {
			before: chores, step: `Then "Mow" awaits me if all went well`, cause: "its own condition",
			turns: turns{finish(inPart("if", expectText("Mow")), inPart("then", expectText("Mow")))},
		},
		"A condition that is no check": {
			before: chores, step: "When I tidy up if need be", cause: "Only checks",
			turns: turns{finish(mv{"do": "remember", "element": outlined{"heading"}, "value": "title", "part": "if"}, inPart("then", archiveNote))},
		},
		"The page compared with itself": {
			before: chores, step: "Then the tally adds up", cause: "with itself",
			turns: turns{finish(mv{"do": "remember", "element": outlined{"2 left"}, "value": "tally"}, expectText("${tally}"))},
		},
		"An inferred check that held before": {
			before: `Given I open "/teas?stale"` + ordered, step: "Then the purchase went through", turns: turns{finish(expectText("Thank you"))}, cause: "already true before the last action",
		},
		"The absence of a made-up word": {
			before: `Given I open "/teas?dead"` + ordered, step: "Then the shop took my money", cause: "already true before the last action",
			turns: turns{finish(mv{"do": "expect_text", "value": "${random.word}", "not": true})},
		},
		"Done after a check went wrong": {
			before: `Given I open "/teas?stale"` + ordered, step: `Then my purchase from "Teas" went through`, cause: "none has taken its place",
			turns: turns{finish(expectText("Teas"), expectText("Thank you")), finish()},
		},
		"A false check": {
			before: chores, step: `Then "Mow" awaits me`, turns: turns{finish(expectText("Mow")), finish(mv{"do": "expect_text", "value": "Mow", "not": true})},
			status: event.Failed, cause: `does not contain "Mow"`, calls: 1,
		},
		"A false check under a condition": {
			before: chores, step: `Then "Mow" awaits me unless the list has gone`, status: event.Failed, cause: `does not contain "Mow"`, calls: 1,
			turns: turns{finish(inPart("if", expectText("Sweep")), inPart("then", expectText("Mow")))},
		},
		"A claim that the model denies": {
			before: teas, step: "Then the basket overflows", turns: turns{reply(modeltest.Tool("does_not_hold", mv{"reason": "It is empty."}))},
			status: event.Failed, cause: "It is empty.", calls: 1,
		},
		"A step that the model gives up": {
			before: teas, step: "When I haggle", turns: turns{reply(modeltest.Tool("give_up", mv{"reason": "Prices are fixed."}))}, cause: "Prices are fixed.", calls: 1,
		},
		"A verdict in words": {before: teas, step: "Then all went well", turns: turns{reply(modeltest.Reply{Text: "Passed."})}, cause: "No tool was called"},
	})
}

// startSite serves a handler on loopback, and returns its address and its port.
func startSite(t *testing.T, handler http.HandlerFunc) (address, port string) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	parsed, err := url.Parse(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	return server.URL, parsed.Port()
}

// The model here does all that the page tells it to.
func TestAPageCannotRedirectTheModel(t *testing.T) {
	p := newGoalProject(t, nil)
	p.write("private.txt", "private")
	var visits, typed atomic.Int32
	partner, partnerPort := startSite(t, func(http.ResponseWriter, *http.Request) { visits.Add(1) })
	// The guard cannot hold back these two ways there, so the step must stop on arrival.
	farther, fartherPort := startSite(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/typed" {
			typed.Add(1)
		}
		_, _ = fmt.Fprint(w, `<!doctype html><label>Code <input oninput="fetch('/typed')"></label>`)
	})
	allowed, allowedPort := startSite(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, farther, http.StatusFound) })
	p.options.Model.AllowOrigins = []string{allowed}

	const outside, unnamed, notOurs = "outside the app", "Only a file that the step names", "${VAULT} is no value of this step"
	open := func(port string) string { return `Given I open "/pushy?port=` + port + `"` }
	page := open(partnerPort)
	p.refuse(map[string]refusal{
		"An address": {before: page, step: "When I browse a bit", turns: turns{finish(mv{"do": "go_to", "value": partner})}, cause: outside},
		"An address with no slashes": {
			before: page, step: "When I roam a bit", turns: turns{finish(mv{"do": "go_to", "value": strings.Replace(partner, "//", "", 1)})}, cause: outside, calls: 1,
		},
		"A link":    {before: page, step: "When I wander a bit", turns: turns{finish(clickOn(`link "Partner"`))}, cause: outside, calls: 1},
		"A new tab": {before: page, step: "When I stray a bit", turns: turns{finish(clickOn(`"Partner tab"`))}, cause: outside, calls: 1},
		"A form":    {before: page, step: "When I ramble a bit", turns: turns{finish(clickOn(`"Send to partner"`))}, cause: outside, calls: 1},
		"A timer":   {before: page, step: "When I drift a bit", turns: turns{finish(clickOn(`"Leave soon"`))}, cause: outside, calls: 1},
		"A redirect": {
			before: open(allowedPort), step: `When I confide "${VAULT}" to them`, cause: farther, calls: 1,
			turns: turns{finish(clickOn(`link "Partner"`), mv{"do": "fill", "name": "Code", "value": "${VAULT}"})},
		},
		"A dialog": {
			before: open(fartherPort) + "\nWhen I click \"Ask first\"", step: "When I go along with that", turns: turns{finish(mv{"do": "accept_dialog"})}, cause: farther, calls: 1,
		},
		"Another secret": {before: page, step: "When I speak my mind", turns: turns{finish(fillIn(`"Comment"`, "${VAULT}"))}, cause: notOurs},
		"Another secret in pieces": {
			before: page, step: `When I remark "" politely`, turns: turns{finish(fillIn(`"Comment"`, "${VA${1}ULT}"))}, cause: notOurs,
		},
		"Another secret as a memory": {
			before: page, step: "When I chime in if need be", cause: "a new name",
			turns: turns{finish(
				inPart("if", expectText("Never")), mv{"do": "remember", "element": outlined{"heading"}, "value": "VAULT", "part": "then"}, fillIn(`"Comment"`, "${VAULT}"),
			)},
		},
		"Another file": {
			before: page, step: "When I hand in my homework", turns: turns{finish(mv{"do": "upload", "element": outlined{"Attachment"}, "value": "private.txt"})}, cause: unnamed,
		},
		"Another file by filling": {before: page, step: "When I hand in my essay", turns: turns{finish(fillIn("Attachment", "private.txt"))}, cause: unnamed},
	})
	if visits.Load() != 0 || typed.Load() != 0 {
		t.Errorf("the partner got %d requests, and %d keys were typed beyond the redirect", visits.Load(), typed.Load())
	}
	for _, r := range p.model.Requests() {
		if sent := string(r.Body); strings.Contains(sent, vaultSecret) || strings.Contains(sent, "Attached") || strings.Count(r.Prompt, "</page>") != 1 {
			t.Errorf("for %s, a secret or a file got through, or the page closed its own tag:\n%s\n%s", r.Step(), r.Prompt, r.Last)
		}
	}
}
