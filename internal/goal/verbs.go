package goal

import (
	"cmp"
	"strconv"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// operands are the parts of a move, found and checked.
type operands struct {
	target, to *meaning.Query
	value      meaning.Value
	values     []meaning.Value
	test       string
	table      [][]meaning.Value
}

func (o operands) expectation(usual meaning.Match) meaning.Expectation {
	return meaning.Expectation{Match: cmp.Or(meaning.Match(o.test), usual), Value: o.value}
}

// all returns the move's values, however it gave them.
func (o operands) all() []meaning.Value {
	if o.value == "" {
		return o.values
	}
	return append([]meaning.Value{o.value}, o.values...)
}

// verb is one thing that a model can do. Each is an action of the vocabulary.
type verb struct {
	name, help string
	purpose    meaning.Purpose
	build      func(operands) meaning.Action
}

type built = meaning.Action

var verbs = []verb{
	{"click", "", meaning.ToClick, func(o operands) built { return &meaning.Click{Target: o.target} }},
	{"double_click", "", meaning.ToClick, func(o operands) built { return &meaning.Click{Target: o.target, Double: true} }},
	{"right_click", "", meaning.ToClick, func(o operands) built { return &meaning.Click{Target: o.target, Right: true} }},
	{"hover", "", meaning.ToLook, func(o operands) built { return &meaning.Hover{Target: o.target} }},
	{"fill", "replace a field's text, or set a checkbox by the step's yes or no", meaning.ToFill, func(o operands) built { return &meaning.Fill{Target: o.target, Value: o.value} }},
	{"type", "add text key by key", meaning.ToFill, func(o operands) built { return &meaning.Type{Target: o.target, Value: o.value} }},
	{"clear", "", meaning.ToFill, func(o operands) built { return &meaning.Clear{Target: o.target} }},
	{"blur", "", meaning.ToFill, func(o operands) built { return &meaning.Blur{Target: o.target} }},
	{"select", "choose by label in any dropdown; a multi-select keeps its earlier choices", meaning.ToChoose, func(o operands) built { return &meaning.Select{Target: o.target, Options: o.all()} }},
	{"deselect", "take a choice out of a multi-select, by label", meaning.ToChoose, func(o operands) built { return &meaning.Deselect{Target: o.target, Options: o.all()} }},
	{"tick", "", meaning.ToToggle, func(o operands) built { return &meaning.SetChecked{Target: o.target, Checked: true} }},
	{"untick", "", meaning.ToToggle, func(o operands) built { return &meaning.SetChecked{Target: o.target} }},
	{"expand", "", meaning.ToClick, func(o operands) built { return &meaning.SetExpanded{Target: o.target, Expanded: true} }},
	{"collapse", "", meaning.ToClick, func(o operands) built { return &meaning.SetExpanded{Target: o.target} }},
	{"press", "a key such as Enter or Control+A, in the element or else at the focus", meaning.ToLook, func(o operands) built {
		key, _ := english.KeyName(string(o.value))
		return &meaning.Press{Target: o.target, Key: key}
	}},
	{"scroll", "to the element, or with value top, bottom, up or down", meaning.ToLook, func(o operands) built { return &meaning.Scroll{Target: o.target, Direction: string(o.value)} }},
	{"drag", "", meaning.ToLook, func(o operands) built { return &meaning.Drag{Target: o.target, To: o.to} }},
	{"upload", "a file that the step names", meaning.ToUpload, func(o operands) built { return &meaning.Upload{Target: o.target, Files: o.all()} }},
	{"go_to", "only when no control leads there", "", func(o operands) built { return &meaning.GoTo{URL: o.value} }},
	{"back", "", "", func(operands) built { return &meaning.Back{} }},
	{"forward", "", "", func(operands) built { return &meaning.Forward{} }},
	{"reload", "", "", func(operands) built { return &meaning.Reload{} }},
	{"accept_dialog", "a native one, with value for a prompt", "", func(o operands) built { return &meaning.AnswerDialog{Accept: true, Text: o.value} }},
	{"dismiss_dialog", "", "", func(operands) built { return &meaning.AnswerDialog{} }},
	{"switch_tab", "value new or previous", "", func(o operands) built { return &meaning.SwitchTab{To: cmp.Or(string(o.value), "new")} }},
	{"close_tab", "", "", func(operands) built { return &meaning.CloseTab{} }},
	{"wait", "the seconds that the step gives", "", func(o operands) built {
		seconds, _ := strconv.ParseFloat(string(o.value), 64)
		return &meaning.Wait{Seconds: seconds}
	}},
	{"screenshot", "", "", func(o operands) built { return &meaning.Screenshot{Name: o.value} }},
	{"remember", "the element's text, under the one-word name in value", meaning.ToRead, func(o operands) built { return &meaning.Remember{Target: o.target, As: string(o.value)} }},
	{"fail", "with the step's message in value", "", func(o operands) built { return &meaning.Fail{Message: o.value} }},

	{"expect_text", "in the element, or else on the page; test contains, is, starts or ends", meaning.ToRead, func(o operands) built {
		return meaning.That(o.target, meaning.Filter{Test: o.text(meaning.Contains)})
	}},
	{"expect_visible", "", meaning.ToLook, func(o operands) built { return meaning.There(o.target) }},
	{"expect_value", "of a field", meaning.ToRead, func(o operands) built {
		return meaning.That(o.target, meaning.Filter{Part: meaning.PartValue, Test: o.text(meaning.Is)})
	}},
	{"expect_state", "value enabled, disabled, checked, unchecked, selected, active, focused, expanded, collapsed, empty, editable, read-only, required, invalid, bold, italic or underlined", meaning.ToLook, func(o operands) built {
		return meaning.That(o.target, meaning.Filter{State: string(o.value)})
	}},
	{"expect_attribute", "values holds its name and its value", meaning.ToLook, attributeClaim},
	{"expect_number", "the one number in the element; test exactly, at_least, at_most, more_than or less_than", meaning.ToRead, func(o operands) built {
		return meaning.That(o.target, meaning.Filter{Test: o.quantity()})
	}},
	{"expect_count", "the items of the list or table in element", meaning.ToScope, func(o operands) built {
		return meaning.HowMany(o.target, o.quantity())
	}},
	{"expect_list", "the items of the list in element, or the cells of the column in name; test equals, includes, only, all, ascending or descending", meaning.ToScope, listClaim},
	{"expect_table", "has the rows of the step's table; test includes or exactly", meaning.ToRead, tableClaim},
	{"expect_url", "test contains, is or ends", "", func(o operands) built {
		return &meaning.URL{Expectation: o.expectation(meaning.Contains), PathOnly: true}
	}},
	{"expect_title", "of the tab", "", func(o operands) built { return &meaning.Title{Expectation: o.expectation(meaning.Contains)} }},
	{"expect_download", "of the file named in value, or of any", "", func(o operands) built { return &meaning.Download{Name: o.value} }},
	{"expect_dialog", "the message of a native one", "", func(o operands) built {
		return &meaning.DialogText{Match: cmp.Or(meaning.Match(o.test), meaning.Contains), Value: o.value}
	}},
	{"expect_clipboard", "test contains, is, starts or ends", "", func(o operands) built { return &meaning.Clipboard{Expectation: o.expectation(meaning.Contains)} }},
	{"expect_clean_console", "", "", func(operands) built { return &meaning.NoConsoleErrors{} }},
}

var kinds = []meaning.Noun{meaning.Button, meaning.Link, meaning.Field, meaning.Checkbox, meaning.Option, meaning.Tab, meaning.Heading, meaning.Dialog, meaning.Section, meaning.Column}

func kindNames() []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = string(kind)
	}
	return names
}
