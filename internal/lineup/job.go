package lineup

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// Feature is a file of scenarios with its lock file.
type Feature struct {
	suite.Feature
	Lock   *lock.File
	Locked []lock.Scenario
	// jobs has one for each scenario, with no profile yet.
	jobs []Job
}

// Job is one scenario.
type Job struct {
	*suite.Scenario
	Feature *Feature
	Place   int // in its feature
	// Shown is its steps as reports have them, between its hooks. Units is their units in one list, as the lock file has them.
	Shown   []project.Step
	Units   []project.Unit
	Profile *settings.Profile
	// Procedure is set if the scenario was made of one. Starts then has the index in Shown of each instruction's first step.
	Procedure  *suite.Procedure
	Starts     []int
	Addressing Addressing
}

// Lookup returns the entry that the lock file has for a unit.
func (j Job) Lookup(unit int) (lock.Hit, bool) {
	if j.Units[unit].Do != nil {
		return lock.Hit{}, false
	}
	return j.Feature.Lock.Lookup(j.Feature.Locked[j.Place], unit)
}

// FirstUnit returns the index in Units at which a step of Shown begins.
func (j Job) FirstUnit(step int) (unit int) {
	for _, before := range j.Shown[:step] {
		unit += len(before.Units)
	}
	return unit
}

// Add makes a job of a scenario and its steps.
func (f *Feature) Add(scenario *suite.Scenario, steps []project.Step) Job {
	j := Job{Scenario: scenario, Feature: f, Place: len(f.Locked), Shown: steps}
	locked := lock.Scenario{Key: scenario.Key}
	for _, step := range steps {
		for _, unit := range step.Units {
			j.Units, locked.Steps = append(j.Units, unit), append(locked.Steps, unit.Sentence)
			if unit.Do != nil {
				locked.ProjectActions++
			}
		}
	}
	f.Locked, f.jobs = append(f.Locked, locked), append(f.jobs, j)
	return j
}

// IsOwn reports whether it is a login or a hook of rote.yaml.
func (j Job) IsOwn() bool { return j.Feature.Path == settings.File }

const serialTag = "@serial"

// IsSerial reports whether it must overlap no other.
func (j Job) IsSerial() bool {
	return j.endsLogin() || j.Addressing == SharedAddress || slices.ContainsFunc(j.Tags, func(tag string) bool { return strings.EqualFold(tag, serialTag) })
}
