package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/settings"
)

// runOwn runs one of rote.yaml's scenarios, of which no event tells. last, if set, is done once all its steps have passed.
func (r *Rig) runOwn(ctx context.Context, j lineup.Job, last func(context.Context, *replay.Player) error) attempt.Outcome {
	outcome := r.tryMoving(ctx, j, nil, nil, attempt.Options{Last: last})
	r.ledger.keep(j.Feature, outcome.Vouched, outcome.Healed)
	r.ledger.find(j.Feature, outcome.Findings)
	r.Spend(usageOf(outcome.Result))
	return outcome
}

func (r *Rig) runBeforeHooks(ctx context.Context) {
	j, ok := r.lineup.OwnJob(lineup.BeforeRun, r.lineup.Usual)
	if !ok {
		return
	}
	result := r.runOwn(ctx, j, func(_ context.Context, player *replay.Player) error {
		r.shared = player.Remembered()
		// Each scenario makes up its own.
		maps.DeleteFunc(r.shared, func(name, _ string) bool { return !meaning.IsVariable(name) })
		return nil
	}).Result
	if r.tellHeals(result); !result.Status().Green() {
		r.unready = new(WhyStopped(result))
		r.unready.Cause = "A hook before the run failed at " + r.unready.Cause
	}
}

func (r *Rig) runAfterHooks(ctx context.Context) {
	j, ok := r.lineup.OwnJob(lineup.AfterRun, r.lineup.Usual)
	if !ok {
		return
	}
	patient, cancel := attempt.Outliving(ctx)
	defer cancel()
	result := r.runOwn(patient, j, nil).Result
	if r.tellHeals(result); !result.Status().Green() {
		why := WhyStopped(result)
		r.journal.fault(errors.New(r.lineup.Secrets.Redact("a hook after the run failed at " + why.Cause + "\n  " + why.Seen)))
	}
}

// WhyStopped says where one of rote.yaml's scenarios went wrong.
func WhyStopped(s event.Scenario) event.Failure {
	step := s.Steps[max(s.Stopped(), 0)]
	why := *cmp.Or(step.Failure, &event.Failure{Cause: "It was interrupted."})
	why.Cause = fmt.Sprintf("%s:%d: %s", settings.File, step.Line, why.Cause)
	why.Rewordings = nil // they are not of the step that will show the failure
	return why
}

// tellHeals shows those of the run's hooks, which belong to no scenario of a report.
func (r *Rig) tellHeals(s event.Scenario) {
	for _, step := range s.Steps {
		for _, heal := range step.Heals {
			text := fmt.Sprintf("%s:%d: a hook was healed: %s", settings.File, step.Line, failure.Moved(heal, s.Status().Green()))
			if r.lineup.Settings.FailOnHeal {
				r.journal.fault(errors.New(r.lineup.Secrets.Redact(text)))
			} else {
				r.journal.warn(text)
			}
		}
	}
}
