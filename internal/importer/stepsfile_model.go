package importer

import (
	"cmp"
	"errors"
	"net/url"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/importer/pack"
	"github.com/rote-dev/rote/internal/model/provider"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

const (
	packKey = "OPENAI_API_KEY"
	// azureVersion is the one that ai-driven-playwright asks for, so the deployment is known to take it.
	azureVersion = "2024-12-01-preview"
)

// chooseAgent leaves the model out while its key is not set, as a pack may well need none.
func (f *stepsFile) chooseAgent(s *settings.Settings, agent pack.Agent) error {
	choice := provider.Choice{Spec: "openai-compatible/" + agent.Model, URL: cmp.Or(s.Given.Model.URL, agent.Endpoint), KeyVariable: packKey, Env: s.Env}
	name := agent.Model
	if endpoint, err := url.Parse(choice.URL); err == nil {
		if _, deployment, isAzure := strings.Cut(endpoint.Path, "/openai/deployments/"); isAzure {
			name, _, _ = strings.Cut(deployment, "/")
			endpoint.RawQuery = cmp.Or(endpoint.RawQuery, "api-version="+azureVersion)
			choice.Spec, choice.URL = "azure/"+name, endpoint.String()
		} else if choice.URL == "" || endpoint.Host == "api.openai.com" {
			choice.Spec = "openai/" + name
		}
	}
	if variable(s.Env, packKey) == "" {
		s.Model.Remedy = "set " + packKey + ", for the model in " + f.pack.SettingsPath
		return nil
	}
	if setup, ok := errors.AsType[*provider.SetupError](provider.Check(choice)); ok && !s.Frozen {
		return &suite.Error{File: f.pack.SettingsPath, Cause: `"ai_agent": ` + setup.Cause, Remedy: "To fix that, " + setup.Remedy}
	}
	s.Model.Name, s.Model.URL, s.Model.KeyVariable = choice.Spec, choice.URL, packKey
	if p := agent.Prices; p != nil {
		const million = 1e6
		s.Model.Prices = map[string]config.Price{name: {Input: p.Input * million, CacheRead: new(p.Cached * million), CacheWrite: new(p.Input * million), Output: p.Output * million}}
	}
	return nil
}
