package settings

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/model/provider"
)

// Strength is how hard a run tries to compile a step.
type Strength string

// The strengths. OnlyCache is the same as Frozen.
const (
	OnlyCache Strength = "onlycache"
	Medium    Strength = "medium"
	High      Strength = "high"
)

// ModelOptions says which model works out goal steps. With no Name there is none.
type ModelOptions struct {
	// Name is PROVIDER or PROVIDER/NAME.
	Name, URL string
	Strength  Strength
	// MaxCost is in dollars, for the whole run. Nil is no limit.
	MaxCost *float64
	Prices  map[string]config.Price
	// AllowOrigins are where the model may go besides the app.
	AllowOrigins []string
	// Remove and Keep shape what it is shown of a page.
	Remove, Keep []string

	// Given, if set, is used in place of the model that Name names.
	Given *provider.Model
	// Budget, if set, is shared with other runs, and takes the place of MaxCost.
	Budget *agent.Budget

	// KeyVariable replaces the provider's own.
	KeyVariable string
	// Remedy, if set, says how to get the model that was passed over, as in "set KEY".
	Remedy string
}

// CheckOrigins refuses an allowed origin that is no address.
func (m ModelOptions) CheckOrigins() error {
	for _, origin := range m.AllowOrigins {
		if parsed, err := url.Parse(origin); err != nil || parsed.Host == "" {
			return &InputError{fmt.Errorf("the allowed origin %q is not an address\n  Write it in full, as in https://login.example.com", origin)}
		}
	}
	return nil
}

// SharedBudget returns Budget, or else a new one of MaxCost. It is nil with no limit.
func (m ModelOptions) SharedBudget() *agent.Budget {
	if m.Budget == nil && m.MaxCost != nil {
		return agent.NewBudget(*m.MaxCost)
	}
	return m.Budget
}

func (m ModelOptions) choice(env config.Lookup) provider.Choice {
	return provider.Choice{Spec: m.Name, URL: m.URL, KeyVariable: m.KeyVariable, Env: env}
}

// Open returns the model that is given or named.
func (m ModelOptions) Open(ctx context.Context, env config.Lookup) (*provider.Model, error) {
	if m.Given != nil {
		return m.Given, nil
	}
	return provider.Open(ctx, m.choice(env))
}

// Choose takes a URL only with its own model. Another's would be sent the wrong provider's key.
func (m *ModelOptions) Choose(name, url string) {
	m.Name = cmp.Or(m.Name, name)
	chosen, _, _ := strings.Cut(m.Name, "/")
	if offered, _, _ := strings.Cut(name, "/"); name == "" || strings.EqualFold(offered, chosen) {
		m.URL = cmp.Or(m.URL, url)
	}
}

// Check finds what is wrong with the choice, and asks no server.
func (m ModelOptions) Check(env config.Lookup) error { return provider.Check(m.choice(env)) }

// ModelHint returns what to name after --model, by the keys that are set.
func (s Settings) ModelHint() string { return cmp.Or(provider.Suggest(s.Env), "PROVIDER") }
