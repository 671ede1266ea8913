package heal

import (
	"context"
	"regexp"
	"slices"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page/likeness"
	"github.com/rote-dev/rote/internal/replay"
)

// beginWatch returns nil where there is nothing to record and nothing to hold the action to.
func (k *Keeper) beginWatch(ctx context.Context, stored meaning.Action, move *replay.Move, onTrial *repair) *watch {
	gesture, ok := stored.(meaning.Gesture)
	if !ok {
		return nil
	}
	memory := gesture.Remembers()
	w := &watch{session: k.player.Session, recording: k.step.Record && memory.Seen == nil, repair: onTrial, sent: map[string]string{}}
	if !w.recording && (k.first == nil || memory.Seen == nil) {
		return nil
	}
	w.masker, w.dialogs = k.masker(), k.dialogs(ctx)
	if w.recording || w.repair != nil {
		seen := k.describe(ctx, w.masker, stored, move)
		if w.repair != nil {
			seen.Does, seen.Answers = w.relabelled(memory.Seen, seen.Was), memory.Seen.Answers
			w.repair.photograph(ctx, k, move.Element)
		}
		memory.Seen = seen
	}
	w.seen = memory.Seen
	return w
}

func (k *Keeper) masker() masker {
	m := masker{data: k.player.Data(), secrets: k.player.Secrets, app: browser.AppAt(k.player.BaseURL, k.player.Session.URL())}
	given := slices.Concat(k.step.Table...)
	for _, slot := range english.Slots(k.step.Sentence) {
		if slot.Quoted && !k.step.ByGrammar {
			given = append(given, slot.Text)
		}
	}
	for _, text := range given {
		if plain, err := k.player.Expand(meaning.Written(text)); err == nil {
			m.data = append(m.data, plain)
		}
	}
	return m
}

func (k *Keeper) dialogs(ctx context.Context) int {
	reading, _ := k.player.Session.Read(ctx, browser.Question{Target: &meaning.Query{Role: "dialog"}}) // a page that cannot be read shows none
	return len(reading.Matches)
}

// describe leaves the fingerprint out where the page cannot be read. The action goes on, and will not heal.
func (k *Keeper) describe(ctx context.Context, m masker, stored meaning.Action, move *replay.Move) *meaning.Seen {
	targets, element := meaning.Targets(stored), move.Element
	if element == nil || len(targets) == 0 {
		return &meaning.Seen{}
	}
	l := &look{ctx: ctx, player: k.player}
	err := l.glance(*element)
	if err == nil && l.tree.Node(*element) != nil && !l.tree.Node(*element).Control {
		err = l.snapshot() // the peers of a plain text are all the other texts
	}
	if err != nil {
		return &meaning.Seen{}
	}
	inScope, err := l.scopeOf(targets[0])
	if err != nil || l.tree.Node(*element) == nil {
		return &meaning.Seen{}
	}
	seen := likeness.Describe(l.tree, l.tree.Node(*element), inScope)
	seen.Was.Page, seen.Was.Hidden = m.page(k.player.Session.URL()), l.hiddenMatches(targets[0], *element)
	if plain, err := k.player.ExpandTarget(targets[0]); err == nil && !move.Detour {
		seen.Was.Native = k.player.Session.FindsNatively(ctx, plain, *element)
	}
	k.player.Session.LearnSecrets(ctx)
	k.noteNames(l.tree)
	redact := k.player.Secrets.RedactStored
	likeness.Conceal(seen, func(name string) bool { return mailAddress.MatchString(name) || redact(name) != name })
	return event.Redact(seen, redact)
}

var mailAddress = regexp.MustCompile(`\w@[\w-]+\.\w`)
