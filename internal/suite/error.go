package suite

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

// Error is a fault in the user's files or selection, with what to do about it.
type Error struct {
	File   string // empty for a fault in the selection as a whole
	Line   int    // 0 for a fault in the file as a whole
	Cause  string
	Remedy string
}

func (e *Error) Error() string { return e.headline() + "\n  " + e.Remedy }

// Warning words it on one line, as a doubt that stops nothing.
func (e *Error) Warning() string { return e.headline() + ". " + e.Remedy }

// ToldAt returns the fault as one of a file, at the line given if it has none there. Its own place goes into its cause.
func (e *Error) ToldAt(file string, line int) Error {
	if e.File == file {
		return Error{File: file, Line: cmp.Or(e.Line, line), Cause: e.Cause, Remedy: e.Remedy}
	}
	return Error{File: file, Line: line, Cause: e.headline(), Remedy: e.Remedy}
}

func (e *Error) headline() string {
	switch {
	case e.File == "":
		return e.Cause
	case e.Line == 0:
		return e.File + ": " + e.Cause
	default:
		return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
	}
}

// unreadable words a failure of the file system.
func unreadable(path string, err error) *Error {
	if errors.Is(err, fs.ErrNotExist) {
		return &Error{File: path, Cause: "no such file or folder", Remedy: "Name a .feature file, or a folder that holds some."}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return &Error{File: path, Cause: "cannot be read: " + err.Error(), Remedy: "Check the path and its permissions."}
}

// maxErrorsPerFile keeps one hopeless file from burying the faults of the rest.
const maxErrorsPerFile = 20

// findings collects what is wrong or doubtful in one file.
type findings struct {
	path     string
	errors   []Error
	warnings []Error
}

func (f *findings) refuse(line int, cause, remedy string) {
	e := Error{File: f.path, Line: line, Cause: cause, Remedy: remedy}
	// Each row of an Outline meets the same fault again.
	if len(f.errors) < maxErrorsPerFile && !slices.Contains(f.errors, e) {
		f.errors = append(f.errors, e)
	}
}

func (f *findings) warn(line int, cause, remedy string) {
	f.warnings = append(f.warnings, Error{File: f.path, Line: line, Cause: cause, Remedy: remedy})
}

// inLineOrder gives the errors from the top of the file down.
func (f *findings) inLineOrder() []error {
	slices.SortStableFunc(f.errors, func(a, b Error) int { return a.Line - b.Line })
	all := make([]error, len(f.errors))
	for i := range f.errors {
		all[i] = &f.errors[i]
	}
	return all
}

// excerpt quotes the user's text for a message.
func excerpt(text string) string {
	const limit = 60
	if runes := []rune(text); len(runes) > limit {
		text = string(runes[:limit]) + "…"
	}
	return "`" + text + "`"
}
