// Package target hands compiled features to another runner: it exports them, and runs them there.
package target

import (
	"context"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/run"
)

// Name says what runs the scenarios. The zero value is Rote.
type Name string

// The targets.
const (
	Rote       Name = "rote"
	Playwright Name = "playwright"
)

// Names lists the targets.
var Names = []Name{Rote, Playwright}

// Run runs the selected scenarios on a target. It returns as run.Run does.
func Run(ctx context.Context, name Name, options run.Options, reporter event.Reporter) (event.Run, error) {
	if name == Playwright {
		return runPlaywright(ctx, options, reporter)
	}
	return run.Run(ctx, options, reporter)
}
