package lock

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"
)

// Change pins one use of a step to an entry.
type Change struct {
	Scenario, Step int // indexes into the feature's scenarios and their steps
	Entry          Entry
	// Replace allows it to take the place of an entry that the use has already.
	Replace bool
}

// SaveFor merges changes into a feature's lock file, and reports whether that changed the file.
// scenarios are all of the feature's, run or not. With prune, uses whose step has left
// the feature go. It reads the file anew under a lock, so two runs lose nothing of each other's.
func SaveFor(target Target, featurePath string, scenarios []Scenario, changes []Change, prune bool) (bool, error) {
	guard := flock.New(featurePath, flock.SetFlag(os.O_RDONLY))
	if err := guard.Lock(); err != nil {
		return false, unwritable(featurePath+Suffix, err)
	}
	defer func() { _ = guard.Close() }() // the lock goes with the process anyway
	current, err := OpenFor(target, featurePath)
	if err != nil {
		return false, err
	}
	merged := current.merge(scenarios, changes, prune)
	if sameUses(merged, current.records) {
		return false, nil
	}
	return true, replaceFile(current.Path, encode(current.withOthers(merged)))
}

func withLineEndsOf(old, data []byte) []byte {
	if bytes.Contains(old, []byte("\r\n")) {
		return bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	}
	return data
}

// merge lists entries in the order of their first use, whatever order the changes came in.
func (f *File) merge(scenarios []Scenario, changes []Change, prune bool) []record {
	changed := map[[2]int]Change{}
	for _, c := range changes {
		changed[[2]int{c.Scenario, c.Step}] = c
	}
	var merged records
	type claim struct {
		record int
		use    string
	}
	claimed := map[claim]bool{}
	for i, scenario := range scenarios {
		for step := range scenario.Steps {
			at, _ := f.find(scenario, step)
			if at >= 0 {
				claimed[claim{at, useOf(f.records[at].Entry, scenario, step)}] = true
			}
			if c, ok := changed[[2]int{i, step}]; ok && (at < 0 || c.Replace) {
				merged.add(c.Entry, useOf(c.Entry, scenario, step))
			} else if at >= 0 {
				merged.add(f.records[at].Entry, useOf(f.records[at].Entry, scenario, step))
			}
		}
	}
	for at, r := range f.records {
		for _, use := range r.uses {
			if !prune && !claimed[claim{at, use}] {
				merged.add(r.Entry, use)
			}
		}
	}
	return merged.list
}

// records stores equal entries once.
type records struct {
	list  []record
	index map[string]int
}

func (r *records) add(e Entry, use string) {
	key := e.Step + "\n" + e.body()
	at, ok := r.index[key]
	if !ok {
		if r.index == nil {
			r.index = map[string]int{}
		}
		at, r.index[key] = len(r.list), len(r.list)
		r.list = append(r.list, record{Entry: e})
	}
	if !slices.Contains(r.list[at].uses, use) {
		r.list[at].uses = append(r.list[at].uses, use)
	}
}

// sameUses ignores order and layout, so that a run with nothing new keeps a person's comments.
func sameUses(a, b []record) bool {
	flat := func(records []record) []string {
		var lines []string
		for _, r := range records {
			body := r.body()
			for _, use := range r.uses {
				lines = append(lines, r.Step+"\n"+body+use)
			}
		}
		slices.Sort(lines)
		return slices.Compact(lines)
	}
	return slices.Equal(flat(a), flat(b))
}

func unwritable(path string, err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		err = inner
	}
	return &Error{Path: path, Cause: "it cannot be written: " + err.Error(), Remedy: "Make its folder writable, or run with --frozen."}
}

// replaceFile writes beside the file and renames, so that a reader or a crash never meets half of it.
func replaceFile(path string, data []byte) error {
	if old, err := os.ReadFile(path); err == nil {
		data = withLineEndsOf(old, data)
	}
	temporary, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return unwritable(path, err)
	}
	defer func() { _ = os.Remove(temporary.Name()) }() // it is gone once renamed
	_, err = temporary.Write(data)
	if err = errors.Join(err, temporary.Chmod(0o644), temporary.Sync(), temporary.Close()); err == nil {
		err = os.Rename(temporary.Name(), path)
	}
	if err != nil {
		return unwritable(path, err)
	}
	return nil
}
