package phrase

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
)

// match tells from its verb how a sentence compares texts.
func (m match) match() action.Match {
	switch {
	case len(captured[action.Value](m, "regexp")) > 0:
		return action.Pattern
	case m.said("start", "begin"):
		return action.Starts
	case m.said("end"):
		return action.Ends
	case m.said("exactly"):
		return action.Is
	case m.said("contain", "include", "show", "display", "mention", "list", "hold", "showing", "displaying", "containing"):
		return action.Contains
	}
	return action.Is
}

func (m match) expectation() action.Expectation {
	return action.Expectation{Match: m.match(), Value: m.value()}
}

const compared = "(<compares> {text}|<do> match {regexp})"

func pageCheckRules() Topic {
	return Topic{"Checks of the page", `"On" a page compares the path, and the query or fragment if the step gives one. Under Given and When, "I am on" navigates.`, []Rule{
		rule("({person}|<page>) (<be> [back] (on|at)|<be> (redirected|forwarded|taken|sent|brought|returned|directed|navigated) [back] to|<do> (end up|land|arrive|stay|remain) (on|at)|<should> [<not>] (go|navigate|return) to|<do> redirect to) ({url}|"+homePage+")", onPage,
			`I should be on "/cart"`, `the user ends up on "/index.html"`),
		rule("<url> (<compares> ({url}|{quote})|<do> match ({regexp}|{quote}))", urlCheck,
			`the URL should end with "#reviews"`, `the URL contains "sort=price"`),
		rule("<title> "+compared+"|[the] page <do> have [the] title {quote}|[the] page <be> titled {quote}", titleCheck,
			`the page title contains "Basket"`),
		rule("<see> {quote} in <url>", inURL,
			`I should see "cart" in the URL`),
		rule("<see> {quote} in <title>|<see> (<title>|a page titled) {quote}", titleSeen,
			`I should see "Cart" in the page title`),
		rule("the title "+compared, plainTitle,
			`the title is "Home"`),
		rule("[the] response [status [code]|code] <is> {number}|[the] response <do> have [the] status [code] {number}", response,
			`the response status is 201`),
		rule("[the] response [body] <contains> {quote}", response,
			`the response contains "Sencha"`),
		rule("(a|an|the|no) [{method}] request to {url} (<be> (sent|made)|<do> (return|answer|get) [with] [status] {number})|(a|an|no) [{method}] request <be> (sent|made) to {url}", response,
			`a POST request to "/api/orders" returns 201`),
		rule("([the|a] file [named|called] {quote}|{quote}|(a|no) file) (<be> downloaded|<do> download)", download,
			`the file "report.csv" is downloaded`),
		rule("(a|an|the|no) ("+strings.Join(fileTypes, "|")+") [file] (<be> downloaded|<do> download)", downloadOfType,
			`a CSV file is downloaded`),
		rule("<see> (no|any) (console|javascript|js) errors|<see> (no|any) errors in the [browser] console|[the] [browser] console <do> (have|show|contain) (no|any) errors|no (console|javascript|js) errors <be> (logged|shown|present|thrown)", consoleErrors,
			`there are no console errors`),
	}}
}

func onPage(m match) action.Fragment {
	sure := m.Phase == Then || m.Phase == Any || m.negations() > 0 || !m.said("am", "is", "are") || m.said("still", "now", "to")
	return when(sure, m.isAtAddress())
}

func (m match) isAtAddress() *action.URL {
	return &action.URL{Expectation: action.Expectation{Match: action.Is, Value: m.address()}, PathOnly: true}
}

func urlCheck(m match) action.Fragment {
	// "The Address" and "the location" are as likely to be fields.
	sure := m.said("url", "page", "browser", "current") || address.MatchString(string(m.value()))
	expected := m.expectation()
	if m.said("match") && strings.ContainsAny(string(expected.Value), `\^*+[(|`) {
		expected.Match = action.Pattern
	}
	return when(sure, &action.URL{Expectation: expected})
}

func inURL(m match) action.Fragment {
	return when(m.said("url", "browser"), &action.URL{Expectation: action.Expectation{Match: action.Contains, Value: m.value()}})
}

func titleSeen(m match) action.Fragment {
	expected := m.expectation()
	if m.said("in") {
		expected.Match = action.Contains
	}
	return do(&action.Title{Expectation: expected})
}

func titleCheck(m match) action.Fragment { return do(&action.Title{Expectation: m.expectation()}) }

// plainTitle leaves "the Title" with a capital to the field of that name.
func plainTitle(m match) action.Fragment {
	return when(strings.Contains(m.Text, "he title"), titleCheck(m)...)
}

func response(m match) action.Fragment {
	url := first[action.Value](m, "url")
	return do(&action.Response{Method: first[string](m, "method"), URL: url, Tentative: url == "",
		Status: first[action.Value](m, "number"), Contains: first[action.Value](m, "quote")})
}

func download(m match) action.Fragment { return do(&action.Download{Name: m.value()}) }

// fileTypes are called by their one extension.
var fileTypes = []string{"csv", "pdf", "zip", "json", "xml", "xlsx", "docx", "png", "svg", "txt"}

func downloadOfType(m match) action.Fragment {
	at := slices.IndexFunc(fileTypes, func(name string) bool { return m.said(name) })
	return do(&action.Download{Extension: action.Value(fileTypes[at])})
}

// consoleErrors builds "there are errors", which the sentence's "no" turns round.
func consoleErrors(match) action.Fragment {
	return do(&action.NoConsoleErrors{Polarity: action.Polarity{Not: true}})
}

func stateRules() Topic {
	return Topic{"Checks of state", "", []Rule{
		rule("{subject} <be> {state} [<in> {scope}]", stateCheck,
			`the Pay button should be disabled`, `"Send a receipt" is ticked`, `the wish list should be empty`),
		rule("{subject} (<do> appear|<be> <visible>) {state} [<in> {scope}]", stateCheck,
			`"Sold out" appears in bold`),
		rule("<see> {thing} [as] {state}", stateSeen,
			`I should see the "Save" button disabled`),
		rule("{subject} (<be> (open|opened|closed)|<do> (open|close))", openState,
			`the Country dropdown is open`),
		rule("{subject} <do> have [the] [keyboard] focus", focusCheck,
			`the Email field has focus`),
		rule("[the] [option] {quote} [option] <be> (selected|chosen) (<in>|for|from|as) {thing}|{subject} <do> have {quote} selected|the selected (option|value) (in|of|for) {thing} <is> {quote}", selectedOption,
			`"Norway" is selected in the Country dropdown`),
		rule("{subject} <do> have [the|a] value [of] {text}|[the] value (of|in) {thing} "+compared+"|{subject} value "+compared+"|{subject} <do> match [the] value {quote}|<see> [the] value {quote} in {thing}|{subject} <be> (prefilled|pre-filled|prepopulated|pre-populated) with {quote}", valueCheck,
			`the Postcode field should have the value "LS1 4AB"`),
		rule("{subject} <do> have [the|a|an] (attribute {name}|{name} attribute) (of|with [the] value|equal to|set to|containing) {quote}|[the] {name} attribute of {thing} <compares> {quote}", attributeCheck,
			`the "Help" link has the attribute "target" with value "_blank"`),
		rule("{subject} <do> have [the|a] placeholder [of] {quote}|[the] placeholder of {thing} <compares> {quote}", attributeNamed("placeholder"),
			`the Search field has the placeholder "Find a tea"`),
		rule("{subject} <do> (point|link|links|lead|leads) to {url}|{subject} <do> have [the|an] href {quote}", attributeNamed("href"),
			`the "Help" link points to "/help"`),
	}}
}

func stateOf(t *action.Target, s state) action.Fragment {
	return do(&action.State{Target: t, Is: s.is, Polarity: action.Polarity{Not: s.opposite}})
}

// stateCheck takes an Examples value for a state only of a control that has no text
// to compare it with.
func stateCheck(m match) action.Fragment {
	thing := m.thing()
	if hasData(m.wrote("state")) {
		thing = only(thing, nounIn(action.Button, action.Checkbox, action.Radio, action.Link, action.Tab))
	}
	return when(thing != nil, stateOf(thing, first[state](m, "state"))...)
}

func stateSeen(m match) action.Fragment {
	written := m.wrote("thing")
	named := hasData(written) || written[len(written)-1].isNoun()
	return when(named && m.negations() == 0 && !hasWord(m.wrote("state"), "on", "off"), stateCheck(m)...)
}

// openState is for things that are visible whether they are open or not.
func openState(m match) action.Fragment {
	closed := m.said("close", "closed")
	// "A new tab" is the browser's.
	if tab := only(m.thing(), nounIn(action.Tab)); tab != nil && !closed && !hasLowerWord(m.wrote("subject"), "new") {
		return stateOf(tab, state{is: "selected"})
	}
	thing := only(m.thing(), folds)
	return when(thing != nil, stateOf(thing, state{"expanded", closed})...)
}

func folds(d action.Description) bool {
	return d.Noun == action.Dropdown || d.Word == "accordion" || d.Word == "section"
}

func focusCheck(m match) action.Fragment { return stateOf(m.thing(), state{is: "focused"}) }

func selectedOption(m match) action.Fragment {
	return do(&action.FieldValue{Target: m.thing(), Expectation: action.Expectation{Match: action.Is, Value: m.value()}})
}

func valueCheck(m match) action.Fragment {
	return do(&action.FieldValue{Target: m.thing(), Expectation: m.expectation()})
}

func attributeCheck(m match) action.Fragment {
	return attributeNamed(first[action.Value](m, "name"))(m)
}

func attributeNamed(name action.Value) func(match) action.Fragment {
	return func(m match) action.Fragment {
		expected := action.Expectation{Match: m.match(), Value: first[action.Value](m, "quote", "url")}
		return do(&action.Attribute{Target: m.thing(), Name: name, Expectation: expected})
	}
}
