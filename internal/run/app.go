package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/shell"
)

const defaultAppStart = time.Minute

// startApps leaves alone an app that answers already.
func (r *Rig) startApps(ctx context.Context) (stop func(), err error) {
	s := &r.lineup.Settings
	var stops []func()
	var seen []string
	stop = func() {
		for _, stop := range slices.Backward(stops) {
			stop()
		}
	}
	for _, profile := range r.lineup.Profiles() {
		if profile.App == nil {
			continue
		}
		log := filepath.Join(s.Output, "app", fmt.Sprintf("%d.log", r.warm.logNumber(len(stops))))
		app := shell.App{
			Command: shell.Command{Line: profile.App.Start, Dir: s.Dir, Env: s.Environ(profile)}, ReadyURL: profile.App.ReadyURL,
			Timeout: cmp.Or(profile.App.Timeout, defaultAppStart), Redact: r.lineup.Secrets.Redact,
			Log: s.Dir.Path(log),
		}
		if profile.BaseURL != nil {
			if ready, err := profile.BaseURL.Parse(app.ReadyURL); err == nil {
				app.ReadyURL = ready.String()
			}
		}
		if slices.Contains(seen, app.ReadyURL) {
			continue
		}
		if seen = append(seen, app.ReadyURL); r.warm.stillHas(ctx, app) {
			continue
		}
		if app.IsUp(ctx) {
			r.journal.notify("Using the app that already answers at " + app.ReadyURL)
			continue
		}
		if err := r.kit.Artifacts.MakePrivate(filepath.Dir(log)); err != nil {
			return stop, &launch.SetupError{Err: err, Remedy: "make " + s.Output + " writable"}
		}
		r.journal.notify("Starting the app: " + app.Line)
		stopOne, err := r.warm.startApp(ctx, app)
		if failed, ok := errors.AsType[*shell.Error](err); ok {
			cause := r.lineup.Secrets.Redact(fmt.Sprintf("the app did not start: %v\n%s", failed, failed.Output))
			return stop, &launch.SetupError{Err: errors.New(cause), Remedy: "see " + log + `, and "app" in ` + settings.File}
		}
		stops = append(stops, stopOne)
	}
	return stop, nil
}
