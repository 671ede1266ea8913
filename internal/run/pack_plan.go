package run

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/report/runlog"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/suite/pack"
)

// addPack makes one scenario of a steps file: the entry point, and each prompt followed by its expectations.
func (p *plan) addPack() error {
	entry, err := p.entryPoint()
	if err != nil {
		return err
	}
	var item config.PlanItem
	item.BaseURL = string(meaning.Literal(entry.String()))
	setting, err := p.settingFor(item)
	if err != nil {
		return err
	}
	setting.flags = ""
	f := &feature{Feature: suite.Feature{Path: p.pack.StepsPath, Name: cmp.Or(p.pack.Name, "Steps"), Line: 1}}
	if f.lock, err = p.Locks.Open(lock.Web, f.Path); err != nil {
		return err
	}
	scenario := &suite.Scenario{Key: "steps", Name: filepath.Base(f.Path), Line: 1, Selected: true}
	groups, err := p.promptGroups(scenario)
	if err != nil {
		return err
	}
	opening := suite.Step{Keyword: "Given", Line: 1, Sentence: english.Sentence{Phase: english.Given, Text: "the entry point is open"}}
	steps := append(p.hooksAt(scenario, p.file.Hooks.BeforeScenario, project.Before), ownStep(opening, &meaning.GoTo{URL: meaning.Literal(entry.String())}, 0))
	p.warnings = append(p.warnings, p.pack.Warnings...)
	if p.Pack.Mock {
		p.mock(scenario, groups)
	} else if !p.Recompile {
		p.useScripts(f.lock, scenario.Key, steps, groups)
	}
	for i, group := range groups {
		p.prompts, steps = append(p.prompts, runlog.Prompt{ID: p.pack.Steps[i].ID, Step: len(steps)}), append(steps, group...)
	}
	j := f.add(scenario, append(steps, p.hooksAt(scenario, p.file.Hooks.AfterScenario, project.After)...))
	j.setting = setting
	p.features, p.jobs = append(p.features, f), append(p.jobs, j)
	return nil
}

// promptGroups returns, for each prompt, its own step and then one for each expectation.
func (p *plan) promptGroups(scenario *suite.Scenario) (groups [][]project.Step, err error) {
	for _, prompt := range p.pack.Steps {
		var group []project.Step
		phase := english.Any
		for _, written := range append([]pack.Sentence{prompt.Sentence}, prompt.Expectations...) {
			text := strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(written.Text), "\r", ""), "\n", " ")
			step, err := p.project.Expand(suite.Step{Keyword: string(phase), Line: written.Line, Sentence: english.Sentence{Phase: phase, Text: text}})
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", p.pack.StepsPath, written.Line, err)
			}
			for i := range step.Units {
				step.Units[i].Timeout = cmp.Or(p.given.Timeout, prompt.Timeout)
			}
			scenario.Steps, group, phase = append(scenario.Steps, step.Step), append(group, step), english.Then
		}
		groups = append(groups, group)
	}
	return groups, nil
}

func ownStep(step suite.Step, own meaning.Action, timeout time.Duration) project.Step {
	return project.Step{Step: step, Own: true, Units: []project.Unit{{Step: step, Do: meaning.Fragment{own}, Timeout: timeout}}}
}

// useScripts puts a cached script in the place of a prompt and of the expectations that it
// was made for, unless the lock file has them all. Any other expectation is rote's to check.
func (p *plan) useScripts(file *lock.File, key string, before []project.Step, groups [][]project.Step) {
	whole := lock.Scenario{Key: key}
	// isLocked must be asked of each step in order. An entry depends only on the steps before it.
	isLocked := func(step project.Step) bool {
		locked := true
		for _, unit := range step.Units {
			whole.Steps = append(whole.Steps, unit.Sentence)
			_, found := file.Lookup(whole, len(whole.Steps)-1)
			locked = locked && (found || unit.Do != nil)
		}
		return locked
	}
	for _, step := range before {
		isLocked(step)
	}
	for i, group := range groups {
		prompt, locked := p.pack.Steps[i], true
		var covered, left []project.Step
		for n, step := range group {
			if found := isLocked(step); n == 0 || prompt.Script != nil && slices.Contains(prompt.Script.MadeFor, prompt.Expectations[n-1].Text) {
				covered, locked = append(covered, step), locked && found
			} else {
				left = append(left, step)
			}
		}
		if prompt.Script != nil && !locked {
			script := &meaning.Script{Code: prompt.Script.Code, File: prompt.Script.Path}
			groups[i] = append([]project.Step{p.scripted(covered, script)}, left...)
		}
	}
}

// scripted makes one step of several. Their units stay, with nothing to do, so that the lock
// file counts the uses of a sentence in the same way with and without the script.
func (p *plan) scripted(steps []project.Step, script *meaning.Script) project.Step {
	merged := project.Step{Step: steps[0].Step, Own: true}
	for _, step := range steps {
		for _, unit := range step.Units {
			// The script holds the values that it was made with, so no variable has to be set.
			for _, name := range meaning.Written(unit.Text).Refs() {
				if _, set := p.Env(name); !set {
					unit.Text = strings.ReplaceAll(unit.Text, string(meaning.Ref(name)), name)
				}
			}
			unit.Do = meaning.Fragment{}
			merged.Units = append(merged.Units, unit)
		}
	}
	script.Timeout = time.Minute + merged.Units[0].Timeout
	merged.Units[0].Do = meaning.Fragment{script}
	return merged
}

// mock renames the scenario, so that no report takes it for a run of the prompts.
func (p *plan) mock(scenario *suite.Scenario, groups [][]project.Step) {
	scenario.Key, scenario.Name = "mock", scenario.Name+" (mock)"
	p.warnings = append(p.warnings, p.pack.SettingsPath+": --mock runs hc_code in the place of each prompt. No prompt is carried out, and no expectation is checked.")
	for i, group := range groups {
		groups[i] = []project.Step{p.scripted(group, &meaning.Script{Code: p.pack.MockCode, File: "hc_code"})}
	}
}
