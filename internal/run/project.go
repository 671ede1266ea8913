package run

import (
	"context"
	"fmt"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/secret"
)

// Project is what the settings say, with no scenario loaded.
type Project struct {
	// Settings has the base URL filled in, and a budget for its model and its runs to share.
	Settings Settings
	// File is rote.yaml as it is written.
	File config.Settings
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
	p.Model.Budget = p.Model.budget()
	settings := p.public()
	settings.BaseURL = p.exportSetting(p.usual).BaseURL
	return &Project{Settings: settings, File: p.file, Secrets: r.secrets, runner: r}, nil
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
