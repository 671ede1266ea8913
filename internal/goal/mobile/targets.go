package mobile

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/export/maestro"
	"github.com/rote-dev/rote/internal/meaning"
)

// lowerTargets leaves a query as it is worded where Maestro would drop a part of it. The exporter then refuses it.
func lowerTargets(a meaning.Action) error {
	check, isCheck := a.(meaning.Check)
	for _, t := range meaning.Targets(a) {
		q := likeliest(t.Readings())
		quoted := q.Called != "" && !q.Unquoted || q.Noun == meaning.Words
		if quoted && (q.Within != nil || q.Near != nil) {
			return &maestro.Inexpressible{
				Cause:  "Maestro cannot tell what is inside or next to something, as in " + q.String() + ".",
				Remedy: `Use a text that is on the screen once, an id, or a position: the second "Add" button.`,
			}
		}
		if isCheck && (len(q.Where) > 0 || quoted && needsItsKind(q)) || quoted && len(q.Where) > 0 {
			*t = *q
			continue
		}
		// That some unquoted words are absent may only mean that they are not the app's.
		own, ok := targetOf(q)
		if ok && (!q.Unquoted || q.Noun != "" && english.IsLabel(q.Called) || !isCheck || !check.Negated()) {
			*t = own
		} else if mayBeGoal(a) {
			return &Error{Cause: "Maestro has no page to inspect, so rote cannot tell what " + q.String() + " is.", Try: nameIt, Goal: true}
		}
	}
	return nil
}

// needsItsKind reports whether a check of the thing says more than one of its name would.
func needsItsKind(q *meaning.Query) bool {
	return q.Noun == "" && q.Word != "" || q.Noun == meaning.Message || q.Noun == meaning.Toast
}

// mayBeGoal keeps from a model the checks that it could only water down, such as a count.
func mayBeGoal(a meaning.Action) bool {
	switch a := a.(type) {
	case *meaning.Claim:
		f, _ := a.Sole()
		isCount := a.Negated() && a.Target.Called == "" && (a.Target.Noun == meaning.Item || a.Target.Noun == meaning.Row)
		return f.State != "" || !isCount && len(a.That) == 0 && (a.Quantifier == meaning.Some || a.Quantifier == meaning.No)
	case meaning.Check, *meaning.Hover, *meaning.Drag, *meaning.Upload, *meaning.Remember:
		return false
	}
	return true
}

// likeliest takes "Save button" for a button called Save. In a browser, the page would decide.
func likeliest(readings []*meaning.Query) *meaning.Query {
	if at := slices.IndexFunc(readings, func(q *meaning.Query) bool { return q.Focused }); at >= 0 {
		return readings[at]
	}
	if first := readings[0]; first.Unquoted && first.Noun == "" {
		for _, q := range readings {
			isControl := slices.Contains([]meaning.Noun{meaning.Button, meaning.Field, meaning.Checkbox, meaning.Dropdown, meaning.Tab}, q.Noun)
			if isControl && strings.HasSuffix(string(first.Called), " "+cmp.Or(string(q.Word), string(q.Noun))) {
				return q
			}
		}
	}
	return readings[0]
}

var idSelector = regexp.MustCompile(`^(?:#|id=)([\w.-]+)$`)

func targetOf(q *meaning.Query) (meaning.Query, bool) {
	t := meaning.Query{Nth: q.Nth, Focused: q.Focused, TestID: q.TestID}
	name := cmp.Or(q.Called, q.Label, q.Placeholder)
	switch id := idSelector.FindStringSubmatch(string(q.CSS + q.Attribute)); {
	case saysMore(*q), id == nil && q.Attribute != "", q.Noun == meaning.Row, q.Noun == meaning.Dialog:
		return t, false
	case id != nil:
		t.TestID, t.Name, t.Mentions = meaning.Value(id[1]), name, q.Mentions
	case q.CSS != "":
		t.CSS = q.CSS
	case q.Mentions != "":
		t.Mentions = q.Mentions
		return t, name == "" && (q.Noun == "" || q.Noun == meaning.Words)
	case name == "":
		return t, t.Focused || t.TestID != ""
	case !q.Unquoted, english.IsLabel(name) && !slices.Contains([]meaning.Noun{meaning.Icon, meaning.Image, meaning.Message, meaning.Toast, meaning.Element}, q.Noun):
		t.Name = name
	case q.Noun == meaning.Field && english.IsLabel(meaning.Value(strings.ToUpper(string(name)))):
		// "The email field" names its label, where "the blue button" describes.
		t.Name = name
	default:
		return t, false
	}
	return t, true
}

// saysMore reports whether a query holds anything besides a kind, its words, an id and a position.
func saysMore(q meaning.Query) bool {
	names := q.Called + q.Label + q.Placeholder
	several := names != cmp.Or(q.Called, q.Label, q.Placeholder)
	q.Noun, q.Word, q.Called, q.Label, q.Placeholder, q.Unquoted = "", "", "", "", "", false
	q.Nth, q.Focused, q.CSS, q.Attribute, q.TestID, q.Mentions = 0, false, "", "", "", ""
	q.Else, q.Written = nil, ""
	return several || !reflect.ValueOf(q).IsZero()
}
