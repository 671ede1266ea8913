package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/price"
	"github.com/rote-dev/rote/internal/model/provider"
	"github.com/rote-dev/rote/internal/page/outline"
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

	// keyVariable replaces the provider's own.
	keyVariable string
}

func (m ModelOptions) checkOrigins() error {
	for _, origin := range m.AllowOrigins {
		if parsed, err := url.Parse(origin); err != nil || parsed.Host == "" {
			return &InputError{fmt.Errorf("the allowed origin %q is not an address\n  Write it in full, as in https://login.example.com", origin)}
		}
	}
	return nil
}

func (m ModelOptions) budget() *agent.Budget {
	if m.Budget == nil && m.MaxCost != nil {
		return agent.NewBudget(*m.MaxCost)
	}
	return m.Budget
}

func (m ModelOptions) choice(env config.Lookup) provider.Choice {
	return provider.Choice{Spec: m.Name, URL: m.URL, KeyVariable: m.keyVariable, Env: env}
}

func (m ModelOptions) open(ctx context.Context, env config.Lookup) (*provider.Model, error) {
	if m.Given != nil {
		return m.Given, nil
	}
	return provider.Open(ctx, m.choice(env))
}

// openModel sends nothing to a hosted model: that waits for the first step which needs one.
func (r *runner) openModel(ctx context.Context) error {
	options := r.Model
	r.modelHint = cmp.Or(provider.Suggest(r.Env), "PROVIDER")
	if options.Name == "" || r.Frozen {
		return nil
	}
	if err := options.checkOrigins(); err != nil {
		return err
	}
	chosen, err := options.open(ctx, r.Env)
	if setup, ok := errors.AsType[*provider.SetupError](err); ok {
		return &InputError{fmt.Errorf("%w\n  To mend that, %s", err, setup.Remedy)}
	}
	if err != nil {
		return fmt.Errorf("the model cannot be reached: %w", err)
	}
	loop := &agent.Agent{
		Client: chosen, Price: pricer(chosen, options.Prices), Budget: options.budget(), Redact: r.secrets.Redact,
		Notify: func(line string) { r.emit(event.Notice{Text: line}) },
	}
	shape, warnings := outline.ShapeOf(options.Remove, options.Keep)
	r.warnings = append(r.warnings, warnings...)
	r.model = &goal.Model{Agent: loop, Attempts: 2, Origins: options.AllowOrigins, Shape: shape}
	if options.Strength == High {
		r.model.Attempts = 3
	}
	return nil
}

func pricer(chosen *provider.Model, overrides map[string]config.Price) func(model.Reply) (float64, bool) {
	rates := map[string]price.Rates{}
	for name, p := range overrides {
		rates[name] = price.Rates(p)
	}
	table := price.NewTable(rates)
	return func(reply model.Reply) (float64, bool) {
		// Users key their own prices by the name that they asked for. An Azure deployment's
		// name says nothing of its model.
		_, own := overrides[chosen.Name]
		switch {
		case own:
			return table.Cost(chosen.Name, reply.Usage, time.Now())
		case chosen.Local:
			return 0, true
		case chosen.Provider == "azure":
			return table.Cost(reply.Model, reply.Usage, time.Now())
		}
		return table.Cost(cmp.Or(reply.Model, chosen.Name), reply.Usage, time.Now())
	}
}

// Pilot returns what carries out the model's moves on the guided page.
func (g *Guided) Pilot(ctx context.Context, objective string, sites []string) (*goal.Pilot, error) {
	return g.Model.Pilot(ctx, g.Player, g.session.keeper, objective, sites)
}
