package run

import (
	"context"
	"errors"
	"maps"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

// interruptGrace is how long interrupted scenarios get to save their evidence.
const interruptGrace = 1200 * time.Millisecond

// open starts the app and the browser, and runs the hooks that come first. finish undoes all that, whatever the error.
func (r *runner) open(ctx context.Context) (finish func(), err error) {
	if r.shard != nil && len(r.shard.Own) == 0 {
		return func() {}, nil
	}
	stopApps, err := r.startApps(ctx)
	if err == nil {
		err = r.startBrowser(ctx)
	}
	if err != nil {
		return stopApps, err
	}
	// Closing the browser ends whatever call a scenario is still in. Clean-up needs it for longer.
	grace := interruptGrace
	if len(r.file.Hooks.AfterRun)+len(r.file.Hooks.AfterScenario) > 0 {
		grace += 2 * longestCleanUp
	}
	unwatch := context.AfterFunc(ctx, func() { time.AfterFunc(grace, r.browser.Close) })
	if j, ok := r.ownJob(beforeRun, r.usual); ok {
		a := r.runOwn(ctx, j, func(_ context.Context, a *attempt) error {
			r.shared = a.player.Remembered()
			// Each scenario makes up its own.
			maps.DeleteFunc(r.shared, func(name, _ string) bool { return !meaning.IsVariable(name) })
			return nil
		})
		if r.tellHeals(a.result); !a.result.Status().Green() {
			r.unready = new(whyStopped(a.result))
			r.unready.Cause = "A hook before the run went wrong at " + r.unready.Cause
		}
	}
	return func() {
		r.cleanUp(ctx)
		unwatch()
		r.browser.Close()
		stopApps()
	}, nil
}

func (r *runner) startBrowser(ctx context.Context) (err error) {
	options := r.Browser
	options.Device, options.Progress = "", func(line string) { r.emit(event.Notice{Text: line}) }
	if r.browser, err = browser.Start(ctx, options); err != nil {
		return err
	}
	for _, failure := range r.browser.Unreachable() {
		r.emit(event.Notice{Warning: true, Text: failure.Error() + ". The run goes on without it."})
	}
	for _, setting := range r.settings() {
		if err := r.browser.Check(setting.in); err != nil {
			r.browser.Close()
			return &InputError{err}
		}
	}
	return nil
}

func (r *runner) cleanUp(ctx context.Context) {
	j, ok := r.ownJob(afterRun, r.usual)
	if !ok {
		return
	}
	patient, cancel := outliving(ctx)
	defer cancel()
	a := r.runOwn(patient, j, nil)
	if r.tellHeals(a.result); !a.result.Status().Green() {
		failure := whyStopped(a.result)
		r.faults = append(r.faults, errors.New(r.secrets.Redact("a hook after the run went wrong at "+failure.Cause+"\n  "+failure.Seen)))
	}
}

// longestCleanUp is how long hooks may go on after Ctrl-C. A second one ends rote at once.
const longestCleanUp = 30 * time.Second

func outliving(ctx context.Context) (context.Context, context.CancelFunc) {
	patient, cancel := context.WithCancel(context.WithoutCancel(ctx))
	unwatch := context.AfterFunc(ctx, func() { time.AfterFunc(longestCleanUp, cancel) })
	return patient, func() {
		unwatch()
		cancel()
	}
}
