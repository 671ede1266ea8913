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
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/shell"
)

const defaultAppStart = time.Minute

// startApps leaves alone an app that answers already.
func (r *runner) startApps(ctx context.Context) (stop func(), err error) {
	var stops []func()
	var seen []string
	stop = func() {
		for _, stop := range slices.Backward(stops) {
			stop()
		}
	}
	for _, setting := range r.settings() {
		if setting.app == nil {
			continue
		}
		app := shell.App{
			Command: shell.Command{Line: setting.app.Start, Env: r.environ(setting)}, ReadyURL: setting.app.ReadyURL,
			Timeout: cmp.Or(setting.app.Timeout, defaultAppStart), Redact: r.secrets.Redact,
			Log: filepath.Join(r.Output, "app", fmt.Sprintf("%d.log", len(stops)+1)),
		}
		if setting.baseURL != nil {
			if ready, err := setting.baseURL.Parse(app.ReadyURL); err == nil {
				app.ReadyURL = ready.String()
			}
		}
		if slices.Contains(seen, app.ReadyURL) {
			continue
		}
		if seen = append(seen, app.ReadyURL); app.IsUp(ctx) {
			r.emit(event.Notice{Text: "Using the app that already answers at " + app.ReadyURL})
			continue
		}
		if err := keepPrivate(filepath.Dir(app.Log)); err != nil {
			return stop, &launch.SetupError{Err: err, Remedy: "make " + r.Output + " writable"}
		}
		r.emit(event.Notice{Text: "Starting the app: " + app.Line})
		stopOne, err := app.Start(ctx)
		if failed, ok := errors.AsType[*shell.Error](err); ok {
			cause := r.secrets.Redact(fmt.Sprintf("the app did not start: %v\n%s", failed, failed.Output))
			return stop, &launch.SetupError{Err: errors.New(cause), Remedy: "see " + app.Log + `, and "app" in ` + SettingsFile}
		}
		stops = append(stops, stopOne)
	}
	return stop, nil
}
