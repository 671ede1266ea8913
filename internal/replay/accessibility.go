package replay

import (
	"context"
	"errors"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

func (p *Player) judgeAccessible(ctx context.Context, c *meaning.Accessible) error {
	var part *browser.Match
	if c.Target != nil {
		m, err := p.readOne(ctx, browser.Question{Target: c.Target, Purpose: meaning.ToScope})
		if err != nil {
			return err
		}
		part = &m
	}
	audit, err := p.Session.Audit(ctx, part, p.KnownViolations, c.Standard)
	if setup, ok := errors.AsType[*launch.SetupError](err); ok {
		return &Error{Kind: Broken, Final: true, Failure: event.Failure{Cause: sentence("%v", setup.Err), Try: setup.Remedy}}
	}
	switch {
	case err != nil:
		return err
	case audit.Answer == browser.Unsure:
		stop := unclear(sentence("%s cannot be checked for accessibility", the(c.Target))+" "+audit.Why, audit.Remedy)
		stop.Final = false
		return stop
	case (audit.Answer == browser.Yes) != c.Not:
		return nil
	case c.Not:
		return untrue(sentence("%s has no accessibility violations", the(c.Target)), "", "")
	}
	stop := untrue(sentence("%s has %s", the(c.Target), audit.Seen), "", "")
	stop.Violations, stop.Try = audit.Violations, "fixing them, or listing them under accessibility.known in rote.yaml"
	return stop
}
