package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/export/playwright"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/pwtest"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
)

// runPlaywright compiles what is missing, exports, and runs the project's own Playwright Test. It returns as run.Run does.
func runPlaywright(ctx context.Context, s settings.Settings, reporter event.Reporter) (event.Run, error) {
	result := event.Run{Started: time.Now(), FailOnFlaky: s.FailOnFlaky}
	catalogue, err := lineup.Load(s)
	if err != nil {
		return event.Run{}, err
	}
	if _, err := pwtest.FindRecent(s.Dir.Path(".")); err != nil {
		return event.Run{}, err
	}
	compiling, err := compileMissing(ctx, catalogue, reporter)
	if err == nil {
		catalogue, err = lineup.Load(s)
	}
	if err != nil {
		return event.Run{}, err
	}
	ready := withCompiledOnly(catalogue.Suite)
	ran, fault := runSpecs(ctx, catalogue, ready, reporter)
	for _, f := range catalogue.Features {
		for _, scenario := range f.Scenarios {
			at := slices.IndexFunc(ran, func(r event.Scenario) bool { return isSame(r, scenario.Result) })
			if at >= 0 {
				result.Scenarios = append(result.Scenarios, ran[at])
			} else {
				result.Scenarios = append(result.Scenarios, notExported(scenario, compiling))
			}
		}
	}
	result.Scenarios = append(result.Scenarios, catalogue.Unwritten...)
	result.Usage, result.Duration, result.Interrupted = compiling.Usage, time.Since(result.Started), ctx.Err() != nil
	result.HadSecrets = compiling.HadSecrets || len(catalogue.Secrets().Values()) > 0
	result.Warn(slices.Concat(catalogue.Warnings(), compiling.Warnings)...)
	if pictures := layout.NewPictures(compiling); pictures != "" {
		result.Warn("Pictures: " + pictures + " while rote compiled. Playwright Test compared against those same pictures.")
	}
	result.Fault(fault)
	result.FeatureFiles = catalogue.FeatureFiles()
	result = event.Redact(result, catalogue.Redact)
	return result, errors.Join(fault, Tell(result, reporter))
}

func isSame(a, b event.Scenario) bool {
	return a.File == b.File && a.Line == b.Line && a.Name == b.Name
}

func isCompiled(suite export.Suite, s export.Scenario) bool {
	steps := slices.Concat(suite.BeforeRun, suite.AfterRun, s.Steps)
	for _, step := range s.Steps {
		for _, unit := range step.Units {
			for _, a := range unit.Do {
				if login, ok := a.(*meaning.LogIn); ok {
					steps = append(steps, suite.Logins[login.Name].Steps...)
				}
			}
		}
	}
	return !slices.ContainsFunc(steps, func(step export.Step) bool { return !step.IsCompiled() })
}

func withCompiledOnly(suite export.Suite) export.Suite {
	features := suite.Features
	suite.Features = nil
	for _, f := range features {
		if f.Scenarios = slices.DeleteFunc(slices.Clone(f.Scenarios), func(s export.Scenario) bool { return !isCompiled(suite, s) }); len(f.Scenarios) > 0 {
			suite.Features = append(suite.Features, f)
		}
	}
	return suite
}

// compileMissing runs the scenarios that lack an entry with rote's own engine, which is the only way to compile them.
func compileMissing(ctx context.Context, catalogue *lineup.Catalogue, reporter event.Reporter) (event.Run, error) {
	narrowed, missing := catalogue.Settings, map[string]bool{}
	narrowed.Only = func(file string, line int) bool { return missing[fmt.Sprint(file, ":", line)] }
	for _, f := range catalogue.Features {
		for _, s := range f.Scenarios {
			if narrowed.Recompile || !isCompiled(catalogue.Suite, s) {
				missing[fmt.Sprint(f.Path, ":", s.Result.Line)] = true
			}
		}
	}
	if len(missing) == 0 || narrowed.Frozen {
		return event.Run{}, nil
	}
	if err := reporter.Report(event.Notice{Text: fmt.Sprintf("Compiling first, by running in rote: %d of the scenarios", len(missing))}); err != nil {
		return event.Run{}, err
	}
	// The scenarios are told of once Playwright has run them.
	return run.Run(ctx, narrowed, report.NoticesOnly(reporter))
}

// notExported gives a scenario the result of its compiling, if that was not green.
func notExported(s export.Scenario, compiling event.Run) event.Scenario {
	if at := slices.IndexFunc(compiling.Scenarios, func(r event.Scenario) bool { return isSame(r, s.Result) }); at >= 0 && compiling.Scenarios[at].Stopped() >= 0 {
		return compiling.Scenarios[at]
	}
	at := max(slices.IndexFunc(s.Steps, func(step export.Step) bool { return !step.IsCompiled() }), 0)
	return stoppedAt(s.Result, at, event.Blocked, &event.Failure{Cause: "The lock file has no entry for this step or its login, or one that no longer matches the text of the step, so it cannot be exported.", Try: "running once without --frozen"})
}

func stoppedAt(s event.Scenario, step int, status event.Status, failure *event.Failure) event.Scenario {
	s.Steps = slices.Clone(s.Steps)
	s.Steps[step].Status, s.Steps[step].Failure = status, failure
	return s
}

// runSpecs returns a result for each scenario of the suite, whatever goes wrong.
func runSpecs(ctx context.Context, catalogue *lineup.Catalogue, suite export.Suite, reporter event.Reporter) ([]event.Scenario, error) {
	if len(suite.Features) == 0 {
		return nil, nil
	}
	s := catalogue.Settings
	artifacts := artifact.NewStore(s.Dir, s.Output, s.RunFolder)
	dir := filepath.Join(s.Output, "playwright")
	written, err := render(s.Dir, suite, dir)
	// Runs in one project take turns with the folder.
	turn := flock.New(s.Dir.Path(dir + ".lock"))
	defer turn.Close()
	if err == nil {
		err = artifacts.MakeRoot()
	}
	if err == nil {
		_, err = turn.TryLockContext(ctx, 100*time.Millisecond)
	}
	if err == nil {
		written.Files[playwright.ConfigFile], written.Files[".gitignore"] = written.Config, []byte("*\n")
		if err = os.RemoveAll(s.Dir.Path(dir)); err == nil {
			_, err = save(s.Dir, written.Files, dir)
		}
	}
	// Playwright describes each failure in a file, with what was typed into the page. So its
	// output gets a folder that only this user can read, and that goes afterwards.
	var private string
	if err == nil {
		private, err = os.MkdirTemp("", "rote-playwright-")
		defer func() { _ = os.RemoveAll(private) }()
	}
	report := &pwtest.Report{}
	if err == nil {
		_ = reporter.Report(event.Notice{Text: "Running " + dir + " with Playwright Test"}) // a fault shows at the next event
		if report, err = pwtest.Run(ctx, pwtest.Options{Dir: s.Dir.Path("."), Flags: flagsFor(s, suite, dir, private), Env: catalogue.Environ}); err != nil {
			report = &pwtest.Report{}
		}
	}
	if err != nil {
		report.Errors = []pwtest.Fault{{Message: pwtest.Message(err.Error())}}
	}
	results, fault := readBack(suite, written, report)
	for i, result := range results {
		if ctx.Err() != nil && result.Status() == event.Blocked {
			results[i] = stoppedAt(result, max(result.Stopped(), 0), event.Blocked, &event.Failure{Cause: event.InterruptedCause})
		}
		keepScreenshots(artifacts, result)
	}
	return results, fault
}

// keepScreenshots copies them to the run's own folder, since Playwright's does not stay.
func keepScreenshots(artifacts *artifact.Store, s event.Scenario) {
	for n, attempt := range append(slices.Clone(s.Earlier), s) {
		if at := attempt.Stopped(); at >= 0 {
			paths := map[string]*string{"": &attempt.Steps[at].Failure.Screenshot}
			if pictures := attempt.Steps[at].Pictures; len(pictures) > 0 {
				paths["-before"], paths["-after"], paths["-diff"] = &pictures[0].Before, &pictures[0].After, &pictures[0].Diff
			}
			for end, path := range paths {
				if png, err := os.ReadFile(*path); err == nil {
					*path, _ = artifacts.Save(artifacts.Folder(s.File, s.Line, s.Name), fmt.Sprintf("playwright-%d%s.png", n+1, end), png) // the failure stands without it
				}
			}
		}
	}
}

func flagsFor(s settings.Settings, suite export.Suite, dir, private string) []string {
	flags := []string{"--config", filepath.Join(dir, playwright.ConfigFile), "--output", filepath.Join(private, "results"), "--trace", "off"}
	serial := slices.ContainsFunc(suite.Features, func(f export.Feature) bool {
		return slices.ContainsFunc(f.Scenarios, func(s export.Scenario) bool { return s.RunsAlone })
	})
	for _, flag := range []struct {
		on   bool
		text string
	}{{!serial, "--workers=" + strconv.Itoa(s.Workers)}, {s.Browser.Headed, "--headed"}, {s.FailFast, "-x"}} {
		if flag.on {
			flags = append(flags, flag.text)
		}
	}
	return flags
}
