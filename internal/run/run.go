// Package run takes scenarios over several workers, and tells what happens as events. It starts the app
// and the browser, runs the hooks and logins of rote.yaml, retries, and saves what was compiled.
package run

import (
	"context"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/settings"
)

// Pause is handed a scenario that has just stopped, and a rig on which to try steps. The run goes on when it
// returns, and so does the scenario if the step has been mended.
type Pause func(ctx context.Context, stopped attempt.Stopped, aside *Rig) *attempt.Mend

// Run runs the selected scenarios. Cancelling ctx stops them, and still ends the
// reports and the browser in good order.
//
// The error is a *settings.InputError or a *launch.SetupError when nothing was run. Beside a
// result, it says that a report or a lock file could not be written.
func Run(ctx context.Context, s settings.Settings, reporter event.Reporter) (event.Run, error) {
	return Pausing(ctx, s, reporter, nil)
}

// Pausing is Run with a pause, if one is given, at each scenario that stops. It then has one worker.
func Pausing(ctx context.Context, s settings.Settings, reporter event.Reporter, pause Pause) (event.Run, error) {
	started := time.Now()
	l, err := lineup.Make(s)
	if err != nil {
		return event.Run{}, err
	}
	return runLineup(ctx, l, started, reporter, pause, nil)
}

// runLineup starts and ends an app and a browser of its own, unless it is given warm ones.
func runLineup(ctx context.Context, l *lineup.Lineup, started time.Time, reporter event.Reporter, pause Pause, warm *Warm) (event.Run, error) {
	s := l.Settings
	if s.Procedure != nil {
		reporter = report.All(reporter, s.Procedure.Reporter(l.Jobs[0].Starts))
	}
	rig, err := NewRig(ctx, l, reporter)
	if err != nil {
		return event.Run{}, err
	}
	rig.warm = warm
	scheduler := newScheduler(rig, pause)
	if err = rig.Start(ctx); err == nil {
		scheduler.runAll(ctx)
	}
	if rig.stop(); err != nil && ctx.Err() == nil {
		return event.Run{}, err
	}
	result := event.Run{Started: started, Scenarios: scheduler.results, Interrupted: ctx.Err() != nil, FailOnHeal: s.FailOnHeal, FailOnFlaky: s.FailOnFlaky}
	return rig.conclude(result)
}

// conclude saves what a run has learnt, and completes and reports its result.
func (r *Rig) conclude(result event.Run) (event.Run, error) {
	l := r.lineup
	r.warnOfIdleStubs(result.Scenarios)
	r.warm.saving(func() { r.saveLocks(result) })
	r.saveNames()
	r.warnOfUnmetDelays()
	if warning := l.SaveLastFailed(result.Scenarios); warning != "" {
		r.journal.warn(warning)
	}
	result.Patch, result.Shard, result.HadSecrets = r.propose(), l.Shard, len(l.Secrets.Values()) > 0
	result.Suggestions = r.suggest()
	result.FeatureFiles = l.FeatureFiles()
	result.Duration, result.Usage = time.Since(result.Started), usageOf(result.Scenarios...)
	result.Warn(r.journal.warned...)
	result.Fault(r.journal.faults...)
	result.Usage.Add(r.Usage())
	r.journal.emit(event.RunFinished{Result: result})
	return event.Redact(result, l.Secrets.Redact), r.journal.err()
}

// warnOfIdleStubs is for those that scenarios share. Only a whole green run shows that none needs one.
func (r *Rig) warnOfIdleStubs(results []event.Scenario) {
	if r.lineup.Filtered || slices.ContainsFunc(results, func(s event.Scenario) bool { return !s.Status().Green() }) {
		return
	}
	for _, stub := range r.ledger.idleStubs() {
		r.journal.warn("No request matched the stub that should " + stub + ". Check its method and URL, or remove it.")
	}
}
