package attempt

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/settings"
)

// performed is how a step was carried out.
type performed struct {
	source   event.Source
	fragment meaning.Fragment
	// entry is set when the step had none, or is to get another.
	entry    *lock.Entry
	inferred bool
	usage    event.Usage
	slots    []meaning.Value
	heals    []event.Heal
}

// words says what the step did, with the values of its slots in place.
func (p performed) words() []string { return withSlots(p.fragment, p.slots).Strings() }

// perform takes a step from the lock file or, failing that, works it out.
func (a *attempt) perform(ctx context.Context, i int) (performed, error) {
	s := a.job.Units[i].Sentence
	if own := a.job.Units[i].Do; own != nil {
		if a.keeper != nil {
			a.keeper.Begin(heal.Step{Sentence: s})
		}
		return performed{source: event.FromProject, fragment: own}, a.play(ctx, own)
	}
	if hit, ok := a.job.Lookup(i); ok && !a.kit.Policy.Recompile {
		stale := a.staleness(s, hit)
		if stale == nil {
			return a.replayOrHeal(ctx, i, hit)
		}
		if a.kit.Policy.Frozen {
			return performed{}, stale
		}
	}
	if a.kit.Policy.Frozen {
		flag := a.kit.Policy.FrozenBy
		return performed{}, &replay.Error{Kind: replay.Unclear, Failure: event.Failure{
			Cause: "The lock file has no entry for this step, and " + flag + " compiles nothing.",
			Try:   "running once without " + flag + ", and committing " + a.job.Feature.Lock.Path,
		}}
	}
	return a.compile(ctx, i)
}

// compile works a step out by the grammar. One that stops before it has had any effect may be carried out another way.
func (a *attempt) compile(ctx context.Context, i int) (performed, error) {
	s := a.job.Units[i].Sentence
	a.player.Begin(inputsOf(s, nil))
	a.keeper.Begin(heal.Step{Sentence: s, Record: true, ByGrammar: true})
	before := a.player.Actions()
	fragment, err := a.keeper.Compile(ctx, s)
	a.keeper.Begin(heal.Step{Sentence: s, Record: true})
	if err == nil {
		return performed{source: event.FromGrammar, fragment: fragment, entry: new(lock.NewEntry(s, event.FromGrammar, fragment, a.passwords(s)))}, nil
	}
	stopped := performed{}
	if len(fragment) > 0 {
		stopped = performed{source: event.FromGrammar, fragment: fragment}
	}
	stop, ok := errors.AsType[*replay.Error](err)
	if !ok || stop.TimedOut {
		return stopped, err
	}
	actions := a.player.Actions() - before
	if actions == 0 {
		a.offerRewordings(ctx, s, stop)
	}
	// Whatever a model would check in the place of a picture, it would be less.
	if best, _ := english.ReadBest(s); best.HasPicture() {
		return stopped, err
	}
	if actions == 0 && stop.Kind == replay.Unclear && (len(fragment) == 0 || !stop.Final) {
		return a.pursue(ctx, i, a.handOver(ctx, s, fragment, 0, stop), err)
	}
	if actions == 0 && (stop.Kind == replay.Unclear || stop.Kind == replay.Ambiguous) {
		// What a model has picked on another page says nothing of this one. A person's entry may.
		byHand := slices.DeleteFunc(a.kit.Compiler.Library.Offers(s), func(hit lock.Hit) bool { return hit.By == event.FromModel })
		if done, adopted, err := a.adopt(ctx, s, byHand); adopted {
			return done, err
		}
	}
	if first := a.handOver(ctx, s, fragment, actions, stop); first != nil {
		return a.readAgain(ctx, i, first)
	}
	return stopped, err
}

func inputsOf(s english.Sentence, slots []meaning.Value) replay.Inputs {
	return replay.Inputs{Slots: slots, Table: meaning.WrittenTable(s.Table)}
}

func (a *attempt) replay(ctx context.Context, s english.Sentence, hit lock.Hit) (performed, error) {
	a.player.Begin(inputsOf(s, hit.Slots))
	err := a.play(ctx, hit.Do)
	if err == nil && hit.Inferred {
		err = goal.ConfirmInferred(ctx, a.player, s, hit.Do)
	}
	return performed{source: event.FromLock, fragment: hit.Do, inferred: hit.Inferred, slots: hit.Slots}, err
}

// replayOrHeal plays a copy of the entry, since healing changes its targets and other workers may share it.
func (a *attempt) replayOrHeal(ctx context.Context, i int, hit lock.Hit) (performed, error) {
	s := a.job.Units[i].Sentence
	if a.kit.Policy.Frozen {
		return a.replay(ctx, s, hit)
	}
	hit.Do = hit.Do.Clone()
	screenshots, isUnseen := 0, lacksFingerprint(hit.Entry)
	a.keeper.Begin(heal.Step{Sentence: s, Record: isUnseen, Heal: a.kit.Policy.Heal != settings.HealOff, Guess: a.kit.Policy.guess, ByGrammar: hit.By == event.FromGrammar, SaveScreenshot: func(png []byte) string {
		screenshots++
		path, _ := a.kit.Artifacts.Save(a.folder(), fmt.Sprintf("step-%d-heal-%d.png", i+1, screenshots), png) // the heal stands without it
		return path
	}})
	done, err := a.replay(ctx, s, hit)
	mended := a.keeper.Mended()
	done.heals, done.usage = mended.Heals, mended.Usage
	if len(done.heals) > 0 || isUnseen && !lacksFingerprint(hit.Entry) {
		done.entry = &hit.Entry
	}
	return done, err
}

// lacksFingerprint is true of a gesture that a person has recorded. Healing needs one, and only a run can take it.
func lacksFingerprint(e lock.Entry) bool {
	gestures := e.Do.Gestures()
	return e.By == event.FromGrammar && len(e.Do) == 1 && len(gestures) == 1 && e.Do[0] == meaning.Action(gestures[0]) && gestures[0].Remembers().Seen == nil
}

// passwords become slots, so that the lock file does not hold them.
func (a *attempt) passwords(s english.Sentence) []string {
	return slices.Concat(english.Passwords(s), a.player.Passwords(), lineup.LabelledSecrets(s))
}

// withSlots returns a fragment with the values of its slots in place.
func withSlots(f meaning.Fragment, slots []meaning.Value) meaning.Fragment {
	return lock.Hit{Entry: lock.Entry{Do: f}, Slots: slots}.Filled()
}
