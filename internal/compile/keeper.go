package compile

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/page/likeness"
	"github.com/rote-dev/rote/internal/phrase"
	"github.com/rote-dev/rote/internal/replay"
)

// Keeper follows one scenario. It records what new gestures meet and do, finds a stored
// one's target again, and from then on holds every gesture to its recorded effects.
type Keeper struct {
	player *replay.Player
	// Model may be nil.
	Model *Model

	step   Keeping
	report Mending
	// current is the action at hand, and healing its heal while that is on trial.
	current action.Action
	healing *heal
	// first is the scenario's first heal, which any later difference casts doubt on.
	first *heal
	watch atomic.Pointer[watch]
	// refused is the first write that the guard has stopped.
	refused atomic.Pointer[refusedWrite]
	// recorded holds the watches that have filled in a new gesture's effects.
	recorded []*watch
	// played holds the step's actions that have worked, which a table has played again for each row.
	played []action.Action
}

// Keeping says what to do for one step.
type Keeping struct {
	phrase.Sentence
	// Record is for a fragment that is new to this use of the step, and Heal for one from the lock file.
	Record, Heal bool
	// ByGrammar says that the grammar can read the sentence again.
	ByGrammar bool
	// SavePicture keeps the picture of a heal, and returns its path.
	SavePicture func(png []byte) string
}

// Mending is what healing has done in a step.
type Mending struct {
	Heals []event.Heal
	Usage event.Usage
}

// NewKeeper makes itself the player's observer.
func NewKeeper(player *replay.Player, model *Model) *Keeper {
	k := &Keeper{player: player, Model: model}
	player.Observer = k
	return k
}

// Begin starts a step, or another try at one.
func (k *Keeper) Begin(step Keeping) { k.step, k.report, k.played = step, Mending{}, nil }

// Mended returns what healing has done since Begin.
func (k *Keeper) Mended() Mending { return k.report }

// Acting ends the watch on the last action, and begins one on this.
func (k *Keeper) Acting(ctx context.Context, element *page.ID) error {
	if err := k.endWatch(ctx); err != nil {
		return err
	}
	// The last watch guards the app until the next is in place.
	k.watch.Store(k.beginWatch(ctx, element))
	return k.refusedWrite()
}

// beginWatch returns nil where there is nothing to record and nothing to hold the action to.
func (k *Keeper) beginWatch(ctx context.Context, element *page.ID) *watch {
	gesture, ok := k.current.(action.Gesture)
	if !ok {
		return nil
	}
	memory := gesture.Remembers()
	w := &watch{recording: k.step.Record && memory.Seen == nil, heal: k.healing, sent: map[string]string{}}
	if !w.recording && (k.first == nil || memory.Seen == nil) {
		return nil
	}
	w.masker, w.dialogs = k.masker(), k.dialogs(ctx)
	if w.recording || w.heal != nil {
		seen := k.describe(ctx, w.masker, element)
		if w.heal != nil {
			seen.Does = w.relabelled(memory.Seen, seen.Was)
			w.heal.photograph(ctx, k, element)
		}
		memory.Seen = seen
	}
	w.seen = memory.Seen
	return w
}

func (k *Keeper) masker() masker {
	m := masker{data: k.player.Data(), secrets: k.player.Secrets, hosts: hostsOf(k.player.BaseURL, k.player.Session.URL())}
	given := slices.Concat(k.step.Table...)
	for _, slot := range phrase.Slots(k.step.Sentence) {
		if slot.Quoted && !k.step.ByGrammar {
			given = append(given, slot.Text)
		}
	}
	for _, text := range given {
		if plain, err := k.player.Expand(action.Written(text)); err == nil {
			m.data = append(m.data, plain)
		}
	}
	return m
}

func (k *Keeper) dialogs(ctx context.Context) int {
	reading, _ := k.player.Session.Read(ctx, browser.Query{Target: &action.Target{Role: "dialog"}}) // a page that cannot be read shows none
	return len(reading.Matches)
}

// describe leaves the fingerprint out where the page cannot be read. The action goes on, and will not heal.
func (k *Keeper) describe(ctx context.Context, m masker, element *page.ID) *action.Seen {
	targets := action.Targets(k.current)
	if element == nil || len(targets) == 0 {
		return &action.Seen{}
	}
	b := newBinder(ctx, k.player)
	b.abridgement = browser.Abridgement{Keep: []page.ID{*element}, Controls: true}
	err := b.glance()
	if err == nil && b.tree.Node(*element) != nil && !b.tree.Node(*element).Control {
		_, err = b.snapshot() // the peers of a plain text are all the other texts
	}
	if err != nil {
		return &action.Seen{}
	}
	inScope, err := b.scopeOf(targets[0])
	if err != nil || b.tree.Node(*element) == nil {
		return &action.Seen{}
	}
	seen := likeness.Describe(b.tree, b.tree.Node(*element), inScope)
	seen.Was.Page, seen.Was.Hidden = m.place(k.player.Session.URL()), b.hiddenMatches(targets[0], *element)
	if plain, err := k.player.ExpandTarget(targets[0]); err == nil && !k.player.TookDetour() {
		seen.Was.Native = k.player.Session.FindsNatively(ctx, plain, *element)
	}
	return event.Redact(seen, k.player.Secrets.Redact)
}

// Close ends the watch on the scenario's last action. Its error says that a heal does not count.
func (k *Keeper) Close(ctx context.Context) error {
	if k == nil {
		return nil
	}
	defer k.forgive()
	if w := k.watch.Load(); w != nil && !w.ended {
		// Nothing comes after this, so a write that is put off gets the longest wait.
		if err := k.player.Settle(ctx, replay.AbsenceHorizon); err != nil && k.first != nil {
			return err
		}
	}
	err := k.endWatch(ctx)
	for _, w := range k.recorded {
		// A loop may have shown itself, or a value to be secret, only since then.
		w.met.Writes = slices.DeleteFunc(w.met.Writes, k.player.Session.IsKnownHeartbeat)
		w.seen.Does = w.effects(w.met, w.opened)
	}
	return err
}

// forgive lets clean-up run, whatever has become of the heals before it.
func (k *Keeper) forgive() {
	if w := k.watch.Load(); w != nil {
		w.ended = true
		w.forgiven.Store(true)
	}
	k.first = nil
	k.refused.Store(nil)
}

// Around plays an action, and heals it if its target is gone.
func (k *Keeper) Around(ctx context.Context, stored action.Action, play func() error) error {
	k.current = stored
	var err error
	// A target that was there for the row before has not moved, and the fingerprint is of that row.
	if k.step.Heal && !slices.Contains(k.played, stored) {
		err = k.playOrHeal(ctx, stored, play)
		k.played = append(k.played, stored)
	} else {
		err = play()
	}
	// A write that was stopped explains whatever else went wrong.
	if stop, ok := errors.AsType[*replay.Error](err); err == nil || ok && stop.NotHealed == "" {
		if refused := k.refusedWrite(); refused != nil {
			return refused
		}
	}
	return err
}
