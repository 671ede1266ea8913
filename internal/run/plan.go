package run

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/report/runlog"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/suite"
)

// feature is a file of scenarios with its lock file.
type feature struct {
	suite.Feature
	lock      *lock.File
	scenarios []lock.Scenario
	// jobs has one for each scenario, with no setting yet.
	jobs []job
}

// job is one scenario.
type job struct {
	*suite.Scenario
	feature *feature
	place   int // in its feature
	// shown is its steps as reports have them, between its hooks. Steps is their units in one list, as the lock file has them.
	shown   []project.Step
	Steps   []project.Unit
	setting *setting
}

func (j job) lookup(unit int) (lock.Hit, bool) {
	if j.Steps[unit].Do != nil {
		return lock.Hit{}, false
	}
	return j.feature.lock.Lookup(j.feature.scenarios[j.place], unit)
}

// add makes a job of a scenario and its steps.
func (f *feature) add(scenario *suite.Scenario, steps []project.Step) job {
	j := job{Scenario: scenario, feature: f, place: len(f.scenarios), shown: steps}
	locked := lock.Scenario{Key: scenario.Key}
	for _, step := range steps {
		for _, unit := range step.Units {
			j.Steps, locked.Steps = append(j.Steps, unit), append(locked.Steps, unit.Sentence)
			if unit.Do != nil {
				locked.ProjectActions++
			}
		}
	}
	f.scenarios, f.jobs = append(f.scenarios, locked), append(f.jobs, j)
	return j
}

// plan is all that can be known of a run before a browser starts.
type plan struct {
	*settled
	project  *project.Project
	features []*feature
	jobs     []job // selected or not, in source order
	// usual is the setting of the run itself, and own holds the logins and run hooks of rote.yaml.
	usual    *setting
	own      *feature
	filtered bool
	shard    *event.Shard
	warnings []string
	// secrets are those that are known before a step has run.
	secrets  *secret.Set
	readings readings
	// prompts are those of a steps file.
	prompts []runlog.Prompt
}

func makePlan(options Options) (p *plan, err error) {
	p = &plan{secrets: &secret.Set{}}
	if p.settled, err = settle(options); err != nil {
		return nil, err
	}
	p.fitPurpose()
	if err := p.Browser.Check(); err != nil {
		return nil, err
	}
	if p.project, err = project.New("", SettingsFile, p.file); err != nil {
		return nil, err
	}
	if p.usual, err = p.settingFor(config.PlanItem{}); err != nil {
		return nil, err
	}
	if err := errors.Join(p.addOwn(), p.addSelected()); err != nil && p.purpose == toCheck {
		return p, errors.Join(err, p.review())
	} else if err != nil {
		return nil, err
	}
	if p.LastFailed {
		if err := p.keepLastFailed(p.Output); err != nil {
			return nil, err
		}
	}
	if p.Only != nil {
		for _, j := range p.jobs {
			j.Selected, p.filtered = j.Selected && p.Only(j.feature.Path, j.Line), true
		}
	}
	// Every shard reviews the whole selection, so that all refuse the same mistakes and know the same secrets.
	reviewed := p.review()
	if err := p.keepShard(); err != nil {
		return nil, err
	}
	return p, reviewed
}

func (p *plan) addSelected() error {
	if p.pack != nil {
		return p.addPack()
	}
	if p.planPath == "" {
		return p.addSelection(p.Selection, p.usual)
	}
	var faults, unmatched []error
	for _, item := range p.planFile.Tests {
		setting, err := p.settingFor(item)
		if err == nil {
			err = p.addSelection(p.selection(item), setting)
		}
		if fault, ok := errors.AsType[*suite.Error](err); ok && fault.File == "" {
			// A flag may well leave one item with nothing. The plan's own words must not.
			if fault.File, fault.Line = p.planPath, item.Line; p.Tags+p.Name != "" {
				unmatched = append(unmatched, err)
				continue
			}
		}
		faults = append(faults, err)
	}
	if p.filtered = true; len(p.jobs) == 0 {
		faults = append(faults, unmatched...)
	}
	return errors.Join(faults...)
}

func (p *plan) addSelection(selection suite.Selection, setting *setting) error {
	loaded, err := p.load(selection)
	if loaded == nil {
		return err
	}
	p.filtered = p.filtered || loaded.Filtered
	p.warnings = append(p.warnings, slices.DeleteFunc(loaded.Warnings, func(w string) bool { return slices.Contains(p.warnings, w) })...)
	faults := []error{err}
	for _, file := range loaded.Features {
		f, err := p.featureOf(file)
		if faults = append(faults, err); err != nil {
			continue
		}
		for i, j := range f.jobs {
			if j.Scenario, j.setting = &file.Scenarios[i], setting; p.planPath == "" || j.Selected && p.distinguish(j) {
				p.jobs = append(p.jobs, j)
			}
		}
	}
	return errors.Join(faults...)
}

// distinguish reports whether a plan's job is new, and names it apart if only its setting is.
func (p *plan) distinguish(j job) bool {
	again := 0
	for _, other := range p.jobs {
		if other.feature == j.feature && other.place == j.place {
			if again++; other.setting.flags == j.setting.flags && fmt.Sprint(other.setting.variables) == fmt.Sprint(j.setting.variables) {
				return false
			}
		}
	}
	if again > 0 && j.setting.label == "" {
		j.Name += fmt.Sprintf(" [%d]", again+1)
	} else if again > 0 {
		j.Name += " [" + j.setting.label + "]"
	}
	return true
}

func (p *plan) featureOf(file suite.Feature) (f *feature, err error) {
	if at := slices.IndexFunc(p.features, func(f *feature) bool { return f.Path == file.Path }); at >= 0 {
		return p.features[at], nil
	}
	f = &feature{Feature: file}
	if f.lock, err = p.Locks.Open(lock.Web, file.Path); err != nil {
		return nil, err
	}
	for i := range file.Scenarios {
		scenario := &file.Scenarios[i]
		if len(scenario.Steps) == 0 {
			f.add(scenario, standInFor(scenario))
			continue
		}
		steps := p.hooksAt(scenario, p.file.Hooks.BeforeScenario, project.Before)
		for _, step := range scenario.Steps {
			expanded, err := p.project.Expand(step)
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", file.Path, step.Line, err)
			}
			steps = append(steps, expanded)
		}
		f.add(scenario, append(steps, p.hooksAt(scenario, p.file.Hooks.AfterScenario, project.After)...))
	}
	f.lock, p.features = f.lock.For(f.scenarios), append(p.features, f)
	for _, j := range f.jobs {
		j.markSignOuts()
	}
	return f, nil
}

// hooksAt gives hooks the scenario's line, since reports show them in its file.
func (p *plan) hooksAt(scenario *suite.Scenario, hooks []config.Hook, keyword string) []project.Step {
	steps := p.project.Hooks(hooks, keyword, scenario.Tags)
	for i := range steps {
		steps[i].Line = scenario.Line
	}
	return steps
}

func (p *plan) selected() int {
	return len(slices.DeleteFunc(slices.Clone(p.jobs), func(j job) bool { return !j.Selected }))
}

// settings returns each that a selected scenario has.
func (p *plan) settings() []*setting {
	var all []*setting
	for _, j := range p.jobs {
		if j.Selected && !slices.Contains(all, j.setting) {
			all = append(all, j.setting)
		}
	}
	if len(all) == 0 {
		return []*setting{p.usual}
	}
	return all
}
