package run

import (
	"context"
	"fmt"

	"github.com/rote-dev/rote/internal/event"
)

// runMoving starts an attempt afresh when its server is lost, once for each server at most, so
// that a page which kills browsers cannot go round for ever. The lost attempt has given no verdict,
// so it is not among the earlier ones and makes nothing flaky.
func (a *attempt) runMoving(ctx context.Context) {
	a.run(ctx)
	var notes []string
	for left := a.browser.Servers(); left > 0 && a.canMove() && ctx.Err() == nil; left-- {
		lost := *a
		*a = attempt{runner: a.runner, job: a.job, index: a.index, last: a.last, result: a.notRun(a.job)}
		a.result.Earlier = lost.result.Earlier
		notes = append(notes, fmt.Sprintf("%s was lost at line %d, so the scenario was started again.", lost.player.Session.Server(), lost.result.Steps[lost.result.Stopped()].Line))
		a.note(notes...)
		a.mu.Lock()
		a.ownUsage.Add(usageOf([]event.Scenario{{Steps: lost.result.Steps}}))
		a.mu.Unlock()
		a.run(ctx)
	}
}

func (a *attempt) canMove() bool {
	return a.lost && !a.paused && a.player.Session.Server() != "" && a.result.Status() == event.Blocked
}
