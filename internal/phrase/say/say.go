// Package say writes stored actions as sentences. It is the grammar the other way round.
package say

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/phrase"
)

// Step returns a step for a stored action, in words that the grammar reads. It is false for an action that has none.
func Step(a action.Action) (phrase.Sentence, bool) {
	if check, ok := a.(action.Check); ok {
		text := sayCheck(check)
		return phrase.Sentence{Phase: phrase.Then, Text: text}, text != ""
	}
	s := phrase.Sentence{Phase: phrase.When, Text: sayAction(a)}
	if value := typedBy(a); !isQuotable(value) {
		lead, _, _ := strings.Cut(s.Text, " "+quoted(value))
		s.Text, s.DocString = lead+":", new(string(value))
		if typed, ok := a.(*action.Type); ok && typed.Target != nil {
			s.Text = "I fill in " + sayTarget(typed.Target) + " with:"
		}
	}
	return s, s.Text != ""
}

func typedBy(a action.Action) action.Value {
	switch a := a.(type) {
	case *action.Fill:
		return a.Value
	case *action.Type:
		return a.Value
	}
	return ""
}

func sayAction(a action.Action) string {
	switch a := a.(type) {
	case *action.Click:
		return "I " + either(a.Double, "double-", either(a.Right, "right-", "")) + "click " + sayTarget(a.Target)
	case *action.Hover:
		return "I hover over " + sayTarget(a.Target)
	case *action.Fill:
		return "I fill in " + sayTarget(a.Target) + " with " + quoted(a.Value)
	case *action.Type:
		return "I type " + quoted(a.Value) + sayPlace(" into ", a.Target)
	case *action.Select:
		return "I select " + allQuoted(a.Options) + " from " + sayTarget(a.Target)
	case *action.SetChecked:
		return "I " + either(a.Checked, "tick ", "untick ") + sayTarget(a.Target)
	case *action.SetExpanded:
		return "I " + either(a.Expanded, "expand ", "collapse ") + sayTarget(a.Target)
	case *action.Press:
		return "I press the " + strings.ReplaceAll(string(a.Key), "ControlOrMeta", "Ctrl") + " key" + sayPlace(" in ", a.Target)
	case *action.Drag:
		return "I drag " + sayTarget(a.Target) + " to " + sayTarget(a.To)
	case *action.Upload:
		return "I upload " + allQuoted(a.Files) + " to " + sayTarget(a.Target)
	case *action.Scroll:
		return "I scroll " + either(a.Direction == "top" || a.Direction == "bottom", "to the ", "") + a.Direction
	case *action.GoTo:
		return "I open " + quoted(a.URL)
	case *action.Back:
		return "I go back"
	case *action.Reload:
		return "I reload the page"
	case *action.AnswerDialog:
		return either(a.Text != "", "I answer the prompt with "+quoted(a.Text), "I "+either(a.Accept, "accept", "dismiss")+" the confirmation dialog")
	case *action.SwitchTab:
		return "I switch to the " + a.To + " tab"
	case *action.CloseTab:
		return "I close the tab"
	case *action.Wait:
		return fmt.Sprintf("I wait %g seconds", a.Seconds)
	}
	return ""
}

func sayCheck(c action.Check) string {
	should := either(c.Negated(), " should not ", " should ")
	switch c := c.(type) {
	case *action.Text:
		if c.Target == nil && c.Match == action.Contains {
			return "I" + should + "see " + quoted(c.Value)
		}
		return sayTarget(c.Target) + should + sayExpectation(c.Expectation)
	case *action.FieldValue:
		return "the value of " + sayTarget(c.Target) + should + sayExpectation(c.Expectation)
	case *action.State:
		return sayTarget(c.Target) + should + "be " + c.Is
	case *action.Number:
		return sayTarget(c.Target) + should + "be " + c.Bound()
	case *action.Count:
		return sayTarget(c.Target.Within) + should + "have " + c.Bound() + either(c.Target.Within != nil && c.Target.Within.Role == "table", " rows", " items")
	case *action.List:
		return sayList(c, should)
	case *action.URL:
		return "the URL" + should + sayExpectation(c.Expectation)
	case *action.Title:
		return "the page title" + should + sayExpectation(c.Expectation)
	case *action.DialogText:
		return "the alert" + should + either(c.Value == "", "appear", sayExpectation(action.Expectation{Match: c.Match, Value: c.Value}))
	case *action.Download:
		return either(c.Name == "", "a "+either(c.Extension == "", "", strings.ToUpper(string(c.Extension))+" ")+"file", "the file "+quoted(c.Name)) + should + "be downloaded"
	case *action.Response:
		return fmt.Sprintf("the %s request to %s%sreturn %s", c.Method, quoted(c.URL), should, c.Status)
	case *action.NoConsoleErrors:
		return "there should be no console errors"
	}
	return ""
}

func sayList(c *action.List, should string) string {
	list := sayTarget(c.Target)
	if c.Target.Role == action.RoleItem && c.Target.Column == "" {
		list = sayTarget(c.Target.Within)
	}
	switch c.Test {
	case action.ListAscending, action.ListDescending:
		return list + should + "be sorted in " + c.Test + " order"
	case action.ListAll:
		return "every " + either(c.Target.Column == "", "item", "cell") + " in " + list + should + "contain " + allQuoted(c.Values)
	case action.ListOnly:
		return list + should + "only contain " + allQuoted(c.Values)
	}
	return list + should + "contain " + allQuoted(c.Values) + either(c.Test == action.ListEquals, " in this order", "")
}

func sayExpectation(e action.Expectation) string {
	return cmp.Or(map[action.Match]string{action.Contains: "contain", action.Starts: "start with", action.Ends: "end with", action.Pattern: "match"}[e.Match], "be") + " " + quoted(e.Value)
}

func either(condition bool, then, otherwise string) string {
	if condition {
		return then
	}
	return otherwise
}

func isQuotable(v action.Value) bool {
	return !strings.ContainsAny(string(v), "\r\n") && (!strings.ContainsAny(string(v), `"“”`) || !strings.ContainsAny(string(v), `'‘’`))
}

// quoted may simplify a name that has both kinds of quotes. The lock entry has it whole.
func quoted(v action.Value) string {
	text := string(v)
	if !isQuotable(v) {
		text = strings.NewReplacer(`"`, `'`, "“", "'", "”", "'").Replace(strings.Join(strings.Fields(text), " "))
	}
	return either(strings.ContainsAny(text, `"“”`), `'`+text+`'`, `"`+text+`"`)
}

func allQuoted(values []action.Value) string {
	var texts []string
	for v := range slices.Values(values) {
		texts = append(texts, quoted(v))
	}
	if last := len(texts) - 1; last > 0 {
		return strings.Join(texts[:last], ", ") + " and " + texts[last]
	}
	return strings.Join(texts, "")
}
