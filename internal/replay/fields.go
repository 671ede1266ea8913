package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/days"
	"github.com/rote-dev/rote/internal/page"
)

// prove waits until a gesture has had its result. A tick or an arrival is judged on the settled page, since an
// app takes one back when its request fails. A text is looked at at once, since a form may send itself and clear it.
func (p *Player) prove(ctx context.Context, e reached, result browser.Result, failure func(seen string) *Error) error {
	look := func() error {
		holds, seen, err := e.Prove(ctx, result)
		if err != nil || holds {
			return err
		}
		if stop := failure(seen); stop != nil {
			return stop
		}
		return nil
	}
	if result.State != "" || result.Arrival {
		return p.Until(ctx, ActionHorizon, look)
	}
	err := look()
	if _, unproved := errors.AsType[*Error](err); !unproved {
		return err
	}
	if result.Value != nil || result.Typed != nil {
		if _, err := p.run(ctx, e.Element, browser.Errand{Job: browser.EnterLostInput}); err != nil {
			return err
		}
	}
	return p.Until(ctx, ActionHorizon, look)
}

// proveText leaves a secret out, and what the field has made of it too: a part of one would not be redacted.
func (p *Player) proveText(ctx context.Context, e reached, text string, result browser.Result) error {
	cause := sentence("%s does not contain the value that was entered", the(e.target))
	if text == "" {
		cause = sentence("%s is not empty after it was cleared", the(e.target))
	}
	return p.prove(ctx, e, result, func(seen string) *Error {
		if e.match.Secret || p.Secrets.Holds([]byte(text)) || p.Secrets.Holds([]byte(seen)) {
			return untrue(cause, "", "")
		}
		return untrue(cause, quote(text), seen)
	})
}

func (p *Player) fill(ctx context.Context, e reached, a meaning.Action, text string, keys bool) error {
	return p.enter(ctx, e, text, func() error {
		if e.worked || days.IsMarked(text) {
			return p.work(ctx, e, a, browser.Errand{Job: browser.Enter, Value: text, Keys: keys})
		}
		if err := p.replaceText(ctx, e, text, keys); err != nil {
			return err
		}
		return p.proveText(ctx, e, text, browser.Result{Value: &text})
	})
}

func (p *Player) replaceText(ctx context.Context, e reached, text string, keys bool) (err error) {
	// A typed newline would send the form.
	if keys = keys && text != "" && !strings.Contains(text, "\n"); keys {
		if keys, err = e.TakesKeys(ctx); err != nil {
			return err
		}
	}
	if !keys {
		return e.Fill(ctx, text)
	}
	if err := e.Fill(ctx, ""); err != nil {
		return err
	}
	return p.Session.Type(ctx, text)
}

func (p *Player) typeOn(ctx context.Context, a *meaning.Type) (*Move, error) {
	text := string(a.Value)
	return p.inField(ctx, a, a.Target, func(ctx context.Context, e reached) error {
		return p.enter(ctx, e, text, func() error { return p.typeMore(ctx, e, a, text) })
	})
}

// inField prepares typing into a field or, with none, wherever the focus is.
func (p *Player) inField(ctx context.Context, a meaning.Action, field *meaning.Query, do func(context.Context, reached) error) (*Move, error) {
	move, err := p.on(ctx, a, cmp.Or(field, &meaning.Query{Focused: true}), browser.NeedTyping, do)
	if stop, ok := errors.AsType[*Error](err); ok && stop.Kind == Missing && field == nil {
		return nil, unclear("No field has the focus, so there is nowhere to type.", `naming the field: I type "…" into "…"`)
	}
	return move, err
}

// typeMore types after what a field holds.
func (p *Player) typeMore(ctx context.Context, e reached, a meaning.Action, text string) error {
	if e.worked || days.IsMarked(text) {
		return p.work(ctx, e, a, browser.Errand{Job: browser.Enter, Value: text, Adds: true})
	}
	if err := e.Focus(ctx); err != nil {
		return err
	}
	if err := p.Session.Type(ctx, text); err != nil {
		return err
	}
	return p.proveText(ctx, e, text, browser.Result{Typed: &text})
}

// setState clicks an element unless it is in the state already.
func (p *Player) setState(ctx context.Context, e reached, a meaning.Action, state string, want bool) error {
	m, err := p.readOne(ctx, browser.Question{Target: e.target, Want: browser.WantStates, Purpose: meaning.ToClick})
	if err != nil {
		return err
	}
	is, has := m.States[state]
	if !has {
		return unclear(sentence("%s does not show whether it is %s", the(e.target), state), `"I click …"`)
	}
	if is == want {
		return nil
	}
	if err := e.Click(ctx, false, false); err != nil {
		return err
	}
	return p.prove(ctx, e, browser.Result{State: state, Wanted: want}, func(seen string) *Error {
		return untrue(sentence("could not %s: the click did not change it", a), when(!want, "not ")+state, seen)
	})
}

func (p *Player) setChecked(ctx context.Context, e reached, a *meaning.SetChecked) error {
	if err := p.setState(ctx, e, a, "checked", a.Checked); err != nil || !a.Only {
		return err
	}
	return p.clearGroup(ctx, a)
}

func (p *Player) clearGroup(ctx context.Context, a *meaning.SetChecked) error {
	return p.Until(ctx, ActionHorizon, func() error {
		m, err := p.readOne(ctx, browser.Question{Target: a.Target, Want: browser.WantGroup})
		if err != nil || len(m.Parts) == 0 {
			return err
		}
		other, reading, err := p.Session.ReachID(ctx, page.ID{Frame: m.Frame, Ref: m.Parts[0]}, browser.NeedPointer)
		if err == nil && reading.Obstacle == "" {
			err = other.Click(ctx, false, false)
		}
		return cmp.Or(err, error(untrue(sentence("could not %s: other checkboxes are still checked", a), "", fmt.Sprintf("%d more checked", len(m.Parts)))))
	})
}
