// Package say writes stored actions as sentences. It is the grammar the other way round.
package say

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// Step returns a step for a stored action, in words that the grammar reads. It is false for an action that has none.
func Step(a meaning.Action) (english.Sentence, bool) {
	if claim, ok := a.(*meaning.Claim); ok {
		text, table := sayClaim(claim)
		return english.Sentence{Phase: english.Then, Text: text, Table: table}, text != ""
	}
	if check, ok := a.(meaning.Check); ok {
		text := sayCheck(check)
		return english.Sentence{Phase: english.Then, Text: text}, text != ""
	}
	s := english.Sentence{Phase: english.When, Text: sayAction(a)}
	if value := meaning.TypedBy(a); !isQuotable(value) {
		lead, _, _ := strings.Cut(s.Text, " "+quoted(value))
		s.Text, s.DocString = lead+":", new(string(value))
		if targets := meaning.Targets(a); len(targets) > 0 {
			s.Text = "I fill in " + Thing(targets[0]) + " with:"
		}
	}
	return s, s.Text != ""
}

func sayAction(a meaning.Action) string {
	switch a := a.(type) {
	case *meaning.Click:
		held := map[string]string{"Shift": "shift-", "ControlOrMeta": "ctrl-"}[a.Holding]
		return "I " + either(a.Double, "double-", either(a.Right, "right-", held)) + "click " + Thing(a.Target)
	case *meaning.Hover:
		return "I hover over " + Thing(a.Target)
	case *meaning.Fill:
		return sayFill(a)
	case *meaning.Type:
		// Binding makes this of "I type" too, where the field is an editor.
		if a.Target != nil && a.Target.Noun != "" {
			return "I append " + quoted(a.Value) + " to " + Thing(a.Target)
		}
		return "I type " + quoted(a.Value) + sayPlace(" into ", a.Target)
	case *meaning.Select:
		return either(a.Target.Noun == meaning.Menu, "I choose ", "I select ") + either(len(a.Options) == 0, "", allQuoted(a.Options)+" from ") + Thing(a.Target)
	case *meaning.Deselect:
		return "I deselect " + allQuoted(a.Options) + " from " + Thing(a.Target)
	case *meaning.SetChecked:
		if a.Target.Word == "switch" && !a.Only {
			return "I turn " + either(a.Checked, "on ", "off ") + Thing(a.Target)
		}
		return "I " + either(a.Checked, "tick ", "untick ") + either(a.Only, "only ", "") + Thing(a.Target)
	case *meaning.SetExpanded:
		return "I " + either(a.Expanded, "expand ", "collapse ") + Thing(a.Target)
	case *meaning.Press:
		return "I press " + sayKey(a.Key) + sayPlace(" in ", a.Target)
	case *meaning.Drag:
		return "I drag " + Thing(a.Target) + " to " + Thing(a.To)
	case *meaning.Upload:
		return "I upload " + allQuoted(a.Files) + " to " + Thing(a.Target)
	case *meaning.Scroll:
		return sayScroll(a)
	case *meaning.Clear:
		return "I clear " + Thing(a.Target)
	case *meaning.Blur:
		return "I leave " + Thing(a.Target)
	case *meaning.Forward:
		return "I go forward"
	case *meaning.Viewport:
		return fmt.Sprintf("I resize the window to %dx%d", a.Width, a.Height)
	case *meaning.Remember:
		return "I remember " + either(a.Target == nil, quoted(a.Value), Thing(a.Target)) + " as " + quoted(meaning.Value(a.As))
	case *meaning.Screenshot:
		return "I take a screenshot" + either(a.Name == "", "", " named "+quoted(a.Name))
	case *meaning.Request:
		return "I send a " + a.Method + " request to " + quoted(a.URL) + either(a.Body == "", "", " with body "+quoted(a.Body))
	case *meaning.Fail:
		return "I fail with " + quoted(a.Message)
	case *meaning.GoTo:
		return "I open " + quoted(a.URL)
	case *meaning.Back:
		return "I go back"
	case *meaning.Reload:
		return "I reload the page"
	case *meaning.AnswerDialog:
		return either(a.Text != "", "I answer the prompt with "+quoted(a.Text), "I "+either(a.Accept, "accept", "dismiss")+" the confirmation dialog")
	case *meaning.SwitchTab:
		return saySwitch(a)
	case *meaning.CloseTab:
		return "I close the tab"
	case *meaning.Wait:
		return fmt.Sprintf("I wait %g seconds", a.Seconds)
	}
	return ""
}

func sayFill(a *meaning.Fill) string {
	switch {
	case a.Keys:
		return "I type " + quoted(a.Value) + " into " + Thing(a.Target)
	case a.Target.Noun == meaning.Slider:
		return "I set " + Thing(a.Target) + " to " + quoted(a.Value)
	}
	return "I fill in " + Thing(a.Target) + " with " + quoted(a.Value)
}

// sayKey calls a key so unless no button would have its name.
func sayKey(key meaning.Value) string {
	name := strings.ReplaceAll(string(key), "ControlOrMeta", "Ctrl")
	return either(name == "Enter" || name == "Escape" || name == "Tab" || strings.Contains(name[min(len(name), 1):], "+"), name, "the "+either(len(name) == 1 && strings.ContainsAny(name, `,;:.!?'"`), quoted(key), name)+" key")
}

func sayCheck(c meaning.Check) string {
	should := " " + should("", c.Negated())
	switch c := c.(type) {
	case *meaning.URL:
		if c.PathOnly {
			return "I" + should + "be on " + quoted(c.Value)
		}
		return "the URL" + should + sayExpectation(c.Expectation)
	case *meaning.Title:
		return "the page title" + should + sayExpectation(c.Expectation)
	case *meaning.DialogText:
		return "the alert" + should + either(c.Value == "", "appear", sayExpectation(meaning.Expectation{Match: c.Match, Value: c.Value}))
	case *meaning.Download:
		return either(c.Name == "", "a "+either(c.Extension == "", "", strings.ToUpper(string(c.Extension))+" ")+"file", "the file "+quoted(c.Name)) + should + "be downloaded"
	case *meaning.Response:
		return sayResponse(c, should)
	case *meaning.NoConsoleErrors:
		return either(c.Not, "I should see any console errors", "there should be no console errors")
	}
	return ""
}

func sayResponse(c *meaning.Response, should string) string {
	switch {
	case c.URL != "":
		return words("the", c.Method, "request to", quoted(c.URL)) + should + either(c.Status == "", "be sent", "return "+string(c.Status))
	case c.Status != "":
		return "the response status" + should + "be " + string(c.Status)
	}
	return "the response" + should + "contain " + quoted(c.Contains)
}

func sayExpectation(e meaning.Expectation) string {
	return sayTest(meaning.Test{Match: e.Match, Value: e.Value, Cased: e.Cased})
}

func sayScroll(a *meaning.Scroll) string {
	if a.Direction == "" {
		return "I scroll to " + Thing(a.Target)
	}
	return "I scroll" + sayPlace(" ", a.Target) + either(a.Direction == "top" || a.Direction == "bottom", " to the ", " ") + a.Direction
}

func saySwitch(a *meaning.SwitchTab) string {
	switch a.To {
	case "titled":
		return "I switch to the tab titled " + quoted(a.Title)
	case "nth":
		return "I switch to the " + meaning.Position(a.Nth) + " browser tab"
	case "just_opened":
		return "a new tab opens"
	}
	return "I switch to the " + a.To + " tab"
}

func either(condition bool, then, otherwise string) string {
	if condition {
		return then
	}
	return otherwise
}

// isQuotable is false for a last backslash too, which would take the closing quote for text.
func isQuotable(v meaning.Value) bool {
	return !strings.HasSuffix(string(v), `\`) && !strings.ContainsAny(string(v), "\r\n") && (!strings.ContainsAny(string(v), `"“”`) || !strings.ContainsAny(string(v), `'‘’`))
}

// quoted may simplify a name that has both kinds of quotes. The lock entry has it whole.
func quoted(v meaning.Value) string {
	text := string(v)
	if !isQuotable(v) {
		text = strings.NewReplacer(`"`, `'`, "“", "'", "”", "'").Replace(strings.Join(strings.Fields(text), " "))
	}
	return either(strings.ContainsAny(text, `"“”`), `'`+text+`'`, `"`+text+`"`)
}

func allQuoted(values []meaning.Value) string {
	var texts []string
	for v := range slices.Values(values) {
		texts = append(texts, quoted(v))
	}
	if last := len(texts) - 1; last > 0 {
		return strings.Join(texts[:last], ", ") + " and " + texts[last]
	}
	return strings.Join(texts, "")
}
