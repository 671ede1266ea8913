package attempt

import (
	"context"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/replay"
)

// Live carries out steps one at a time, on a page that stays open. It is not safe for concurrent use.
type Live struct {
	Player *replay.Player
	Keeper *heal.Keeper
	// Why is the error of the last step, if that has stopped for a cause that replay knows. It is not redacted.
	Why *replay.Error

	kit Kit
}

// NewLive puts a keeper of its own on the player.
func NewLive(kit Kit, player *replay.Player) *Live {
	return &Live{Player: player, Keeper: kit.Compiler.newKeeper(player), kit: kit}
}

// Do runs the last step of a job whose others have run. It returns the step's new entries by the index of their unit.
// Each step is an attempt of its own, so that one failure leaves no mark on the next.
func (l *Live) Do(ctx context.Context, job lineup.Job) (event.Step, map[int]lock.Entry) {
	return l.DoAt(ctx, job, len(job.Shown)-1)
}

// DoAt is Do for a step that others are yet to follow.
func (l *Live) DoAt(ctx context.Context, job lineup.Job, step int) (event.Step, map[int]lock.Entry) {
	a := &attempt{kit: l.kit, job: job, result: job.NotRun(), player: l.Player, keeper: l.Keeper, unending: true}
	first := job.FirstUnit(step)
	if a.runStep(ctx, step, first) {
		// What a person does in the window until the next sentence is no effect of this one.
		_ = l.Keeper.Close(ctx) // it fails only after a heal, and nothing heals here
	}
	entries := map[int]lock.Entry{}
	for _, change := range a.learned {
		entries[change.Step-first] = change.Entry
	}
	l.Why = a.why
	return a.result.Steps[step], entries
}
