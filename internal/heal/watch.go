package heal

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

// watch is the time from one action to the next, in which its effects come.
type watch struct {
	masker
	session *browser.Session
	seen    *meaning.Seen
	// recording fills seen in. Otherwise the action is held to it: strictly, if it has a repair.
	recording bool
	repair    *repair
	// dialogs counts the page's own at the start.
	dialogs       int
	met           browser.Effects
	opened, ended bool
	// forgiven says that the verdict is in. A write is still stopped, but fails nothing.
	forgiven atomic.Bool

	mu sync.Mutex
	// sent holds the subject of each recorded write that has gone out.
	sent map[string]string
}

type refusedWrite struct {
	*watch
	what string
}

// besideRecorded is how long one more write is held back for the recorded ones to go first.
const besideRecorded = 500 * time.Millisecond

func (w *watch) writes() []string {
	return slices.DeleteFunc(slices.Clone(w.seen.Does), func(effect string) bool { return !isWrite(effect) })
}

// admit reports whether a write is a recorded one, and whether it goes to no more records than that did.
func (w *watch) admit(effect, subject string) (recorded, admitted bool) {
	same := slices.DeleteFunc(w.writes(), func(other string) bool { return !repeats(effect, other) })
	if len(same) == 0 && w.repair == nil {
		same = slices.DeleteFunc(w.writes(), func(other string) bool { return !covers(effect, other) })
	}
	if len(same) == 0 {
		return false, false
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.sent[same[0]] = cmp.Or(w.sent[same[0]], subject)
	return true, len(same) > 1 || w.sent[same[0]] == subject
}

// awaitRecorded reports whether all the recorded writes go out. Only then is another not in the place of one.
func (w *watch) awaitRecorded(ctx context.Context) bool {
	for deadline := time.Now().Add(besideRecorded); ; time.Sleep(20 * time.Millisecond) {
		w.mu.Lock()
		all := !slices.ContainsFunc(w.writes(), func(effect string) bool { return w.sent[effect] == "" })
		w.mu.Unlock()
		if all || ctx.Err() != nil || time.Now().After(deadline) {
			return all
		}
	}
}

// post is the keeper's place in one person's browser.
type post struct {
	watch   atomic.Pointer[watch]
	guarded bool
}

func (k *Keeper) here() *post {
	if k.posts[k.player.Session] == nil {
		k.posts[k.player.Session] = &post{}
	}
	return k.posts[k.player.Session]
}

// guard puts up the write guard in the current person's browser.
func (k *Keeper) guard(ctx context.Context) error {
	p := k.here()
	if p.guarded {
		return nil
	}
	_, err := k.player.Session.Guard(ctx, func(r browser.Outgoing) bool { return k.allow(ctx, p.watch.Load(), r) })
	p.guarded = err == nil
	return err
}

// allow is the write guard. It runs on other goroutines.
func (k *Keeper) allow(ctx context.Context, w *watch, r browser.Outgoing) bool {
	if w == nil || w.recording || !r.IsWrite() || !w.app.Has(r.URL) {
		return true
	}
	effect := w.write(r)
	oneMore := w.repair == nil && !displaces(effect, w.seen.Does)
	if r.Beacon {
		// Beacons are not recorded, and the page cannot miss one.
		return oneMore
	}
	recorded, admitted := w.admit(effect, subjectOf(r))
	if admitted || w.session.IsHeartbeat(ctx, r) || oneMore && w.awaitRecorded(ctx) {
		return true
	}
	what := contrast(w.unsealed(r), slices.Compact(w.writes()))
	if recorded {
		what = digests.ReplaceAllString(effect, "${1}(a value)") + " for a second record, but the recorded run changed only one"
	}
	if !w.forgiven.Load() {
		k.refused.CompareAndSwap(nil, &refusedWrite{w, what})
	}
	return false
}

// endWatch takes stock of the last action. Its guard stays up.
func (k *Keeper) endWatch(ctx context.Context) error {
	w := k.here().watch.Load()
	if w == nil || w.ended {
		return k.refusedWrite()
	}
	if w.ended = true; w.recording {
		w.seen.Does, k.recorded = k.effects(ctx, w), append(k.recorded, w)
		w.seen.Answers = w.answers(w.met)
		return k.refusedWrite()
	}
	return k.compare(ctx, w)
}

func (k *Keeper) effects(ctx context.Context, w *watch) []string {
	w.met, w.opened = k.player.Session.Effects(), k.dialogs(ctx) > w.dialogs
	return w.effects(w.met, w.opened)
}

// compare returns the error for an action that has not done what it used to.
func (k *Keeper) compare(ctx context.Context, w *watch) error {
	effects := k.effects(ctx, w)
	// The guard comes last, since a write that it has stopped is among the effects.
	if err := k.refusedWrite(); err != nil {
		return err
	}
	for _, recorded := range w.seen.Does {
		if (w.repair != nil || isWrite(recorded)) && !w.isForgivenMove(recorded, effects) && !slices.ContainsFunc(effects, func(effect string) bool { return covers(effect, recorded) }) {
			return k.disown(w, "did not "+inWords(recorded)+", which the recorded run did", false)
		}
	}
	for _, effect := range effects {
		if w.repair != nil && !isWrite(effect) && !slices.Contains(w.seen.Does, effect) && !w.isForgivenMove(effect, w.seen.Does) {
			return k.disown(w, "made the page "+inWords(effect)+", which the old element did not", true)
		}
	}
	return nil
}

func (k *Keeper) refusedWrite() error {
	refused := k.refused.Load()
	if refused == nil || refused.forgiven.Load() {
		return nil
	}
	return k.disown(refused.watch, "tried to send "+refused.what+". rote stopped that request before it reached the app", true)
}

func inWords(effect string) string {
	effect = digests.ReplaceAllString(effect, "${1}(a value)")
	if place, goes := strings.CutPrefix(effect, goEffect); goes {
		return "go to " + place
	}
	if isWrite(effect) {
		return "send " + effect
	}
	return "open a " + effect
}

// disown fails the step for the target that was gone, as if it had not been found again.
func (k *Keeper) disown(w *watch, what string, final bool) error {
	h, subject := k.first, "a later action"
	if w.repair != nil {
		h, subject = w.repair, "it"
	}
	stop := *h.lost
	stop.Kind, stop.Target, stop.Final, stop.Waits, stop.Waited = replay.False, nil, final, nil, 0
	stop.NotHealed = fmt.Sprintf("%s was tried, but %s %s.", h.Now, subject, what)
	return &stop
}
