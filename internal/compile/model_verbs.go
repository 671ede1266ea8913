package compile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/phrase"
)

// operands are the parts of a move, found and checked.
type operands struct {
	target, to *action.Target
	value      action.Value
	values     []action.Value
	test       string
	table      [][]action.Value
}

func (o operands) expectation(usual action.Match) action.Expectation {
	return action.Expectation{Match: cmp.Or(action.Match(o.test), usual), Value: o.value}
}

func (o operands) comparison() action.Comparison {
	return action.Comparison{Is: cmp.Or(strings.TrimPrefix(o.test, "is"), action.Exactly), Number: o.value}
}

// all returns the move's values, however it gave them.
func (o operands) all() []action.Value {
	if o.value == "" {
		return o.values
	}
	return append([]action.Value{o.value}, o.values...)
}

// verb is one thing that a model can do. Each is an action of the vocabulary.
type verb struct {
	name, help string
	purpose    page.Purpose
	build      func(operands) action.Action
}

type built = action.Action

var verbs = []verb{
	{"click", "", page.ToClick, func(o operands) built { return &action.Click{Target: o.target} }},
	{"double_click", "", page.ToClick, func(o operands) built { return &action.Click{Target: o.target, Double: true} }},
	{"right_click", "", page.ToClick, func(o operands) built { return &action.Click{Target: o.target, Right: true} }},
	{"hover", "", page.ToLook, func(o operands) built { return &action.Hover{Target: o.target} }},
	{"fill", "replace a field's text, or set a checkbox by the step's yes or no", page.ToFill, func(o operands) built { return &action.Fill{Target: o.target, Value: o.value} }},
	{"type", "add text key by key", page.ToFill, func(o operands) built { return &action.Type{Target: o.target, Value: o.value} }},
	{"clear", "", page.ToFill, func(o operands) built { return &action.Clear{Target: o.target} }},
	{"blur", "", page.ToFill, func(o operands) built { return &action.Blur{Target: o.target} }},
	{"select", "choose by label in any dropdown", page.ToChoose, func(o operands) built { return &action.Select{Target: o.target, Options: o.all()} }},
	{"tick", "", page.ToToggle, func(o operands) built { return &action.SetChecked{Target: o.target, Checked: true} }},
	{"untick", "", page.ToToggle, func(o operands) built { return &action.SetChecked{Target: o.target} }},
	{"expand", "", page.ToClick, func(o operands) built { return &action.SetExpanded{Target: o.target, Expanded: true} }},
	{"collapse", "", page.ToClick, func(o operands) built { return &action.SetExpanded{Target: o.target} }},
	{"press", "a key such as Enter or Control+A, in the element or else at the focus", page.ToLook, func(o operands) built {
		key, _ := phrase.KeyName(string(o.value))
		return &action.Press{Target: o.target, Key: key}
	}},
	{"scroll", "to the element, or with value top, bottom, up or down", page.ToLook, func(o operands) built { return &action.Scroll{Target: o.target, Direction: string(o.value)} }},
	{"drag", "", page.ToLook, func(o operands) built { return &action.Drag{Target: o.target, To: o.to} }},
	{"upload", "a file that the step names", page.ToUpload, func(o operands) built { return &action.Upload{Target: o.target, Files: o.all()} }},
	{"go_to", "only when no control leads there", 0, func(o operands) built { return &action.GoTo{URL: o.value} }},
	{"back", "", 0, func(operands) built { return &action.Back{} }},
	{"forward", "", 0, func(operands) built { return &action.Forward{} }},
	{"reload", "", 0, func(operands) built { return &action.Reload{} }},
	{"accept_dialog", "a native one, with value for a prompt", 0, func(o operands) built { return &action.AnswerDialog{Accept: true, Text: o.value} }},
	{"dismiss_dialog", "", 0, func(operands) built { return &action.AnswerDialog{} }},
	{"switch_tab", "value new or previous", 0, func(o operands) built { return &action.SwitchTab{To: cmp.Or(string(o.value), "new")} }},
	{"close_tab", "", 0, func(operands) built { return &action.CloseTab{} }},
	{"wait", "the seconds that the step gives", 0, func(o operands) built {
		seconds, _ := strconv.ParseFloat(string(o.value), 64)
		return &action.Wait{Seconds: seconds}
	}},
	{"screenshot", "", 0, func(o operands) built { return &action.Screenshot{Name: o.value} }},
	{"remember", "the element's text, under the one-word name in value", page.ToRead, func(o operands) built { return &action.Remember{Target: o.target, As: string(o.value)} }},
	{"fail", "with the step's message in value", 0, func(o operands) built { return &action.Fail{Message: o.value} }},

	{"expect_text", "in the element, or else on the page; test contains, is, starts or ends", page.ToRead, func(o operands) built {
		return &action.Text{Target: o.target, Expectation: o.expectation(action.Contains)}
	}},
	{"expect_visible", "", page.ToLook, func(o operands) built { return &action.Visible{Target: o.target} }},
	{"expect_value", "of a field", page.ToRead, func(o operands) built {
		return &action.FieldValue{Target: o.target, Expectation: o.expectation(action.Is)}
	}},
	{"expect_state", "value enabled, checked, selected, focused, expanded, empty, editable, required, invalid, bold, italic or underlined", page.ToLook, func(o operands) built {
		return &action.State{Target: o.target, Is: string(o.value)}
	}},
	{"expect_attribute", "values holds its name and its value", page.ToLook, func(o operands) built {
		pair := append(slices.Clone(o.values), "", "")
		return &action.Attribute{Target: o.target, Name: pair[0], Expectation: operands{value: pair[1], test: o.test}.expectation(action.Is)}
	}},
	{"expect_number", "the one number in the element; test exactly, at_least, at_most, more_than or less_than", page.ToRead, func(o operands) built {
		return &action.Number{Target: o.target, Comparison: o.comparison()}
	}},
	{"expect_count", "the items of the list or table in element", page.ToScope, func(o operands) built {
		return &action.Count{Target: o.target, Comparison: o.comparison()}
	}},
	{"expect_list", "the items of the list in element, or the cells of the column in name; test equals, includes, only, all, ascending or descending", page.ToScope, func(o operands) built {
		return &action.List{Target: o.target, Test: cmp.Or(o.test, action.ListIncludes), Values: o.all()}
	}},
	{"expect_table", "has the rows of the step's table; test includes or exactly", page.ToRead, func(o operands) built {
		return &action.Table{Target: o.target, Rows: o.table, Exactly: o.test == action.Exactly || o.test == action.ListEquals}
	}},
	{"expect_url", "test contains, is or ends", 0, func(o operands) built {
		return &action.URL{Expectation: o.expectation(action.Contains), PathOnly: true}
	}},
	{"expect_title", "of the tab", 0, func(o operands) built { return &action.Title{Expectation: o.expectation(action.Contains)} }},
	{"expect_download", "of the file named in value, or of any", 0, func(o operands) built { return &action.Download{Name: o.value} }},
	{"expect_dialog", "the message of a native one", 0, func(o operands) built {
		return &action.DialogText{Match: cmp.Or(action.Match(o.test), action.Contains), Value: o.value}
	}},
	{"expect_clean_console", "", 0, func(operands) built { return &action.NoConsoleErrors{} }},
}

var kinds = []action.Noun{action.Button, action.Link, action.Field, action.Checkbox, action.Option, action.Tab, action.Heading, action.Dialog, action.Section, action.Column}

func kindNames() []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = string(kind)
	}
	return names
}
