package heal

import (
	"context"
	"errors"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// The tiers of healing, cheapest first.
const (
	byLikeness = "likeness"
	bySentence = "sentence"
	byModel    = "model"
)

// repair is a target that may take a lost one's place.
type repair struct {
	event.Heal
	target *meaning.Query
	lost   *replay.Error
}

func (h *repair) photograph(ctx context.Context, k *Keeper, element *page.ID) {
	if element == nil {
		return
	}
	if png, err := k.player.Session.MarkedScreenshot(ctx, *element); err == nil {
		h.Screenshot = k.step.SaveScreenshot(png)
	}
}

// refusal says why nothing takes a lost target's place. It is empty when nothing came near.
type refusal string

func (r refusal) Error() string { return string(r) }

// playOrHeal looks for a lost target as soon as the page has nothing more to bring up. If that
// finds none, the target gets the rest of its time, and then the model is asked too.
func (k *Keeper) playOrHeal(ctx context.Context, stored meaning.Action) error {
	acted := k.player.Actions()
	var lost *replay.Error
	for _, last := range []bool{false, true} {
		k.player.Impatient = !last
		err := k.play(ctx, stored, nil)
		k.player.Impatient = false
		if !errors.As(err, &lost) || k.player.Actions() != acted {
			return err
		}
		if lost.Kind == replay.Obstructed && lost.Target != nil {
			lost.NotHealed = "the element is still on the page."
		}
		if lost.Kind != replay.Missing {
			return err
		}
		last = last || lost.Waited > 0
		h, err := k.findAgain(ctx, stored, lost, last)
		if err == nil && h.Was == h.Now {
			return k.play(ctx, stored, nil) // it has come at the last moment
		}
		if err == nil {
			return k.try(ctx, stored, h)
		}
		why, refused := errors.AsType[refusal](err)
		if !refused {
			return err
		}
		if lost.NotHealed = string(why); last {
			break
		}
	}
	return lost
}

func (k *Keeper) findAgain(ctx context.Context, stored meaning.Action, lost *replay.Error, last bool) (*repair, error) {
	targets := meaning.Targets(stored)
	if len(targets) == 0 {
		return nil, refusal("")
	}
	if _, isGesture := stored.(meaning.Gesture); isGesture {
		if sign := k.player.StillLoading(ctx); sign != "" {
			return nil, refusal("it may still appear, because " + sign + ".")
		}
	}
	f := &finder{Keeper: k, look: &look{ctx: ctx, player: k.player}, stored: stored, old: targets[0], lost: lost}
	var h *repair
	var err error
	switch a := stored.(type) {
	case meaning.Gesture:
		h, err = f.successor(a.Remembers().Seen, last)
	case *meaning.Claim:
		h, err = f.rebind(a)
	default:
		err = refusal("")
	}
	if err != nil {
		return nil, err
	}
	h.lost, h.Was, h.Now = lost, k.spell(f.old), k.spell(h.target)
	return h, nil
}

func (k *Keeper) spell(t *meaning.Query) string {
	if plain, err := k.player.ExpandTarget(t); err == nil {
		return plain.String()
	}
	return t.String()
}

// try acts once on the new target. For a gesture, the write guard goes up first and stays.
func (k *Keeper) try(ctx context.Context, stored meaning.Action, h *repair) error {
	*meaning.Targets(stored)[0] = *h.target
	if _, isCheck := stored.(meaning.Check); isCheck {
		err := k.play(ctx, stored, nil)
		if err == nil {
			k.report.Heals = append(k.report.Heals, h.Heal)
		}
		return err
	}
	if err := k.endWatch(ctx); err != nil {
		return err
	}
	if k.first == nil {
		if err := k.guard(ctx); err != nil {
			return err
		}
		k.first = h
	}
	err := k.play(ctx, stored, h)
	if stop, ok := errors.AsType[*replay.Error](err); ok && stop.NotHealed == "" {
		stop.NotHealed = h.Was + " is gone, and this step failed on the element that seemed to replace it."
	}
	if err == nil {
		err = k.awaitEffects(ctx)
	}
	if err == nil {
		k.report.Heals = append(k.report.Heals, h.Heal)
	}
	return err
}

// awaitEffects fails a heal at its own step. Behind a native dialog, its effects are still to come.
func (k *Keeper) awaitEffects(ctx context.Context) error {
	w := k.here().watch.Load()
	return k.player.Until(ctx, replay.ActionHorizon, func() error {
		if _, open := k.player.Session.OpenDialog(); open {
			return k.refusedWrite()
		}
		return k.compare(ctx, w)
	})
}

// reword returns the sentence with a new label in the place of the old, if it has that.
func reword(sentence, old, now string) string {
	old, now = strings.TrimRight(old, ":* "), strings.TrimRight(now, ":* ")
	if old == "" || now == "" || strings.EqualFold(old, now) || strings.Contains(now, `"`) {
		return ""
	}
	if strings.Contains(sentence, `"`+old+`"`) {
		return strings.Replace(sentence, `"`+old+`"`, `"`+now+`"`, 1)
	}
	if before, after, found := strings.Cut(sentence+" ", " "+old+" "); found && strings.Count(before, `"`)%2 == 0 {
		return strings.TrimSpace(before + ` "` + now + `" ` + after)
	}
	return ""
}
