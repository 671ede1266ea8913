package run

import (
	"context"
	"errors"
	"maps"
	"net/url"
	"strings"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/suite"
)

// StoppedError says that a session's page could not be opened, or that a hook before it went wrong.
type StoppedError struct{ Step event.Step }

func (e *StoppedError) Error() string { return e.Step.Failure.Cause }

// Open starts the app and a browser, runs the hooks that come first, and opens an address as the
// session's first step. The address may be relative to the base URL, or empty for that itself.
//
// The session lasts no longer than ctx. The reporter gets notices alone. The error is a
// *StoppedError, or one of Run's.
func Open(ctx context.Context, options Options, address string, reporter event.Reporter) (*Session, error) {
	s, opening, err := newSession(ctx, options, address, reporter)
	if err != nil {
		return nil, err
	}
	if err = s.begin(ctx); err == nil {
		_, err = s.mustDo(ctx, opening)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close(ctx))
	}
	return s, nil
}

// newSession starts nothing. It returns the step that opens the address too.
func newSession(ctx context.Context, options Options, address string, reporter event.Reporter) (*Session, string, error) {
	options.purpose, options.Selection, options.Trace, options.Video = toTry, suite.Selection{}, record.Off, record.Off
	opening, err := aim(&options, strings.TrimSpace(address))
	if err != nil {
		return nil, "", &InputError{err}
	}
	r, err := prepare(ctx, options, report.NoticesOnly(reporter))
	if err != nil {
		return nil, "", err
	}
	return &Session{runner: r, setting: r.usual, path: standInPath(r.Features)}, opening, nil
}

// aim returns the step that opens an address. That leaves the origin out, so that a saved scenario runs anywhere.
func aim(options *Options, address string) (opening string, err error) {
	s, err := settle(*options)
	if err != nil {
		return "", err
	}
	var base *url.URL
	usual, unsettled := s.settingFor(config.PlanItem{})
	if unsettled == nil {
		base = usual.baseURL
	}
	switch {
	case address != "" && !strings.HasPrefix(address, "/") && !strings.HasPrefix(address, "./"):
		if _, err := parseBaseURL(address); err != nil {
			return "", err
		}
		page, _ := url.Parse(address) // it has just been parsed
		if base == nil || base.Scheme != page.Scheme || base.Host != page.Host || page.User != nil {
			options.BaseURL = (&url.URL{Scheme: page.Scheme, User: page.User, Host: page.Host}).String()
		}
		page.Scheme, page.User, page.Host = "", nil, ""
		address = "/" + strings.TrimLeft(page.String(), "/")
	case unsettled != nil:
		return "", unsettled
	case base == nil:
		return "", errors.New("there is no base URL\n  Say where the app is, as in: rote try http://localhost:3000")
	case address == "" && base.Path != "/":
		return "Given I open the app", nil
	case address == "":
		address = "/"
	}
	return `Given I open "` + strings.ReplaceAll(address, `"`, "%22") + `"`, nil
}

func (s *Session) begin(ctx context.Context) (err error) {
	r := s.runner
	if s.finish, err = r.open(ctx); err != nil {
		return err
	}
	if r.unready != nil {
		step := event.Step{Keyword: project.Before, Text: "the run", Status: event.Blocked, Failure: r.unready}
		return &StoppedError{event.Redact(step, r.secrets.Redact)}
	}
	return s.beginScenario(ctx)
}

// beginScenario opens a browser context, and runs the hooks that come before a scenario.
func (s *Session) beginScenario(ctx context.Context) error {
	r := s.runner
	a := &attempt{runner: r, job: job{Scenario: &suite.Scenario{}, feature: &feature{Feature: suite.Feature{Path: s.path}}, setting: s.setting}}
	if err := a.begin(ctx); err != nil {
		return err
	}
	s.player, s.keeper = a.player, a.keeper
	for _, hook := range r.project.Hooks(r.file.Hooks.BeforeScenario, project.Before, nil) {
		if result, _ := s.run(ctx, hook); !result.Status.Green() {
			return &StoppedError{result}
		}
		s.earlier = append(s.earlier, hook)
	}
	return nil
}

func (s *Session) mustDo(ctx context.Context, step string) (event.Step, error) {
	result, err := s.Do(ctx, step)
	if err == nil && !result.Status.Green() {
		err = &StoppedError{result}
	}
	return result, err
}

// aside returns a runner on the same browser whose results and new entries are its own. change may alter its plan.
func (r *runner) aside(change func(*plan)) *runner {
	settings, p := *r.settled, *r.plan
	settings.purpose, settings.Recompile, settings.Pause = toTry, false, nil
	settings.fitPurpose()
	p.settled, p.jobs = &settings, nil
	change(&p)
	other := newRunner(&p, r.reporter)
	other.browser, other.library, other.artifacts = r.browser, r.library, r.artifacts
	other.model, other.modelHint, other.shared, other.logins = r.model, r.modelHint, r.shared, maps.Clone(r.logins)
	other.goals.entries = append(other.goals.entries, r.goals.entries...)
	return other
}
