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

// text is the whole file with other records for its target. The web's come first, so that it is the same whichever target wrote last.
func (f *File) text(own []record) []byte {
	if f.target == Web {
		return encode(slices.Concat(own, f.others), f.margins)
	}
	return encode(slices.Concat(f.others, own), f.margins)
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
