package run

import (
	"context"
	"errors"
	"time"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/provider"
	"github.com/rote-dev/rote/internal/settings"
)

// DiagnoseModel makes one small call to the model that is named, if one is.
func DiagnoseModel(ctx context.Context, s settings.Settings) launch.Finding {
	finding := launch.Finding{Name: "model"}
	if s.Model.Name == "" {
		finding.Optional, finding.Detail = true, "none is named, so steps must name what is on screen"
		finding.Remedy = "For steps that state a goal, add --model " + s.ModelHint()
		return finding
	}
	ctx, cancel := context.WithTimeout(ctx, longestProbe)
	defer cancel()
	chosen, err := s.Model.Open(ctx, s.Env)
	if err == nil {
		err = provider.Probe(ctx, chosen)
	}
	if err == nil {
		finding.OK, finding.Detail = true, chosen.Provider+"/"+chosen.Name+" answers and calls tools"
		return finding
	}
	finding.Detail = err.Error()
	if setup, ok := errors.AsType[*provider.SetupError](err); ok {
		finding.Remedy = "To fix that, " + setup.Remedy
	} else if failed, ok := errors.AsType[*model.Error](err); ok && failed.Remedy != "" {
		finding.Remedy = "Try " + failed.Remedy
	}
	return finding
}

// longestProbe lets a local server load its model.
const longestProbe = 2 * time.Minute
