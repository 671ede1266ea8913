// Package runner hands a run to rote, Playwright Test or Maestro, and enters it in history.
// For the last two it exports the compiled features, and reads their results back.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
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

// Check refuses a name that is no runner's. Its error is a *settings.InputError.
func (n Name) Check() error {
	if n != "" && !slices.Contains(Names, n) {
		return &settings.InputError{Err: fmt.Errorf("there is no target %q\n  Use one of %s", n, Names)}
	}
	return nil
}

// Run runs the selected scenarios on a runner, and enters the run in history. Its number comes in
// event.Recorded and in the result. It returns as run.Run does.
func Run(ctx context.Context, name Name, s settings.Settings, reporter event.Reporter) (event.Run, error) {
	name = cmp.Or(name, Rote)
	if name == Rote {
		return Pausing(ctx, s, reporter, nil)
	}
	if s.Shard.Total > 0 || s.Timings != "" || len(s.Browser.Connect) > 0 {
		return event.Run{}, &settings.InputError{Err: errors.New("--shard, --timings and --connect are for rote's own runner\n  Leave out --target, or export the tests and use that runner's flags")}
	}
	return Record(s, history.Start{Runner: string(name)}, reporter, func(s settings.Settings, reporter event.Reporter) (event.Run, error) {
		if r, recorded := reporter.(*recording); recorded {
			if _, err := lineup.Make(s); err == nil {
				_ = r.start() // a fault shows at the next event
			}
		}
		reporter = warningOnce{reporter, map[string]bool{}}
		if name == Playwright {
			return runPlaywright(ctx, s, reporter)
		}
		return runMaestro(ctx, s, reporter)
	})
}

// Pausing is Run on Rote, with a pause as run.Pausing takes it.
func Pausing(ctx context.Context, s settings.Settings, reporter event.Reporter, pause run.Pause) (event.Run, error) {
	return onRote(s, reporter, func(s settings.Settings, reporter event.Reporter) (event.Run, error) {
		return run.Pausing(ctx, s, reporter, pause)
	})
}

// Warmly is Run on Rote, for a lineup that is made already, on an app and a browser that outlast it.
func Warmly(ctx context.Context, warm *run.Warm, l *lineup.Lineup, reporter event.Reporter) (event.Run, error) {
	return onRote(l.Settings, reporter, func(s settings.Settings, reporter event.Reporter) (event.Run, error) {
		l.Settings = s
		return warm.Run(ctx, l, reporter)
	})
}

func onRote(s settings.Settings, reporter event.Reporter, job func(settings.Settings, event.Reporter) (event.Run, error)) (event.Run, error) {
	if s.AppID != "" {
		return event.Run{}, &settings.InputError{Err: errors.New("--app-id is for a phone, and this run is in a browser\n  Add --target maestro")}
	}
	return Record(s, history.Start{Runner: string(Rote)}, reporter, job)
}

// Record enters a job in history. An entry with no kind is for the features or the plan that the settings select.
func Record(s settings.Settings, entry history.Start, reporter event.Reporter, job func(settings.Settings, event.Reporter) (event.Run, error)) (event.Run, error) {
	if s.History == settings.NoHistory {
		return job(s, reporter)
	}
	if entry.Kind == "" {
		entry.Kind, entry.Paths = history.KindRun, s.Roots()
		if slices.ContainsFunc(entry.Paths, config.IsPlan) {
			entry.Kind = history.KindPlan
		}
	}
	r := &recording{dir: s.Dir, path: s.History, output: s.Output, artifacts: artifact.NewStore(s.Dir, s.Output, nil), entry: entry, next: reporter}
	s.RunFolder = r.folder
	result, err := job(s, r)
	result.ID = r.end(err)
	return result, err
}
