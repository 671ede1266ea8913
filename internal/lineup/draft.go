package lineup

import (
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// Aside returns a lineup of the same project with no job, for steps that are tried in the midst of a run.
func (l *Lineup) Aside() *Lineup {
	aside := *l
	aside.Settings, aside.Jobs = l.Settings.ForTrying(), nil
	return &aside
}

// Draft is a feature with a scenario that is not saved yet.
type Draft struct {
	Feature suite.Feature
	// Later counts the scenarios after that one.
	Later   int
	Profile *settings.Profile
	// Variables come ahead of the environment's.
	Variables map[string]string
	// Entries returns those that the scenario has already.
	Entries func(Job) []lock.Change
}

// ForDraft returns a lineup whose one job is a draft's scenario, and the entries that it has given that.
func (l *Lineup) ForDraft(d Draft) (*Lineup, []lock.Change, error) {
	draft := l.Aside()
	draft.Features, draft.Warnings = nil, nil
	draft.Settings.Env = func(name string) (string, bool) {
		if value, ok := d.Variables[name]; ok {
			return value, true
		}
		return l.Settings.Env(name)
	}
	f, err := draft.featureOf(d.Feature)
	if err != nil {
		return nil, nil, err
	}
	j := f.jobs[len(f.jobs)-1-d.Later]
	j.Selected, j.Profile = true, d.Profile
	entries := d.Entries(j)
	f.Lock, draft.Jobs = f.Lock.With(f.Locked, entries), []Job{j}
	err = draft.review()
	draft.foreseePasswords()
	return draft, entries, err
}
