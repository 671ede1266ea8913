package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/suite"
)

// The keys of rote.yaml's own scenarios in its lock file.
const (
	beforeRun   = "before_run"
	afterRun    = "after_run"
	loginPrefix = "login "
)

// addOwn makes scenarios of the run's hooks and the logins, so that they compile, replay and heal like any other.
func (p *plan) addOwn() (err error) {
	p.own = &feature{Feature: suite.Feature{Path: SettingsFile}}
	if p.own.lock, err = p.Locks.Open(lock.Web, SettingsFile); err != nil {
		return err
	}
	add := func(key string, steps []project.Step) {
		if len(steps) > 0 {
			p.own.add(&suite.Scenario{Key: key, Name: key, Line: steps[0].Line, Selected: true}, steps)
		}
	}
	add(beforeRun, p.project.Hooks(p.file.Hooks.BeforeRun, project.Before, nil))
	for _, name := range slices.Sorted(maps.Keys(p.file.Logins)) {
		add(loginPrefix+name, p.project.Login(name))
	}
	add(afterRun, p.project.Hooks(p.file.Hooks.AfterRun, project.After, nil))
	if len(p.own.jobs) > 0 {
		p.own.lock, p.features = p.own.lock.For(p.own.scenarios), append(p.features, p.own)
	}
	return nil
}

func (p *plan) ownJob(key string, setting *setting) (job, bool) {
	at := slices.IndexFunc(p.own.jobs, func(j job) bool { return j.Key == key })
	if at < 0 {
		return job{}, false
	}
	j := p.own.jobs[at]
	j.setting = setting
	return j, true
}

// runOwn runs one of rote.yaml's scenarios, of which no event tells. last, if set, gets the attempt once all its steps have passed.
func (r *runner) runOwn(ctx context.Context, j job, last func(context.Context, *attempt) error) *attempt {
	a := &attempt{runner: r, job: j, index: -1, result: r.notRun(j), last: last}
	a.runMoving(ctx)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.keep(a)
	r.ownUsage.Add(usageOf([]event.Scenario{a.result}))
	return a
}

// whyStopped says where one of rote.yaml's scenarios went wrong.
func whyStopped(s event.Scenario) event.Failure {
	step := s.Steps[max(s.Stopped(), 0)]
	why := *cmp.Or(step.Failure, &event.Failure{Cause: "It was interrupted."})
	why.Cause = fmt.Sprintf("%s:%d: %s", SettingsFile, step.Line, why.Cause)
	return why
}

// tellHeals shows those of the run's hooks, which belong to no scenario of a report.
func (r *runner) tellHeals(s event.Scenario) {
	for _, step := range s.Steps {
		for _, heal := range step.Heals {
			text := fmt.Sprintf("%s:%d: a hook was healed: %s", SettingsFile, step.Line, failure.Moved(heal, s.Status().Green()))
			if r.FailOnHeal {
				r.faults = append(r.faults, errors.New(r.secrets.Redact(text)))
			} else {
				r.emit(event.Notice{Warning: true, Text: text})
			}
		}
	}
}
