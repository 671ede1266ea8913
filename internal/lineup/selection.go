package lineup

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

func (l *Lineup) addSelected() error {
	if l.Settings.Procedure != nil {
		return l.addProcedure(l.Settings.Procedure)
	}
	if l.Settings.PlanPath == "" {
		return l.addSelection(l.Settings.Selection, l.Usual)
	}
	var faults, unmatched []error
	for _, item := range l.Settings.Plan.Tests {
		profile, err := l.Settings.ProfileFor(item)
		if err == nil {
			err = l.addSelection(l.Settings.SelectionOf(item), profile)
		}
		if fault, ok := errors.AsType[*suite.Error](err); ok && fault.File == "" {
			// A flag may well leave one item with nothing. The plan's own words must not.
			if fault.File, fault.Line = l.Settings.PlanPath, item.Line; l.Settings.Tags+l.Settings.Name != "" {
				unmatched = append(unmatched, err)
				continue
			}
		}
		faults = append(faults, err)
	}
	if l.Filtered = true; len(l.Jobs) == 0 {
		faults = append(faults, unmatched...)
	}
	return errors.Join(faults...)
}

func (l *Lineup) addSelection(selection suite.Selection, profile *settings.Profile) error {
	loaded, err := l.load(selection)
	if loaded == nil {
		return err
	}
	l.Filtered = l.Filtered || loaded.Filtered
	l.Warnings = append(l.Warnings, slices.DeleteFunc(loaded.Warnings, func(w string) bool { return slices.Contains(l.Warnings, w) })...)
	faults := []error{err}
	for _, file := range loaded.Features {
		f, err := l.featureOf(file)
		if faults = append(faults, err); err != nil {
			continue
		}
		for i, j := range f.jobs {
			if j.Scenario, j.Profile = &file.Scenarios[i], profile; l.Settings.PlanPath == "" || j.Selected && l.distinguish(j) {
				l.Jobs = append(l.Jobs, j)
			}
		}
	}
	return errors.Join(faults...)
}

// distinguish reports whether a plan's job is new, and names it apart if only its profile is.
func (l *Lineup) distinguish(j Job) bool {
	again := 0
	for _, other := range l.Jobs {
		if other.Feature == j.Feature && other.Place == j.Place {
			if again++; other.Profile.Flags == j.Profile.Flags && fmt.Sprint(other.Profile.Variables) == fmt.Sprint(j.Profile.Variables) {
				return false
			}
		}
	}
	if again > 0 && j.Profile.Label == "" {
		j.Name += fmt.Sprintf(" [%d]", again+1)
	} else if again > 0 {
		j.Name += " [" + j.Profile.Label + "]"
	}
	return true
}

func (l *Lineup) featureOf(file suite.Feature) (f *Feature, err error) {
	if at := slices.IndexFunc(l.Features, func(f *Feature) bool { return f.Path == file.Path }); at >= 0 {
		return l.Features[at], nil
	}
	f = &Feature{Feature: file}
	if f.Lock, err = l.Settings.Locks().Open(lock.Web, file.Path); err != nil {
		return nil, err
	}
	for i := range file.Scenarios {
		scenario := &file.Scenarios[i]
		if len(scenario.Steps) == 0 {
			f.Add(scenario, headingOf(scenario))
			continue
		}
		steps := l.hooksAt(scenario, l.Settings.File.Hooks.BeforeScenario, project.Before)
		for _, step := range scenario.Steps {
			expanded, err := l.Project.Expand(step, steps...)
			if err != nil {
				if err = (&stepError{file.Path, step.Line, err}); !l.surveying {
					return nil, err
				}
				l.Mistakes, expanded.Units = errors.Join(l.Mistakes, err), nil
			}
			steps = append(steps, expanded)
		}
		f.Add(scenario, append(steps, l.hooksAt(scenario, l.Settings.File.Hooks.AfterScenario, project.After)...))
	}
	f.Lock, l.Features = f.Lock.For(f.Locked), append(l.Features, f)
	for _, j := range f.jobs {
		j.markSignOuts()
	}
	return f, nil
}

// stepError is a fault of rote.yaml that a step of a feature brings out.
type stepError struct {
	file string
	line int
	err  error
}

func (e *stepError) Error() string { return fmt.Sprintf("%s:%d: %v", e.file, e.line, e.err) }
func (e *stepError) Unwrap() error { return e.err }

// hooksAt gives hooks the scenario's line, since reports show them in its file.
func (l *Lineup) hooksAt(scenario *suite.Scenario, hooks []config.Hook, keyword string) []project.Step {
	steps := l.Project.Hooks(hooks, keyword, scenario.Tags)
	for i := range steps {
		steps[i].Line = scenario.Line
	}
	return steps
}

// load may return scenarios beside an error.
func (l *Lineup) load(selection suite.Selection) (*suite.Suite, error) {
	if len(selection.Paths) == 0 {
		selection.Paths = []string{l.Settings.Features}
	}
	selection.Paths = slices.Concat(l.earlier(), selection.Paths)
	loaded, err := suite.Load(l.Settings.Dir, selection)
	if err != nil && l.checking {
		loaded = suite.Salvage(l.Settings.Dir, selection)
	}
	return loaded, err
}
