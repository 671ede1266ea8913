package run

import (
	"context"
	"slices"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/secret"
)

// What follows is for a target that compiles and runs the scenarios itself.

// Warnings returns what a run would warn of before it starts.
func (c *Catalogue) Warnings() []string { return c.runner.warnings }

// Secrets returns the set that Redact goes by.
func (c *Catalogue) Secrets() *secret.Set { return c.runner.secrets }

// Filtered reports whether the selection leaves out scenarios, in which case no lock file may be pruned.
func (c *Catalogue) Filtered() bool { return c.runner.filtered }

// Variable looks a name up as a step would.
func (c *Catalogue) Variable(name string) (string, bool) {
	if value, set := c.runner.Env(name); set {
		return value, true
	}
	value, set := c.runner.settings()[0].variables[name]
	return value, set
}

// Locked returns all of a feature's scenarios, selected or not, as its lock file knows them.
func (c *Catalogue) Locked(path string) []lock.Scenario {
	features := c.runner.features
	return features[slices.IndexFunc(features, func(f *feature) bool { return f.Path == path })].scenarios
}

// OpenModel returns the model that is named, or nil if there is none or the run is frozen.
// The hint is what to name after --model.
func (c *Catalogue) OpenModel(ctx context.Context, reporter event.Reporter) (loop *agent.Agent, hint string, err error) {
	r := c.runner
	r.reporter = reporter
	if err := r.openModel(ctx); err != nil || r.model == nil {
		return nil, r.modelHint, err
	}
	return r.model.Agent, r.modelHint, nil
}

// SaveLastFailed notes results for --last-failed.
func (c *Catalogue) SaveLastFailed(results []event.Scenario, reporter event.Reporter) {
	r := c.runner
	r.reporter = reporter
	for i, known := range r.results {
		if at := slices.IndexFunc(results, func(s event.Scenario) bool { return s.File == known.File && s.Line == known.Line }); at >= 0 {
			r.results[i] = results[at]
		}
	}
	r.saveLastFailed()
}

// SaveArtifact writes a file in a scenario's folder of this run, and returns its path.
func (c *Catalogue) SaveArtifact(s event.Scenario, name string, data []byte) (string, error) {
	kept := c.runner.artifacts
	return kept.save(kept.folder(s.File, s.Line, s.Name), name, data)
}

// onlyOnPhone stops a step that a browser cannot carry out, and that no model may imitate.
func onlyOnPhone() error {
	return &replay.Error{Kind: replay.Unclear, Final: true, Failure: event.Failure{
		Cause: "This step needs a phone, and this run is in a browser.",
		Try:   "--target maestro, or tagging the scenario and leaving it out here with --tags",
	}}
}
