package run

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/shell"
)

// Warm keeps a browser, and the apps that its runs have started, from one run to the next. One that has
// died, or whose settings have changed, is started again. It serves one run at a time. The zero value is ready.
//
// A rig that has none calls the same methods on nil, which keeps nothing.
type Warm struct {
	// Saving, if set, is handed the writing of a run's lock files, so that it can tell that from anyone else's.
	Saving func(save func())

	browser *browser.Browser
	// kind says which browser that is.
	kind    string
	apps    []warmApp
	started int
	// secrets are those of all the runs, for the logs of the apps.
	secrets secret.Set
}

type warmApp struct {
	shell.App
	stop func()
}

// Run runs a lineup. It returns as the package's Run does.
func (w *Warm) Run(ctx context.Context, l *lineup.Lineup, reporter event.Reporter) (event.Run, error) {
	w.secrets.Join(l.Secrets)
	defer w.secrets.Join(l.Secrets)
	return runLineup(ctx, l, time.Now(), reporter, nil, w)
}

// Close ends the browser and the apps.
func (w *Warm) Close() {
	w.closeBrowser()
	w.stopApps()
}

func (w *Warm) stopApps() {
	for _, app := range slices.Backward(w.apps) {
		app.stop()
	}
	w.apps = nil
}

func (w *Warm) closeBrowser() {
	if w.browser != nil {
		w.browser.Close()
		w.browser = nil
	}
}

func (w *Warm) browserFor(ctx context.Context, options browser.Options) (_ *browser.Browser, err error) {
	if w == nil {
		return browser.Start(ctx, options)
	}
	if kind := fmt.Sprint(options.Engine, options.Headed, options.Connect); w.browser == nil || kind != w.kind {
		w.closeBrowser()
		w.kind = kind
		w.browser, err = browser.Start(ctx, options)
	}
	return w.browser, err
}

// stillHas reports whether an earlier run has started the very same app, and that answers. Any other at its address is ended.
func (w *Warm) stillHas(ctx context.Context, app shell.App) bool {
	if w == nil {
		return false
	}
	at := slices.IndexFunc(w.apps, func(kept warmApp) bool { return kept.ReadyURL == app.ReadyURL })
	if at < 0 {
		return false
	}
	kept := w.apps[at]
	if kept.Line == app.Line && slices.Equal(slices.Sorted(slices.Values(kept.Env)), slices.Sorted(slices.Values(app.Env))) && kept.IsUp(ctx) {
		return true
	}
	kept.stop()
	w.apps = slices.Delete(w.apps, at, at+1)
	return false
}

// startApp returns what the run is to call when it ends.
func (w *Warm) startApp(ctx context.Context, app shell.App) (release func(), err error) {
	if w == nil {
		return app.Start(ctx)
	}
	ofFirstRun := app.Redact
	app.Redact = func(text string) string { return w.secrets.Redact(ofFirstRun(text)) }
	stop, err := app.Start(ctx)
	if err == nil {
		w.apps, w.started = append(w.apps, warmApp{app, stop}), w.started+1
	}
	return func() {}, err
}

// logNumber returns the number for the log of the next app, where a run has started so many.
func (w *Warm) logNumber(started int) int {
	if w != nil {
		started = w.started
	}
	return started + 1
}

func (w *Warm) saving(save func()) {
	if w == nil || w.Saving == nil {
		save()
		return
	}
	w.Saving(save)
}
