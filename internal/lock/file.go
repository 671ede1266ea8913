package lock

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// Suffix is added to a feature's path to name its lock file.
const Suffix = ".lock"

// record is an entry as the file holds it.
type record struct {
	Entry
	uses []string
	line int
}

// File is a lock file as it was when it was read. It is safe for concurrent use.
type File struct {
	Path    string
	records []record
	byUse   map[string][]int
	// others are the entries of other targets.
	others []record
	older  bool
}

func newFile(path string, records []record) *File {
	f := &File{Path: path, records: records, byUse: map[string][]int{}}
	for i, r := range records {
		for _, use := range r.uses {
			key := occurrence.ReplaceAllString(use, "")
			if !slices.Contains(f.byUse[key], i) {
				f.byUse[key] = append(f.byUse[key], i)
			}
		}
	}
	return f
}

// Pin is the entry that one use of a step has, with the values of its slots.
type Pin struct {
	Entry
	Slots []meaning.Value
}

// Filled returns a copy of the fragment with the values of its slots in place.
func (p Pin) Filled() meaning.Fragment {
	// "$${" comes first, so that an escaped "${1}" is left alone.
	pairs := []string{"$${", "$${"}
	for i, v := range p.Slots {
		pairs = append(pairs, string(meaning.Slot(i+1)), string(v))
	}
	filled := strings.NewReplacer(pairs...)
	return p.Do.Rewrite(func(v meaning.Value) meaning.Value { return meaning.Value(filled.Replace(string(v))) })
}

// Lookup returns what a step of a scenario is pinned to.
func (f *File) Lookup(scenario Scenario, step int) (Pin, bool) {
	at, slots := f.find(scenario, step)
	if at < 0 {
		return Pin{}, false
	}
	return Pin{f.records[at].Entry, slots}, true
}

func (f *File) find(scenario Scenario, step int) (int, []meaning.Value) {
	for _, i := range f.byUse[scenario.Key] {
		r := f.records[i]
		if slots, ok := r.Bind(scenario.Steps[step]); ok && slices.Contains(r.uses, useOf(r.Entry, scenario, step)) {
			return i, slots
		}
	}
	return -1, nil
}

// Error says why a lock file cannot be used.
type Error struct {
	Path          string
	Line          int
	Cause, Remedy string
}

func (e *Error) Error() string {
	place := e.Path
	if e.Line > 0 {
		place += fmt.Sprintf(":%d", e.Line)
	}
	return place + ": " + e.Cause + "\n  " + e.Remedy
}

const rebuild = "Mend it, restore it from version control, or delete it to compile the steps again."

// IsEmpty reports whether the file has no entry.
func (f *File) IsEmpty() bool { return len(f.records) == 0 }

// IsOlder reports whether the file is in an older format, which the next Save upgrades.
func (f *File) IsOlder() bool { return f.older }
