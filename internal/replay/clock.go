package replay

import (
	"context"
	"errors"
	"time"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/days"
)

// longestPassing keeps the sum well within a time.Duration.
const longestPassing = 100 * 366 * 24 * time.Hour

// clock is the scenario's time, which all its pages share.
type clock struct {
	began time.Time
	// passed is how far steps have moved it.
	passed time.Duration
	// isUsed says that a step has named a day by it.
	isUsed bool
}

// pageTime returns what the pages' clock shows at a real time.
func (p *Player) pageTime(at time.Time) time.Time { return p.Session.TimeAt(at).Add(p.clock.passed) }

// dayOf returns a date that is told from today, marked as one.
func (p *Player) dayOf(words string, day days.Relative) string {
	p.clock.isUsed = true
	return days.Mark(words, day.From(p.pageTime(time.Now())), day.From(p.pageTime(p.clock.began)))
}

func (p *Player) passTime(ctx context.Context, a *meaning.PassTime) (*Move, error) {
	n, ok := days.Count(string(a.Count))
	if !ok {
		return nil, unclear(sentence("%s is not a whole number of %ss", a.Count.Quote(), a.Unit), "")
	}
	now := p.pageTime(time.Now())
	span := days.SpanOf(n, a.Unit).After(now).Sub(now)
	if span > longestPassing-p.clock.passed {
		return nil, unclear("At most 100 years can pass in a scenario.", "")
	}
	return p.onPage(ctx, func(ctx context.Context) error { return p.moveClock(ctx, span) })
}

func (p *Player) moveClock(ctx context.Context, span time.Duration) error {
	p.clock.passed += span
	for _, session := range p.Sessions() {
		if err := session.SetTimePassed(ctx, p.clock.passed); err != nil {
			return err
		}
	}
	return nil
}

// DawdleUntil puts the clock ahead to a time, as if the scenario had taken that long.
func (p *Player) DawdleUntil(ctx context.Context, until time.Time) error {
	if err := p.Settle(ctx, ActionHorizon); err != nil {
		return err
	}
	span := max(until.Sub(p.pageTime(time.Now())), 0)
	p.clock.began = p.clock.began.Add(-span)
	return p.moveClock(ctx, span)
}

// doubtAcrossMidnight blocks a check that has failed, if the scenario's dates have changed under it.
func (p *Player) doubtAcrossMidnight(err error) {
	stop, ok := errors.AsType[*Error](err)
	if ok && p.clock.isUsed && !p.hurried && (stop.Kind == False || stop.Kind == Missing) && p.pageTime(p.clock.began).Day() != p.pageTime(time.Now()).Day() {
		stop.Kind, stop.Final, stop.Try = Unclear, true, "running it again"
		stop.Cause += " Midnight has passed during the scenario, which may be why."
	}
}
