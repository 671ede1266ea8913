package run

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/phrase"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/secret"
)

// What follows is for programs and models that drive runs.

// Project is what the settings say, with no scenario loaded.
type Project struct {
	// Settings is the options with all that the environment and the files add. It is to be read, not run.
	Settings Options
	// Secrets are those of rote.yaml and .env.
	Secrets *secret.Set

	runner *runner
}

// OpenProject starts nothing. Its error is an *InputError.
func OpenProject(options Options) (*Project, error) {
	options.purpose = toTry
	p, err := makePlan(options)
	if p == nil {
		return nil, &InputError{err}
	}
	r := newRunner(p, nil)
	for name, value := range p.dotEnv {
		for _, text := range secret.In(name, value) {
			r.secrets.Add(text)
		}
	}
	settings := p.Options
	settings.BaseURL = p.exportSetting(p.usual).BaseURL
	return &Project{Settings: settings, Secrets: r.secrets, runner: r}, nil
}

// OpenModel returns the model that is named, which is sent none of the Secrets. With none, its error is an *InputError.
func (p *Project) OpenModel(ctx context.Context, reporter event.Reporter) (*agent.Agent, error) {
	r := p.runner
	r.reporter = reporter
	if err := r.openModel(ctx); err != nil {
		return nil, err
	}
	if r.Model.Strength == OnlyCache {
		return nil, &InputError{fmt.Errorf("this needs a model, and strength %s allows none\n  Add --strength %s", OnlyCache, Medium)}
	} else if r.model == nil {
		return nil, &InputError{fmt.Errorf("this needs a model, and none is named\n  Add --model %s, or set model in %s", r.modelHint, SettingsFile)}
	}
	return r.model.Agent, nil
}

// Locate returns a path as it is or, if it is only there, as one in the features folder. The options are settled ones.
func (o Options) Locate(path string) string {
	exists := func(path string) bool {
		_, err := os.Stat(lineNumbers.ReplaceAllString(path, ""))
		return err == nil
	}
	if inside := filepath.Join(o.Features, path); !exists(path) && exists(inside) {
		return inside
	}
	return path
}

// HoldsCode reports whether Do would run a part of the text itself as a script.
func (s *Session) HoldsCode(text string) bool {
	step, err := readTyped(text, phrase.When)
	if err != nil || step.DocString == nil {
		return false
	}
	expanded, _ := s.runner.project.Expand(step) // Do will tell of a fault
	return slices.ContainsFunc(expanded.Units, func(unit project.Unit) bool {
		return slices.ContainsFunc(unit.Do, func(a action.Action) bool {
			script, ok := a.(*action.Script)
			return ok && script.Code == *step.DocString
		})
	})
}
