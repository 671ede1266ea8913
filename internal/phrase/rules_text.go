package phrase

import (
	"slices"

	"github.com/rote-dev/rote/internal/action"
)

func textRules() Topic {
	return Topic{"Checks of text", `"Is" and "reads" compare the whole text; "shows" and "contains" look for whole words. A number without quotes is compared with the one number in the element.`, []Rule{
		rule("{subject} (<is>|<do> (show|display)) {amount}", numberCheck,
			`the total is 40`, `the basket shows 2`, `the price should be less than 10`),
		rule("[the (text|content|contents) (of|in)] {subject} ("+compared+"|<do> have [the] text {text})", textCheck,
			`the "Summary" section shows "3 tins"`, `the Order number ends with "-EU"`, `the "Price" column in the row for "Sencha" should be "€11.00"`),
		rule("{subject} <be> <visible> with [the] (text|message) {quote}", shownWithText,
			`an error message is displayed with the text "Too short"`),
		rule("{subject} (<contains>|<do> have) [both|no|neither] {values}", containsAll,
			`the summary contains "Ada" and "Leeds"`),
		rule("{subject} (<contains>|<do> have) {quote} <in> {thing}", containsIn,
			`the row for "Ida" has "Admin" in the Role column`),
		rule("{scope} (<contains>|<do> have) [no] {thing}", holdsThing,
			`the dialog has a Cancel button`),
		rule("{subject} <be> (titled|headed) {quote}|{subject} <do> have the (title|heading) {quote}", titled,
			`the dialog is titled "Log in"`),
		rule("{subject} (<contains>|<do> have) <following> {table}", pairsCheck,
			"the form shows:\n| Name | Ada |\n| Town | Leeds |"),
		rule("<see> {check}", seenSo,
			`I should see the total is 40`),
	}}
}

func numberCheck(m match) action.Fragment {
	amount := first[action.Comparison](m, "amount")
	// A number in quotes is a text, unless the sentence compares it.
	inQuotes := slices.ContainsFunc(m.wrote("amount"), func(t token) bool { return t.kind == quoted })
	return when(!inQuotes || amount.Is != action.Exactly, &action.Number{Target: m.thing(), Comparison: amount})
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
		return do(says(d, expected.Value, action.AmongMessages))
	}
	return do(&action.Text{Target: thing, Expectation: expected})
}

// shownWithText refuses "not", which may deny the thing or its text.
func shownWithText(m match) action.Fragment {
	return when(m.negations() == 0, sees(m.thing(), m.value(), ""))
}

func containsAll(m match) action.Fragment {
	l := first[list](m, "values")
	var f action.Fragment
	for _, value := range l.values {
		f = append(f, sees(m.thing(), value, ""))
	}
	return when(m.spansAll(l), f...)
}

func containsIn(m match) action.Fragment {
	part := relate(first[[]action.Description](m, "thing"), within(m.readings()))
	return do(sees(target(part), m.value(), ""))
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
	m.captures = append(slices.Clip(m.captures), capture{hole: "scope", value: holder.Said})
	var f action.Fragment
	for _, row := range pairs(m.rows()) {
		f = append(f, &action.Text{Target: m.fieldCalled(row[0]), Expectation: action.Expectation{Match: action.Is, Value: row[1]}})
	}
	return f
}

// seenSo refuses `I do not see a row showing "A"`, which denies the row and not its text.
func seenSo(m match) action.Fragment { return when(m.negations() == 0, verified(m)...) }
