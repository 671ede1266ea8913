// Package compile turns a sentence into a fragment against the live page. It runs
// each action's stored form through replay as it goes, so what passed once is what
// is replayed.
package compile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/phrase"
	"github.com/rote-dev/rote/internal/replay"
)

// ByGrammar compiles a step with the built-in rules, and runs it. It returns what
// it ran also when the step stops.
func ByGrammar(ctx context.Context, player *replay.Player, s phrase.Sentence) (action.Fragment, error) {
	readings, err := phrase.Read(s)
	if unread, ok := errors.AsType[*phrase.NotUnderstoodError](err); ok {
		return nil, notUnderstood(unread)
	}
	g := &grammar{player: player}
	err = g.run(ctx, readings)
	if stop, ok := errors.AsType[*replay.Error](err); ok && s.Phase == phrase.Given && stop.Status() == event.Failed && describesSetUp(readings[0]) {
		// "Given the cart holds 2 teas" asks for a state to be made, which no rule can do.
		stop.Kind, stop.Try = replay.Unclear, "steps that bring this about, or Then if it is only a check"
	}
	return g.done, err
}

func notUnderstood(e *phrase.NotUnderstoodError) *replay.Error {
	like := e.Like
	if len(like) == 0 {
		like = []string{`I click "Save"`, `I type "Ada" into "Name"`, `I should see "Saved"`}
	}
	return &replay.Error{Kind: replay.Unclear, Final: true, Failure: event.Failure{
		Cause: e.Cause, Try: "naming what is on screen, as in: " + strings.Join(like, "; "),
	}}
}

func describesSetUp(f action.Fragment) bool {
	return slices.ContainsFunc(f, func(a action.Action) bool {
		switch a := a.(type) {
		case *action.Text:
			return a.Target != nil
		case *action.Count, *action.List, *action.Table, *action.Number, *action.State, *action.FieldValue:
			return true
		}
		return false
	})
}

// grammar compiles one step.
type grammar struct {
	player *replay.Player
	done   action.Fragment
	// vet, if set, may refuse an action once its targets are found.
	vet func(action.Action) error
}

// run works through readings that agree so far. Each round binds the next action of
// the best reading that the page allows, since an action may bring up the next one's target.
func (g *grammar) run(ctx context.Context, readings []action.Fragment) error {
	for len(readings[0]) > 0 {
		var chosen plan
		var at int
		err := g.player.Until(ctx, horizonOf(readings[0][0]), func() (err error) {
			at, chosen, err = newBinder(ctx, g.player).choose(readings)
			return err
		})
		if err != nil {
			return replay.Explain(ctx, readings[0][0], err)
		}
		if err := g.play(ctx, chosen.now); err != nil {
			return err
		}
		readings = following(readings, at, chosen.then)
	}
	return nil
}

func horizonOf(a action.Action) replay.Horizon {
	if _, isCheck := a.(action.Check); isCheck {
		return replay.CheckHorizon
	}
	return replay.ActionHorizon
}

// following returns what is left of the readings that began as the chosen one did.
func following(readings []action.Fragment, chosen int, then action.Fragment) []action.Fragment {
	var rest []action.Fragment
	for _, reading := range readings[chosen:] {
		if len(reading) > 0 && reading[0].String() == readings[chosen][0].String() && (len(reading) > 1) == (len(readings[chosen]) > 1) {
			rest = append(rest, slices.Concat(then, reading[1:]))
		}
	}
	return rest
}

func (g *grammar) play(ctx context.Context, a action.Action) error {
	if g.vet != nil {
		if err := g.vet(a); err != nil {
			return err
		}
	}
	if conditional, ok := a.(*action.If); ok {
		return g.branch(ctx, conditional)
	}
	stored, err := Stored(action.Fragment{a})
	if err != nil {
		return &replay.Error{Kind: replay.Unclear, Final: true, Failure: event.Failure{Cause: fmt.Sprintf("The step cannot be used: %v.", err)}}
	}
	g.done = append(g.done, stored...)
	return g.player.Play(ctx, stored)
}

// branch compiles the branch that is taken against the page, and the other from its words alone.
func (g *grammar) branch(ctx context.Context, a *action.If) error {
	holds, err := g.player.Holds(ctx, a.Check)
	if err != nil {
		return err
	}
	taken, other := &a.Then, &a.Else
	if !holds {
		taken, other = other, taken
	}
	if *other, err = assumeAll(*other); err != nil {
		return err
	}
	inner := &grammar{player: g.player, vet: g.vet}
	err = inner.run(ctx, []action.Fragment{*taken})
	*taken = inner.done
	g.done = append(g.done, a)
	return err
}

// Stored returns a fragment as the lock file would give it back.
func Stored(f action.Fragment) (action.Fragment, error) {
	encoded, err := json.Marshal(f)
	if err != nil {
		return nil, err
	}
	var stored action.Fragment
	if err := json.Unmarshal(encoded, &stored); err != nil {
		return nil, err
	}
	return stored, stored.Validate()
}
