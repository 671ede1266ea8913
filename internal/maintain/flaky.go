package maintain

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/pwtest"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workspace"
)

// The usual and the greatest number of rounds.
const (
	DefaultRounds = 5
	MostRounds    = 1000
)

// FlakyOptions say what rote flaky runs.
type FlakyOptions struct {
	Rounds int
	// Only is runner.Rote or runner.Playwright. Without it, both run where the project has them.
	Only    runner.Name
	NoModel bool
}

// Flaky runs the project's tests again and again with no retries, and sorts them by how they fared.
func Flaky(ctx context.Context, o Options, f FlakyOptions) (int, error) {
	return work(ctx, o, purpose{}, func(j *job) (int, error) {
		specs, features := f.Only != runner.Rote && j.hasSpecs(), f.Only != runner.Playwright && j.hasFeatures()
		if !specs && !features {
			if _, missing := pwtest.Find(j.files.Dir); missing != nil && f.Only != runner.Rote && j.hasSpecFiles() {
				return event.ExitUsage, &settings.InputError{Err: missing}
			}
			return event.ExitUsage, badInput("there is no suite to run in %s\n  Name a folder with Playwright specs or with features", j.files.Dir)
		}
		var s scores
		for n := range f.Rounds {
			label := fmt.Sprintf("Run %d of %d", n+1, f.Rounds)
			var err error
			if specs {
				err = j.scoreSpecs(ctx, &s, label)
			}
			if features && err == nil {
				err = j.scoreFeatures(ctx, o.Run, &s, label)
			}
			if err != nil {
				return event.ExitBlocked, fmt.Errorf("run %d of %d did not take place, so no test is rated: %w", n+1, f.Rounds, err)
			}
		}
		return j.rate(ctx, s, f)
	})
}

func (j *job) hasSpecs() bool {
	_, missing := pwtest.Find(j.files.Dir)
	return len(j.playwrightConfigs()) > 0 || missing == nil && j.hasSpecFiles()
}

func (j *job) hasSpecFiles() bool {
	names, _ := j.files.List(".") // a folder that cannot be read has none
	return slices.ContainsFunc(names, workspace.IsSpec)
}

func (j *job) hasFeatures() (found bool) {
	_ = fs.WalkDir(os.DirFS(j.project.Settings.Features), ".", func(name string, _ fs.DirEntry, _ error) error { // likewise
		found = found || suite.IsFeature(name)
		return nil
	})
	return found
}

func (j *job) scoreSpecs(ctx context.Context, s *scores, label string) error {
	ran, err := j.runSpecs(ctx, nil, "")
	if err != nil {
		return err
	}
	if len(ran.Errors) > 0 {
		return errors.New(gist(string(ran.Errors[0].Message)))
	}
	tried, reached := false, false
	for _, test := range ran.Tests {
		t := s.of(j.nameOf(test), j.relative(test.File), test.Line)
		if test.Outcome == pwtest.NotRun {
			t.unrun = "An earlier failure kept it from running."
		}
		// A spec can ask for retries whatever the flags say. Each try counts.
		for _, attempt := range test.Attempts {
			switch {
			case test.Outcome == pwtest.Skipped || test.Outcome == pwtest.NotRun || attempt.Status == "skipped":
			case attempt.AsExpected:
				t.passed, tried, reached = t.passed+1, true, true
			default:
				cause := j.causeOf(attempt)
				t.fail(cause)
				tried, reached = true, reached || !appIsDown.MatchString(cause)
			}
		}
	}
	if !tried {
		return errors.New("every spec was skipped")
	} else if !reached {
		return fmt.Errorf("the app does not answer: %s", firstLine(ran.faults()[0]))
	}
	j.row(label, "specs: "+ran.tally())
	return nil
}

// causeOf takes the last error, since one for a timeout comes before the one that says where.
func (j *job) causeOf(attempt pwtest.Attempt) string {
	if len(attempt.Errors) == 0 {
		return "It passed, and is expected to fail."
	}
	return gist(j.redact(string(attempt.Errors[len(attempt.Errors)-1].Message)))
}

// scoreFeatures takes the user's own options, since the default model is not one for features.
func (j *job) scoreFeatures(ctx context.Context, options settings.Options, s *scores, label string) error {
	options.Retries, options.Heal, options.Model.Budget = new(0), settings.HealOff, j.Run.Model.Budget
	resolved, err := importer.Resolve(options)
	if err != nil {
		return err
	}
	result, err := runner.Run(ctx, runner.Rote, resolved, j.console)
	if j.usage.Add(result.Usage); err != nil || ctx.Err() != nil {
		return errors.Join(err, ctx.Err())
	}
	blocked := "every scenario was skipped"
	for _, scenario := range result.Scenarios {
		t := s.of(fmt.Sprintf("%s:%d › %s", scenario.File, scenario.Line, scenario.Name), scenario.File, scenario.Line)
		switch stop, _ := failure.Find(scenario); scenario.Status() {
		case event.Passed:
			t.passed++
		case event.Failed:
			t.fail(failure.Sentence(scenario.Steps[stop.Step]) + "\n" + stop.Cause)
		case event.Blocked:
			t.unrun, blocked = stop.Cause, stop.Cause
		}
	}
	passed, failed := result.Count(event.Passed), result.Count(event.Failed)
	if passed+failed == 0 {
		return errors.New(blocked)
	}
	j.row(label, fmt.Sprintf("features: %d failed, %d passed", failed, passed))
	return nil
}
