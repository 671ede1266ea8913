package compile

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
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
func (k *Keeper) Begin(step Keeping) { k.step, k.report = step, Mending{} }

// Mended returns what healing has done since Begin.
func (k *Keeper) Mended() Mending { return k.report }

// watch is the time from one action to the next, in which its effects come.
type watch struct {
	masker
	seen *action.Seen
	// recording fills seen in. Otherwise it is held to: strictly, if the action was healed.
	recording, strict bool
	dialogs           int
	refused           atomic.Pointer[string]
}

// Acting ends the watch on the last action, and begins one on this.
func (k *Keeper) Acting(ctx context.Context, element *page.ID) error {
	if err := k.endWatch(ctx); err != nil {
		return err
	}
	gesture, ok := k.current.(action.Gesture)
	if !ok {
		return nil
	}
	memory := gesture.Remembers()
	w := &watch{recording: k.step.Record && memory.Seen == nil, strict: k.healing != nil}
	if !w.recording && (k.first == nil || memory.Seen == nil) {
		return nil
	}
	w.masker, w.dialogs = k.masker(), k.dialogs(ctx)
	if w.recording || w.strict {
		seen := k.describe(ctx, w.masker, element)
		if w.strict {
			seen.Does = memory.Seen.Does
			k.healing.photograph(ctx, k, element)
		}
		memory.Seen = seen
	}
	w.seen = memory.Seen
	k.watch.Store(w)
	return nil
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
	tree, err := b.snapshot()
	if err != nil || tree.Node(*element) == nil {
		return &action.Seen{}
	}
	inScope, err := b.scopeOf(targets[0])
	if err != nil {
		return &action.Seen{}
	}
	seen := likeness.Describe(tree, tree.Node(*element), inScope)
	seen.Was.Page, seen.Was.Hidden = m.place(k.player.Session.URL()), b.hiddenMatches(targets[0], *element)
	return event.Redact(seen, k.player.Secrets.Redact)
}

// allow is the write guard. It runs on other goroutines.
func (k *Keeper) allow(ctx context.Context, r browser.Outgoing) bool {
	w := k.watch.Load()
	if w == nil || w.recording || !r.IsWrite() || !w.isOwn(r.URL) {
		return true
	}
	effect := w.write(r)
	switch {
	case slices.Contains(w.seen.Does, effect):
		return true
	case !w.strict && (slices.ContainsFunc(w.seen.Does, func(recorded string) bool { return covers(effect, recorded) }) || !displaces(effect, w.seen.Does)):
		return true
	case r.Beacon:
		// Beacons are not recorded, and the page cannot miss one.
		return false
	case k.player.Session.IsHeartbeat(ctx, r):
		return true
	}
	w.refused.CompareAndSwap(nil, &effect)
	return false
}

// Close ends the watch on the scenario's last action. Its error says that a heal does not count.
func (k *Keeper) Close(ctx context.Context) error {
	if k == nil || k.watch.Load() == nil {
		return nil
	}
	if err := k.player.Settle(ctx, replay.CheckHorizon); err != nil && k.first != nil {
		return err
	}
	return k.endWatch(ctx)
}

func (k *Keeper) endWatch(ctx context.Context) error {
	w := k.watch.Load()
	if w == nil {
		return nil
	}
	defer k.watch.Store(nil)
	if w.recording {
		w.seen.Does = k.effects(ctx, w)
		return nil
	}
	return k.compare(ctx, w)
}

func (k *Keeper) effects(ctx context.Context, w *watch) []string {
	return w.effects(k.player.Session.Effects(), k.dialogs(ctx) > w.dialogs)
}

// compare returns the error for an action that has not done what it used to.
func (k *Keeper) compare(ctx context.Context, w *watch) error {
	if err := k.refusedWrite(w); err != nil {
		return err
	}
	effects := k.effects(ctx, w)
	for _, recorded := range w.seen.Does {
		_, isWrite := parseWrite(recorded)
		if (w.strict || isWrite) && !slices.ContainsFunc(effects, func(effect string) bool { return covers(effect, recorded) }) {
			return k.disown(w, "did not "+inWords(recorded)+", as before", false)
		}
	}
	for _, effect := range effects {
		if _, isWrite := parseWrite(effect); w.strict && !isWrite && !slices.Contains(w.seen.Does, effect) {
			return k.disown(w, "went on to "+inWords(effect)+", which the old one did not", true)
		}
	}
	return nil
}

func (k *Keeper) refusedWrite(w *watch) error {
	if w == nil || w.refused.Load() == nil {
		return nil
	}
	recorded := strings.Join(slices.DeleteFunc(slices.Clone(w.seen.Does), func(effect string) bool {
		_, isWrite := parseWrite(effect)
		return !isWrite
	}), ", ")
	if recorded == "" {
		recorded = "no write"
	}
	return k.disown(w, fmt.Sprintf("tried to send %s, where %s was recorded. That never reached the app", *w.refused.Load(), recorded), true)
}

func inWords(effect string) string {
	if place, goes := strings.CutPrefix(effect, goEffect); goes {
		return "go to " + place
	}
	if _, isWrite := parseWrite(effect); isWrite {
		return "send " + effect
	}
	return "open a " + effect
}

// disown fails the step for the target that was gone, as if it had not been found again.
func (k *Keeper) disown(w *watch, what string, final bool) error {
	h, subject := k.first, "a later action"
	if w.strict {
		h, subject = h.last(), "it"
	}
	stop := *h.lost
	stop.Kind, stop.Target, stop.Final, stop.Waits, stop.Waited = replay.False, nil, final, nil, 0
	stop.NotHealed = fmt.Sprintf("%s was tried, but %s %s.", h.Now, subject, what)
	return &stop
}

// Around plays an action, and heals it if its target is gone.
func (k *Keeper) Around(ctx context.Context, stored action.Action, play func() error) error {
	k.current = stored
	var err error
	if k.step.Heal {
		err = k.playOrHeal(ctx, stored, play)
	} else {
		err = play()
	}
	// A write that was stopped explains whatever else went wrong.
	if stop, ok := errors.AsType[*replay.Error](err); err == nil || ok && stop.NotHealed == "" {
		if refused := k.refusedWrite(k.watch.Load()); refused != nil {
			return refused
		}
	}
	return err
}
