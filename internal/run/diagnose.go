package run

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/provider"
)

// DiagnoseModel makes one small call to the model that is named, if one is.
func DiagnoseModel(ctx context.Context, options Options) launch.Finding {
	finding := launch.Finding{Name: "model"}
	s, err := settle(options)
	if err != nil {
		return launch.Finding{Name: "settings", Detail: err.Error()}
	}
	options = s.Options
	if options.Model.Name == "" {
		finding.Optional, finding.Detail = true, "none is named, so steps must name what is on screen"
		finding.Remedy = "For steps that state a goal, add --model " + cmp.Or(provider.Suggest(options.Env), "PROVIDER")
		return finding
	}
	ctx, cancel := context.WithTimeout(ctx, longestProbe)
	defer cancel()
	chosen, err := options.Model.open(ctx, options.Env)
	if err == nil {
		err = provider.Probe(ctx, chosen)
	}
	if err == nil {
		finding.OK, finding.Detail = true, chosen.Provider+"/"+chosen.Name+" answers and calls tools"
		return finding
	}
	finding.Detail = err.Error()
	if setup, ok := errors.AsType[*provider.SetupError](err); ok {
		finding.Remedy = "To mend that, " + setup.Remedy
	} else if failed, ok := errors.AsType[*model.Error](err); ok && failed.Remedy != "" {
		finding.Remedy = "Try " + failed.Remedy
	}
	return finding
}

// longestProbe lets a local server load its model.
const longestProbe = 2 * time.Minute
