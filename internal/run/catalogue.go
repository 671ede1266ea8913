package run

import (
	"cmp"
	"slices"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/project"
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
	c.Setting, c.Logins = p.exportSetting(setting), map[string]export.Login{}
	for _, j := range p.jobs {
		if !j.Selected {
			continue
		}
		at := slices.IndexFunc(c.Features, func(f export.Feature) bool { return f.Path == j.feature.Path })
		if at < 0 {
			at, c.Features = len(c.Features), append(c.Features, export.Feature{Path: j.feature.Path, Name: j.feature.Name})
		}
		scenario := export.Scenario{Result: r.notRun(j), Key: j.Key, Stubs: p.project.Stubs(j.Tags), Steps: j.exported()}
		c.Features[at].Scenarios = append(c.Features[at].Scenarios, scenario)
	}
	own := func(key string) []export.Step {
		j, _ := p.ownJob(key, setting)
		return j.exported()
	}
	c.BeforeRun, c.AfterRun = own(beforeRun), own(afterRun)
	for name, login := range p.file.Logins {
		c.Logins[name] = export.Login{Steps: own(loginPrefix + name), StorageState: login.StorageState, Check: login.Check}
	}
	return c, nil
}

func (j job) exported() []export.Step {
	var steps []export.Step
	next := 0
	for _, shown := range j.shown {
		step := export.Step{
			Keyword: shown.Keyword, Text: shown.Text, Line: shown.Line, Background: shown.Background,
			CleansUp: shown.Own && shown.Keyword == project.After, Source: event.FromLock,
		}
		for _, unit := range shown.Units {
			exported := export.Unit{Sentence: unit.Sentence, Do: unit.Do, By: event.FromProject}
			if pin, ok := j.pin(next); ok {
				exported.Do, exported.By, exported.Inferred = withSlots(pin.Do, pin.Slots), pin.By, pin.Inferred
			}
			step.Units, next = append(step.Units, exported), next+1
		}
		if shown.Own {
			step.Source = event.FromProject
		}
		steps = append(steps, step)
	}
	return steps
}

// withSlots returns a fragment with the values of its slots in place.
func withSlots(f action.Fragment, slots []action.Value) action.Fragment {
	return lock.Pin{Entry: lock.Entry{Do: f}, Slots: slots}.Filled()
}

func (p *plan) exportSetting(t *setting) export.Setting {
	around, _ := p.surroundings(t.environment) // the setting was made from it
	s := export.Setting{
		Timeout: t.timeout, Workers: p.Workers, Retries: t.retries, Engine: p.Browser.Engine, Device: t.in.Device, Locale: around.Locale,
		TimeZone: around.TimeZone, Proxy: around.Proxy, Clock: around.Clock, Variables: merged(around.Variables, p.planFile.Variables),
		Headers: around.Headers, BlockHosts: around.BlockHosts,
	}
	if t.baseURL != nil {
		s.BaseURL = t.baseURL.String()
	}
	if t.app != nil {
		s.AppStart, s.AppReady = t.app.Start, cmp.Or(t.app.ReadyURL, s.BaseURL)
	}
	for _, overlay := range p.file.Overlays {
		s.Overlays = append(s.Overlays, [2]string{overlay.See, overlay.Click})
	}
	return s
}
