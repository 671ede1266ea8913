package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
)

// Horizon is the longest timer that counts as part of the last action.
type Horizon = time.Duration

// The horizons. An action
// waits the least, since the toast that it wants to click may be on a timer too. An
// absence waits the most, since it alone cannot be put right by trying again.
const (
	ActionHorizon  = 500 * time.Millisecond
	CheckHorizon   = time.Second
	AbsenceHorizon = 2 * time.Second
)

const (
	// longestAnswer is how long the app may take over a request, if the timeout is shorter.
	longestAnswer = 30 * time.Second
	// blindSpot is how soon to look again at a page that has not signalled a change.
	blindSpot = 100 * time.Millisecond
	mostWaits = 12
)

// patience is how long a step waits for a request that is under way.
func (p *Player) patience() time.Duration {
	return max(p.Timeout, longestAnswer)
}

// limit is when the move at hand stops waiting for the app, however often it looks at the page.
func (p *Player) limit() time.Time {
	if p.waitsUntil.IsZero() {
		p.waitsUntil = time.Now().Add(p.patience())
	}
	return p.waitsUntil
}

// settle waits for the page to finish with the last action. What outlasts the timeout gets more time
// by its claim. A read that never ends may be a long poll, so it is left for the verdict to reckon with.
func (p *Player) settle(ctx context.Context, horizon time.Duration) error {
	deadline := p.limit()
	for wait := p.Timeout; ; wait = min(p.Timeout, time.Second) {
		open, err := p.Session.Settle(ctx, horizon, wait)
		if _, dialog := errors.AsType[*browser.DialogOpenError](err); dialog {
			return nil
		}
		if err != nil || len(open) == 0 {
			return err
		}
		if time.Now().Before(deadline) && slices.ContainsFunc(open, func(u browser.Unfinished) bool { return u.Claim != "" }) {
			continue
		}
		if slices.ContainsFunc(open, func(u browser.Unfinished) bool { return u.Claim == browser.Needed }) {
			slices.SortStableFunc(open, func(a, b browser.Unfinished) int { return cmp.Compare(rank(b), rank(a)) })
			return p.unanswered(open[0].Label, nil)
		}
		p.gaveUp = true
		return p.Session.GiveUp(ctx)
	}
}

// rank puts first what best explains the wait.
func rank(u browser.Unfinished) int {
	switch {
	case u.Request && u.Claim == browser.Needed:
		return 2
	case u.Request:
		return 1
	}
	return 0
}

// unanswered blocks a step that would otherwise have stopped as given, if at all.
func (p *Player) unanswered(label string, instead *Error) *Error {
	stop := unclear(sentence("the page is still waiting for %s, so the outcome is not known", label), fmt.Sprintf("a --timeout of more than %s, if the app needs that long", p.patience()))
	if stop.TimedOut = true; instead != nil {
		stop.Expected, stop.Seen = instead.Expected, cmp.Or(instead.Seen, instead.Cause)
	}
	return stop
}

// Until tries something on the settled page until it succeeds or the timeout has passed. It tries again
// only after an *Error that waiting could change, and goes on doing so while an answer is on its way.
func (p *Player) Until(ctx context.Context, horizon time.Duration, try func() error) error {
	last := p.limit()
	if err := p.settle(ctx, horizon); err != nil {
		return err
	}
	start := time.Now()
	deadline := start.Add(p.Timeout)
	var waits []event.Wait
	for complete, overtime := false, false; ; {
		p.dismissOverlays(ctx)
		err := try()
		stop, ok := errors.AsType[*Error](err)
		if !ok || stop.Final || p.hurried && stop.awaits == "" {
			return err
		}
		if complete && stop.Kind == Missing {
			return stop
		}
		// What was still to come may have come since that look, so one more follows.
		if complete = p.Impatient && stop.Kind == Missing && !p.Session.MayStillLoad(ctx, time.Until(deadline)); complete {
			continue
		}
		waits = fold(waits, time.Since(start), cmp.Or(stop.Seen, stop.Cause))
		for !p.awaitSettledChange(ctx, horizon, deadline) {
			pending := cmp.Or(stop.awaits, p.Session.Pending(ctx, browser.Unmet, nil))
			if pending != "" && time.Now().After(last) {
				stop = p.unanswered(pending, stop)
			}
			// What a lost write would have brought is not the page's fault.
			if lost := p.spoiltWrite(ctx); lost != nil && lost.Kind == Broken {
				return lost
			}
			// An answer that has come in overtime gets one more look.
			if stop.Final || ctx.Err() != nil || pending == "" && !overtime {
				stop.Waited, stop.Waits = time.Since(start), waits
				return stop
			}
			deadline, overtime = time.Now().Add(min(p.Timeout, time.Second)), pending != ""
		}
	}
}

// awaitSettledChange returns false at the deadline. A state that the page only
// passes through must satisfy nothing.
func (p *Player) awaitSettledChange(ctx context.Context, horizon time.Duration, deadline time.Time) bool {
	if ctx.Err() != nil || !time.Now().Before(deadline) {
		return false
	}
	p.Session.AwaitChange(ctx, min(blindSpot, time.Until(deadline)))
	open, _ := p.Session.Settle(ctx, horizon, time.Until(deadline)) // the next try meets the same error
	return !slices.ContainsFunc(open, func(u browser.Unfinished) bool { return u.Request })
}

func fold(waits []event.Wait, after time.Duration, state string) []event.Wait {
	if last := len(waits) - 1; last >= 0 && waits[last].State == state {
		waits[last].Checks++
		return waits
	}
	return append(waits[max(len(waits)-mostWaits+1, 0):], event.Wait{After: after, State: state, Checks: 1})
}
