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
			`I type "Sencha" into "Find a tea"`, `they enter Mill Lane as the Street`, `I fill in "ada" for "User"`),
		rule("<I> (fill [in|out]|enter|complete|populate|update) {thing} [in] with {value}", fill,
			`I fill in "Email" with "ada@example.com"`),
		rule("<I> (fill [in|out]|enter|complete|populate|update) {fills}", fillSeveral,
			`Fill email with ada@example.com and password with Secret123!`),
		rule("<I> enter {thing} {value}", fillWithCode,
			`Enter email ada@example.com`),
		rule("<I> (set|change|update|edit|modify|switch|slide) [the (value|text) (of|in)] {thing} to {value}", fill,
			`set Quantity to 3`),
		rule("<I> (move|drag) {thing} to {number}", slide,
			`I move the Volume slider to 7`),
		rule("<I> (replace|overwrite) [the (text|value|content|contents) (of|in)] {thing} with {value}", fill,
			`I replace the text in the focused field with "Earl Grey"`),
		rule("<I> (<enter> [in|into]|set) {thing} [as|:] {quote}", fillNamedFirst,
			`I enter card holder "Ada"`),
		rule("<I> <enter> {thing} {quote} (in|into) {thing}", fillDescribed,
			`I type the name "Ada" into the Name field`),
		rule("<I> (append|add) {quote} (to the end of|at the end of) {thing}|<I> append {quote} to {thing}", typeOn,
			`I append " twice" to the Title field`),
		rule("<I> (type|write|enter|type in) {quote}", typeOn,
			`she types "Assam"`),
		rule("<I> search [for] {value} [(<in>|using|with) {thing}]", search,
			`I search for "lamp"`),
		rule("<I> (fill [in|out]|complete|enter|set|provide) (<following> [<in> {scope}]|{scope} [with <following>|as follows]|with <following>) {table}", fillRows,
			"I fill in the form:\n| Name | Ada |\n| Country | Norway |"),
		rule("<I> (fill [in|out]|complete|enter|set|provide) (<following> [<in> {scope}]|{scope} [with <following>|as follows]|with <following>) {table}", fillRecord,
			"I fill in the \"Address\" section with:\n| Street | Town | Postcode |\n| 1 Mill Lane | Leeds | LS1 4AB |"),
		rule("<I> (clear|empty|erase) [out] [the (text|value|content|contents) (of|in|from)] {thing}|<I> (delete|remove) the (text|value) (of|in|from) {thing}|<I> leave {thing} (empty|blank)", clearField,
			`I clear the Search field`, `I leave "Phone" empty`),
		rule("<I> (blur|leave|tab out of|click (outside|away from|out of)) {thing}", blur,
			`I leave the Email field`),
		rule("<I> <choose> [the] [option|value] ({option}|{values}) [option] (from|<in>|for|as) {thing}", choose,
			`I select "Green" from "Kind"`, `they pick Express from the Delivery list`, `I choose "250 g" for "Weight"`),
		rule("<I> <choose> {thing} [as] {quote}", chooseNamedFirst,
			`I select country "Norway"`),
		rule("<I> [only] (check|tick|enable|mark|(turn|switch|toggle) on) [only] {thing}|<I> (turn|switch|toggle) {thing} on|<I> mark {thing} as (checked|ticked)", setChecked(true),
			`I tick "Keep me signed in"`, `they turn on "Order updates"`, `I tick only "Weekly"`, `I tick the checkbox next to "Sencha"`),
		rule("<I> (uncheck|untick|disable|deselect|unselect|(turn|switch|toggle) off) {thing}|<I> (turn|switch|toggle) {thing} off", setChecked(false),
			`I uncheck "Remember me"`),
		rule("<I> (upload|attach) [the|a] [file|files|image|document|photo] {values} [file|files] [(to|into|<in>|as|for|with|using|via) {thing}]|<I> <choose> [the] (file|files) {values} [(<in>|for) {thing}]", upload,
			`I upload "photo.png" to "Avatar"`, `I attach the file "cv.pdf"`),
		rule("<I> (upload|attach) [the] [file|image|document|photo] {file} [(to|into|<in>|as|for) {thing}]|<I> <click> [on] {thing} [,] (and [then]|then) (<choose>|upload|attach) [the] [file] {file}", uploadFile,
			`Upload media/photo.png to Avatar`, `Click choose file and select /tmp/photo.png`),
	}}
}

// fill refuses `I enter Email in the Email field`, which names no value.
func fill(m match) action.Fragment {
	thing, value := m.thing(), m.value()
	if holdsFill(m.wrote("thing")) || !hasData(m.wrote("value")) && words.Contains(string(thing.Said[0].Name), string(value)) {
		return nil
	}
	return do(&action.Fill{Target: thing, Value: value, Keys: m.said("type", "write", "key")})
}

// slide leaves "I move the card to 3" alone, which is no value to type.
func slide(m match) action.Fragment {
	slider := only(m.thing(), nounIn(action.Slider))
	return when(slider != nil, &action.Fill{Target: slider, Value: m.value()})
}

// fillNamedFirst gives way wherever the last quote could be the field's name.
func fillNamedFirst(m match) action.Fragment {
	written := m.wrote("thing")
	last := written[len(written)-1]
	thing := only(m.thing(), func(d action.Description) bool {
		if d.Quoted {
			return len(d.Within)+len(d.Near) == 0 && (d.Noun != "" || !m.said("as")) && d.Noun != action.Option
		}
		return !last.isLower(looks...)
	})
	return when(thing != nil, &action.Fill{Target: thing, Value: m.value(), Keys: m.said("type")})
}

// chooseNamedFirst leaves `I select the checkbox "Red"` to the rule that picks a thing.
func chooseNamedFirst(m match) action.Fragment {
	kindAlone := only(m.thing(), func(d action.Description) bool { return d.Name == "" || d.Name == "file" })
	return when(kindAlone == nil || m.said("as"), fillNamedFirst(m)...)
}

// fillDescribed reads the words before the value only if they repeat the field's name.
func fillDescribed(m match) action.Fragment {
	field := target(captured[[]action.Description](m, "thing")[1])
	label := m.wrote("thing")
	repeats := slices.ContainsFunc(label, func(t token) bool { return words.Contains(string(field.Said[0].Name), t.text) })
	return when(repeats && !hasData(label) && links(label) == 0, &action.Fill{Target: field, Value: m.value(), Keys: m.said("type")})
}

func typeOn(m match) action.Fragment {
	return when(m.value() != "", &action.Type{Target: m.thing(), Value: m.value()})
}

func search(m match) action.Fragment {
	field := m.thing()
	if field == nil {
		field = target([]action.Description{{Name: "search", Noun: action.Field, Word: "field"}})
	}
	return when(hasData(m.wrote("value")), &action.Fill{Target: field, Value: m.value(), Keys: true}, &action.Press{Key: "Enter"})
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

// blur leaves "I leave a review" alone.
func blur(m match) action.Fragment { return when(!m.isIndefinite(), &action.Blur{Target: m.thing()}) }

func choose(m match) action.Fragment {
	options := first[list](m, "values")
	if len(options.values) == 0 {
		options.values = []action.Value{m.value()}
	}
	return when(!options.either, &action.Select{Target: m.thing(), Options: options.values})
}

func setChecked(checked bool) func(match) action.Fragment {
	return func(m match) action.Fragment {
		thing := m.thing()
		if m.Phase == Then && m.said("check") {
			// Here "check" may as well mean "verify".
			thing = only(thing, nounIn(action.Checkbox, action.Radio, action.Box))
		}
		return when(thing != nil && !m.isIndefinite(), &action.SetChecked{Target: thing, Checked: checked, Only: m.said("only")})
	}
}

func upload(m match) action.Fragment {
	field, files := m.thing(), first[list](m, "values")
	if field == nil {
		field = target([]action.Description{fileField()})
	}
	return when(!files.either, &action.Upload{Target: field, Files: files.values})
}
