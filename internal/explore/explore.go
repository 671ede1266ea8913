package explore

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

// explorer is one exploration.
type explorer struct {
	*Mission
	page     *interactive.Guided
	pilot    *goal.Pilot
	reporter event.Reporter
	faults   []error
	warned   []string

	way      way
	findings []*finding
	// sitesDone counts from the first of the objective's.
	sitesDone          int
	checklist, summary string
	// note is what the model wants the mail to say.
	note string
	// claims counts the times in a row that the model has said "reached" with nothing to show.
	claims int
	// reached is the last way that has led to the objective. mends counts the times that it has not lasted.
	reached         *reached
	mends, restarts int
	// ending is nil until it is over.
	ending *ending
	usage  event.Usage
	sight  sight
}

// ending says why an exploration is over. Only with Passed is there no failure.
type ending struct {
	status  event.Status
	failure *event.Failure
}

// Run explores, and enters that in history. It returns as run.Run does.
func Run(ctx context.Context, options Options, reporter event.Reporter) (event.Run, error) {
	p, err := Prepare(options)
	if err != nil {
		return event.Run{}, err
	}
	return p.Run(ctx, reporter)
}

// Run is the package's, for options that have been prepared.
func (p *Mission) Run(ctx context.Context, reporter event.Reporter) (event.Run, error) {
	start := history.Start{Kind: history.KindExplore, Paths: []string{shorten(p.objective.text, longestTitle)}, Runner: string(runner.Rote)}
	return runner.Record(p.settings, start, reporter, func(s settings.Settings, reporter event.Reporter) (event.Run, error) {
		p.settings = s
		return (&explorer{Mission: p, reporter: reporter}).run(ctx)
	})
}

func (e *explorer) run(ctx context.Context) (event.Run, error) {
	started := time.Now()
	var err error
	variables := slices.DeleteFunc(meaning.Written(e.objective.text).Refs(), func(name string) bool { return !meaning.IsVariable(name) })
	e.page, err = interactive.OpenGuided(ctx, e.settings, interactive.Start{Address: e.URL, Login: e.Login, Feature: e.Save, Variables: variables}, e.reporter)
	if stopped, ok := errors.AsType[*interactive.StoppedError](err); ok {
		return e.neverBegan(started, stopped.Step)
	} else if err != nil {
		return event.Run{}, err
	}
	e.begin()
	if err = e.setOut(ctx); err == nil {
		err = e.converse(ctx)
	}
	e.conclude(ctx, err)
	e.fallBack(ctx)
	outcome := e.leaveTests(ctx)
	e.faults = append(e.faults, e.page.Close(ctx))
	return e.report(ctx, started, e.way.results(), outcome)
}

// setOut takes the steps that have opened the page as the way's first.
func (e *explorer) setOut(ctx context.Context) (err error) {
	for _, step := range e.page.Opening {
		e.take(taken{Compiled: step, acts: true})
	}
	e.way.opening = len(e.way.steps)
	e.pilot, err = e.page.Pilot(ctx, e.objective.text, e.objective.origins())
	return err
}

func (e *explorer) begin() {
	e.emit(event.RunStarted{Scenarios: 1, Workers: 1})
	e.emit(event.ScenarioStarted{Name: e.title()})
	for _, warning := range e.warnings {
		e.emit(event.Notice{Warning: true, Text: warning})
	}
}

// neverBegan is blocked whatever has gone wrong, since the objective was not tried.
func (e *explorer) neverBegan(started time.Time, step event.Step) (event.Run, error) {
	e.begin()
	e.ending = &ending{event.Blocked, step.Failure}
	return e.report(context.Background(), started, nil, event.Exploration{})
}

// longestTitle is that of a scenario or a finding, in letters.
const longestTitle = 120

func (e *explorer) title() string { return shorten(e.objective.text, longestTitle) }

func (e *explorer) redact(text string) string {
	if e.page == nil {
		return text
	}
	return e.page.Redact(text)
}

func (e *explorer) emit(happened event.Event) {
	if notice, ok := happened.(event.Notice); ok && notice.Warning {
		e.warned = append(e.warned, notice.Text)
	}
	e.faults = append(e.faults, e.reporter.Report(event.Redact(happened, e.redact)))
}

// report ends the step log with the objective itself, so that the one verdict function gives the outcome.
func (e *explorer) report(ctx context.Context, started time.Time, steps []event.Step, x event.Exploration) (event.Run, error) {
	x.Objective, x.Summary, x.FailOnFindings = e.objective.text, e.summary, e.FailOnFindings
	for i, site := range e.objective.sites {
		x.Sites = append(x.Sites, event.Site{URL: site.String(), Done: i < e.sitesDone})
	}
	if x.File != "" {
		x.Variables = slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(x.Variables, maps.Keys(e.objective.passwords)))))
	}
	if e.ending.failure != nil {
		steps = append(steps, event.Step{Keyword: "Then", Text: "the objective is reached", Status: e.ending.status, Failure: e.ending.failure})
	} else {
		x.Evidence = e.way.evidence()
	}
	scenario := event.Scenario{Feature: "Explore", Name: e.title(), Steps: steps, Duration: time.Since(started)}
	result := event.Run{
		Started: started, Duration: scenario.Duration, Scenarios: []event.Scenario{scenario}, Usage: e.usage, Interrupted: ctx.Err() != nil, Exploration: &x,
	}
	result.Warn(e.warned...)
	result = event.Redact(result, e.redact)
	e.emit(event.ScenarioFinished{Result: scenario})
	e.mail(ctx, result)
	e.emit(event.RunFinished{Result: result})
	return result, errors.Join(e.faults...)
}

// shorten puts a text on one line, of at most so many letters.
func shorten(text string, most int) string {
	line := []rune(strings.Join(strings.Fields(text), " "))
	if len(line) > most {
		return string(line[:most-1]) + "…"
	}
	return string(line)
}
