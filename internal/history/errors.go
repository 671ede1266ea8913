package history

import (
	"errors"
	"fmt"
)

// ErrNoRun says that no run has the number, or that it was pruned.
var ErrNoRun = errors.New("history has no such run")

// ForeignError says that a file is not rote's history. It is left as it is.
type ForeignError struct{ Path string }

func (e *ForeignError) Error() string {
	return e.Path + ": another tool wrote this file, so rote leaves it alone\n  Move it, or name another file with ROTE_HISTORY"
}

// NewerError says that a later rote has changed the database's schema. It is left as it is.
type NewerError struct {
	Path    string
	Version int64
}

func (e *NewerError) Error() string {
	return fmt.Sprintf("%s: a newer rote wrote this history (schema %d; this one knows %d)\n  Upgrade rote, or name another file with ROTE_HISTORY", e.Path, e.Version, schemaVersion)
}
