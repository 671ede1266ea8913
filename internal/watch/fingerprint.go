package watch

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/workdir"
)

// scenarioID outlasts an edit that moves a scenario's lines. A plan may have a scenario twice, under two names.
type scenarioID struct{ file, key, name string }

func idOf(j lineup.Job) scenarioID { return scenarioID{j.Feature.Path, j.Key, j.Name} }

type digest [sha256.Size]byte

func digestOf(parts ...any) digest {
	encoded, _ := json.Marshal(parts) // sentences and entries always encode
	return sha256.Sum256(encoded)
}

// fingerprint is all that a scenario's verdict depends on in the project's files. It holds no line number.
type fingerprint struct {
	// text is of the settings and the steps, and entries of what the lock files have for those.
	text, entries digest
}

type prints map[scenarioID]fingerprint

// printsOf takes those of the selected scenarios. common stands for the files of settings.
func printsOf(l *lineup.Lineup, common string) prints {
	all := prints{}
	for _, j := range l.Jobs {
		if j.Selected {
			text := digestOf(common, j.Feature.Path, j.Name, j.Tags, j.Feature.Locked[j.Place].Steps)
			all[idOf(j)] = fingerprint{text, entriesOf(l, j, func(f *lineup.Feature) *lock.File { return f.Lock })}
		}
	}
	return all
}

// entriesOf takes in those of the run's hooks, and of the logins that the job uses.
func entriesOf(l *lineup.Lineup, j lineup.Job, lockOf func(*lineup.Feature) *lock.File) digest {
	jobs := []lineup.Job{j}
	for _, key := range append(loginsOf(j), lineup.BeforeRun, lineup.AfterRun) {
		if own, ok := l.OwnJob(key, j.Profile); ok {
			jobs = append(jobs, own)
		}
	}
	var entries []meaning.Fragment
	for _, j := range jobs {
		file := lockOf(j.Feature)
		for i, unit := range j.Units {
			if unit.Do == nil && file != nil {
				hit, _ := file.Lookup(j.Feature.Locked[j.Place], i)
				entries = append(entries, hit.Do)
			}
		}
	}
	return digestOf(entries)
}

func loginsOf(j lineup.Job) (keys []string) {
	for _, unit := range j.Units {
		for _, action := range unit.Do {
			if login, ok := action.(*meaning.LogIn); ok {
				keys = append(keys, lineup.LoginKey(login.Name))
			}
		}
	}
	return keys
}

// entriesOnDisk reads the lock files again. One that cannot be read has no entries.
func entriesOnDisk(l *lineup.Lineup) map[scenarioID]digest {
	files := map[*lineup.Feature]*lock.File{}
	for _, f := range l.Features {
		if file, err := l.Settings.Locks().Open(lock.Web, f.Path); err == nil {
			files[f] = file.For(f.Locked)
		}
	}
	all := map[scenarioID]digest{}
	for _, j := range l.Jobs {
		all[idOf(j)] = entriesOf(l, j, func(f *lineup.Feature) *lock.File { return files[f] })
	}
	return all
}

// takeOwnWrite makes a run's own write no change. Entries that someone had edited before it still count as changed.
func (p prints) takeOwnWrite(before, after map[scenarioID]digest) {
	for id, known := range p {
		if was, ok := before[id]; ok && was == known.entries {
			p[id] = fingerprint{known.text, after[id]}
		}
	}
}

// contentsOf stands for what some files hold. One that is not there is as one that is empty.
func contentsOf(dir workdir.Dir, paths []string) string {
	var contents [][]byte
	for _, path := range paths {
		content, _ := dir.ReadFile(path) // resolving the settings tells of a fault
		contents = append(contents, content)
	}
	sum := digestOf(contents)
	return hex.EncodeToString(sum[:])
}
