package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/price"
	"github.com/rote-dev/rote/internal/model/provider"
	"github.com/rote-dev/rote/internal/page/outline"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/settings"
)

// OpenModel returns the model that is named, or nil if there is none or the run is frozen. It is sent none of the secrets.
func OpenModel(ctx context.Context, s settings.Settings, secrets *secret.Set, reporter event.Reporter) (*agent.Agent, error) {
	opened, _, err := openModel(ctx, s, &journal{reporter: reporter, secrets: secrets})
	if opened == nil {
		return nil, err
	}
	return opened.Agent, nil
}

// openModel sends nothing to a hosted model: that waits for the first step which needs one.
func openModel(ctx context.Context, s settings.Settings, j *journal) (_ *goal.Model, warnings []string, err error) {
	options := s.Model
	if options.Name == "" || s.Frozen {
		return nil, nil, nil
	}
	if err := options.CheckOrigins(); err != nil {
		return nil, nil, err
	}
	chosen, err := options.Open(ctx, s.Env)
	if setup, ok := errors.AsType[*provider.SetupError](err); ok {
		return nil, nil, &settings.InputError{Err: fmt.Errorf("%w\n  To fix that, %s", err, setup.Remedy)}
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the model cannot be reached: %w", err)
	}
	loop := &agent.Agent{Client: chosen, Price: pricer(chosen, options.Prices), Budget: options.SharedBudget(), Redact: j.secrets.Redact, Notify: j.notify}
	shape, warnings := outline.ShapeOf(options.Remove, options.Keep)
	opened := &goal.Model{Agent: loop, Attempts: 2, Origins: options.AllowOrigins, Shape: shape}
	if options.Strength == settings.High {
		opened.Attempts = 3
	}
	return opened, warnings, nil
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
