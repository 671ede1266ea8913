package phrase

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
)

func keyRules() Topic {
	return Topic{"Keys", "Ctrl and Cmd both mean the machine's shortcut key. `I press Delete` clicks a button of that name; the key is `the Delete key`.", []Rule{
		rule("<I> (press|hit|tap|push) {key} [on the keyboard|<in> {thing}]", press,
			`I press Enter`, `she hits the down arrow key`, `I press Ctrl+A in the editor`),
		rule("<I> select all [the] text [<in> {thing}]", selectAll,
			`I select all the text in the editor`),
	}}
}

func press(m match) action.Fragment {
	k := first[key](m, "key")
	// A quoted "Enter" is the key too: few buttons are called that.
	plainly := slices.Contains([]action.Value{"Enter", "Escape", "Tab", "Backspace"}, k.name) || strings.HasPrefix(string(k.name), "Arrow")
	quotedKey := plainly && strings.Contains(strings.ToLower(m.Text), strings.ToLower(string(k.name)))
	return when(k.certain || quotedKey || m.said("keyboard"), &action.Press{Key: k.name, Target: m.thing()})
}

func selectAll(m match) action.Fragment {
	return do(&action.Press{Key: "ControlOrMeta+a", Target: m.thing()})
}

func fieldRules() Topic {
	return Topic{"Fields", `"Type" presses real keys, and adds to what an editor holds; the other verbs replace the content at once. "Set" and form tables also work on dropdowns, radio buttons and checkboxes (yes or no).`, []Rule{
		rule("<I> <enter> {value} (<in>|as|for|to) {thing}", fill,
			`I type "Buy milk" into "What needs to be done?"`, `they enter Tom Okafor as the Full name`, `I fill in "ada" for "User"`),
		rule("<I> (fill [in|out]|complete|populate|update) {thing} [in] with {value}", fill,
			`I fill in "Email" with "ada@example.com"`),
		rule("<I> (set|change|update|switch|move|slide) [the (value|text) (of|in)] {thing} to {value}", fill,
			`set Quantity to 3`),
		rule("<I> replace [the (text|value|content|contents) (of|in)] {thing} with {value}", fill,
			`I replace the text in the focused field with "Walk the dog"`),
		rule("<I> (<enter>|set) {thing} [as|:] {quote}", fillNamedFirst,
			`I enter last name "Berg"`),
		rule("<I> (append|add) {quote} (to the end of|at the end of) {thing}|<I> append {quote} to {thing}", typeOn,
			`I append " twice" to the Title field`),
		rule("<I> (type|write|enter|type in) {quote}", typeOn,
			`she types "Flour"`),
		rule("<I> search for {value} [(<in>|using|with) {thing}]", search,
			`I search for "lamp"`),
		rule("<I> (fill [in|out]|complete|enter|set|provide) (<following> [<in> {scope}]|{scope} [with <following>|as follows]|with <following>) {table}", fillRows,
			"I fill in the form:\n| Name | Ada |\n| Country | Norway |"),
		rule("<I> (fill [in|out]|complete|enter|set|provide) (<following> [<in> {scope}]|{scope} [with <following>|as follows]|with <following>) {table}", fillRecord,
			"I fill in the \"Address\" section with:\n| Street | Town | Postcode |\n| 1 Mill Lane | Leeds | LS1 4AB |"),
		rule("<I> (clear|empty|erase) [out] [the (text|value|content|contents) (of|in|from)] {thing}|<I> (delete|remove) the (text|value) (of|in|from) {thing}|<I> leave {thing} (empty|blank)", clearField,
			`I clear the Search field`, `I leave "Phone" empty`),
		rule("<I> (blur|leave|tab out of|click (outside|away from|out of)) {thing}", blur,
			`I leave the Email field`),
		rule("<I> <choose> [the] [option|value] ({value}|{values}) [option] (from|<in>|for|as) {thing}", choose,
			`I select "Norway" from "Country"`, `they pick Weaving from the Workshop list`, `I choose "Large" for "Size"`),
		rule("<I> <choose> {thing} [as] {quote}", fillNamedFirst,
			`I select country "Norway"`),
		rule("<I> (check|tick|enable|mark|(turn|switch|toggle) on) [only] {thing}|<I> (turn|switch|toggle) {thing} on", setChecked(true),
			`I tick "I accept the terms"`, `they turn on "Include lunch"`, `I tick only "Weekly"`, `I tick the checkbox next to "Buy milk"`),
		rule("<I> (uncheck|untick|disable|deselect|unselect|(turn|switch|toggle) off) {thing}|<I> (turn|switch|toggle) {thing} off", setChecked(false),
			`I uncheck "Remember me"`),
		rule("<I> (upload|attach) [the|a] [file|files|image|document|photo] {values} [(to|into|<in>|as|for|with|using|via) {thing}]|<I> <choose> [the] (file|files) {values} [(<in>|for) {thing}]", upload,
			`I upload "photo.png" to "Avatar"`, `I attach the file "cv.pdf"`),
	}}
}

// fill refuses `I enter email in the Email field`, which names no value.
func fill(m match) action.Fragment {
	thing, value := m.thing(), m.value()
	if !m.quotes(value) && words.Contains(string(thing.Said[0].Name), string(value)) {
		return nil
	}
	return do(&action.Fill{Target: thing, Value: value, Keys: m.said("type", "write", "key")})
}

// quotes reports whether the sentence gives the value as data, and not in bare words.
func (m match) quotes(value action.Value) bool {
	return m.DocString != nil || slices.ContainsFunc(Slots(m.Sentence), func(s Slot) bool { return s.Quoted && action.Written(s.Text) == value })
}

func fillNamedFirst(m match) action.Fragment {
	thing := only(m.thing(), func(d action.Description) bool {
		name := strings.Fields(strings.ToLower(string(d.Name)) + " -")
		return d.Quoted && !m.said("as") || !d.Quoted && !slices.Contains(looks, name[max(len(name)-2, 0)])
	})
	return when(thing != nil, &action.Fill{Target: thing, Value: m.value(), Keys: m.said("type")})
}

func typeOn(m match) action.Fragment {
	return when(m.value() != "", &action.Type{Target: m.thing(), Value: m.value()})
}

func search(m match) action.Fragment {
	field := m.thing()
	if field == nil {
		field = target([]action.Description{{Name: "search", Noun: action.Field, Word: "field"}})
	}
	return when(m.quotes(m.value()), &action.Fill{Target: field, Value: m.value(), Keys: true}, &action.Press{Key: "Enter"})
}

// formScope is nil for "the form", since many pages have a form with no <form>.
func (m match) formScope() []action.Description {
	scope := m.scopeReadings()
	if slices.ContainsFunc(scope, func(d action.Description) bool {
		return d.Noun == action.Form && d.Name == "" && d.Nth == 0 && len(d.Within) == 0
	}) {
		return nil
	}
	return scope
}

func (m match) fieldCalled(name action.Value) *action.Target {
	return target([]action.Description{{Name: name, Within: m.formScope()}})
}

// pairs returns the rows of a table of names and values, less any header.
func pairs(rows [][]action.Value) [][]action.Value {
	if len(rows[0]) != 2 {
		return nil
	}
	if slices.Contains([]string{"field", "label", "name", "key", "field name"}, strings.ToLower(string(rows[0][0]))) && strings.EqualFold(string(rows[0][1]), "value") {
		return rows[1:]
	}
	return rows
}

func fillRows(m match) action.Fragment {
	var f action.Fragment
	for _, row := range pairs(m.rows()) {
		f = append(f, &action.Fill{Target: m.fieldCalled(row[0]), Value: row[1]})
	}
	return f
}

func fillRecord(m match) action.Fragment {
	rows := m.rows()
	var f action.Fragment
	for i := 0; len(rows) == 2 && i < len(rows[0]); i++ {
		f = append(f, &action.Fill{Target: m.fieldCalled(rows[0][i]), Value: rows[1][i]})
	}
	return f
}

func clearField(m match) action.Fragment { return do(&action.Clear{Target: m.thing()}) }

func blur(m match) action.Fragment { return do(&action.Blur{Target: m.thing()}) }

func choose(m match) action.Fragment {
	options := first[list](m, "values")
	if len(options.values) == 0 {
		options.values = []action.Value{m.value()}
	}
	return when(!options.either, &action.Select{Target: m.thing(), Options: options.values})
}

func setChecked(checked bool) func(match) action.Fragment {
	return func(m match) action.Fragment {
		return do(&action.SetChecked{Target: m.thing(), Checked: checked, Only: m.said("only")})
	}
}

func upload(m match) action.Fragment {
	field, files := m.thing(), first[list](m, "values")
	if field == nil {
		field = target([]action.Description{{Noun: action.Field, Word: "file field"}})
	}
	return when(!files.either, &action.Upload{Target: field, Files: files.values})
}

func mouseRules() Topic {
	return Topic{"The mouse", "A control that shows only under the mouse is hovered over first. A disabled or covered one fails the step.", []Rule{
		rule("<I> (double-click|doubleclick|double (click|tap)) [on] {thing}", click,
			`I double-click "Walk the dog"`),
		rule("<I> (right-click|right click) [on] {thing}", click,
			`I right-click the first row`),
		rule("<I> <click> [on|at|to|in|into|inside] {thing}", click,
			`I click "Save"`, `click Try it out`, `the user clicks the user icon in the top bar`, `I click "Delete" in the row for "Ida Berg"`),
		rule("<I> (<choose>|toggle|flip|focus [on]) {thing}", pick,
			`chooses Logout`, `I select the "Express" radio button`),
		rule("<I> (switch|go|navigate) [back] to {thing} [page]|<I> (open|visit) {thing} page", follow,
			`they switch to the Questions tab`, `I go to the "Settings" page`),
		rule("<I> (expand|open|collapse|close) {thing}", expand,
			`they expand "Is there parking?"`, `I open the Account menu`),
		rule("<I> (close|dismiss) {thing}", closeThing,
			`I close the dialog`),
		rule("<I> submit {thing}", submit,
			`I submit the form`),
		rule("<I> (hover [over|on]|mouse over|point at|move [the|my] (mouse|pointer|cursor) (over|to|onto)) {thing}", hover,
			`I hover over "Products"`),
		rule("<I> drag [and drop] {thing} (to|onto|into|over|on|and drop it (on|onto|in|into)) {thing}", drag,
			`I drag "Write report" to the "Done" section`),
		rule("<I> scroll [down|up] to the (top|bottom|end) [of {scope}]|<I> scroll [{scope}] (up|down|to the (top|bottom|end))", scroll,
			`I scroll to the bottom of the page`, `I scroll down`),
		rule("<I> scroll [down|up] to {thing}|<I> scroll {thing} into view", scrollTo,
			`I scroll to "Reviews"`),
		rule("{subject} (is|was|has been) clicked", clicked,
			`the Save button is clicked`),
	}}
}

func click(m match) action.Fragment {
	return do(&action.Click{Target: m.thing(), Double: m.said("double-click", "doubleclick", "double"), Right: m.said("right-click", "right")})
}

func clicked(m match) action.Fragment { return when(m.Phase != Then, &action.Click{Target: m.thing()}) }

// pick leaves it to the page whether the thing is ticked, selected or clicked.
func pick(m match) action.Fragment {
	if m.said("toggle", "flip", "focus") {
		return click(m)
	}
	return do(&action.Select{Target: m.thing()})
}

func follow(m match) action.Fragment {
	thing := only(m.thing(), func(d action.Description) bool {
		return nounIn("", action.Tab, action.Link, action.MenuItem)(d) && !strings.HasSuffix(string(d.Name), " page")
	})
	if thing == nil || m.Phase == Given && m.said("page") {
		return nil
	}
	return do(&action.Click{Target: withNoun(thing, action.Link)})
}

func expand(m match) action.Fragment {
	thing := only(m.thing(), func(d action.Description) bool { return d.Noun != action.Dialog })
	return when(thing != nil, &action.SetExpanded{Target: thing, Expanded: m.said("expand", "open")})
}

func closeThing(m match) action.Fragment {
	holder := only(m.thing(), nounIn(action.Dialog, action.Toast, action.Message, action.Section, action.Sidebar))
	if holder == nil {
		return nil
	}
	return do(&action.Click{Target: target([]action.Description{{Name: "close", Noun: action.Icon, Word: "button", Within: holder.Said}})})
}

func submit(m match) action.Fragment {
	form := only(m.thing(), nounIn(action.Form, action.Dialog))
	if form == nil {
		return nil
	}
	if d := form.Said[0]; d.Name == "" && d.Noun == action.Form && d.Nth == 0 && len(d.Within) == 0 {
		form.Said = nil
	}
	return do(&action.Click{Target: target([]action.Description{{Name: "submit", Noun: action.Button, Word: "button", Within: form.Said}})})
}

func hover(m match) action.Fragment { return do(&action.Hover{Target: m.thing()}) }

func drag(m match) action.Fragment {
	things := captured[[]action.Description](m, "thing")
	return do(&action.Drag{Target: target(things[0]), To: target(things[1])})
}

func scroll(m match) action.Fragment {
	for _, direction := range []string{"top", "bottom", "end", "up", "down"} {
		if m.said(direction) {
			return do(&action.Scroll{Target: m.scope(), Direction: strings.Replace(direction, "end", "bottom", 1)})
		}
	}
	return nil
}

func scrollTo(m match) action.Fragment { return do(&action.Scroll{Target: m.thing()}) }
