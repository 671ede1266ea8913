package replay

import (
	"context"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
)

// reached is the one element that an action is for.
type reached struct {
	browser.Element
	match browser.Match
}

// on waits until a target can be operated, and then acts on it once.
func (p *Player) on(ctx context.Context, a action.Action, t *action.Target, need browser.Need, do func(reached) error) error {
	var e reached
	if err := p.Until(ctx, ActionHorizon, func() (err error) {
		e, err = p.reach(ctx, a, t, need)
		return err
	}); err != nil {
		return err
	}
	return p.act(ctx, func() error { return do(e) })
}

// reach looks once for an action's element. Where that is hidden it hovers over what
// holds it, as a person would.
func (p *Player) reach(ctx context.Context, a action.Action, t *action.Target, need browser.Need) (reached, error) {
	element, reading, err := p.Session.Reach(ctx, t, need)
	if err == nil && reading.Obstacle == browser.Unhovered && len(reading.Matches) == 0 {
		if p.detour, err = true, element.Hover(ctx); err == nil {
			element, reading, err = p.Session.Reach(ctx, t, need)
		}
	}
	p.detour = p.detour || reading.Spot != nil
	switch {
	case err != nil:
		return reached{}, err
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
	p.noteMatch(t)
	p.element = new(reading.Matches[0].ID())
	return reached{element, reading.Matches[0]}, nil
}

func obstructed(a action.Action, t *action.Target, reading browser.Reading) *Error {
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

func (p *Player) missing(t *action.Target, scopes int) *Error {
	if p.Session.IsBlank() {
		return NoPage()
	}
	return missing(t, scopes)
}

func (p *Player) read(ctx context.Context, q browser.Query) (browser.Reading, error) {
	reading, err := p.Session.Read(ctx, q)
	if err == nil && len(reading.Matches) > 0 && q.Target != nil {
		p.noteMatch(q.Target)
	}
	return reading, err
}

// readOne reads the one element that a target must match.
func (p *Player) readOne(ctx context.Context, q browser.Query) (browser.Match, error) {
	q.One = true
	reading, err := p.read(ctx, q)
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

func ownKey(t *action.Target) string {
	own := *t
	own.Within, own.Near, own.Nth = nil, nil, 0
	return own.String()
}

func (p *Player) noteMatch(t *action.Target) {
	for ; t != nil; t = t.Within {
		p.matched[ownKey(t)] = true
	}
}

// confirmPage refuses a page that shows nothing, on which any absence would hold.
func (p *Player) confirmPage(ctx context.Context) error {
	m, err := p.readOne(ctx, browser.Query{Want: browser.WantText, Detail: action.AmongNow})
	if err != nil || strings.TrimSpace(m.Text) != "" || p.hurried {
		return err
	}
	controls, err := p.Session.Read(ctx, browser.Query{Target: &action.Target{Role: action.RoleControl}})
	if err != nil || len(controls.Matches) > 0 {
		return err
	}
	return untrue("The page is blank, so that something is absent from it shows nothing.", "", "")
}

// confirmAbsence makes sure that a target matches nothing because the thing is not
// there, and not because its container is gone or its words fit nothing at all.
func (p *Player) confirmAbsence(ctx context.Context, t *action.Target, scopes int, mustBeKnown bool) error {
	if scopes == 0 {
		return p.missing(t, scopes)
	}
	if t.Within == nil && t.Near == nil {
		if err := p.confirmPage(ctx); err != nil {
			return err
		}
	}
	if t.Near != nil {
		anchor := *t.Near
		if anchor.Within == nil {
			anchor.Within = t.Within
		}
		if reading, err := p.read(ctx, browser.Query{Target: &anchor}); err != nil {
			return err
		} else if len(reading.Matches) == 0 {
			return p.missing(&anchor, reading.Scopes)
		}
	}
	if !mustBeKnown && !t.Fragile() || p.matched[ownKey(t)] || p.hurried {
		return nil
	}
	known, err := p.Session.HasEverMatched(ctx, t)
	if err != nil || known {
		return err
	}
	return unclear(sentence("nothing has matched %s in this scenario, so its absence proves nothing", the(t)),
		`quoting the text that must not show: I should not see "…"`)
}
