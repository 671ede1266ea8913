// Package target hands compiled features to another runner: it exports them, and runs them there.
package target

import (
	"context"
	"errors"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/run"
)

// Name says what runs the scenarios. The zero value is Rote.
type Name string

// The targets.
const (
	Rote       Name = "rote"
	Playwright Name = "playwright"
	Maestro    Name = "maestro"
)

// Names lists the targets.
var Names = []Name{Rote, Playwright, Maestro}

// Run runs the selected scenarios on a target. It returns as run.Run does.
func Run(ctx context.Context, name Name, options run.Options, reporter event.Reporter) (event.Run, error) {
	if name == Playwright {
		return runPlaywright(ctx, options, reporter)
	}
	if name == Maestro {
		return runMaestro(ctx, options, reporter)
	}
	if options.AppID != "" {
		return event.Run{}, &run.InputError{Err: errors.New("--app-id is for a phone, and this run is in a browser\n  Add --target maestro")}
	}
	return run.Run(ctx, options, reporter)
}
