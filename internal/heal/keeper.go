// Package heal plays a scenario's steps under watch. It binds new sentences, records what their gestures
// meet and do, and finds a stored target again when that has moved.
package heal

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

// Keeper follows one scenario. It records what new gestures meet and do, finds a stored
// one's target again, and from then on holds every gesture to its recorded effects.
type Keeper struct {
	player *replay.Player
	// model may be nil.
	model *Model

	step   Step
	report Mending
	// first is the scenario's first heal, which any later difference casts doubt on.
	first *repair
	// posts has one for each person's browser.
	posts map[*browser.Session]*post
	// refused is the first write that the guard has stopped.
	refused atomic.Pointer[refusedWrite]
	// recorded holds the watches that have filled in a new gesture's effects.
	recorded []*watch
	// played holds the step's actions that have worked, which a table has played again for each row.
	played []meaning.Action
	// names are those of the pages on which new gestures were recorded.
	names       []artifact.Name
	hasCompiled bool
}

// Step says what to do for one step.
type Step struct {
	english.Sentence
	// Record is for a fragment that is new to this use of the step, and Heal for one from the lock file.
	Record, Heal bool
	// Guess lets Heal try a candidate that only a person can vouch for, and ask no model. Such a heal may only be suggested.
	Guess bool
	// ByGrammar says that the grammar can read the sentence again.
	ByGrammar bool
	// SaveScreenshot keeps the screenshot of a heal, and returns its path.
	SaveScreenshot func(png []byte) string
}

// Mending is what healing has done in a step.
type Mending struct {
	Heals []event.Heal
	Usage event.Usage
	// Guessed says that a guess was tried, and WordingBinds that the step with its label would find the same control.
	Guessed, WordingBinds bool
}

// NewKeeper returns a keeper for the actions that are played through it. The model may be nil.
func NewKeeper(player *replay.Player, model *Model) *Keeper {
	return &Keeper{player: player, model: model, posts: map[*browser.Session]*post{}}
}

// Begin starts a step, or another try at one.
func (k *Keeper) Begin(step Step) {
	k.step, k.report, k.played, k.hasCompiled = step, Mending{}, nil, k.hasCompiled || step.Record
}

// Mended returns what healing has done since Begin.
func (k *Keeper) Mended() Mending { return k.report }

// Play runs a fragment. Its error is a *replay.Error, or the context's.
func (k *Keeper) Play(ctx context.Context, f meaning.Fragment) error {
	for stored, err := range k.player.Unroll(ctx, f) {
		if err == nil {
			err = k.Do(ctx, stored)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Do plays one of the actions that Player.Unroll gives, and heals it if its target is gone.
func (k *Keeper) Do(ctx context.Context, stored meaning.Action) error {
	var err error
	// A target that was there for the row before has not moved, and the fingerprint is of that row.
	if k.step.Heal && !slices.Contains(k.played, stored) {
		err = k.playOrHeal(ctx, stored)
		k.played = append(k.played, stored)
	} else {
		err = k.play(ctx, stored, nil)
	}
	// A write that was stopped explains whatever else went wrong.
	if stop, ok := errors.AsType[*replay.Error](err); err == nil || ok && stop.NotHealed == "" {
		if refused := k.refusedWrite(); refused != nil {
			return refused
		}
	}
	if err != nil {
		return replay.Explain(ctx, stored, err)
	}
	return nil
}

// play ends the watch on the last action just before this one touches the app. onTrial is its repair, if it has one.
func (k *Keeper) play(ctx context.Context, stored meaning.Action, onTrial *repair) error {
	move, err := k.player.Prepare(ctx, stored)
	if err != nil {
		return err
	}
	if move.Acts {
		if err := k.endWatch(ctx); err != nil {
			return err
		}
		if k.first != nil {
			if err := k.guard(ctx); err != nil {
				return err
			}
		}
		// The last watch guards the app until the next is in place.
		k.here().watch.Store(k.beginWatch(ctx, stored, move, onTrial))
		if err := k.refusedWrite(); err != nil {
			return err
		}
	}
	return move.Perform(ctx)
}

// Leave ends the watch on a person's last action, before another has a turn.
func (k *Keeper) Leave(ctx context.Context) error {
	if k == nil {
		return nil
	}
	return k.endWatch(ctx)
}

// Close ends the watch on the scenario's last action. Its error says that a heal does not count.
func (k *Keeper) Close(ctx context.Context) error {
	if k == nil {
		return nil
	}
	defer k.forgive()
	if w := k.here().watch.Load(); w != nil && !w.ended {
		// Nothing comes after this, so a write that is put off gets the longest wait.
		if err := k.player.Settle(ctx, replay.AbsenceHorizon); err != nil && k.first != nil {
			return err
		}
	}
	err := k.endWatch(ctx)
	for _, w := range k.recorded {
		// A loop may have shown itself, or a value to be secret, only since then.
		w.met.Writes = slices.DeleteFunc(w.met.Writes, func(sent browser.Write) bool { return w.session.IsKnownHeartbeat(sent.Outgoing) })
		w.seen.Does, w.seen.Answers = w.effects(w.met, w.opened), w.answers(w.met)
	}
	return err
}

// forgive lets clean-up run, whatever has become of the heals before it.
func (k *Keeper) forgive() {
	for _, p := range k.posts {
		if w := p.watch.Load(); w != nil {
			w.ended = true
			w.forgiven.Store(true)
		}
	}
	k.first = nil
	k.refused.Store(nil)
}

// Release lifts the write guard, for a page that a person takes over. The keeper is of no use afterwards.
func (k *Keeper) Release() {
	if k == nil {
		return
	}
	for _, p := range k.posts {
		p.watch.Store(nil)
	}
}
