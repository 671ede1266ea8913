package lineup

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/suite"
)

// addProcedure makes one scenario of it: a step that opens its address, and then those of each instruction.
func (l *Lineup) addProcedure(procedure *suite.Procedure) error {
	start, err := procedure.Start(l.Usual.BaseURL)
	if err != nil {
		return err
	}
	address := meaning.Literal(start.String())
	profile, err := l.Settings.ProfileFor(config.PlanItem{Place: config.Place{BaseURL: string(address)}})
	if err != nil {
		return err
	}
	profile.Flags = ""
	f := &Feature{Feature: suite.Feature{Path: procedure.Path, Name: procedure.Feature, Line: 1}}
	if f.Lock, err = l.Settings.Locks().Open(lock.Web, f.Path); err != nil {
		return err
	}
	scenario := &suite.Scenario{Key: procedure.Key, Name: procedure.Name, Line: 1, Selected: true}
	groups, err := l.expand(procedure, scenario)
	if err != nil {
		return err
	}
	steps := append(l.hooksAt(scenario, l.Settings.File.Hooks.BeforeScenario, project.Before), openingStep(address))
	l.Warnings = append(l.Warnings, procedure.Warnings...)
	l.useStandIns(procedure, f.Lock, steps, groups)
	var starts []int
	for _, group := range groups {
		starts, steps = append(starts, len(steps)), append(steps, group...)
	}
	j := f.Add(scenario, append(steps, l.hooksAt(scenario, l.Settings.File.Hooks.AfterScenario, project.After)...))
	j.Profile, j.Procedure, j.Starts = profile, procedure, starts
	l.Features, l.Jobs = append(l.Features, f), append(l.Jobs, j)
	return nil
}

func openingStep(address meaning.Value) project.Step {
	step := suite.Step{Keyword: "Given", Line: 1, Sentence: english.Sentence{Phase: english.Given, Text: "the entry point is open"}}
	return project.Step{Step: step, Own: true, Units: []project.Unit{{Step: step, Do: meaning.Fragment{&meaning.GoTo{URL: address}}}}}
}

// expand returns the steps of each instruction, and adds them to the scenario.
func (l *Lineup) expand(procedure *suite.Procedure, scenario *suite.Scenario) (groups [][]project.Step, err error) {
	for _, instruction := range procedure.Instructions {
		var group []project.Step
		for _, written := range instruction.Steps {
			step, err := l.Project.Expand(written, append(slices.Concat(groups...), group...)...)
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", procedure.Path, written.Line, err)
			}
			for i := range step.Units {
				step.Units[i].Timeout = instruction.Timeout
			}
			scenario.Steps, group = append(scenario.Steps, step.Step), append(group, step)
		}
		groups = append(groups, group)
	}
	return groups, nil
}

// useStandIns puts each script in the place of the steps that it covers, unless those are in the lock file or to be compiled again.
func (l *Lineup) useStandIns(procedure *suite.Procedure, file *lock.File, before []project.Step, groups [][]project.Step) {
	whole := lock.Scenario{Key: procedure.Key}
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
		standIn, locked := procedure.Instructions[i].StandIn, true
		var covered, left []project.Step
		for n, step := range group {
			if found := isLocked(step); standIn != nil && standIn.Covers[n] {
				covered, locked = append(covered, step), locked && found
			} else {
				left = append(left, step)
			}
		}
		if standIn != nil && (standIn.Always || !locked && !l.Settings.Recompile) {
			script := &meaning.Script{Code: standIn.Code, File: standIn.File}
			groups[i] = append([]project.Step{l.scripted(covered, script)}, left...)
		}
	}
}

// scripted makes one step of several. Their units stay, with nothing to do, so that the lock
// file counts the uses of a sentence in the same way with and without the script.
func (l *Lineup) scripted(steps []project.Step, script *meaning.Script) project.Step {
	merged := project.Step{Step: steps[0].Step, Own: true}
	for _, step := range steps {
		for _, unit := range step.Units {
			// The script holds the values that it was made with, so no variable has to be set.
			for _, name := range meaning.Written(unit.Text).Refs() {
				if _, set := l.Settings.Env(name); !set {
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
