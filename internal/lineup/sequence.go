package lineup

import (
	"slices"

	"github.com/rote-dev/rote/internal/suite"
)

// earlier returns the paths that --after names.
func (l *Lineup) earlier() []string {
	if l.Settings.Trial == nil {
		return nil
	}
	return l.Settings.Trial.After
}

// fillSequence is for a trial, and puts the scenarios of --after first, in the order of the flags.
func (l *Lineup) fillSequence() error {
	add := func(wanted func(Job) bool) {
		for i, j := range l.Jobs {
			if j.Selected && !slices.Contains(l.Sequence, i) && wanted(j) {
				l.Sequence = append(l.Sequence, i)
			}
		}
	}
	dir := l.Settings.Dir
	for _, path := range l.earlier() {
		named, err := suite.Load(dir, suite.Selection{Paths: []string{path}})
		if err != nil {
			return err
		}
		for _, f := range named.Features {
			add(func(j Job) bool { return dir.Rel(j.Feature.Path) == dir.Rel(f.Path) && f.Scenarios[j.Place].Selected })
		}
	}
	if l.Settings.Trial != nil {
		add(func(Job) bool { return true })
	}
	return nil
}
