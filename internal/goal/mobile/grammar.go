// Package mobile turns sentences into fragments for a phone. There is no page to try them on:
// the grammar reads what names its words, and a model is asked once a feature for the rest.
package mobile

import (
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export/maestro"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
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
func ByGrammar(s english.Sentence, isSecret func(string) bool) (lock.Entry, error) {
	readings, err := english.ReadForPhone(s)
	if err != nil {
		return lock.Entry{}, &Error{Cause: err.Error(), Try: nameIt, Goal: true}
	}
	// Only a browser has native dialogs, so a sentence that can mean the app's own does.
	best := max(slices.IndexFunc(readings, func(f meaning.Fragment) bool { return !slices.ContainsFunc(f, isTentative) }), 0)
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
		return !isSecret(text) && !slices.Contains(english.Passwords(s), text)
	}))
	entry.Runner = lock.Maestro
	return entry, nil
}

// Refused words an exporter's refusal as a step's failure.
func Refused(cause, remedy string) *Error { return &Error{Cause: cause + " " + remedy} }

// valuesOf returns every text of a step that could be a slot.
func valuesOf(s english.Sentence) []string {
	values := slices.Concat(s.Table...)
	for _, slot := range english.Slots(s) {
		values = append(values, slot.Text)
	}
	if s.DocString != nil {
		values = append(values, *s.DocString)
	}
	return values
}

func isTentative(a meaning.Action) bool {
	switch a := a.(type) {
	case *meaning.DialogText:
		return a.Tentative
	case *meaning.Response:
		return a.Tentative
	case *meaning.DownloadHolds:
		return a.Tentative
	}
	return false
}

// lower turns the worded queries of a reading into targets, from their words alone.
func lower(reading meaning.Fragment) (meaning.Fragment, error) {
	var out meaning.Fragment
	for _, a := range reading {
		a = meaning.Clone(a)
		if claim, ok := a.(*meaning.Claim); ok {
			a = maestro.AsScreenText(claim)
		}
		err := lowerTargets(a)
		switch a := a.(type) {
		case *meaning.GoTo:
			if a.URL == "./" {
				out = append(out, &meaning.Launch{})
				continue
			}
		case *meaning.If:
			var faults [3]error
			a.Check, faults[0] = lower(a.Check)
			a.Then, faults[1] = lower(a.Then)
			a.Else, faults[2] = lower(a.Else)
			err = errors.Join(faults[:]...)
		case *meaning.Select:
			// A phone's picker opens at a tap, and its option is tapped in turn.
			if out = append(out, &meaning.Click{Target: a.Target}); err != nil {
				return nil, err
			}
			for _, option := range a.Options {
				out = append(out, &meaning.Click{Target: &meaning.Query{Name: option}})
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
