package replay

import (
	"context"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

// work has a routine in the page operate a widget, and prove the result.
func (p *Player) work(ctx context.Context, e reached, a meaning.Action, errand browser.Errand) error {
	outcome, err := p.run(ctx, e.Element, errand)
	if err != nil || outcome.Answer == browser.Yes {
		return err
	}
	stop := &Error{Kind: False, Failure: event.Failure{Cause: sentence("could not %s: %s", a, outcome.Why), Seen: outcome.Seen}}
	// A part of a secret would not be redacted.
	if e.match.Secret || p.Secrets.Holds([]byte(errand.Value)) {
		stop.Seen = ""
	}
	if outcome.Answer == browser.Unsure {
		stop.Kind, stop.Try = Unclear, "one step for each click or key that a person would use"
		if !outcome.ChangedApp {
			p.acted--
		}
	}
	return stop
}

func (p *Player) run(ctx context.Context, e browser.Element, errand browser.Errand) (browser.Outcome, error) {
	return e.Work(ctx, errand, func() error { return p.Settle(ctx, ActionHorizon) })
}

// lookFor scrolls or opens the page for a target. Whether that has worked shows when the target is reached.
func (p *Player) lookFor(ctx context.Context, job browser.Job, target *meaning.Query, purpose meaning.Purpose) error {
	if p.Session.IsBlank() {
		return NoPage()
	}
	if err := p.settle(ctx, ActionHorizon); err != nil {
		return err
	}
	_, err := p.run(ctx, p.Session.Page(), browser.Errand{Job: job, Target: target, Purpose: purpose})
	return err
}
