package run

import (
	"context"
	"slices"

	"github.com/rote-dev/rote/internal/event"
)

// Pause is handed a scenario that has just stopped, and a session on its page. The run goes on when it returns.
type Pause func(ctx context.Context, stopped event.Scenario, session *Session)

// pauseAfter is told of each step in turn. The verdict is in before the pause, and stays.
func (a *attempt) pauseAfter(ctx context.Context, i int) {
	step := &a.result.Steps[i]
	switch {
	case a.Pause == nil || a.index < 0 || step.Failure == nil:
	case a.paused:
		// The hook may have failed for what was typed.
		a.note("After the pause, " + step.Text + " went wrong: " + step.Failure.Cause)
		step.Status, step.Failure = event.Skipped, nil
	case a.broken || ctx.Err() != nil:
	case len(a.result.Earlier) < a.setting.retries && a.isWorthRetrying():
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
	r := a.aside(func(*plan) {})
	session := &Session{
		runner: r, setting: a.setting, player: a.player, keeper: r.newKeeper(a.player),
		path: a.feature.Path, earlier: slices.Clone(a.shown[:i]),
	}
	a.Pause(ctx, event.Redact(a.result, a.secrets.Redact), session)
	session.keeper.Release()
	if !a.Frozen {
		a.keeper = a.newKeeper(a.player)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.ownUsage.Add(r.ownUsage)
}
