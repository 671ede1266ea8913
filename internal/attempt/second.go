package attempt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// handOver returns what the model is to know of a step at which the grammar has stopped, or nil
// if the stop stands. ran is what the grammar has played, and actions how often that has touched the page.
func (a *attempt) handOver(ctx context.Context, s english.Sentence, ran meaning.Fragment, actions int, stop *replay.Error) *goal.FirstReading {
	readings, err := english.Read(s)
	if a.kit.Compiler.Model == nil || err != nil {
		return nil
	}
	first := &goal.FirstReading{Meant: readings[0], Stop: stop}
	// A miss of binding comes before its action has been played. Any other stop is that of the last one.
	if last := len(ran) - 1; last >= 0 && (stop.Unbound == nil || ran[last:].Checks()) {
		first.Failed = ran[last]
		ran = ran[:last]
	}
	if isTheAppsAnswer(stop, first.Failed) && !a.misreadStates(ctx, s, first) || actions > 0 && !a.hadNoEffect(ctx, ran, first.Failed, actions) {
		return nil
	}
	if actions > 0 {
		first.Done = ran
	}
	return first
}

// isTheAppsAnswer reports whether a stop is the app's own answer, so that another reading could only explain it away.
func isTheAppsAnswer(stop *replay.Error, failed meaning.Action) bool {
	_, isGesture := failed.(meaning.Gesture)
	switch stop.Kind {
	case replay.False:
		return !isGesture || stop.NotHealed != ""
	case replay.Obstructed:
		return !isGesture || stop.Seen == string(browser.Disabled)
	case replay.Missing, replay.Ambiguous, replay.Unclear:
		return false
	case replay.Broken:
	}
	return true
}

// misreadStates reports whether a false check has compared a table of states with the page's texts.
func (a *attempt) misreadStates(ctx context.Context, s english.Sentence, first *goal.FirstReading) bool {
	if _, isClaim := first.Failed.(*meaning.Claim); !isClaim || s.Table == nil || first.Stop.Kind != replay.False {
		return false
	}
	now, err := a.player.Now(ctx)
	return err == nil && now.Tree != nil && goal.TookStatesForTexts(first.Failed, s.Table, now.Tree)
}

// hadNoEffect reports whether a step has sent nothing and gone nowhere. What has worked of it will be stored,
// but not the gesture that failed. So that one must have left no mark, or a replay would meet another page.
func (a *attempt) hadNoEffect(ctx context.Context, worked meaning.Fragment, failed meaning.Action, actions int) bool {
	gestures := 0
	for _, action := range worked {
		if gesture, ok := action.(meaning.Gesture); ok {
			seen := gesture.Remembers().Seen
			if gestures++; seen == nil || slices.ContainsFunc(seen.Does, func(effect string) bool { return effect != "dialog" }) {
				return false
			}
		} else if _, isCheck := action.(meaning.Check); !isCheck {
			return false
		}
	}
	if e := a.player.Session.Effects(); len(e.Writes) > 0 || e.From != e.To || e.Dialog || e.Tab {
		return false
	}
	switch failed.(type) {
	case nil, meaning.Check:
		return true
	case meaning.Gesture:
		return actions == gestures || a.putBack(ctx)
	}
	return false
}

// putBack closes what the last action has opened, and reports whether the page's controls are then as before it.
func (a *attempt) putBack(ctx context.Context) bool {
	before, known := a.player.Before()
	if !known || before.Tree == nil {
		return false
	}
	isAsBefore := func() bool {
		now, err := a.player.Now(ctx)
		return err == nil && now.Tree != nil && slices.Equal(controlsOf(now.Tree), controlsOf(before.Tree))
	}
	return isAsBefore() || a.player.Session.Press(ctx, "Escape") == nil && a.player.Settle(ctx, replay.CheckHorizon) == nil && isAsBefore()
}

// controlsOf leaves out what fields hold, since the step is to replace that.
func controlsOf(tree *page.Tree) (controls []string) {
	is := func(state *bool) bool { return state != nil && *state }
	for n := range tree.Root.All() {
		if n.Control && !n.Hidden {
			controls = append(controls, fmt.Sprint(n.Role, n.Name, is(n.Checked), is(n.Expanded)))
		}
	}
	return controls
}

// readAgain has the model read a step that the grammar has read, and could not bind or carry out.
func (a *attempt) readAgain(ctx context.Context, i int, first *goal.FirstReading) (performed, error) {
	s := a.job.Units[i].Sentence
	release, err := a.kit.Compiler.goals.takeTurn(ctx, s)
	if err != nil {
		return performed{}, err
	}
	defer release()
	// Which thing the words mean depends on the page, so only a scenario that has come the same way may adopt the answer.
	way := wayTo(a.job.Feature.Locked[a.job.Place].Steps[:i+1])
	if len(first.Done) == 0 {
		if done, adopted, err := a.adopt(ctx, s, a.kit.Compiler.goals.offersAfter(way, s)); adopted {
			if done.entry != nil {
				done.entry.OnlyHere = true
			}
			return done, err
		}
	}
	done, err := a.askModel(ctx, i, first)
	if err == nil {
		done.entry.OnlyHere = true
	}
	if err == nil && len(first.Done) == 0 {
		a.kit.Compiler.goals.addAfter(way, *done.entry)
	}
	return done, bothReadings(first.Stop, err)
}

func wayTo(steps []english.Sentence) string {
	var way strings.Builder
	for _, s := range steps {
		fmt.Fprintln(&way, s.Phase, s.Text, s.Table)
	}
	return way.String()
}

// bothReadings lets the grammar's stop stand where the model has got no further. So a missing thing still fails its step.
func bothReadings(first *replay.Error, err error) error {
	second, ok := errors.AsType[*replay.Error](err)
	if !ok || second.Status() == event.Failed || second.Kind == replay.Broken {
		return err
	}
	both := *first
	both.Cause, both.Try = first.Cause+" "+second.Cause, cmp.Or(first.Try, second.Try)
	return &both
}
