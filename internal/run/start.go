package run

import (
	"context"
	"time"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/settings"
)

// interruptGrace is how long interrupted scenarios get to save their evidence.
const interruptGrace = 1200 * time.Millisecond

// Start starts the inbox, the app and the browser, and runs the hooks that come first. Stop must follow, whatever the error.
func (r *Rig) Start(ctx context.Context) error {
	if shard := r.lineup.Shard; shard != nil && len(shard.Own) == 0 {
		return nil
	}
	r.stop = r.post.close
	if err := r.post.open(ctx, r.lineup); err != nil {
		return err
	}
	stopStarted, err := r.startApps(ctx)
	stopApps := func() { stopStarted(); r.post.close() }
	if r.stop = stopApps; err == nil {
		err = r.startBrowser(ctx)
	}
	if err != nil {
		return err
	}
	// Closing the browser ends whatever call a scenario is still in. Clean-up needs it for longer.
	grace := interruptGrace
	if hooks := r.lineup.Settings.File.Hooks; len(hooks.AfterRun)+len(hooks.AfterScenario) > 0 {
		grace += 2 * attempt.LongestCleanUp
	}
	unwatch := context.AfterFunc(ctx, func() { time.AfterFunc(grace, r.browser.Close) })
	r.runBeforeHooks(ctx)
	r.stop = func() {
		r.runAfterHooks(ctx)
		unwatch()
		r.releaseBrowser()
		stopApps()
	}
	return nil
}

// Unready says why the hooks before the run went wrong, or is nil.
func (r *Rig) Unready() *event.Failure { return r.unready }

// Stop runs the hooks that come last, and ends the browser and the app. Its error says that a hook or the reporter went wrong.
func (r *Rig) Stop() error {
	r.stop()
	return r.journal.err()
}

func (r *Rig) startBrowser(ctx context.Context) (err error) {
	options := r.lineup.Settings.Browser
	options.Device, options.Progress = "", r.journal.notify
	if r.browser, err = r.warm.browserFor(ctx, options); err != nil {
		return err
	}
	for _, failure := range r.browser.Unreachable() {
		r.journal.warn(failure.Error() + ". The run goes on without it.")
	}
	for _, profile := range r.lineup.Profiles() {
		if err := r.browser.Check(profile.Surroundings); err != nil {
			r.releaseBrowser()
			return &settings.InputError{Err: err}
		}
	}
	return nil
}

func (r *Rig) releaseBrowser() {
	if r.warm == nil {
		r.browser.Close()
	}
}
