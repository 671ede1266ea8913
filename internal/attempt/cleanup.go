package attempt

import (
	"context"
	"time"
)

// LongestCleanUp is how long hooks may go on after Ctrl-C. A second one ends rote at once.
const LongestCleanUp = 30 * time.Second

// Outliving returns a context for clean-up, which ends that long after ctx.
func Outliving(ctx context.Context) (context.Context, context.CancelFunc) {
	patient, cancel := context.WithCancel(context.WithoutCancel(ctx))
	unwatch := context.AfterFunc(ctx, func() { time.AfterFunc(LongestCleanUp, cancel) })
	return patient, func() {
		unwatch()
		cancel()
	}
}
