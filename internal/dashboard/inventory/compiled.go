package inventory

import (
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/export/playwright"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// NotCompiled is the source of a step that lacks a lock entry.
const NotCompiled event.Source = "not compiled"

// Feature is a file's scenarios before they run. Each step has its code and who compiled that, and no status.
type Feature struct {
	Path, Name string
	Scenarios  []event.Scenario
}

// Missing counts the steps that are not compiled.
func (f Feature) Missing() (n int) {
	for _, s := range f.Scenarios {
		for _, step := range s.Steps {
			if step.Source == NotCompiled {
				n++
			}
		}
	}
	return n
}

// Compiled returns what the settings select, as the lock files have it for a runner. Known secrets are masked.
func Compiled(s settings.Settings, on runner.Name) ([]Feature, error) {
	catalogue, err := lineup.Load(s)
	if err != nil {
		return nil, err
	}
	return featuresOf(catalogue, on)
}

// PlanText returns a plan's YAML with its secrets masked, and what it selects.
func PlanText(s settings.Settings) (string, []Feature, error) {
	catalogue, err := lineup.Load(s)
	if err != nil {
		return "", nil, err
	}
	text, err := suite.ReadText(s.Dir, s.PlanPath)
	if err != nil {
		return "", nil, err
	}
	features, err := featuresOf(catalogue, runner.Rote)
	return catalogue.Redact(text), features, err
}

func featuresOf(catalogue *lineup.Catalogue, on runner.Name) ([]Feature, error) {
	var features []Feature
	for _, f := range catalogue.Features {
		if on == runner.Maestro {
			if err := lookUpForPhone(catalogue, f); err != nil {
				return nil, &settings.InputError{Err: err}
			}
		}
		feature := Feature{Path: f.Path, Name: catalogue.Redact(f.Name)}
		for _, s := range f.Scenarios {
			feature.Scenarios = append(feature.Scenarios, event.Redact(withCode(s, on), catalogue.Redact))
		}
		features = append(features, feature)
	}
	return features, nil
}

// lookUpForPhone puts Maestro's entries in the place of the web's.
func lookUpForPhone(catalogue *lineup.Catalogue, f export.Feature) error {
	locked := catalogue.Locked(f.Path)
	file, err := catalogue.Settings.Locks().Open(lock.Maestro, f.Path)
	if err != nil {
		return err
	}
	file = file.For(locked)
	for _, s := range f.Scenarios {
		scenario, next := locked[slices.IndexFunc(locked, func(l lock.Scenario) bool { return l.Key == s.Key })], 0
		for _, step := range s.Steps {
			for i := range step.Units {
				if hit, ok := file.Lookup(scenario, next); ok {
					step.Units[i].Do, step.Units[i].By = hit.Filled(), hit.By
				} else if step.Units[i].By != event.FromProject {
					step.Units[i].Do = nil
				}
				next++
			}
		}
	}
	return nil
}

func withCode(s export.Scenario, on runner.Name) event.Scenario {
	var remembered []string
	for i, step := range s.Steps {
		shown := &s.Result.Steps[i]
		shown.Status, shown.Source = "", step.Source
		for _, unit := range step.Units {
			shown.Actions, shown.Inferred = append(shown.Actions, unit.Do.Strings()...), shown.Inferred || unit.Inferred
			if on != runner.Maestro {
				shown.Code = append(shown.Code, playwright.Code(unit, remembered...)...)
			}
			if step.Source == event.FromLock && unit.By != "" {
				shown.Source = unit.By
			}
			for _, a := range unit.Do {
				if remember, ok := a.(*meaning.Remember); ok {
					remembered = append(remembered, remember.As)
				}
			}
		}
		if !step.IsCompiled() {
			shown.Source = NotCompiled
		}
	}
	return s.Result
}
