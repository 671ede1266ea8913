package interactive

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// StoppedError says that a page could not be opened, or that a hook before it went wrong.
type StoppedError struct{ Step event.Step }

func (e *StoppedError) Error() string { return e.Step.Failure.Cause }

// Open starts the app and a browser, runs the hooks that come first, and opens an address as the
// page's first step. The address may be relative to the base URL, or empty for that itself.
//
// The page lasts no longer than ctx. The reporter gets notices alone. The error is a
// *StoppedError, or one of run.Run's.
func Open(ctx context.Context, given settings.Settings, address string, reporter event.Reporter) (*Page, error) {
	p, opening, err := newPage(ctx, given, address, reporter)
	if err != nil {
		return nil, err
	}
	if err = p.begin(ctx); err == nil {
		_, err = p.mustDo(ctx, opening)
	}
	if err != nil {
		return nil, errors.Join(err, p.Close(ctx))
	}
	return p, nil
}

// newPage starts nothing. It returns the step that opens the address too.
func newPage(ctx context.Context, given settings.Settings, address string, reporter event.Reporter) (*Page, string, error) {
	given.Trace, given.Video = record.Off, record.Off
	opening, err := aim(&given, strings.TrimSpace(address))
	if err != nil {
		return nil, "", &settings.InputError{Err: err}
	}
	l, err := lineup.ForTrying(given)
	if err != nil {
		return nil, "", err
	}
	rig, err := run.NewRig(ctx, l, report.NoticesOnly(reporter))
	if err != nil {
		return nil, "", err
	}
	return &Page{rig: rig, lineup: l, profile: l.Usual, path: standInPath(given.Dir, given.Features)}, opening, nil
}

// aim returns the step that opens an address. That leaves the origin out, so that a saved scenario runs anywhere.
func aim(given *settings.Settings, address string) (opening string, err error) {
	var base *url.URL
	usual, unusable := given.ProfileFor(config.PlanItem{})
	if unusable == nil {
		base = usual.BaseURL
	}
	switch {
	case address != "" && !strings.HasPrefix(address, "/") && !strings.HasPrefix(address, "./"):
		if _, err := settings.ParseBaseURL(address); err != nil {
			return "", err
		}
		page, _ := url.Parse(address) // it has just been parsed
		if base == nil || base.Scheme != page.Scheme || base.Host != page.Host || page.User != nil {
			*given = given.At((&url.URL{Scheme: page.Scheme, User: page.User, Host: page.Host}).String())
		}
		page.Scheme, page.User, page.Host = "", nil, ""
		address = "/" + strings.TrimLeft(page.String(), "/")
	case unusable != nil:
		return "", unusable
	case base == nil:
		return "", errors.New("there is no base URL\n  Say where the app is, as in: rote try http://localhost:3000")
	case address == "" && base.Path != "/":
		return "Given I open the app", nil
	case address == "":
		address = "/"
	}
	return `Given I open "` + strings.ReplaceAll(address, `"`, "%22") + `"`, nil
}

// signingIn returns the step that starts a scenario with a login of the project's, or none if no login is named.
func (p *Page) signingIn(login string) (steps []string, err error) {
	if login == "" {
		return nil, nil
	}
	if _, known := p.lineup.Settings.File.Logins[login]; !known {
		return nil, fmt.Errorf("%s has no login %q\n  Add it under logins, or leave --login out", settings.File, login)
	}
	return []string{`Given I am logged in as "` + login + `"`}, nil
}

func (p *Page) begin(ctx context.Context) error {
	if err := p.startRig(ctx); err != nil {
		return err
	}
	return p.beginScenario(ctx)
}

// startRig starts the app and the browser, and runs the hooks that come before the run.
func (p *Page) startRig(ctx context.Context) error {
	p.ownsRig = true
	if err := p.rig.Start(ctx); err != nil {
		return err
	}
	if unready := p.rig.Unready(); unready != nil {
		step := event.Step{Keyword: project.Before, Text: "the run", Status: event.Blocked, Failure: unready}
		return &StoppedError{event.Redact(step, p.lineup.Secrets.Redact)}
	}
	return nil
}

// beginScenario opens a browser context, and runs the hooks that come before a scenario.
func (p *Page) beginScenario(ctx context.Context) error {
	player, err := p.rig.OpenPlayer(ctx, p.jobOf(&suite.Scenario{}, nil))
	if err != nil {
		return err
	}
	p.live = attempt.NewLive(p.rig.Kit(), player)
	for _, hook := range p.lineup.Project.Hooks(p.lineup.Settings.File.Hooks.BeforeScenario, project.Before, nil) {
		if result, _ := p.run(ctx, hook); !result.Status.Green() {
			return &StoppedError{result}
		}
		p.earlier = append(p.earlier, hook)
	}
	return nil
}

func (p *Page) mustDo(ctx context.Context, step string) (event.Step, error) {
	result, err := p.Do(ctx, step)
	if err == nil && !result.Status.Green() {
		err = &StoppedError{result}
	}
	return result, err
}
