package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

// prove waits until a gesture has had its result. A tick, a choice or an arrival is judged on the settled page, since an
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
	if result.State != "" || result.Options != nil || result.Arrival {
		return p.Until(ctx, ActionHorizon, look)
	}
	err := look()
	if _, unproved := errors.AsType[*Error](err); !unproved {
		return err
	}
	return p.Until(ctx, ActionHorizon, look)
}

// proveText leaves a secret out, and what the field has made of it too: a part of one would not be redacted.
func (p *Player) proveText(ctx context.Context, e reached, text string, result browser.Result) error {
	cause := sentence("%s does not hold what was entered", the(e.target))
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

func (p *Player) fill(ctx context.Context, e reached, text string, keys bool) error {
	if e.match.Secret {
		p.keepSecret(text)
	}
	if err := p.replaceText(ctx, e, text, keys); err != nil {
		return err
	}
	return p.proveText(ctx, e, text, browser.Result{Value: &text})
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
	target, text := cmp.Or(a.Target, &meaning.Query{Focused: true}), string(a.Value)
	move, err := p.on(ctx, a, target, browser.NeedTyping, func(ctx context.Context, e reached) error {
		if e.match.Secret {
			p.keepSecret(text)
		}
		if err := e.Focus(ctx); err != nil {
			return err
		}
		if err := p.Session.Type(ctx, text); err != nil {
			return err
		}
		return p.proveText(ctx, e, text, browser.Result{Typed: &text})
	})
	if stop, ok := errors.AsType[*Error](err); ok && stop.Kind == Missing && a.Target == nil {
		return nil, unclear("No field has the focus, so there is nowhere to type.", `naming the field: I type "…" into "…"`)
	}
	return move, err
}

// option is one of a native dropdown's.
type option struct {
	label, value string
	disabled     bool
}

func optionsOf(m browser.Match) []option {
	options := make([]option, len(m.Rows))
	for i, row := range m.Rows {
		options[i] = option{row[0], row[1], row[2] != ""}
	}
	return options
}

func (p *Player) choose(ctx context.Context, a *meaning.Select) (*Move, error) {
	var e reached
	var options []option
	var places []int
	if err := p.Until(ctx, ActionHorizon, func() (err error) {
		if e, err = p.reach(ctx, a, a.Target, browser.NeedEnabled); err != nil {
			return err
		}
		m, err := p.readOne(ctx, browser.Question{Target: a.Target, Want: browser.WantOptions})
		if err != nil {
			return err
		}
		options = optionsOf(m)
		places, err = placesOf(a, options)
		return err
	}); err != nil {
		return nil, err
	}
	var labels []string
	for _, at := range places {
		labels = append(labels, options[at].label)
	}
	return e.move(func(ctx context.Context, e reached) error {
		if err := e.Select(ctx, places); err != nil {
			return err
		}
		return p.prove(ctx, e, browser.Result{Options: labels}, func(seen string) *Error {
			return untrue(sentence("%s has not kept the choice", the(a.Target)), quoteAll(labels), seen)
		})
	}), nil
}

func placesOf(a *meaning.Select, options []option) ([]int, error) {
	var places []int
	for _, wanted := range a.Options {
		at := placeOf(string(wanted), options)
		if at < 0 {
			labels := make([]string, len(options))
			for i, o := range options {
				labels[i] = o.label
			}
			return nil, untrue(sentence("%s has no option %s", the(a.Target), wanted.Quote()), wanted.Quote(), quoteAll(labels))
		}
		if options[at].disabled {
			return nil, obstructed(a, a.Target, browser.Reading{Obstacle: browser.Disabled})
		}
		places = append(places, at)
	}
	return places, nil
}

// placeOf goes by an option's value, which nobody sees, only if no label fits.
func placeOf(wanted string, options []option) int {
	for _, fits := range []func(option) bool{
		func(o option) bool { return o.label == wanted },
		func(o option) bool { return words.Label(o.label) == words.Label(wanted) },
		func(o option) bool { return o.value == wanted },
	} {
		if at := slices.IndexFunc(options, fits); at >= 0 {
			return at
		}
	}
	return -1
}

// setState clicks an element unless it is in the state already.
func (p *Player) setState(ctx context.Context, e reached, a meaning.Action, state string, want bool) error {
	m, err := p.readOne(ctx, browser.Question{Target: e.target, Want: browser.WantStates})
	if err != nil {
		return err
	}
	is, has := m.States[state]
	if !has {
		return unclear(sentence("%s is neither %s nor the opposite", the(e.target), state), `"I click …"`)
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
		return cmp.Or(err, error(untrue(sentence("could not %s: others stay ticked", a), "", fmt.Sprintf("%d more ticked", len(m.Parts)))))
	})
}
