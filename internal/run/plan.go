package run

import (
	"errors"
	"net/url"
	"slices"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/phrase"
	"github.com/rote-dev/rote/internal/suite"
)

// feature is a file of scenarios with its lock file.
type feature struct {
	suite.Feature
	lock      *lock.File
	scenarios []lock.Scenario
}

// job is one scenario.
type job struct {
	*suite.Scenario
	feature *feature
	place   int // in its feature
}

func (j job) pin(step int) (lock.Pin, bool) {
	return j.feature.lock.Lookup(j.feature.scenarios[j.place], step)
}

// plan is all that can be known of a run before a browser starts.
type plan struct {
	features []*feature
	jobs     []job // selected or not, in source order
	baseURL  *url.URL
	filtered bool
	warnings []string
	// secrets are the passwords in the steps, and the values of the variables that they use.
	secrets []string
}

func makePlan(options Options) (*plan, error) {
	baseURL, err := parseBaseURL(options.BaseURL)
	if err != nil {
		return nil, err
	}
	loaded, err := suite.Load(options.Selection)
	if err != nil {
		return nil, err
	}
	p := &plan{baseURL: baseURL, filtered: loaded.Filtered, warnings: loaded.Warnings}
	var faults []error
	for _, file := range loaded.Features {
		f := &feature{Feature: file}
		if f.lock, err = lock.Open(file.Path); err != nil {
			faults = append(faults, err)
			continue
		}
		p.add(f)
	}
	if options.LastFailed && len(faults) == 0 {
		if err := p.keepLastFailed(options.Output); err != nil {
			return nil, err
		}
	}
	review := reviewer{plan: p, env: options.Env, readings: map[string]action.Fragment{}, told: map[string]bool{}}
	for _, j := range p.jobs {
		if j.Selected {
			review.scenario(j)
		}
		for _, step := range j.Steps {
			p.secrets = append(p.secrets, phrase.Passwords(step.Sentence)...)
		}
	}
	return p, errors.Join(append(faults, review.faults...)...)
}

func (p *plan) add(f *feature) {
	p.features = append(p.features, f)
	for i := range f.Scenarios {
		scenario := lock.Scenario{Key: f.Scenarios[i].Key}
		for _, step := range f.Scenarios[i].Steps {
			scenario.Steps = append(scenario.Steps, step.Sentence)
		}
		f.scenarios = append(f.scenarios, scenario)
		p.jobs = append(p.jobs, job{&f.Scenarios[i], f, i})
	}
}

func (p *plan) selected() int {
	return len(slices.DeleteFunc(slices.Clone(p.jobs), func(j job) bool { return !j.Selected }))
}
