package playwright

import (
	"cmp"
	"regexp"

	"github.com/rote-dev/rote/internal/action"
)

func (w *writer) expected(match action.Match, v action.Value) string {
	if cmp.Or(match, action.Is) == action.Is {
		return w.value(v)
	}
	return object(string(match), w.value(v))
}

var wholeNumber = regexp.MustCompile(`^(0|[1-9]\d{0,14})$`)

func (w *writer) number(v action.Value) string {
	return cmp.Or(when(wholeNumber.MatchString(string(v)), string(v)), w.optional(v))
}

func (w *writer) check(c action.Check) string {
	subject := "page"
	if targets := action.Targets(c); len(targets) > 0 {
		subject = call("ui.find", w.target(targets[0]))
	}
	return call("expect", subject) + when(c.Negated(), ".not") + "." + w.matcher(c)
}

func (w *writer) matcher(c action.Check) string {
	switch c := c.(type) {
	case *action.Visible:
		return call("toBeSeen", object("known", when(c.Known, "true")))
	case *action.Text:
		options := object("among", optional(c.Among), "mood", optional(c.Mood))
		if c.Match == action.Contains {
			return call("toShow", w.value(c.Value), options)
		}
		return call("toRead", w.expected(c.Match, c.Value), options)
	case *action.FieldValue:
		return call("toHold", w.expected(c.Match, c.Value))
	case *action.State:
		return call("toBeInState", literal(c.Is))
	case *action.Attribute:
		return call("toBearAttribute", w.value(c.Name), w.expected(c.Match, c.Value))
	case *action.Number:
		return call("toShowNumber", object(c.Is, w.number(c.Number)))
	case *action.Count:
		return call("toCount", object(c.Is, w.number(c.Number)))
	case *action.List:
		var wanted []string
		for _, v := range c.Values {
			wanted = append(wanted, w.expected(c.Match, v))
		}
		return call("toList", literal(c.Test), when(len(wanted) > 0, array(wanted)))
	case *action.Table:
		var rows []string
		for _, row := range c.Rows {
			rows = append(rows, array(w.values(row)))
		}
		return call("toHaveRows", array(rows), object("exactly", when(c.Exactly, "true")))
	case *action.URL:
		return call("toBeAt", w.expected(c.Match, c.Value), object("pathOnly", when(c.PathOnly, "true")))
	case *action.Title:
		return call("toBeTitled", w.expected(c.Match, c.Value))
	case *action.Response:
		return call("toHaveResponse", object("method", optional(c.Method), "url", w.optional(c.URL), "status", w.number(c.Status), "contains", w.optional(c.Contains)))
	case *action.Download:
		if c.Extension != "" {
			return call("toHaveDownloaded", object("name", w.optional(c.Name), "extension", w.value(c.Extension)))
		}
		return call("toHaveDownloaded", w.optional(c.Name))
	case *action.DialogText:
		return call("toHaveShownDialog", when(c.Value != "", w.expected(c.Match, c.Value)))
	case *action.NoConsoleErrors:
		return "toHaveCleanConsole()"
	}
	panic("the export does not know the check " + action.NameOf(c))
}
