package run

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/replay"
)

// goals holds what the model has compiled in this run, and has workers that meet the
// same new sentence take turns, so that the second can adopt what the first has paid for.
type goals struct {
	mu      sync.Mutex
	turns   map[string]chan struct{}
	entries []lock.Entry
	// afterWay holds second readings, by the steps that led to them.
	afterWay map[string]lock.Entry
}

// shapeOf is the same for sentences that differ only in their values.
func shapeOf(s english.Sentence) string {
	shape, at := string(s.Phase), 0
	for _, slot := range english.Slots(s) {
		if slot.Quoted {
			shape, at = shape+s.Text[at:slot.Start], slot.End
		}
	}
	return shape + s.Text[at:]
}

func (g *goals) takeTurn(ctx context.Context, s english.Sentence) (release func(), err error) {
	g.mu.Lock()
	turn := g.turns[shapeOf(s)]
	if turn == nil {
		turn = make(chan struct{}, 1)
		g.turns[shapeOf(s)] = turn
	}
	g.mu.Unlock()
	select {
	case turn <- struct{}{}:
		return func() { <-turn }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (g *goals) add(e lock.Entry) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.entries = append(g.entries, e)
}

func (g *goals) offers(s english.Sentence) []lock.Hit {
	g.mu.Lock()
	defer g.mu.Unlock()
	return lock.Offers(g.entries, s)
}

func (g *goals) addAfter(way string, e lock.Entry) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.afterWay == nil {
		g.afterWay = map[string]lock.Entry{}
	}
	e.OnlyHere = false
	g.afterWay[way] = e
}

func (g *goals) offersAfter(way string, s english.Sentence) []lock.Hit {
	g.mu.Lock()
	defer g.mu.Unlock()
	if e, ok := g.afterWay[way]; ok {
		return lock.Offers([]lock.Entry{e}, s)
	}
	return nil
}

// pursue carries out a step that the grammar cannot: as the same sentence is carried out
// elsewhere, or else by the model. It returns unread if there is neither. first is nil if the grammar has no reading.
func (a *attempt) pursue(ctx context.Context, i int, first *goal.FirstReading, unread error) (performed, error) {
	s := a.Steps[i].Sentence
	if english.NeedsPhone(s) {
		return performed{}, onlyOnPhone()
	}
	fresh := a.goals.offers(s)
	offers := fresh
	if !a.Recompile || a.model == nil {
		offers = slices.Concat(a.library.Offers(s), fresh)
	}
	if done, adopted, err := a.adopt(ctx, s, offers); adopted {
		return done, err
	}
	if a.model == nil {
		return performed{}, a.withModelHint(unread)
	}
	release, err := a.goals.takeTurn(ctx, s)
	if err != nil {
		return performed{}, err
	}
	defer release()
	if done, adopted, err := a.adopt(ctx, s, a.goals.offers(s)[len(fresh):]); adopted {
		return done, err
	}
	done, err := a.askModel(ctx, i, first)
	if err == nil {
		a.goals.add(*done.entry)
	} else if first != nil {
		err = bothReadings(first.Stop, err)
	}
	return done, err
}

func (a *attempt) askModel(ctx context.Context, i int, first *goal.FirstReading) (performed, error) {
	sentences := a.feature.scenarios[a.place].Steps
	a.player.Begin(inputsOf(sentences[i], nil))
	compiled, err := a.model.Compile(ctx, a.player, a.keeper, goal.Step{Sentence: sentences[i], Before: sentences[:i], After: sentences[i+1:], First: first, Saw: a.sawPage(i)})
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
			stop.Try = "--recompile, if the moves that this sentence has elsewhere do not suit this page"
		}
		done.entry = &hit.Entry
		return done, true, err
	}
	return performed{}, false, nil
}

func (a *attempt) withModelHint(err error) error {
	if stop, ok := errors.AsType[*replay.Error](err); ok && a.lacksKey {
		stop.Try = strings.TrimPrefix(stop.Try+". Or set "+packKey+", for the model in "+a.pack.SettingsPath, ". Or ")
	} else if ok && stop.Try != "" {
		stop.Try += fmt.Sprintf(". Or let a model work it out: --model %s", a.modelHint)
	}
	return err
}

// mayInfer reports whether this step or a later one has or could get an inferred check, which must be compared with the page before.
func (a *attempt) mayInfer(from int) bool {
	for i := from; i < len(a.Steps); i++ {
		hit, locked := a.lookup(i)
		compiles := !a.Frozen && a.Steps[i].Do == nil && (!locked || a.Recompile)
		if hit.Inferred || compiles && (a.model != nil || len(a.library.Offers(a.Steps[i].Sentence)) > 0) {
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
