package run

import (
	"context"
	"slices"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/secret"
)

// Catalogue is what a run would replay.
type Catalogue struct {
	export.Suite
	// Options is those that were given, with all that the environment and the files add.
	Options Options
	// Environ holds the NAME=value pairs that a command gets besides the process's own.
	Environ []string
	// Redact takes the known secrets out of a text.
	Redact func(string) string
	// Unwritten holds the results of the scenarios with no steps, which the Suite leaves out, and Omissions says so of each.
	Unwritten []event.Scenario
	Omissions []string

	runner *runner
}

// Load reads the selected scenarios and their lock files, and starts nothing. It does not mind
// a missing base URL or variable. Its error is an *InputError.
func Load(options Options) (*Catalogue, error) {
	p, err := makePlan(options)
	if p == nil {
		return nil, &InputError{err}
	}
	r := newRunner(p, nil)
	setting := p.settings()[0]
	c := &Catalogue{Options: p.Options, Environ: p.environ(setting), Redact: r.secrets.Redact, runner: r}
	c.Profile, c.Logins = p.exportSetting(setting), map[string]export.Login{}
	for _, j := range p.jobs {
		if !j.Selected {
			continue
		}
		if j.isUnwritten() {
			c.Unwritten, c.Omissions = append(c.Unwritten, r.blockedAsUnwritten(j)), append(c.Omissions, c.Redact(unwrittenWarning(j)))
			continue
		}
		at := slices.IndexFunc(c.Features, func(f export.Feature) bool { return f.Path == j.feature.Path })
		if at < 0 {
			at, c.Features = len(c.Features), append(c.Features, export.Feature{Path: j.feature.Path, Name: j.feature.Name})
		}
		scenario := export.Scenario{Result: r.notRun(j), Key: j.Key, Stubs: p.project.Stubs(j.Tags), Steps: j.exported(), RunsAlone: j.isSerial()}
		c.Features[at].Scenarios = append(c.Features[at].Scenarios, scenario)
	}
	own := func(key string) []export.Step {
		j, _ := p.ownJob(key, setting)
		return j.exported()
	}
	c.BeforeRun, c.AfterRun = own(beforeRun), own(afterRun)
	for name, login := range p.file.Logins {
		c.Logins[name] = export.Login{Steps: own(loginPrefix + name), StorageState: login.StorageState, Check: login.Check, MaxAge: login.MaxAge}
	}
	return c, nil
}

// Warnings returns what a run would warn of before it starts.
func (c *Catalogue) Warnings() []string { return c.runner.warnings }

// Secrets returns the set that Redact goes by.
func (c *Catalogue) Secrets() *secret.Set { return c.runner.secrets }

// Filtered reports whether the selection leaves out scenarios, in which case no lock file may be pruned.
func (c *Catalogue) Filtered() bool { return c.runner.filtered }

// Variable looks a name up as a step would.
func (c *Catalogue) Variable(name string) (string, bool) {
	return c.runner.variable(c.runner.settings()[0], name)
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
