package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal/mobile"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/settings"
)

// mostRepairs bounds a scenario's heals, each of which costs a model call and a run of the flow.
const mostRepairs = 3

// heal lets the model repair the taps that find nothing. Unless the scenario is green after
// that, it is put back as it was, and its first result stands.
func (p *phone) heal(ctx context.Context, t *trip, first *outcome) event.Scenario {
	if first.gone == nil || p.Settings.Frozen || p.Settings.Heal == settings.HealOff {
		return first.result
	}
	restore := t.keepState()
	o, why := first, errors.New("too many of the scenario's elements are gone")
	for range mostRepairs {
		if err := p.repair(ctx, t, o); err != nil {
			why = err
			break
		}
		if o = p.attempt(ctx, []*trip{t})[0]; o != nil && o.result.Status().Green() {
			return o.result
		}
		if o == nil || o.gone == nil {
			why = errors.New("the model proposed another element, and the scenario did not pass with it")
			break
		}
	}
	restore()
	first.result.Steps[first.result.Stopped()].Failure.NotHealed = why.Error()
	return first.result
}

// keepState returns what undoes the repairs that follow.
func (t *trip) keepState() (restore func()) {
	before := *t
	uses, fragments := make([]use, len(t.uses)), make([]meaning.Fragment, len(t.uses))
	for i, u := range t.uses {
		uses[i], fragments[i] = *u, t.unitOf(u).Do
	}
	return func() {
		t.flow, t.result, t.stopped = before.flow, before.result, before.stopped
		for i, u := range t.uses {
			*u, t.unitOf(u).Do = uses[i], fragments[i]
		}
	}
}

// repair moves the target of the tap at which a run ended, and writes the flow again.
func (p *phone) repair(ctx context.Context, t *trip, o *outcome) error {
	step := o.result.Stopped()
	u := t.useAt(step, o.gone.Unit)
	unit, old := t.unitOf(u), meaning.Targets(o.gone.Action)[0]
	entry := u.hit.Entry
	entry.Do = entry.Do.Clone()
	// A target that is a slot in the entry does not compare equal, and has to follow its sentence.
	var stored []*meaning.Query
	for _, gesture := range entry.Do.Gestures() {
		if _, asserts := gesture.(*meaning.SetChecked); !asserts {
			stored = append(stored, slices.DeleteFunc(meaning.Targets(gesture), func(own *meaning.Query) bool { return own.String() != old.String() })...)
		}
	}
	switch {
	case len(stored) == 0 || len((old.Name+old.TestID).Refs()) > 0 || old.Nth != 0 || old.Focused:
		return errors.New("the element is identified by a value, a position or the focus")
	case u.isNew && entry.By == event.FromGrammar:
		return errors.New("the step has never found this element, so there is no earlier match to heal from")
	case !t.provesAfter(u):
		return errors.New("no later step looks for anything, so nothing would confirm that another element is the right one")
	case p.model == nil:
		return errors.New("on Maestro only a model can find it again: --model " + p.modelHint)
	case o.culprit.Screen == nil:
		return errors.New("there is no description of the screen among Maestro's results")
	}
	gone := mobile.Gone{Step: unit.Sentence.Text, Target: old, Screen: o.culprit.Screen}
	for _, other := range t.uses {
		for _, a := range t.unitOf(other).Do.Flat() {
			gone.Others = append(gone.Others, meaning.Targets(a)...)
		}
	}
	found, usage, err := p.model.Repair(ctx, gone)
	if p.usage.Add(usage); err != nil {
		return err
	}
	for _, own := range stored {
		*own = *found
	}
	entry.OnlyHere = true
	t.adopt(u, entry, u.source)
	picture := p.keep(t, fmt.Sprintf("step-%d-heal-%d.png", step+1, len(u.heals)+1), o.culprit.Screenshot)
	u.heals = append(slices.Clip(u.heals), event.Heal{Was: old.String(), Now: found.String(), Tier: "model", Screenshot: picture})
	p.writeFlow(t)
	return nil
}

// provesAfter reports whether a later step must find something. An absence holds after a wrong tap too.
func (t *trip) provesAfter(u *use) bool {
	return slices.ContainsFunc(t.uses[slices.Index(t.uses, u)+1:], func(later *use) bool {
		return slices.ContainsFunc(t.unitOf(later).Do, func(a meaning.Action) bool {
			check, ok := a.(meaning.Check)
			return ok && !check.Negated()
		})
	})
}
