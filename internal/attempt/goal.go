package attempt

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/replay"
)

// pursue carries out a step that the grammar cannot: as the same sentence is carried out
// elsewhere, or else by the model. It returns unread if there is neither. first is nil if the grammar has no reading.
func (a *attempt) pursue(ctx context.Context, i int, first *goal.FirstReading, unread error) (performed, error) {
	s := a.job.Units[i].Sentence
	if english.NeedsPhone(s) {
		return performed{}, onlyOnPhone()
	}
	fresh := a.kit.Compiler.goals.offers(s)
	offers := fresh
	if !a.kit.Policy.Recompile || a.kit.Compiler.Model == nil {
		offers = slices.Concat(a.kit.Compiler.Library.Offers(s), fresh)
	}
	if done, adopted, err := a.adopt(ctx, s, offers); adopted {
		return done, err
	}
	if a.kit.Compiler.Model == nil {
		return performed{}, a.withModelHint(unread)
	}
	release, err := a.kit.Compiler.goals.takeTurn(ctx, s)
	if err != nil {
		return performed{}, err
	}
	defer release()
	if done, adopted, err := a.adopt(ctx, s, a.kit.Compiler.goals.offers(s)[len(fresh):]); adopted {
		return done, err
	}
	done, err := a.askModel(ctx, i, first)
	if err == nil {
		a.kit.Compiler.goals.add(*done.entry)
	} else if first != nil {
		err = bothReadings(first.Stop, err)
	}
	return done, err
}

func (a *attempt) askModel(ctx context.Context, i int, first *goal.FirstReading) (performed, error) {
	sentences := a.job.Feature.Locked[a.job.Place].Steps
	a.player.Begin(inputsOf(sentences[i], nil))
	compiled, err := a.kit.Compiler.Model.Compile(ctx, a.player, a.keeper, goal.Step{Sentence: sentences[i], Before: sentences[:i], After: sentences[i+1:], First: first, Saw: a.sawPage(i)})
	done := performed{source: event.FromModel, fragment: compiled.Fragment, inferred: compiled.Inferred, usage: compiled.Usage}
	if err != nil {
		return done, err
	}
	entry := lock.NewEntry(sentences[i], event.FromModel, compiled.Fragment, append(compiled.Slots, a.passwords(sentences[i])...))
	entry.Inferred, entry.OnlyHere = compiled.Inferred, compiled.OnlyHere
	done.entry = &entry
	return done, nil
}

// adopt tries the fragments that the same sentence has elsewhere. One that has done nothing
// gives way to the next if its target is not on this page, or if its check is only a model's guess.
func (a *attempt) adopt(ctx context.Context, s english.Sentence, offers []lock.Hit) (done performed, adopted bool, err error) {
	for _, hit := range offers {
		before := a.player.Actions()
		done, err = a.replay(ctx, s, hit)
		stop, stopped := errors.AsType[*replay.Error](err)
		if stopped && a.player.Actions() == before && stop.Kind != replay.Obstructed && (stop.Target != nil || stop.Kind == replay.Unclear || hit.Inferred) {
			continue
		}
		if stopped && stop.Kind == replay.Missing {
			stop.Try = "--recompile, if the actions recorded for this step in another scenario do not suit this page"
		}
		done.entry = &hit.Entry
		return done, true, err
	}
	return performed{}, false, nil
}

func (a *attempt) withModelHint(err error) error {
	if stop, ok := errors.AsType[*replay.Error](err); ok && a.kit.Compiler.ModelRemedy != "" {
		stop.Try = strings.TrimPrefix(stop.Try+". Or "+a.kit.Compiler.ModelRemedy, ". Or ")
	} else if ok && stop.Try != "" {
		stop.Try += fmt.Sprintf(". Or let a model work it out: --model %s", a.kit.Compiler.ModelHint)
	}
	return err
}

// mayInfer reports whether this step or a later one has or could get an inferred check, which must be compared with the page before.
func (a *attempt) mayInfer(from int) bool {
	for i := from; i < len(a.job.Units); i++ {
		hit, locked := a.job.Lookup(i)
		compiles := !a.kit.Policy.Frozen && a.job.Units[i].Do == nil && (!locked || a.kit.Policy.Recompile)
		if hit.Inferred || compiles && (a.kit.Compiler.Model != nil || len(a.kit.Compiler.Library.Offers(a.job.Units[i].Sentence)) > 0) {
			return true
		}
	}
	return false
}

// onlyOnPhone stops a step that a browser cannot carry out, and that no model may imitate.
func onlyOnPhone() error {
	return &replay.Error{Kind: replay.Unclear, Final: true, Failure: event.Failure{
		Cause: "This step needs a phone, and this run is in a browser.",
		Try:   "--target maestro, or tagging the scenario and leaving it out here with --tags",
	}}
}
