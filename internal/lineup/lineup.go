// Package lineup works out all that can be known of a run before a browser starts: which scenarios are
// selected and in which shard, what their steps expand to, their mistakes and their secrets.
package lineup

import (
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// Lineup is the scenarios of a run, ready to go.
type Lineup struct {
	// Settings are those that it was made from.
	Settings settings.Settings
	Project  *project.Project
	Features []*Feature
	// Jobs are in source order, selected or not.
	Jobs []Job
	// Sequence is set for a trial. It has the indexes of the selected jobs in the order in which they run, one at a time.
	Sequence []int
	// Usual is the profile of the run itself, and Own holds the logins and run hooks of rote.yaml.
	Usual *settings.Profile
	Own   *Feature
	// Filtered says that the selection leaves out scenarios, in which case no lock file may be pruned.
	Filtered bool
	Shard    *event.Shard
	Library  *lock.Library
	// Secrets starts with those that are known before a step has run.
	Secrets  *secret.Set
	Warnings []string
	// Mistakes, such as a variable with no value, keep it from running. It can still be listed or exported.
	Mistakes error

	// checking goes on past a fault to find the others.
	checking bool
	// surveying tells of a fault on each line that has it, and goes on past a step that cannot be expanded.
	surveying bool
	doubts    []*suite.Error
	readings  readings
	choose    func(*Lineup)
}

// Make reads the selected scenarios and their lock files. Its error is a *settings.InputError.
func Make(s settings.Settings) (*Lineup, error) { return Choosing(s, nil) }

// Choosing is Make with a last say on the selection. choose sees the jobs before any is reviewed, and may leave some out.
func Choosing(s settings.Settings, choose func(*Lineup)) (*Lineup, error) {
	l := &Lineup{Settings: s, choose: choose}
	if err := l.fill(); err != nil {
		return nil, &settings.InputError{Err: err}
	}
	return l, nil
}

// ForTrying is Make with no scenario, for steps that are not in a feature yet.
func ForTrying(s settings.Settings) (*Lineup, error) {
	l := &Lineup{Settings: s.ForTrying()}
	err := l.openProject()
	if err == nil {
		err = l.addOwn()
	}
	if err != nil {
		return nil, &settings.InputError{Err: err}
	}
	l.Mistakes = l.review()
	l.complete()
	return l, nil
}

func (l *Lineup) fill() error {
	if err := l.openProject(); err != nil {
		return err
	}
	err := errors.Join(l.addOwn(), l.addSelected())
	if err == nil {
		err = l.narrow()
	} else if l.checking {
		l.Mistakes, err = errors.Join(err, l.review()), nil
	}
	if err == nil {
		l.complete()
	}
	return err
}

func (l *Lineup) openProject() (err error) {
	s := l.Settings
	l.Secrets = &secret.Set{}
	if err := s.Browser.Check(); err != nil {
		return err
	}
	if l.Project, err = project.New(s.Dir, settings.File, s.File); err != nil {
		return err
	}
	l.Usual, err = s.ProfileFor(config.PlanItem{})
	return err
}

func (l *Lineup) narrow() error {
	if l.Settings.LastFailed {
		if err := l.keepLastFailed(); err != nil {
			return err
		}
	}
	if only := l.Settings.Only; only != nil {
		for _, j := range l.Jobs {
			j.Selected, l.Filtered = j.Selected && only(j.Feature.Path, j.Line), true
		}
	}
	if l.choose != nil {
		selected := l.Selected()
		l.choose(l)
		l.Filtered = l.Filtered || l.Selected() < selected
	}
	// Every shard reviews the whole selection, so that all refuse the same mistakes and know the same secrets.
	l.Mistakes = l.review()
	return errors.Join(l.keepShard(), l.fillSequence())
}

func (l *Lineup) complete() {
	var files []*lock.File
	for _, f := range l.Features {
		files = append(files, f.Lock)
	}
	l.Library = l.Settings.Locks().Library(lock.Web, files)
	l.foreseeSecrets()
}

// Selected counts the jobs that are.
func (l *Lineup) Selected() int {
	return len(slices.DeleteFunc(slices.Clone(l.Jobs), func(j Job) bool { return !j.Selected }))
}

// Profiles returns each that a selected scenario has.
func (l *Lineup) Profiles() []*settings.Profile {
	var all []*settings.Profile
	for _, j := range l.Jobs {
		if j.Selected && !slices.Contains(all, j.Profile) {
			all = append(all, j.Profile)
		}
	}
	if len(all) == 0 {
		return []*settings.Profile{l.Usual}
	}
	return all
}
