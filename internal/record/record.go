// Package record writes what a person does in a browser as a scenario in English.
package record

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/url"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/settings"
)

// Options say what is recorded, and where it is told.
type Options struct {
	interactive.Beginning
	Out     io.Writer
	Display terminal.Options
}

// Run records until the person saves or closes the window, or ctx ends, and then saves. Its errors are those of interactive.Open.
func Run(ctx context.Context, s settings.Settings, options Options) (exitCode int, err error) {
	out := newConsole(options.Out, options.Display)
	if len(s.Browser.Connect) > 0 && options.Address == "" && options.Line == 0 {
		if options.Address, err = openAddress(ctx, s); err != nil {
			return event.ExitBlocked, err
		}
	}
	sequel, err := interactive.OpenSequel(ctx, s, options.Beginning, terminal.New(options.Out, options.Display))
	stopped, hasStopped := errors.AsType[*interactive.StoppedError](err)
	switch {
	case err != nil && ctx.Err() != nil:
		return event.ExitInterrupted, nil
	case hasStopped:
		out.stopped(stopped.Step)
		return event.Run{Scenarios: []event.Scenario{{Steps: []event.Step{stopped.Step}}}}.ExitCode(), nil
	case err != nil:
		return event.ExitBlocked, err
	}
	r := &recorder{sequel: sequel, player: sequel.Player, out: out, script: script{sequel: sequel, uploads: uploads{dir: s.Dir, feature: sequel.Path}}}
	err = r.record(ctx)
	sequel.CleanUp(ctx)
	return event.ExitGreen, errors.Join(err, r.save(), sequel.Close(ctx))
}

// openAddress returns that of the page which a connected browser shows. With a base URL, only one of the app's pages will do.
func openAddress(ctx context.Context, s settings.Settings) (string, error) {
	usual, err := s.ProfileFor(config.PlanItem{})
	if err = cmp.Or(err, s.Browser.Check()); err != nil {
		return "", &settings.InputError{Err: err}
	}
	open, err := browser.OpenAddresses(ctx, s.Browser)
	open = slices.DeleteFunc(open, func(address string) bool { return usual.BaseURL != nil && !isAt(usual.BaseURL, address) })
	return append(open, "")[0], err
}

func isAt(base *url.URL, address string) bool {
	u, err := url.Parse(address)
	return err == nil && base != nil && u.Scheme == base.Scheme && strings.EqualFold(u.Host, base.Host)
}
