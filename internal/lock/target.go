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

func (f *File) only(target Target) *File {
	own := newFile(f.Path, slices.DeleteFunc(slices.Clone(f.records), func(r record) bool { return r.Target != target }))
	own.others = slices.DeleteFunc(f.records, func(r record) bool { return r.Target == target })
	return own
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
