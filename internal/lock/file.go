package lock

import (
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// Suffix is added to a feature's path to name its lock file.
const Suffix = ".lock"

// record is the entry of one use. One that no scenario uses has no heading.
type record struct {
	Entry
	use
	line     int
	comments []comment
}

// File is one runner's part of a lock file, as it was when it was read. It is safe for concurrent use.
type File struct {
	Path     string
	runner   Runner
	records  []record
	headings []*heading
	under    map[*heading][]int
	// owned has, by a scenario's key, the headings that may be its own. The likeliest is first.
	owned map[string][]*heading
	// others are the entries of other runners.
	others  []record
	margins margins
	older   bool
}

func newFile(path string, runner Runner, records []record) *File {
	f := &File{Path: path, runner: runner, under: map[*heading][]int{}, owned: map[string][]*heading{}}
	for _, r := range records {
		if r.Runner != runner {
			f.others = append(f.others, r)
			continue
		}
		if r.heading != nil && f.under[r.heading] == nil {
			f.headings, f.owned[r.Name] = append(f.headings, r.heading), append(f.owned[r.Name], r.heading)
		}
		f.under[r.heading], f.records = append(f.under[r.heading], len(f.records)), append(f.records, r)
	}
	return f
}

// Hit is the entry that one use of a step has, with the values of its slots.
type Hit struct {
	Entry
	Slots []meaning.Value
}

// Filled returns a copy of the fragment with the values of its slots in place.
func (h Hit) Filled() meaning.Fragment {
	// "$${" comes first, so that an escaped "${1}" is left alone.
	pairs := []string{"$${", "$${"}
	for i, v := range h.Slots {
		pairs = append(pairs, string(meaning.Slot(i+1)), string(v))
	}
	filled := strings.NewReplacer(pairs...)
	return h.Do.Rewrite(func(v meaning.Value) meaning.Value { return meaning.Value(filled.Replace(string(v))) })
}

// Lookup returns the entry of a step of a scenario. Until For has been called, it goes by the scenario's name alone.
func (f *File) Lookup(scenario Scenario, step int) (Hit, bool) {
	at, slots := f.find(scenario, step)
	if at < 0 {
		return Hit{}, false
	}
	return Hit{f.records[at].Entry, slots}, true
}

// find never chooses between headings: where several may be the scenario's, they must agree on the step.
func (f *File) find(scenario Scenario, step int) (int, []meaning.Value) {
	owned := f.owned[scenario.Key]
	if len(owned) == 0 {
		return -1, nil
	}
	at, slots := f.findUnder(owned[0], scenario, step)
	for _, h := range owned[1:] {
		if other, _ := f.findUnder(h, scenario, step); at < 0 || other < 0 || f.records[other].gist() != f.records[at].gist() {
			return -1, nil
		}
	}
	return at, slots
}

func (f *File) findUnder(h *heading, scenario Scenario, step int) (int, []meaning.Value) {
	for _, at := range f.under[h] {
		r := f.records[at]
		if slots, ok := r.Bind(scenario.Steps[step]); ok && r.nth == nthFit(r.Entry, scenario, step) {
			return at, slots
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

const rebuild = "Fix it, restore it from version control, or delete it to compile the steps again."

// IsEmpty reports whether the file has no entry.
func (f *File) IsEmpty() bool { return len(f.records) == 0 }

// IsOlder reports whether the file is in an older format, which the next Save upgrades.
func (f *File) IsOlder() bool { return f.older }
