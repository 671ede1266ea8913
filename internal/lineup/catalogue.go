package lineup

import (
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/settings"
)

// Catalogue is what a run would replay.
type Catalogue struct {
	export.Suite
	Settings settings.Settings
	// Environ holds the NAME=value pairs that a command gets besides the process's own.
	Environ []string
	// Redact takes the known secrets out of a text.
	Redact func(string) string
	// Unwritten holds the results of the scenarios with no steps, which the Suite leaves out, and Omissions says so of each.
	Unwritten []event.Scenario
	Omissions []string

	lineup *Lineup
}

// Load reads the selected scenarios and their lock files, and starts nothing. It does not mind
// a missing base URL or variable. Its error is a *settings.InputError.
func Load(s settings.Settings) (*Catalogue, error) {
	l, err := Make(s)
	if err != nil {
		return nil, err
	}
	profile := l.Profiles()[0]
	c := &Catalogue{Settings: s, Environ: l.Settings.Environ(profile), Redact: l.Secrets.Redact, lineup: l}
	c.LeftOut, c.Variables = l.Project.LeftOut(), l.ProjectVariables()
	c.Profile, c.Logins = s.Exported(profile), map[string]export.Login{}
	for _, j := range l.Jobs {
		if !j.Selected {
			continue
		}
		if j.IsUnwritten() {
			c.Unwritten, c.Omissions = append(c.Unwritten, BlockedAsUnwritten(l.NotRun(j))), append(c.Omissions, c.Redact(unwrittenDoubt(j).Warning()))
			continue
		}
		at := slices.IndexFunc(c.Features, func(f export.Feature) bool { return f.Path == j.Feature.Path })
		if at < 0 {
			at, c.Features = len(c.Features), append(c.Features, export.Feature{Path: j.Feature.Path, Name: j.Feature.Name})
		}
		scenario := export.Scenario{Result: l.NotRun(j), Key: j.Key, Stubs: l.Project.Stubs(j.Tags), Steps: j.exported(), RunsAlone: j.IsSerial()}
		scenario.FixesAddress, scenario.SharesAddress = j.Addressing != Unshared, j.Addressing == SharedAddress
		c.Features[at].Scenarios = append(c.Features[at].Scenarios, scenario)
	}
	own := func(key string) []export.Step {
		j, _ := l.OwnJob(key, profile)
		return j.exported()
	}
	c.BeforeRun, c.AfterRun = own(BeforeRun), own(AfterRun)
	for name, login := range l.Settings.File.Logins {
		c.Logins[name] = export.Login{Steps: own(LoginKey(name)), StorageState: login.StorageState, Check: login.Check, MaxAge: login.MaxAge}
	}
	return c, nil
}

// Warnings returns what a run would warn of before it starts.
func (c *Catalogue) Warnings() []string { return c.lineup.Warnings }

// Secrets returns the set that Redact goes by.
func (c *Catalogue) Secrets() *secret.Set { return c.lineup.Secrets }

// Filtered reports whether the selection leaves out scenarios, in which case no lock file may be pruned.
func (c *Catalogue) Filtered() bool { return c.lineup.Filtered }

// Variable looks a name up as a step would.
func (c *Catalogue) Variable(name string) (string, bool) {
	return c.Settings.Variable(c.lineup.Profiles()[0], name)
}

// Locked returns all of a feature's scenarios, selected or not, as its lock file knows them.
func (c *Catalogue) Locked(path string) []lock.Scenario {
	features := c.lineup.Features
	return features[slices.IndexFunc(features, func(f *Feature) bool { return f.Path == path })].Locked
}

// SaveLastFailed is that of a Lineup, for results in any order.
func (c *Catalogue) SaveLastFailed(results []event.Scenario) (warning string) {
	byJob := make([]event.Scenario, len(c.lineup.Jobs))
	for i, j := range c.lineup.Jobs {
		byJob[i] = j.NotRun()
		if at := slices.IndexFunc(results, func(s event.Scenario) bool { return s.File == j.Feature.Path && s.Line == j.Line }); at >= 0 {
			byJob[i] = results[at]
		}
	}
	return c.lineup.SaveLastFailed(byJob)
}
