package lock

import (
	"errors"
	"slices"
)

// Runner is the runner that an entry is for. One file holds the entries of all, and a File
// shows only one runner's: it neither finds, offers nor prunes the others.
type Runner string

// The runners.
const (
	Web     Runner = ""
	Maestro Runner = "maestro"
)

// text is the whole file with other records for its runner. The web's come first, so that it is the same whichever runner wrote last.
func (f *File) text(own []record) []byte {
	if f.runner == Web {
		return encode(slices.Concat(own, f.others), f.margins)
	}
	return encode(slices.Concat(f.others, own), f.margins)
}

func (e Entry) validate() error {
	switch {
	case e.Runner != Web && e.Runner != Maestro:
		return errors.New(`"target" must be maestro, or left out`)
	case e.Runner == Web && e.Do.NeedsPhone():
		return errors.New(`it has an action that only a phone can do, and no "target: maestro"`)
	}
	return e.Do.Validate()
}
