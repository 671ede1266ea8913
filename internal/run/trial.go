package run

import (
	"context"
	"errors"
	"time"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/settings"
)

// Tried is what has come of the last scenario of a trial.
type Tried struct {
	// Result is redacted.
	Result event.Scenario
	// Unanswered says that it stopped because the app or the browser was down, or had not answered in time.
	Unanswered bool
	// StartedApp says that the app was started for this trial.
	StartedApp bool
}

// Try runs a trial's lineup, with its app, hooks and logins as a run has them, and keeps only the browser.
// It saves nothing, and the reporter gets notices alone. Its error also says that a hook of the run went wrong.
func (w *Warm) Try(ctx context.Context, l *lineup.Lineup, reporter event.Reporter) (Tried, error) {
	rig, err := NewRig(ctx, l, report.NoticesOnly(reporter))
	if err != nil {
		return Tried{}, err
	}
	rig.warm = w
	w.started = 0 // each trial writes over the last one's logs
	w.secrets.Join(l.Secrets)
	defer w.stopApps()
	if err = rig.Start(ctx); err == nil && rig.unready != nil {
		err = errors.New(l.Secrets.Redact(rig.unready.Cause))
	}
	var last attempt.Outcome
	for _, index := range l.Sequence {
		if err == nil && ctx.Err() == nil {
			last = rig.tryMoving(ctx, l.Jobs[index], nil, nil, attempt.Options{NoEvidence: true})
		}
	}
	tried := Tried{Result: event.Redact(last.Result, l.Secrets.Redact), Unanswered: last.Broken || last.TimedOut, StartedApp: len(w.apps) > 0}
	return tried, errors.Join(err, rig.Stop())
}

// onTrialClock returns a profile whose clock shows, from now on, the time at which a trial starts each scenario.
func onTrialClock(p *settings.Profile) *settings.Profile {
	if trial := p.Surroundings.Trial; trial != nil {
		if start, ok := trial.ClockAt(0); ok {
			p = new(*p)
			p.Surroundings.Clock, p.Surroundings.ClockShift = time.Time{}, time.Until(start)
		}
	}
	return p
}

// warnOfUnmetDelays keeps a slip in a flag from passing for a scenario that withstands the delay.
func (r *Rig) warnOfUnmetDelays() {
	if trial := r.lineup.Settings.Trial; trial != nil {
		for _, request := range trial.Unmet() {
			r.journal.warn("No page has sent " + request.String() + ", which --delay or --hold names.")
		}
	}
}
