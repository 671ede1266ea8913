package history

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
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

// DamagedError says that SQLite cannot make sense of the file. It is left as it is.
type DamagedError struct{ Path string }

func (e *DamagedError) Error() string {
	return e.Path + ": this history is damaged\n  Delete it, and any -wal and -shm file beside it, to start a new one. Only the list of past runs is lost"
}

// explain names the file in an error of SQLite's.
func explain(path string, err error) error {
	switch codeOf(err) {
	case sqlite3.SQLITE_OK:
		return err
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return &DamagedError{path}
	}
	return fmt.Errorf("%s: %w", path, err)
}

// codeOf leaves out the extended part of a result code.
func codeOf(err error) int {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		return fault.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}
