package heal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

// Compile reads a step with the grammar, and works through it. It returns what it ran also when the step stops.
func (k *Keeper) Compile(ctx context.Context, s english.Sentence) (meaning.Fragment, error) {
	readings, err := english.Read(s)
	if unread, ok := errors.AsType[*english.NotUnderstoodError](err); ok {
		return nil, blocked(unread.Cause, "naming an action or a check, with the element in quotes")
	} else if err != nil {
		return nil, err
	}
	done, err := k.Work(ctx, readings, nil)
	if stop, ok := errors.AsType[*replay.Error](err); ok && s.Phase == english.Given && stop.Status() == event.Failed && describesSetUp(readings[0]) {
		// "Given the cart holds 2 teas" asks for a state to be made, which no rule can do.
		stop.Kind, stop.Try = replay.Unclear, "writing the steps that set this up, or using Then if it is only a check"
	}
	return done, err
}

func blocked(cause, try string) *replay.Error {
	return &replay.Error{Kind: replay.Unclear, Final: true, Failure: event.Failure{Cause: cause, Try: try}}
}

// describesSetUp is true of a claim that says more than that a text or a control shows: what a thing is
// like, what a place holds, or that one of the app's own things is there.
func describesSetUp(f meaning.Fragment) bool {
	return slices.ContainsFunc(f, func(a meaning.Action) bool {
		c, ok := a.(*meaning.Claim)
		if !ok || c.Target == nil {
			return false
		}
		isAppsOwn := c.Target.Noun == "" && c.Target.Word != ""
		return isAppsOwn || c.Target.Within != nil || c.Count != nil || c.List != nil || len(c.That)+len(c.Target.Where) > 0
	})
}

// Work binds and plays a sentence's readings, one action at a time, since each may bring up the next
// one's target. It plays the stored form, so what has passed once is what is replayed. vet, if set,
// may refuse an action once it is bound. done is what has run, also when the step stops.
func (k *Keeper) Work(ctx context.Context, readings []meaning.Fragment, vet func(meaning.Action) error) (done meaning.Fragment, err error) {
	for len(readings[0]) > 0 {
		choice, err := k.player.Bind(ctx, readings)
		if err != nil {
			return done, replay.Explain(ctx, readings[0][0], err)
		}
		played, err := k.playBound(ctx, choice.Now, vet)
		if done = append(done, played...); err != nil {
			return done, err
		}
		readings = bind.Rest(readings, choice)
	}
	return done, nil
}

func (k *Keeper) playBound(ctx context.Context, a meaning.Action, vet func(meaning.Action) error) (meaning.Fragment, error) {
	if vet != nil {
		if err := vet(a); err != nil {
			return nil, err
		}
	}
	if conditional, ok := a.(*meaning.If); ok {
		return k.branch(ctx, *conditional, vet)
	}
	stored, err := asStored(meaning.Fragment{a})
	if err != nil {
		return nil, err
	}
	return stored, k.Play(ctx, stored)
}

// branch binds the branch that is taken against the page, and the other from its words alone.
func (k *Keeper) branch(ctx context.Context, a meaning.If, vet func(meaning.Action) error) (_ meaning.Fragment, err error) {
	if a.Check, err = asStored(a.Check); err != nil {
		return nil, err
	}
	holds, err := k.player.Holds(ctx, a.Check)
	if err != nil {
		return nil, err
	}
	taken, other := &a.Then, &a.Else
	if !holds {
		taken, other = other, taken
	}
	if len(*other) > 0 {
		if *other, err = asStored(bind.Unseen(*other)); err != nil {
			return nil, err
		}
	}
	*taken, err = k.Work(ctx, []meaning.Fragment{*taken}, vet)
	return meaning.Fragment{&a}, err
}

// asStored returns a fragment as the lock file would give it back.
func asStored(f meaning.Fragment) (stored meaning.Fragment, err error) {
	encoded, err := json.Marshal(f)
	if err == nil {
		err = json.Unmarshal(encoded, &stored)
	}
	if err == nil {
		err = stored.Validate()
	}
	if err != nil {
		return nil, blocked(fmt.Sprintf("The step cannot be used: %v.", err), "")
	}
	return stored, nil
}
