package phrase

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/action"
)

func presenceRules() Topic {
	return Topic{"Checks of what is shown", `A toast that came and went since the last action counts as seen, except for "no longer". "Appear" does not count a message left from an earlier action. A text that goes with another field is not "next to" this one.`, []Rule{
		rule("<see> [no|neither|both] {values} [anywhere|somewhere] [<in> {scope}]|[neither|both] {values} (<be> <visible>|<do> appear|displayed|shown|visible) [<in> {scope}]", allShown,
			`I should see "Thank you"`, `I should not see "Assam" and "Sencha"`, `I should no longer see "Draft" in the "Posts" section`),
		rule("<see> [the] text matching ({regexp}|{quote}) [<in> {scope}]", patternShown,
			`I should see text matching /Order \d+/`),
		rule("<see> [the] ({kinds} {values}|{values} {kinds}) [<in> {scope}]|{scope} (<contains>|<do> have) [the] ({kinds} {values}|{values} {kinds})|[the] ({kinds} {values}|{values} {kinds}) <be> <visible> [<in> {scope}]", eachShown,
			`the table has the columns "Name" and "Price"`, `I should see the "Save" and "Cancel" buttons`),
		rule("<see> {thing} (with|containing|showing) {values} [<in> {scope}]|{scope} (<contains>|<do> have) {thing} (with|containing|showing) {values}", shownTogether,
			`the table has a row with "Sencha" and "€11.00"`),
		rule("<see> [no|any] {thing}", captionShown,
			`I should see the total "40"`),
		rule("(<see> [no|any]|<I> wait for) {thing}|[no] {subject} (<be> <visible>|can [<not>] be seen|<do> (appear|exist|open|display|show [up]|pop up|come up)) [<in> {scope}]", shown,
			`a Checkout button is visible`, `a dialog titled "Empty the basket?" is shown`, `an "Order placed" toast should appear`, `I see the error "Name is required"`),
		rule("[both] {subject} and {subject} <be> <visible>", bothShown,
			`the Save button and the Edit link are visible`),
		rule("<I> (verify|assert|validate|expect) {thing}", textVerified,
			`verify the message "Saved"`),
		rule("{subject} <be> <in> {scope}", shown,
			`"Assam" should be in the Favourites list`),
		rule("{subject} (<be> <hidden>|<do> (disappear|vanish|close|go away)|[<should>] (has|have) (disappeared|gone|closed)) [(from|<in>) {scope}]", hidden,
			`the dialog should be closed`, `the spinner disappears`),
		rule("{values} <be> <hidden> [(from|<in>) {scope}]", allHidden,
			`"Assam" and "Sencha" are gone`),
		rule("<see> <following> [<in> {scope}] {table}|[the] page <contains> <following> {table}", rowsShown,
			"I should see:\n| Sencha |\n| Earl Grey |"),
		rule("<page> (<contains>|<do> (have|say)) [no] ({values} [<in> {scope}]|{thing})", pageShows,
			`the page contains "Welcome"`),
	}}
}

func sees(scope *action.Target, value action.Value, among string) *action.Text {
	return &action.Text{Target: scope, Expectation: action.Expectation{Match: action.Contains, Value: value}, Among: among}
}

// says checks for a text where a description puts it, and as the kind of message that it names.
func says(d action.Description, value action.Value, among string) *action.Text {
	text := sees(target(d.Within), value, among)
	if nounIn(action.Message, action.Toast)(d) {
		kind, _, _ := strings.Cut(d.Word, " ")
		text.Mood = cmp.Or(moods[kind], "neutral")
	}
	return text
}

var moods = map[string]string{"error": "error", "validation": "error", "warning": "warning", "success": "success"}

func (m match) among(noun action.Noun) string {
	appears := m.said("appear", "pop", "come", "again", "once") && m.negations() == 0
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
	underField := m.said("under") && slices.ContainsFunc(m.scopeReadings(), isField)
	if !m.spansAll(l) || underField || m.said(stateWords...) || slices.ContainsFunc(l.values, isSelector) {
		return nil
	}
	var f action.Fragment
	for _, value := range l.values {
		f = append(f, sees(m.scope(), value, m.among("")))
	}
	return f
}

// spansAll reports whether the sentence says the same of each value, which "A or B"
// and "not both" do not.
func (m match) spansAll(l list) bool {
	if m.negations() > 0 {
		return !m.said("both")
	}
	return !l.either
}

// eachShown gives a plural noun to each of its names.
func eachShown(m match) action.Fragment {
	l, kind := first[list](m, "values"), first[action.Description](m, "kinds")
	if len(l.values) < 2 || !m.spansAll(l) {
		return nil
	}
	var f action.Fragment
	for _, name := range l.values {
		kind.Name, kind.Quoted = name, true
		one := m
		one.captures = append(slices.Clip(m.captures), capture{hole: "thing", value: []action.Description{kind}})
		check := shown(one)
		if len(check) == 0 {
			return nil
		}
		f = append(f, check...)
	}
	return f
}

// shownTogether finds a row or an item by the first text, and looks in that one for the others.
// It refuses "not", which no list of checks can say of them together.
func shownTogether(m match) action.Fragment {
	l := first[list](m, "values")
	holder := only(m.thing(), func(d action.Description) bool {
		return nounIn(action.Row, action.Item)(d) && d.Name == "" && d.Holding == "" && d.Nth == 0 && !d.OwnWord
	})
	if holder == nil || len(l.values) < 2 || l.either || m.negations() > 0 || m.setsUp() {
		return nil
	}
	for i := range holder.Said {
		holder.Said[i].Holding, holder.Said[i].Quoted = l.values[0], true
	}
	var f action.Fragment
	for _, value := range l.values[1:] {
		f = append(f, sees(target(holder.Said), value, ""))
	}
	return f
}

func bothShown(m match) action.Fragment {
	var f action.Fragment
	for _, subject := range m.captures {
		one := m
		one.captures = []capture{subject}
		check := shown(one)
		if len(check) == 0 || !subject.tokens[len(subject.tokens)-1].isNoun() || !m.spansAll(list{}) {
			return nil
		}
		f = append(f, check...)
	}
	return f
}

func allHidden(m match) action.Fragment { return aboutNow(opposite(allShown(m))) }

func patternShown(m match) action.Fragment {
	return do(&action.Text{Target: m.scope(), Expectation: action.Expectation{Match: action.Pattern, Value: m.value()}})
}

func textVerified(m match) action.Fragment {
	text := only(m.thing(), func(d action.Description) bool { return isText(d) && d.Noun != "" && !d.OwnWord })
	return when(text != nil, shown(m)...)
}

// stateWords mean "visible" or "hidden" of a dialog, but not of a ticket or a shop.
var stateWords = []string{"open", "opened", "close", "closed", "available"}

// isAboutSight reports whether the sentence's verb says of this thing that it can be
// seen, and not what the app's records hold or what state it is in.
func (m match) isAboutSight(d action.Description) bool {
	name := strings.ToLower(string(d.Name))
	switch {
	case m.said("available"):
		return !d.OwnWord && !nounIn("", action.Item, action.Row)(d)
	case m.said(stateWords...):
		return !folds(d) && nounIn(action.Dialog, action.Menu, action.Sidebar, action.Section, action.Calendar, action.Toast,
			action.Message, action.Tooltip, action.Editor, action.Form, action.Listing, action.Frame)(d)
	case d.OwnWord:
		return !m.said("exist", "get", "receive") && !m.setsUp()
	case d.Quoted:
		return true
	case m.negations() > 0 && name != "" && unicode.IsDigit(rune(name[0])):
		// That the words "3 rows" are absent says nothing of the rows.
		return false
	}
	namesPage := strings.HasSuffix(name, " page") || strings.HasSuffix(name, " screen")
	return d.Noun != "" || !namesPage && !m.setsUp()
}

// setsUp is true of "Given there are no orders", which asks for records to be made.
func (m match) setsUp() bool { return m.Phase == Given && m.said("there", "exist") }

func isSelector(v action.Value) bool {
	return strings.HasPrefix(string(v), "css=") || strings.HasPrefix(string(v), "xpath=")
}

// captionShown tries `the total "40"` as a caption and its value.
func captionShown(m match) action.Fragment {
	thing := only(m.thing(), func(d action.Description) bool {
		return d.OwnWord && isText(d) && m.isAboutSight(d)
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
	thing := only(m.thing(), m.isAboutSight)
	if thing == nil {
		return nil
	}
	thing.Said = relate(thing.Said, m.besideField)
	if text := only(thing, isText); text != nil {
		d := text.Said[0]
		// A figure may well stand elsewhere on the page, so `the total "40"` needs its caption.
		figure := d.OwnWord && m.negations() == 0 && !strings.ContainsFunc(string(d.Name), unicode.IsLetter)
		return when(!figure, says(d, d.Name, m.among(d.Noun)))
	}
	// "I see no results message" may be about a message that says "No results".
	if messages := only(thing, nounIn(action.Message, action.Toast)); m.said("no") && messages != nil {
		thing = only(messages, func(d action.Description) bool { return d.Name == "" })
	}
	return when(thing != nil, &action.Visible{Target: thing})
}

// besideField moves a message from inside a field, where only its value is, to beside it.
func (m match) besideField(d action.Description) (action.Description, bool) {
	beside := d.Noun == action.Message || m.said("under") || hasWord(m.wrote("thing"), "under")
	if beside && slices.ContainsFunc(d.Within, isField) {
		d.Near, d.Within = d.Within, nil
	}
	return d, true
}

func isField(d action.Description) bool {
	return nounIn(action.Field, action.Dropdown, action.Checkbox)(d)
}

func isText(d action.Description) bool {
	plain := d.Quoted && d.Name != "" && d.Nth == 0 && len(d.Near) == 0 && !isSelector(d.Name)
	return plain && (nounIn("", action.Words, action.Message, action.Toast)(d) || d.OwnWord)
}

func hidden(m match) action.Fragment { return aboutNow(opposite(shown(m))) }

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
