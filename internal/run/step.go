package run

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/compile"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/phrase"
	"github.com/rote-dev/rote/internal/replay"
)

// performed is how a step was carried out.
type performed struct {
	source   event.Source
	fragment action.Fragment
	// entry is set when the step had none, or is to get another.
	entry *lock.Entry
}

// perform takes a step from the lock file or, failing that, works it out.
func (a *attempt) perform(ctx context.Context, i int) (performed, error) {
	s := a.Steps[i].Sentence
	if pin, ok := a.pin(i); ok && !a.Recompile {
		return a.replay(ctx, s, pin)
	}
	if a.Frozen {
		return performed{}, &replay.Error{Kind: replay.Unclear, Failure: event.Failure{
			Cause: "The lock file has no entry for this step, and --frozen compiles nothing.",
			Try:   "running once without --frozen, and committing " + a.feature.lock.Path,
		}}
	}
	a.player.Begin(inputsOf(s, nil))
	before := a.player.Actions()
	fragment, err := compile.ByGrammar(ctx, a.player, s)
	if err == nil {
		return performed{event.FromGrammar, fragment, new(a.entryFor(s, event.FromGrammar, fragment))}, nil
	}
	if isUnclear(err) && a.player.Actions() == before {
		if done, adopted, err := a.adopt(ctx, s); adopted {
			return done, err
		}
	}
	if len(fragment) == 0 {
		return performed{}, err
	}
	return performed{source: event.FromGrammar, fragment: fragment}, err
}

func isUnclear(err error) bool {
	stop, ok := errors.AsType[*replay.Error](err)
	return ok && (stop.Kind == replay.Unclear || stop.Kind == replay.Ambiguous)
}

func inputsOf(s phrase.Sentence, slots []action.Value) replay.Inputs {
	inputs := replay.Inputs{Slots: slots}
	for _, row := range s.Table {
		cells := make([]action.Value, len(row))
		for i, cell := range row {
			cells[i] = action.Written(cell)
		}
		inputs.Table = append(inputs.Table, cells)
	}
	return inputs
}

func (a *attempt) replay(ctx context.Context, s phrase.Sentence, pin lock.Pin) (performed, error) {
	a.player.Begin(inputsOf(s, pin.Slots))
	return performed{source: event.FromLock, fragment: pin.Do}, a.player.Play(ctx, pin.Do)
}

// adopt tries the fragments that the same sentence has elsewhere in the project. One
// whose first target is not on this page has done nothing, and gives way to the next.
func (a *attempt) adopt(ctx context.Context, s phrase.Sentence) (done performed, adopted bool, err error) {
	for _, pin := range a.library.Offers(s) {
		before := a.player.Actions()
		done, err = a.replay(ctx, s, pin)
		stop, stopped := errors.AsType[*replay.Error](err)
		if !stopped || stop.Target == nil || stop.Kind == replay.Obstructed || a.player.Actions() != before {
			done.entry = &pin.Entry
			return done, true, err
		}
	}
	return performed{}, false, nil
}

// entryFor makes a slot of each password, so that the lock file does not hold it.
func (a *attempt) entryFor(s phrase.Sentence, by event.Source, f action.Fragment) lock.Entry {
	return lock.NewEntry(s, by, f, a.player.Passwords())
}

// learn notes a passed step's new entry, unless the lock file must not hold it.
func (a *attempt) learn(i int, done performed) {
	if done.entry != nil {
		if fault := a.unstorable(*done.entry); fault != "" {
			a.note(fmt.Sprintf("Line %d was not stored: %s", a.Steps[i].Line, fault))
		} else {
			a.learned = append(a.learned, lock.Change{Scenario: a.place, Step: i, Entry: *done.entry})
		}
	}
	if len(done.fragment) > 0 && done.fragment[len(done.fragment)-1:].Checks() {
		a.proven = len(a.learned)
	}
}

// unstorable looks for a secret that reached a fragment from the page, or as loose words.
func (a *attempt) unstorable(e lock.Entry) string {
	written := strings.Join(append(slices.Concat(e.Table...), e.Step), "\n")
	encoded, _ := json.Marshal(e.Do) // a fragment always encodes
	if a.secrets.Holds(encoded) && !a.secrets.Holds([]byte(written)) {
		return "what it compiled to holds a secret. Name its target by other words."
	}
	return ""
}
