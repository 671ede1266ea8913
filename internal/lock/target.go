package lock

import (
	"errors"
	"slices"
)

// Target is the runner that an entry is for. One file holds the entries of all, and a File
// shows only one target's: it neither finds, offers nor prunes the others.
type Target string

// The targets.
const (
	Web     Target = ""
	Maestro Target = "maestro"
)

// Open is OpenFor the web.
func Open(featurePath string) (*File, error) { return OpenFor(Web, featurePath) }

// OpenFor reads a target's entries in the lock file of a feature. None is the same as an empty one.
func OpenFor(target Target, featurePath string) (*File, error) {
	whole, err := readWhole(featurePath)
	if err != nil {
		return nil, err
	}
	return whole.only(target), nil
}

func (f *File) only(target Target) *File {
	own := newFile(f.Path, slices.DeleteFunc(slices.Clone(f.records), func(r record) bool { return r.Target != target }))
	own.others = slices.DeleteFunc(f.records, func(r record) bool { return r.Target == target })
	return own
}

// Save is SaveFor the web.
func Save(featurePath string, scenarios []Scenario, changes []Change, prune bool) (bool, error) {
	return SaveFor(Web, featurePath, scenarios, changes, prune)
}

// Patch is PatchFor the web.
func Patch(featurePath string, scenarios []Scenario, changes []Change) ([]byte, error) {
	return PatchFor(Web, featurePath, scenarios, changes)
}

// withOthers puts the web's entries first, so that the file is the same whichever target wrote last.
func (f *File) withOthers(own []record) []record {
	if len(f.others) > 0 && f.others[0].Target == Web {
		return slices.Concat(f.others, own)
	}
	return slices.Concat(own, f.others)
}

func (e Entry) validate() error {
	switch {
	case e.Target != Web && e.Target != Maestro:
		return errors.New(`"target" must be maestro, or left out`)
	case e.Target == Web && e.Do.NeedsPhone():
		return errors.New(`it has an action that only a phone can do, and no "target: maestro"`)
	}
	return e.Do.Validate()
}
