package replay

import (
	"context"
	"slices"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

// reached is the one element that an action is for.
type reached struct {
	browser.Element
	match  browser.Match
	target *meaning.Query
	// provable says that a click on it has a result to wait for.
	provable bool
	// worked says that it takes a value only through a routine.
	worked bool
}

// operation is what an action does with its element.
type operation func(context.Context, reached) error

func (e reached) move(do operation) *Move {
	return &Move{Acts: true, Element: new(e.match.ID()), do: func(ctx context.Context) error { return do(ctx, e) }}
}

// on returns the move that operates a target, once that can be done.
func (p *Player) on(ctx context.Context, a meaning.Action, t *meaning.Query, need browser.Need, do operation) (*Move, error) {
	e, err := p.await(ctx, a, t, need)
	if err != nil {
		return nil, err
	}
	return e.move(do), nil
}

func (p *Player) await(ctx context.Context, a meaning.Action, t *meaning.Query, need browser.Need) (e reached, err error) {
	cleared := false
	err = p.Until(ctx, ActionHorizon, func() (err error) {
		e, err = p.reach(ctx, a, t, need, &cleared)
		return err
	})
	return e, err
}

// reach looks once for an action's element. Where that is hidden it hovers over what
// holds it, as a person would. Once for an action, it clears what is in the way.
func (p *Player) reach(ctx context.Context, a meaning.Action, t *meaning.Query, need browser.Need, cleared *bool) (reached, error) {
	look := p.Session.Approach
	if *cleared {
		look = p.Session.Reach
	}
	element, reading, err := look(ctx, t, need)
	if err == nil && reading.Obstacle == browser.InTheWay {
		*cleared, p.detour = true, true
		if _, err = p.run(ctx, element, browser.Errand{Job: browser.MakeWay}); err == nil {
			element, reading, err = p.Session.Reach(ctx, t, need)
		}
	}
	if err == nil && reading.Obstacle == browser.Unhovered && len(reading.Matches) == 0 {
		if p.detour, err = true, element.Hover(ctx); err == nil {
			element, reading, err = p.Session.Reach(ctx, t, need)
		}
	}
	p.detour = p.detour || reading.Spot != nil || reading.Provable || reading.Worked
	switch {
	case err != nil:
		return reached{}, err
	case reading.Obstacle == browser.Doubtful:
		return reached{}, doubt(t, reading)
	case len(reading.Matches) > 1:
		return reached{}, ambiguous(t, reading.Matches)
	case len(reading.Matches) == 0:
		stop := p.missing(t, reading.Scopes)
		if reading.Obstacle != "" && stop.Kind == Missing {
			stop.Cause = sentence("%s is hidden", the(t))
		}
		return reached{}, stop
	case reading.Obstacle != "":
		return reached{}, obstructed(a, t, reading)
	}
	for _, matched := range reading.Matched {
		if !slices.Contains(p.known, matched) {
			p.known = append(p.known, matched)
		}
	}
	return reached{element, reading.Matches[0], t, reading.Provable, reading.Worked}, nil
}

// doubt blocks, as the app may well be right. It is not final: the thing itself may still come.
func doubt(t *meaning.Query, reading browser.Reading) *Error {
	return &Error{Kind: Unclear, Target: t, Failure: event.Failure{
		Cause: sentence("nothing on the page clearly matches %s", the(t)) + " " + reading.By, Try: "quoting its name as the page shows it",
	}}
}

func obstructed(a meaning.Action, t *meaning.Query, reading browser.Reading) *Error {
	state, try := string(reading.Obstacle), ""
	if reading.Obstacle == browser.Covered {
		state, try = "covered by "+reading.By, "closing what covers it in an earlier step, if it is meant to be there"
	}
	return &Error{Kind: Obstructed, Target: t, Failure: event.Failure{
		Cause: sentence("could not %s: it is %s", a, state), Expected: "visible, enabled, uncovered", Seen: state, Try: try,
	}}
}

// NoPage is the error for a step that comes before any page is open.
func NoPage() *Error {
	return unclear("No page is open yet.", `starting the scenario with: Given I open "/"`)
}

func (p *Player) missing(t *meaning.Query, scopes int) *Error {
	if p.Session.IsBlank() {
		return NoPage()
	}
	return missing(t, scopes)
}

// readOne reads the one element that a target must match.
func (p *Player) readOne(ctx context.Context, q browser.Question) (browser.Match, error) {
	q.One = true
	reading, err := p.Session.Read(ctx, q)
	switch {
	case err != nil:
		return browser.Match{}, err
	case len(reading.Matches) > 1:
		return browser.Match{}, ambiguous(q.Target, reading.Matches)
	case len(reading.Matches) == 0 && q.Target == nil:
		return browser.Match{}, untrue("The page is empty.", "", "")
	case len(reading.Matches) == 0:
		return browser.Match{}, p.missing(q.Target, reading.Scopes)
	}
	if m := reading.Matches[0]; m.Secret {
		p.keepSecret(m.Text)
	}
	return reading.Matches[0], nil
}
