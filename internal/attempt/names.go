package attempt

import (
	"context"
	"time"
)

// noteNames keeps those of the pages where steps were compiled, and of the last, for which the next step will be written.
func (a *attempt) noteNames(ctx context.Context) {
	if a.timedOut || a.lost || a.paused {
		return
	}
	brief, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	a.kit.Artifacts.NoteNames(a.keeper.Names(brief))
}
