package attempt

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/export/playwright"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/replay"
)

// runStep runs a step's units, of which first is the index. It reports whether the scenario can go on.
func (a *attempt) runStep(ctx context.Context, i, first int) bool {
	started := time.Now()
	result := &a.result.Steps[i]
	a.actedBefore = a.player.Actions()
	a.emit(event.StepStarted{Index: a.options.Index, Step: i})
	err := a.jumpClock(ctx, i)
	for unit := first; unit < first+len(a.job.Shown[i].Units) && err == nil; unit++ {
		err = a.runUnit(ctx, i, unit)
	}
	if err == nil && a.isLast(i) {
		err = a.conclude(ctx)
	} else if err == nil && a.player.CleaningUp {
		err = a.player.Refused(ctx)
	}
	if shown := a.job.Shown[i]; shown.Own && !shown.Shared {
		result.Source = event.FromProject
	}
	if err != nil {
		a.stop(ctx, i, err)
	} else if result.Status = event.Passed; len(result.Heals) > 0 {
		result.Status = event.Healed
	}
	result.Duration = time.Since(started)
	a.emit(event.StepFinished{Index: a.options.Index, Step: i, Result: *result})
	return err == nil
}

// jumpClock does what a trial has asked for before a step.
func (a *attempt) jumpClock(ctx context.Context, i int) error {
	if trial := a.job.Profile.Surroundings.Trial; trial != nil && !a.job.IsOwn() {
		if until, ok := trial.ClockAt(a.job.Shown[i].Line); ok {
			return a.player.DawdleUntil(ctx, until)
		}
	}
	return nil
}

func (a *attempt) runUnit(ctx context.Context, i, unit int) error {
	result := &a.result.Steps[i]
	last := a.player.Session
	if err := a.turnTo(ctx, a.job.Units[unit]); err != nil {
		return err
	}
	if unit == a.job.FirstUnit(i) || a.player.Session != last {
		a.player.Session.Step(result.Keyword + " " + result.Text)
	}
	a.player.LookBack = a.unending || a.mayInfer(unit)
	a.player.Timeout = cmp.Or(a.job.Units[unit].Timeout, a.job.Profile.Timeout)
	a.player.Session.SetTimeout(a.player.Timeout)
	a.player.Session.MayStay(a.dismissalFollows(unit))
	known := len(a.player.Passwords())
	done, err := a.perform(ctx, unit)
	for _, password := range a.player.Passwords()[known:] {
		if !a.player.IsVariable(password) {
			lineup.HideIn(a.kit.Secrets, a.job.Units[unit].Sentence, password)
		}
	}
	err = cmp.Or(err, a.saveScreenshots(i))
	a.notePictures(i)
	result.Source, result.Actions, result.Inferred = done.source, append(result.Actions, done.words()...), result.Inferred || done.inferred
	result.Heals, a.loginHeals = slices.Concat(result.Heals, done.heals, a.loginHeals), nil
	result.Usage.Add(done.usage)
	filled := export.Unit{Sentence: a.job.Units[unit].Sentence, Do: withSlots(done.fragment, done.slots)}
	result.Code = append(result.Code, playwright.Code(filled, slices.Collect(maps.Keys(a.player.Remembered()))...)...)
	a.askedModel = a.askedModel || err != nil && done.source == event.FromModel
	if stop, ok := errors.AsType[*replay.Error](err); ok && a.job.Units[unit].Do == nil && a.job.Shown[i].Own {
		if text := a.job.Units[unit].Text; text != result.Text {
			stop.Cause = "In `" + text + "`: " + stop.Cause
		}
		stop.Rewordings = nil // they are of a line of rote.yaml, and not of the step
	}
	// Once a step has stopped, the page is not what the later ones were written for.
	if err == nil && a.result.Stopped() < 0 {
		a.learn(unit, done)
	}
	return err
}

// isLast reports whether only clean-up follows a step.
func (a *attempt) isLast(i int) bool {
	return !a.unending && !a.player.CleaningUp && (i == len(a.job.Shown)-1 || a.job.Shown[i+1].Own && a.job.Shown[i+1].Keyword == project.After)
}

// conclude sees to what the steps have left open.
func (a *attempt) conclude(ctx context.Context) error {
	defer func() { a.stubs = a.player.Stubs() }()
	if err := a.player.Owed(ctx); err != nil {
		return err
	}
	if err := a.keeper.Close(ctx); err != nil || a.options.Last == nil {
		return err
	}
	return a.options.Last(ctx, a.player)
}
