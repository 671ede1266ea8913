// Package mobile turns sentences into fragments for a phone. There is no page to try them on:
// the grammar reads what names its words, and a model is asked once a feature for the rest.
package mobile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export/maestro"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/phrase"
)

// Error says why a sentence has no fragment.
type Error struct {
	Cause, Try string
	// Goal says that the sentence is one for a model. Any other is understood, and Maestro cannot do it.
	Goal bool
}

func (e *Error) Error() string { return e.Cause }

const nameIt = `naming what is on screen, as in: I tap "Save"; I type "Ada" into "Name"; I should see "Saved"`

// ByGrammar returns the entry for a sentence's best reading. Its error is an *Error.
func ByGrammar(s phrase.Sentence, isSecret func(string) bool) (lock.Entry, error) {
	readings, err := phrase.ReadForPhone(s)
	if err != nil {
		return lock.Entry{}, &Error{Cause: err.Error(), Try: nameIt, Goal: true}
	}
	// Only a browser has native dialogs, so a sentence that can mean the app's own does.
	best := max(slices.IndexFunc(readings, func(f action.Fragment) bool { return !slices.ContainsFunc(f, isTentative) }), 0)
	fragment, err := lower(readings[best])
	if err == nil {
		err = maestro.Express(fragment)
	}
	if why, ok := errors.AsType[*maestro.Inexpressible](err); ok {
		err = Refused(why.Cause, why.Remedy)
	}
	if err != nil {
		return lock.Entry{}, err
	}
	entry := lock.NewEntry(s, event.FromGrammar, fragment, slices.DeleteFunc(valuesOf(s), func(text string) bool {
		return !isSecret(text) && !slices.Contains(phrase.Passwords(s), text)
	}))
	entry.Target = lock.Maestro
	return entry, nil
}

// Refused words an exporter's refusal as a step's failure.
func Refused(cause, remedy string) *Error { return &Error{Cause: cause + " " + remedy} }

// valuesOf returns every text of a step that could be a slot.
func valuesOf(s phrase.Sentence) []string {
	values := slices.Concat(s.Table...)
	for _, slot := range phrase.Slots(s) {
		values = append(values, slot.Text)
	}
	if s.DocString != nil {
		values = append(values, *s.DocString)
	}
	return values
}

func isTentative(a action.Action) bool {
	switch a := a.(type) {
	case *action.DialogText:
		return a.Tentative
	case *action.Response:
		return a.Tentative
	}
	return false
}

// lower turns the descriptions of a reading into targets, from their words alone.
func lower(reading action.Fragment) (action.Fragment, error) {
	var out action.Fragment
	for _, a := range reading {
		a = action.Clone(a)
		err := lowerTargets(a)
		switch a := a.(type) {
		case *action.GoTo:
			if a.URL == "./" {
				out = append(out, &action.Launch{})
				continue
			}
		case *action.If:
			var faults [3]error
			a.Check, faults[0] = lower(a.Check)
			a.Then, faults[1] = lower(a.Then)
			a.Else, faults[2] = lower(a.Else)
			err = errors.Join(faults[:]...)
		case *action.Select:
			// A phone's picker opens at a tap, and its option is tapped in turn.
			if out = append(out, &action.Click{Target: a.Target}); err != nil {
				return nil, err
			}
			for _, option := range a.Options {
				out = append(out, &action.Click{Target: &action.Target{Name: option}})
			}
			continue
		}
		if err != nil {
			return nil, err
		}
		out = append(out, a)
	}
	return out, nil
}

func lowerTargets(a action.Action) error {
	check, isCheck := a.(action.Check)
	for _, t := range action.Targets(a) {
		if len(t.Said) == 0 {
			continue
		}
		d := likeliest(t.Said)
		if len(d.Within)+len(d.Near) > 0 && d.Quoted {
			return &maestro.Inexpressible{
				Cause:  "Maestro cannot tell what is inside or next to something, as in " + d.String() + ".",
				Remedy: `Use a text that is on the screen once, an id, or a position: the second "Add" button.`,
			}
		}
		// That some unquoted words are absent may only mean that they are not the app's.
		own, ok := targetOf(d)
		if ok && (d.Quoted || d.Noun != "" && phrase.IsLabel(d.Name) || !isCheck || !check.Negated()) {
			*t = own
		} else if mayBeGoal(a) {
			return &Error{Cause: "With no page to look at, there is no telling what " + d.String() + " is.", Try: nameIt, Goal: true}
		}
	}
	return nil
}

// mayBeGoal keeps from a model the checks that it could only water down, such as a count.
func mayBeGoal(a action.Action) bool {
	switch a.(type) {
	case *action.Visible, *action.State:
		return true
	case action.Check, *action.Hover, *action.Drag, *action.Upload, *action.Remember:
		return false
	}
	return true
}

// likeliest takes "Save button" for a button called Save. In a browser, the page would decide.
func likeliest(readings []action.Description) action.Description {
	if at := slices.IndexFunc(readings, func(d action.Description) bool { return d.Focused }); at >= 0 {
		return readings[at]
	}
	if first := readings[0]; !first.Quoted && first.Noun == "" {
		for _, d := range readings {
			if slices.Contains([]action.Noun{action.Button, action.Field, action.Checkbox, action.Dropdown, action.Tab}, d.Noun) && strings.HasSuffix(string(first.Name), " "+d.Word) {
				return d
			}
		}
	}
	return readings[0]
}

var idSelector = regexp.MustCompile(`^css=#([\w.-]+)$`)

func targetOf(d action.Description) (action.Target, bool) {
	t := action.Target{Nth: d.Nth, Focused: d.Focused}
	name := string(d.Name)
	switch id := idSelector.FindStringSubmatch(name); {
	case len(d.Within)+len(d.Near) > 0, d.Holding != "", d.Noun == action.Row, d.Noun == action.Dialog:
		return t, false
	case id != nil:
		t.TestID = action.Value(id[1])
	case d.Quoted && (strings.HasPrefix(name, "css=") || strings.HasPrefix(name, "xpath=")):
		t.CSS = d.Name[strings.Index(name, "=")+1:]
	case d.Quoted, phrase.IsLabel(d.Name) && !slices.Contains([]action.Noun{action.Icon, action.Image, action.Message, action.Toast, action.Element}, d.Noun):
		t.Name = d.Name
	case d.Noun == action.Field && phrase.IsLabel(action.Value(strings.ToUpper(name))):
		// "The email field" names its label, where "the blue button" describes.
		t.Name = d.Name
	default:
		return t, d.Focused && name == ""
	}
	return t, true
}
