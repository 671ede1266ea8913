// Package target hands compiled features to another runner: it exports them, and runs them there.
package target

import (
	"cmp"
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

// Run runs the selected scenarios on a target, and enters the run in history. Its number comes in
// event.Recorded and in the result. It returns as run.Run does.
func Run(ctx context.Context, name Name, options run.Options, reporter event.Reporter) (event.Run, error) {
	settings, err := run.Settle(options)
	if err != nil || settings.History == run.NoHistory {
		return dispatch(ctx, name, options, reporter)
	}
	r := &recording{settings: settings, target: cmp.Or(name, Rote), next: reporter}
	options.Folder = r.folder
	if r.target != Rote {
		if _, err := run.Load(options); err == nil {
			_ = r.start() // a fault shows at the next event
		}
	}
	result, err := dispatch(ctx, name, options, r)
	result.ID = r.end(err)
	return result, err
}

func dispatch(ctx context.Context, name Name, options run.Options, reporter event.Reporter) (event.Run, error) {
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
