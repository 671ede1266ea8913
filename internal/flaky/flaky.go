// Package flaky finds out by experiment why a scenario is flaky. It varies one thing at a time, checks each
// failure against runs with no change, and makes the change that it blames as small as it can.
package flaky

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/vary"
)

// Listener hears of an experiment as it goes.
type Listener interface {
	event.Reporter
	// Chose comes before anything has run.
	Chose(event.Scenario)
	// Began tells of the runs that follow.
	Began(what string)
	Ran(number int, c Change, result event.Scenario)
}

// Why experiments on the one scenario that the options' path names. Their tags choose the
// scenarios that may be run before it. Its errors are those of run.Run.
func Why(ctx context.Context, options settings.Options, kinds []Kind, listener Listener) (Result, error) {
	b := &bench{options: options, listener: listener}
	b.options.Tags = ""
	defer b.warm.Close()
	l, job, err := b.choose()
	if err != nil {
		return Result{}, err
	}
	b.options.Paths, b.timeout = []string{placeOf(job)}, job.Profile.Timeout
	b.secrets.Join(l.Secrets)
	e := &experiment{subject: subjectOf(job, l.Settings), listener: listener, try: func(c Change) (observation, error) { return b.try(ctx, c) }}
	if e.redact = b.secrets.Redact; slices.Contains(kinds, Order) {
		e.findOthers(options, job, l.Settings)
	}
	listener.Chose(job.NotRun())
	e.conduct(kinds)
	if hooks := l.Settings.File.Hooks; !b.startedApp && len(hooks.BeforeRun)+len(hooks.BeforeScenario)+len(hooks.AfterScenario)+len(hooks.AfterRun) == 0 && e.result.Verdict != Caused {
		e.note("Nothing reset the app between the runs, so each found what the others had left. %s", noReset)
	}
	if e.result.Interrupted = ctx.Err() != nil; e.result.Interrupted {
		return e.result, nil
	}
	return e.result, e.err
}

// bench runs each trial as the command that repeats it would.
type bench struct {
	options  settings.Options
	listener Listener
	timeout  time.Duration
	warm     run.Warm
	// secrets are those of all the trials.
	secrets              secret.Set
	hasTried, startedApp bool
}

func lineUp(options settings.Options, v vary.Variation) (*lineup.Lineup, error) {
	options.Trial = &vary.Trial{Variation: v}
	s, err := importer.Resolve(options)
	if err != nil {
		return nil, err
	}
	return lineup.Make(s)
}

func selectedIn(l *lineup.Lineup) []lineup.Job {
	return slices.DeleteFunc(slices.Clone(l.Jobs), func(j lineup.Job) bool { return !j.Selected })
}

func placeOf(j lineup.Job) string { return fmt.Sprintf("%s:%d", j.Feature.Path, j.Line) }

func (b *bench) choose() (*lineup.Lineup, lineup.Job, error) {
	l, err := lineUp(b.options, vary.Variation{})
	if err != nil {
		return nil, lineup.Job{}, err
	}
	switch jobs := selectedIn(l); {
	case l.Mistakes != nil:
		err = l.Mistakes
	case l.Settings.PlanPath != "" || l.Settings.Procedure != nil:
		err = errors.New("--why takes a scenario of a feature, and no plan or steps file\n  Name it as FILE:LINE")
	case len(jobs) > 1:
		err = fmt.Errorf("--why takes one scenario, and %s has %d\n  Name one by its line, or a row of Examples by its own, as in %s", b.options.Paths[0], len(jobs), placeOf(jobs[0]))
	default:
		return l, jobs[0], nil
	}
	return nil, lineup.Job{}, &settings.InputError{Err: err}
}

func (b *bench) try(ctx context.Context, c Change) (observation, error) {
	options := b.options
	if c.patient {
		options.Timeout = patience * b.timeout
	}
	l, err := lineUp(options, c.Variation)
	if err != nil {
		return observation{}, err
	}
	// Each trial would give the same notices.
	reporter := report.All()
	if !b.hasTried {
		b.hasTried, reporter = true, b.listener
	}
	tried, err := b.warm.Try(ctx, l, reporter)
	b.secrets.Join(l.Secrets)
	b.startedApp = tried.StartedApp
	return observation{tried.Result, tried.Unanswered, l.Settings.Trial.Exchanges()}, errors.Join(err, ctx.Err())
}
