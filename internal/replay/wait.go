package replay

import (
	"cmp"
	"context"
	"errors"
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
	// longestWrite is how long a write or a navigation may take, if the timeout is shorter.
	longestWrite = 30 * time.Second
	// blindSpot is how soon to look again at a page that has not signalled a change.
	blindSpot = 100 * time.Millisecond
	mostWaits = 12
)

func matters(u browser.Unfinished) bool { return u.Navigation || u.Request == "write" && u.Acted }

// settle waits for the page to finish with the last action. A read that outlasts the
// timeout is taken for a long poll. A write that does not end leaves the outcome unknown.
func (p *Player) settle(ctx context.Context, horizon time.Duration) error {
	deadline := time.Now().Add(max(p.Timeout, longestWrite))
	for {
		open, err := p.Session.Settle(ctx, horizon, p.Timeout)
		if _, dialog := errors.AsType[*browser.DialogOpenError](err); dialog {
			return nil
		}
		if err != nil || len(open) == 0 {
			return err
		}
		at := slices.IndexFunc(open, matters)
		if at < 0 {
			if read := slices.IndexFunc(open, func(u browser.Unfinished) bool { return u.Request != "" }); read >= 0 {
				p.unsure = open[read].Label
			}
			return p.Session.AbandonReads(ctx)
		}
		if time.Now().After(deadline) {
			return unclear(sentence("the app has not answered %s, so the outcome is unknown", open[at].Label), "a longer --timeout")
		}
	}
}

// Until tries something on the settled page until it succeeds or the timeout has passed.
// It tries again only after an *Error that waiting could change.
func (p *Player) Until(ctx context.Context, horizon time.Duration, try func() error) error {
	if err := p.settle(ctx, horizon); err != nil {
		return err
	}
	start := time.Now()
	var waits []event.Wait
	for complete := false; ; {
		p.dismissOverlays(ctx)
		err := try()
		stop, ok := errors.AsType[*Error](err)
		if !ok || stop.Final || p.hurried {
			return err
		}
		if complete && stop.Kind == Missing {
			return stop
		}
		// What was still to come may have come since that look, so one more follows.
		if complete = p.Impatient && stop.Kind == Missing && !p.Session.MayStillLoad(ctx, time.Until(start.Add(p.Timeout))); complete {
			continue
		}
		waits = fold(waits, time.Since(start), cmp.Or(stop.Seen, stop.Cause))
		if !p.awaitSettledChange(ctx, horizon, start.Add(p.Timeout)) {
			stop.Waited, stop.Waits = time.Since(start), waits
			return stop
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
	return !slices.ContainsFunc(open, func(u browser.Unfinished) bool { return u.Request != "" || u.Navigation })
}

func fold(waits []event.Wait, after time.Duration, state string) []event.Wait {
	if last := len(waits) - 1; last >= 0 && waits[last].State == state {
		waits[last].Checks++
		return waits
	}
	return append(waits[max(len(waits)-mostWaits+1, 0):], event.Wait{After: after, State: state, Checks: 1})
}
