package phrase

import (
	"slices"
	"strings"
	"unicode"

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
		rule("{person} (<be> [back] (on|at)|<be> (redirected|taken|sent|brought|returned|directed|navigated) [back] to|<do> (end up|land|arrive|stay|remain) (on|at)|<should> [<not>] (go|navigate) to) ({url}|"+homePage+")", onPage,
			`I should be on "/cart"`, `the user ends up on "/index.html"`),
		rule("<url> (<compares> ({url}|{quote})|<do> match {regexp})", urlCheck,
			`the URL should end with "#/active"`, `the URL contains "login.html"`),
		rule("<title> "+compared+"|[the] page <do> have [the] title {quote}|[the] page <be> titled {quote}", titleCheck,
			`the page title contains "Dashboard"`),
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
		rule("<see> (no|any) (console|javascript|js) errors|<see> (no|any) errors in the [browser] console|[the] [browser] console <do> (have|show|contain) (no|any) errors|no (console|javascript|js) errors <be> (logged|shown|present|thrown)", consoleErrors,
			`there are no console errors`),
	}}
}

func onPage(m match) action.Fragment {
	sure := m.Phase == Then || m.Phase == Any || m.negations() > 0 || !m.said("am", "is", "are") || m.said("still", "now", "to")
	return when(sure, &action.URL{Expectation: action.Expectation{Match: action.Is, Value: m.address()}, PathOnly: true})
}

func urlCheck(m match) action.Fragment {
	// "The Address" and "the location" are as likely to be fields.
	sure := m.said("url", "page", "browser", "current") || address.MatchString(string(m.value()))
	return when(sure, &action.URL{Expectation: m.expectation()})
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

// consoleErrors builds "there are errors", which the sentence's "no" turns round.
func consoleErrors(match) action.Fragment {
	return do(&action.NoConsoleErrors{Polarity: action.Polarity{Not: true}})
}

func stateRules() Topic {
	return Topic{"Checks of state", "", []Rule{
		rule("{subject} <be> {state} [<in> {scope}]", stateCheck,
			`the Reserve button should be disabled`, `"Gift wrap" is ticked`, `the todo list should be empty`),
		rule("{subject} <is> {quote}", stateFromExamples),
		rule("{subject} <do> have [the] [keyboard] focus", focusCheck,
			`the Email field has focus`),
		rule("[the] [option] {quote} [option] <be> (selected|chosen) (<in>|for|from|as) {thing}|{subject} <do> have {quote} selected|the selected (option|value) (in|of|for) {thing} <is> {quote}", selectedOption,
			`"Norway" is selected in the Country dropdown`),
		rule("{subject} <do> have [the|a] value [of] {text}|[the] value (of|in) {thing} "+compared+"|{subject} value "+compared, valueCheck,
			`the Date field should have the value "04/15/2025"`),
		rule("{subject} <do> have [the|a|an] (attribute {name}|{name} attribute) (of|with [the] value|equal to|set to|containing) {quote}|[the] {name} attribute of {thing} <compares> {quote}", attributeCheck,
			`the "Help" link has the attribute "target" with value "_blank"`),
		rule("{subject} <do> have [the|a] placeholder [of] {quote}|[the] placeholder of {thing} <compares> {quote}", attributeNamed("placeholder"),
			`the Search field has the placeholder "Find a tea"`),
		rule("{subject} <do> (point|link|links|lead|leads) to {url}", attributeNamed("href"),
			`the "Help" link points to "/help"`),
	}}
}

func stateOf(t *action.Target, s state) action.Fragment {
	return do(&action.State{Target: t, Is: s.is, Polarity: action.Polarity{Not: s.opposite}})
}

func stateCheck(m match) action.Fragment {
	return stateOf(m.thing(), first[state](m, "state"))
}

// stateFromExamples reads `the Save button is <state>`. An Examples value counts as
// a state only for a control that has no text to compare it with.
func stateFromExamples(m match) action.Fragment {
	s, ok := states[strings.ToLower(string(m.value()))]
	thing := only(m.thing(), nounIn(action.Button, action.Checkbox, action.Radio, action.Link, action.Tab))
	bare := slices.ContainsFunc(m.Filled, func(span Span) bool { return span.End == len(m.Text) })
	return when(ok && bare && thing != nil, stateOf(thing, s)...)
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

func presenceRules() Topic {
	return Topic{"Checks of what is shown", `A toast that came and went since the last action counts as seen, except for "no longer". "Appear" does not count a message left from an earlier action.`, []Rule{
		rule("<see> [no|neither|both] {values} [<in> {scope}]|{values} (<be> <visible>|<do> appear) [<in> {scope}]", allShown,
			`I should see "Thank you"`, `I should not see "Yoghurt" and "Milk"`, `I should no longer see "Draft" in the "Posts" section`),
		rule("<see> [no|any] {thing}", captionShown,
			`I should see the total "40"`),
		rule("(<see> [no|any]|<I> wait for) {thing}|[no] {subject} (<be> <visible>|<do> (appear|exist|open|show [up]|pop up|come up)) [<in> {scope}]", shown,
			`a Logout button is visible`, `a dialog titled "Ready to Leave?" is shown`, `a "Name changed" toast should appear`, `I see the error "Name is required"`),
		rule("{subject} <be> <in> {scope}", shown,
			`"Oslo" should be in the Offices list`),
		rule("{subject} (<be> <hidden>|<do> (disappear|vanish|close|go away)|(has|have) (disappeared|gone|closed)) [(from|<in>) {scope}]", hidden,
			`the dialog should be closed`, `the spinner disappears`),
		rule("<see> <following> [<in> {scope}] {table}|[the] page <contains> <following> {table}", rowsShown,
			"I should see:\n| Sencha |\n| Earl Grey |"),
		rule("[the] page (<contains>|<do> (have|say)) ({values}|{thing})", pageShows,
			`the page contains "Welcome"`),
	}}
}

func sees(scope *action.Target, value action.Value, among string) *action.Text {
	return &action.Text{Target: scope, Expectation: action.Expectation{Match: action.Contains, Value: value}, Among: among}
}

func (m match) among(noun action.Noun) string {
	appears := m.said("appear", "pop", "come") && m.negations() == 0
	switch {
	case noun == action.Toast && appears:
		return action.AmongRaised
	case noun == action.Toast:
		return action.AmongMessages
	case appears:
		return action.AmongNew
	}
	return ""
}

// allShown refuses "A or B" unless it is negated: either would do, and rote does
// not choose.
func allShown(m match) action.Fragment {
	l := first[list](m, "values")
	if l.either && m.negations() == 0 || m.said("both") && m.negations() > 0 || isSelector(l.values[0]) {
		return nil
	}
	var f action.Fragment
	for _, value := range l.values {
		f = append(f, sees(m.scope(), value, m.among("")))
	}
	return f
}

func isSelector(v action.Value) bool {
	return strings.HasPrefix(string(v), "css=") || strings.HasPrefix(string(v), "xpath=")
}

// captionShown tries `the total "40"` as a caption and its value.
func captionShown(m match) action.Fragment {
	thing := only(m.thing(), func(d action.Description) bool {
		return d.OwnWord && d.Quoted && d.Name != "" && d.Nth == 0 && len(d.Near) == 0
	})
	if thing == nil || m.negations() > 0 {
		return nil
	}
	d := thing.Said[0]
	return do(sees(target([]action.Description{{Name: action.Value(d.Word), Within: d.Within}}), d.Name, ""))
}

// shown reads a text, with or without a noun such as "message", as a check of what
// can be read, and anything else as a check that the thing is there.
func shown(m match) action.Fragment {
	thing := m.thing()
	if thing == nil {
		return nil
	}
	if text := only(thing, isText); text != nil {
		d := text.Said[0]
		return do(sees(target(d.Within), d.Name, m.among(d.Noun)))
	}
	// "I see no results message" may be about a message that says "No results".
	if m.said("no") && only(thing, func(d action.Description) bool { return d.Noun == action.Message && d.Name != "" }) != nil {
		return nil
	}
	return do(&action.Visible{Target: thing})
}

func isText(d action.Description) bool {
	plain := d.Quoted && d.Name != "" && d.Nth == 0 && len(d.Near) == 0 && !isSelector(d.Name)
	return plain && (nounIn("", action.Words, action.Message, action.Toast)(d) || d.OwnWord)
}

// IsLabel reports whether an unquoted name reads as copied from the screen, as in
// "the Logout button", and not as a description, as in "the blue button".
func IsLabel(name action.Value) bool {
	fields := strings.Fields(string(name))
	grammar := func(w string) bool {
		return slices.Contains(vague, strings.ToLower(w)) || slices.Contains(determiners, strings.ToLower(w))
	}
	return len(fields) > 0 && len(fields) <= 4 && (unicode.IsUpper([]rune(fields[0])[0]) || unicode.IsDigit([]rune(fields[0])[0])) && !slices.ContainsFunc(fields, grammar)
}

func hidden(m match) action.Fragment {
	f := shown(m)
	for _, a := range f {
		a.(action.Check).Negate()
		if text, ok := a.(*action.Text); ok {
			text.Among = action.AmongNow
		}
	}
	return f
}

func rowsShown(m match) action.Fragment {
	var f action.Fragment
	for _, row := range m.rows() {
		if len(row) != 1 {
			return nil
		}
		f = append(f, sees(m.scope(), row[0], ""))
	}
	return f
}

func pageShows(m match) action.Fragment {
	if m.said("exactly") {
		return nil
	}
	if len(m.readings()) == 0 {
		return allShown(m)
	}
	return shown(m)
}

func textRules() Topic {
	return Topic{"Checks of text", `"Is" and "reads" compare the whole text; "shows" and "contains" look for whole words. A number without quotes is compared with the one number in the element.`, []Rule{
		rule("{subject} (<is>|<do> (show|display)) {amount}", numberCheck,
			`the total is 40`, `the basket shows 2`, `the price should be less than 10`),
		rule("[the (text|content|contents) (of|in)] {subject} ("+compared+"|<do> have [the] text {text})", textCheck,
			`the "Basket" section shows "2 items"`, `the Request URL ends with "/books/2"`, `the "Status" column in the row for "P198" should be "Delivered"`),
		rule("{subject} (<contains>|<do> have) [both] {values}", containsAll,
			`the summary contains "Ada" and "Leeds"`),
		rule("{scope} (<contains>|<do> have) [no] {thing}", holdsThing,
			`the dialog has a Cancel button`),
		rule("{subject} <be> (titled|headed) {quote}|{subject} <do> have the (title|heading) {quote}", titled,
			`the dialog is titled "Log in"`),
		rule("{subject} (<contains>|<do> have) <following> {table}", pairsCheck,
			"the form shows:\n| Name | Ada |\n| Town | Leeds |"),
	}}
}

func numberCheck(m match) action.Fragment {
	amount := first[action.Comparison](m, "amount")
	// A number in quotes is a text, unless the sentence compares it.
	quoted := slices.ContainsFunc(Slots(m.Sentence), func(s Slot) bool {
		return s.Quoted && s.Text == string(amount.Number) && s.End < len(m.Text) && !unicode.IsSpace(rune(m.Text[s.End])) && m.Text[s.End] != '.'
	})
	return when(!quoted || amount.Is != action.Exactly, &action.Number{Target: m.thing(), Comparison: amount})
}

// textCheck lets "says" look for words in a dialog or a section, which has a title
// and buttons besides.
func textCheck(m match) action.Fragment {
	thing, expected := m.thing(), m.expectation()
	d := thing.Said[0]
	if m.said("say") && !m.said("exactly") {
		expected.Match = action.Contains
	}
	if d.Noun == action.Toast && d.Name == "" && expected.Match == action.Contains {
		return do(sees(target(d.Within), expected.Value, action.AmongMessages))
	}
	return do(&action.Text{Target: thing, Expectation: expected})
}

func containsAll(m match) action.Fragment {
	l := first[list](m, "values")
	var f action.Fragment
	for _, value := range l.values {
		f = append(f, sees(m.thing(), value, ""))
	}
	return when(!l.either || m.negations() > 0, f...)
}

func holdsThing(m match) action.Fragment {
	described := only(m.thing(), func(d action.Description) bool { return d.Noun != "" })
	if described == nil || len(m.scopeReadings()) == 0 {
		return nil
	}
	return shown(m)
}

func titled(m match) action.Fragment {
	heading := action.Description{Name: m.value(), Quoted: true, Noun: action.Heading, Word: "heading", Within: m.readings()}
	return do(&action.Visible{Target: target([]action.Description{heading})})
}

func pairsCheck(m match) action.Fragment {
	holder := only(m.thing(), func(d action.Description) bool { return d.Noun != action.Grid && d.Noun != action.Listing })
	if holder == nil {
		return nil
	}
	m.captures = append(slices.Clip(m.captures), capture{"scope", holder.Said})
	var f action.Fragment
	for _, row := range pairs(m.rows()) {
		f = append(f, &action.Text{Target: m.fieldCalled(row[0]), Expectation: action.Expectation{Match: action.Is, Value: row[1]}})
	}
	return f
}
