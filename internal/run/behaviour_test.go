package run_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

var only = flag.String("scenarios", "", "run only the scenarios whose `file/name` matches this regexp")

const (
	patient = 8 * time.Second
	// hasty is for scenarios that must stop, each of which waits out its timeout.
	hasty = 300 * time.Millisecond
)

// TestBehaviour runs testdata/features in a real browser. Tags say what must happen:
//
//	@passed, @failed, @blocked  the verdict; with two, either will do. Only the last step may stop.
//	@patient                    it must stop, and its page needs more time than hasty gives.
//	@breaks                     it passes, but its last step fails on replay against the broken app.
//
// To run a few: go test ./internal/run -scenarios 'traps/Trap 12'
func TestBehaviour(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	working, broken := startApp(t, false), startApp(t, true)

	var green []scenario
	t.Run("compile", func(t *testing.T) {
		for _, result := range p.run(t, settings.Options{BaseURL: working, Timeout: patient}, p.tagged("@passed")) {
			if wantVerdict(t, result, event.Passed) {
				green = append(green, p.scenarioOf(result))
			}
		}
	})
	locks := p.locks(t)

	t.Run("replay", func(t *testing.T) {
		// A second server has other ports, so an origin in a lock file would show.
		for _, result := range p.run(t, settings.Options{BaseURL: startApp(t, false), Timeout: patient, Frozen: true}, green) {
			wantVerdict(t, result, event.Passed)
			if i := slices.IndexFunc(result.Steps, func(s event.Step) bool { return s.Status.Green() && s.Source != event.FromLock }); i >= 0 {
				t.Errorf("%s: %q came from %q, not the lock file", result.Name, result.Steps[i].Text, result.Steps[i].Source)
			}
		}
	})

	t.Run("replay against the broken app", func(t *testing.T) {
		breaking := slices.DeleteFunc(slices.Clone(green), func(s scenario) bool { return !slices.Contains(s.Tags, "@breaks") })
		for _, result := range p.runToStop(t, settings.Options{BaseURL: broken}, breaking) {
			wantVerdict(t, result, event.Failed)
		}
	})

	t.Run("the export has the same verdicts", func(t *testing.T) {
		if len(green) > 0 {
			p.compareExport(t, green, working, broken)
		}
	})

	t.Run("replays leave the lock files as they were", func(t *testing.T) {
		for name, text := range p.locks(t) {
			if text != locks[name] {
				t.Errorf("%s was\n%s\nand is now\n%s", name, locks[name], text)
			}
		}
	})

	t.Run("every kind of action is in a lock entry", func(t *testing.T) {
		if *only != "" {
			t.Skip("not all scenarios have run")
		}
		stored := p.storedKinds(t, green)
		for _, kind := range meaning.Kinds {
			// Those that need an inbox have an app of their own, in cmd/rote/testdata/email.
			if !stored[kind.Name] && meaning.AboutMail(kind.New()) == nil {
				t.Errorf("no scenario that passes has a %s", kind.Name)
			}
		}
	})

	t.Run("stop", func(t *testing.T) {
		for _, result := range p.runToStop(t, settings.Options{BaseURL: working}, p.tagged("@failed", "@blocked")) {
			wantVerdict(t, result, verdictsOf(result.Tags)...)
		}
	})
}

func TestEveryScenarioStatesItsVerdict(t *testing.T) {
	for _, s := range newProject(t).scenarios {
		if verdicts := verdictsOf(s.Tags); len(verdicts) == 0 || len(verdicts) > 1 && slices.Contains(verdicts, event.Passed) {
			t.Errorf("%s has the tags %v; it needs @passed, or else @failed, @blocked or both", s.Name, s.Tags)
		}
	}
}

func verdictsOf(tags []string) []event.Status {
	return slices.DeleteFunc([]event.Status{event.Passed, event.Failed, event.Blocked}, func(s event.Status) bool {
		return !slices.Contains(tags, "@"+string(s))
	})
}

func stoppedEarly(result event.Scenario) bool {
	return !result.Status().Green() && result.Stopped() != len(result.Steps)-1
}

func wantVerdict(t *testing.T, result event.Scenario, want ...event.Status) bool {
	t.Helper()
	if slices.Contains(want, result.Status()) && !stoppedEarly(result) {
		return true
	}
	var log strings.Builder
	for _, step := range result.Steps {
		fmt.Fprintf(&log, "\n%-8s%s %s  %q", step.Status, step.Keyword, step.Text, step.Actions)
		if f := step.Failure; f != nil {
			fmt.Fprintf(&log, "\n        %s Expected: %s. Seen: %s. Near: %q", f.Cause, f.Expected, f.Seen, f.Candidates)
		}
	}
	t.Errorf("%s:%d: %s: %s, want %v at the last step%s", filepath.Base(result.File), result.Line, result.Name, result.Status(), want, &log)
	return false
}

// project is a copy of testdata/features, for the runs to write their lock files in.
type project struct {
	dir       string
	scenarios []scenario
}

type scenario struct {
	suite.Scenario
	file string
}

func newProject(t *testing.T) *project { return newProjectFrom(t, "testdata/features") }

func newProjectFrom(t *testing.T, folder string) *project {
	p := &project{dir: t.TempDir()}
	if err := os.CopyFS(p.dir, os.DirFS(folder)); err != nil {
		t.Fatal(err)
	}
	loaded, err := suite.Load("", suite.Selection{Paths: []string{p.dir}})
	if err != nil {
		t.Fatal(err)
	}
	wanted := regexp.MustCompile(*only)
	for _, feature := range loaded.Features {
		for _, s := range feature.Scenarios {
			if wanted.MatchString(strings.TrimSuffix(filepath.Base(feature.Path), ".feature") + "/" + s.Name) {
				p.scenarios = append(p.scenarios, scenario{s, feature.Path})
			}
		}
	}
	return p
}

func (p *project) tagged(tags ...string) []scenario {
	return slices.DeleteFunc(slices.Clone(p.scenarios), func(s scenario) bool {
		return !slices.ContainsFunc(tags, func(tag string) bool { return slices.Contains(s.Tags, tag) })
	})
}

func (p *project) scenarioOf(result event.Scenario) scenario {
	return p.scenarios[slices.IndexFunc(p.scenarios, func(s scenario) bool { return s.file == result.File && s.Line == result.Line })]
}

type silence struct{}

func (silence) Report(event.Event) error { return nil }

// run returns one result for each of the scenarios.
func (p *project) run(t *testing.T, options settings.Options, scenarios []scenario) []event.Scenario {
	t.Helper()
	if len(scenarios) == 0 {
		return nil
	}
	for _, s := range scenarios {
		options.Paths = append(options.Paths, fmt.Sprintf("%s:%d", s.file, s.Line))
	}
	options.Workers, options.Trace, options.Video, options.Output = 2, record.Off, record.Off, t.TempDir()
	options.Env = func(name string) (string, bool) { return "Bergen-by-the-sea", name == "TOWN" }
	options.Rerun = func(string, int) string { return "" }
	result, err := run.Run(t.Context(), resolved(t, options), silence{})
	if err != nil {
		t.Fatal(err)
	}
	ran := slices.DeleteFunc(result.Scenarios, func(s event.Scenario) bool { return s.Status() == event.Skipped })
	if len(ran) != len(scenarios) {
		t.Fatalf("%d scenarios ran, want %d", len(ran), len(scenarios))
	}
	return ran
}

// runToStop runs scenarios that must not pass. One that a busy machine may have cut short
// gets a second run with more time. One that passed never does.
func (p *project) runToStop(t *testing.T, options settings.Options, scenarios []scenario) []event.Scenario {
	t.Helper()
	var quick, slow []scenario
	for _, s := range scenarios {
		if slices.Contains(s.Tags, "@patient") {
			slow = append(slow, s)
		} else {
			quick = append(quick, s)
		}
	}
	var results []event.Scenario
	options.Timeout = hasty
	for _, result := range p.run(t, options, quick) {
		if stoppedEarly(result) || result.Status() == event.Blocked && !slices.Contains(result.Tags, "@blocked") {
			slow = append(slow, p.scenarioOf(result))
		} else {
			results = append(results, result)
		}
	}
	options.Timeout = patient / 4
	return append(results, p.run(t, options, slow)...)
}

func (p *project) locks(t *testing.T) map[string]string {
	texts := map[string]string{}
	for _, s := range p.scenarios {
		text, err := os.ReadFile(s.file + lock.Suffix)
		if err != nil && !os.IsNotExist(err) {
			t.Fatal(err)
		}
		texts[filepath.Base(s.file)+lock.Suffix] = string(text)
	}
	return texts
}

func (p *project) storedKinds(t *testing.T, scenarios []scenario) map[string]bool {
	kinds := map[string]bool{}
	for _, s := range scenarios {
		file, err := lock.Open(s.file)
		if err != nil {
			t.Fatal(err)
		}
		locked := lock.Scenario{Key: s.Key}
		for i, step := range s.Steps {
			locked.Steps = append(locked.Steps, step.Sentence)
			hit, _ := file.Lookup(locked, i)
			maps.Copy(kinds, kindsIn(hit.Do))
		}
	}
	return kinds
}

func kindsIn(f meaning.Fragment) map[string]bool {
	kinds := map[string]bool{}
	for _, a := range f {
		kinds[meaning.NameOf(a)] = true
		if branch, ok := a.(*meaning.If); ok {
			maps.Copy(kinds, kindsIn(slices.Concat(branch.Then, branch.Else)))
		}
	}
	return kinds
}
