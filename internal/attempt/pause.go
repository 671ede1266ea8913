package attempt

import (
	"context"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/replay"
)

// Stopped is a scenario that waits at the step where it has stopped.
type Stopped struct {
	// Result is redacted.
	Result event.Scenario
	Job    lineup.Job
	Step   int
	Player *replay.Player
}

// pauseAfter is told of each step in turn. The verdict is in before the pause, and stays.
func (a *attempt) pauseAfter(ctx context.Context, i int) {
	step := &a.result.Steps[i]
	switch {
	case a.options.Pause == nil || step.Failure == nil:
	case a.paused:
		// The hook may have failed for what was typed.
		a.note("After the pause, " + step.Text + " went wrong: " + step.Failure.Cause)
		step.Status, step.Failure = event.Skipped, nil
	case a.broken || ctx.Err() != nil:
	case len(a.result.Earlier) < a.job.Profile.Retries && a.isWorthRetrying():
		// What is typed now could make the retry pass.
	default:
		a.pause(ctx, i)
	}
}

func (a *attempt) pause(ctx context.Context, i int) {
	// The scenario's keeper could still change its entries, so it sees nothing from here on.
	a.closeKeeper(ctx)
	a.keeper.Release()
	a.paused, a.player.CleaningUp = true, false
	a.player.Forgive()
	a.options.Pause(ctx, Stopped{Result: event.Redact(a.result, a.kit.Secrets.Redact), Job: a.job, Step: i, Player: a.player})
	a.takeKeeper()
}
