package run

import (
	"context"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
)

// Rehearse replays the one job of a draft's lineup in a new browser context. It returns the result, redacted,
// and the entries that were compiled on the way.
func (r *Rig) Rehearse(ctx context.Context, draft *lineup.Lineup, mayAskModel bool) (event.Scenario, []lock.Change) {
	aside := r.aside(draft)
	if !mayAskModel {
		aside.kit.Compiler.Model = nil
	}
	j := draft.Jobs[0]
	outcome := aside.try(ctx, j, j.NotRun(), nil, attempt.Options{})
	r.Spend(usageOf(outcome.Result))
	r.Spend(aside.Usage())
	r.ledger.keep(draft.Own, aside.ledger.changes[draft.Own], nil)
	return event.Redact(outcome.Result, draft.Secrets.Redact), outcome.Learned
}
