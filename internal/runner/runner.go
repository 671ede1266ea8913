// Package runner hands a run to rote, Playwright Test or Maestro, and enters it in history.
// For the last two it exports the compiled features, and reads their results back.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/run"
)

// Name says what runs the scenarios. The zero value is Rote.
type Name string

// The runners.
const (
	Rote       Name = "rote"
	Playwright Name = "playwright"
	Maestro    Name = "maestro"
)

// Names lists the runners.
var Names = []Name{Rote, Playwright, Maestro}

// Check refuses a name that is no runner's. Its error is a *run.InputError.
func (n Name) Check() error {
	if n != "" && !slices.Contains(Names, n) {
		return &run.InputError{Err: fmt.Errorf("there is no target %q\n  Use one of %s", n, Names)}
	}
	return nil
}

// Run runs the selected scenarios on a runner, and enters the run in history. Its number comes in
// event.Recorded and in the result. It returns as run.Run does.
func Run(ctx context.Context, name Name, options run.Options, reporter event.Reporter) (event.Run, error) {
	name = cmp.Or(name, Rote)
	return Record(options, history.Start{Runner: string(name)}, reporter, func(options run.Options, reporter event.Reporter) (event.Run, error) {
		if r, recorded := reporter.(*recording); recorded && name != Rote {
			if _, err := run.Load(options); err == nil {
				_ = r.start() // a fault shows at the next event
			}
		}
		return dispatch(ctx, name, options, reporter)
	})
}

// Record enters a job in history. An entry with no kind is for the features or the plan that the options select.
func Record(options run.Options, entry history.Start, reporter event.Reporter, job func(run.Options, event.Reporter) (event.Run, error)) (event.Run, error) {
	settings, err := run.Settle(options)
	if err != nil || settings.History == run.NoHistory {
		return job(options, reporter)
	}
	if entry.Kind == "" {
		entry.Kind, entry.Paths = history.KindRun, settings.Paths
		if slices.ContainsFunc(entry.Paths, config.IsPlan) {
			entry.Kind = history.KindPlan
		}
	}
	r := &recording{settings: settings, entry: entry, next: reporter}
	options.Folder = r.folder
	result, err := job(options, r)
	result.ID = r.end(err)
	return result, err
}

func dispatch(ctx context.Context, name Name, options run.Options, reporter event.Reporter) (event.Run, error) {
	if name != Rote && (options.Shard.Total > 0 || options.Timings != "" || len(options.Browser.Connect) > 0) {
		return event.Run{}, &run.InputError{Err: errors.New("--shard, --timings and --connect are for rote's own runner\n  Leave out --target, or export the tests and use that runner's flags")}
	}
	if name == Playwright {
		return runPlaywright(ctx, options, warningOnce{reporter, map[string]bool{}})
	}
	if name == Maestro {
		return runMaestro(ctx, options, warningOnce{reporter, map[string]bool{}})
	}
	if options.AppID != "" {
		return event.Run{}, &run.InputError{Err: errors.New("--app-id is for a phone, and this run is in a browser\n  Add --target maestro")}
	}
	return run.Run(ctx, options, reporter)
}
