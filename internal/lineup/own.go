package lineup

import (
	"maps"
	"slices"

	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// The keys of rote.yaml's own scenarios in its lock file.
const (
	BeforeRun = "before_run"
	AfterRun  = "after_run"
)

// addOwn makes scenarios of the run's hooks and the logins, so that they compile, replay and heal like any other.
func (l *Lineup) addOwn() (err error) {
	l.Own = &Feature{Feature: suite.Feature{Path: settings.File}}
	if l.Own.Lock, err = l.Settings.Locks().Open(lock.Web, settings.File); err != nil {
		return err
	}
	add := func(key string, steps []project.Step) {
		if len(steps) > 0 {
			l.Own.Add(&suite.Scenario{Key: key, Name: key, Line: steps[0].Line, Selected: true}, steps)
		}
	}
	add(BeforeRun, l.Project.Hooks(l.Settings.File.Hooks.BeforeRun, project.Before, nil))
	for _, name := range slices.Sorted(maps.Keys(l.Settings.File.Logins)) {
		add(LoginKey(name), l.Project.Login(name))
	}
	add(AfterRun, l.Project.Hooks(l.Settings.File.Hooks.AfterRun, project.After, nil))
	if len(l.Own.jobs) > 0 {
		l.Own.Lock, l.Features = l.Own.Lock.For(l.Own.Locked), append(l.Features, l.Own)
	}
	return nil
}

// OwnJob returns the scenario of rote.yaml with that key, if there is one.
func (l *Lineup) OwnJob(key string, profile *settings.Profile) (Job, bool) {
	at := slices.IndexFunc(l.Own.jobs, func(j Job) bool { return j.Key == key })
	if at < 0 {
		return Job{}, false
	}
	j := l.Own.jobs[at]
	j.Profile = profile
	return j, true
}

// LoginKey is that of the scenario that makes a login.
func LoginKey(name string) string { return "login " + name }
