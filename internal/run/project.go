package run

import (
	"context"
	"fmt"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/settings"
)

// Project is what the settings say, with no scenario loaded.
type Project struct {
	// Settings has a budget for its model and its runs to share.
	Settings settings.Settings
	// BaseURL has its variables filled in.
	BaseURL string
	// Secrets are those of rote.yaml and .env.
	Secrets *secret.Set
}

// OpenProject starts nothing. Its error is a *settings.InputError.
func OpenProject(s settings.Settings) (*Project, error) {
	l, err := lineup.ForTrying(s)
	if err != nil {
		return nil, err
	}
	for name, value := range s.DotEnv {
		for _, text := range secret.In(name, value) {
			l.Secrets.Add(text)
		}
	}
	p := &Project{Settings: l.Settings, BaseURL: s.Exported(l.Usual).BaseURL, Secrets: l.Secrets}
	p.Settings.Model.Budget = s.Model.SharedBudget()
	return p, nil
}

// OpenModel returns the model that is named, which is sent none of the Secrets. With none, its error is a *settings.InputError.
func (p *Project) OpenModel(ctx context.Context, reporter event.Reporter) (*agent.Agent, error) {
	loop, err := OpenModel(ctx, p.Settings, p.Secrets, reporter)
	switch {
	case err != nil:
		return nil, err
	case p.Settings.Model.Strength == settings.OnlyCache:
		return nil, &settings.InputError{Err: fmt.Errorf("this needs a model, and strength %s allows none\n  Add --strength %s", settings.OnlyCache, settings.Medium)}
	case loop == nil:
		return nil, &settings.InputError{Err: fmt.Errorf("this needs a model, and none is named\n  Add --model %s, or set model in %s", p.Settings.ModelHint(), settings.File)}
	}
	return loop, nil
}
