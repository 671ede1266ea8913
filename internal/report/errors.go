package report

import (
	"errors"
	"fmt"
)

// The reasons for which a spec is refused, to be found with errors.Is.
var (
	ErrMalformed         = errors.New("write html=FILE, json=FILE, junit=FILE, cucumber=FILE, messages=FILE or github")
	ErrUnknownFormat     = errors.New("unknown format; use html, json, junit, cucumber, messages or github")
	ErrNotForExploration = errors.New("write markdown=FILE, html=FILE or json=FILE")
	ErrRepeated          = errors.New("another report already uses that path")
	ErrFolder            = errors.New("that is a folder; name a file in it")
	ErrNotAFile          = errors.New("a report can only go to an ordinary file")
)

// SpecError says that a --report value cannot be used.
type SpecError struct {
	Spec string
	Err  error
}

func (e *SpecError) Error() string { return fmt.Sprintf("--report %q: %v", e.Spec, e.Err) }

func (e *SpecError) Unwrap() error { return e.Err }

// WriteError says that a finished report could not be written.
type WriteError struct {
	Format string
	Path   string
	Err    error
}

func (e *WriteError) Error() string {
	return fmt.Sprintf("write the %s report to %s: %v", e.Format, e.Path, e.Err)
}

func (e *WriteError) Unwrap() error { return e.Err }
