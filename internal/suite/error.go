package suite

import (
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
	warnings []string
}

func (f *findings) refuse(line int, cause, remedy string) {
	e := Error{File: f.path, Line: line, Cause: cause, Remedy: remedy}
	// Each row of an Outline meets the same fault again.
	if len(f.errors) < maxErrorsPerFile && !slices.Contains(f.errors, e) {
		f.errors = append(f.errors, e)
	}
}

func (f *findings) warn(line int, cause, remedy string) {
	e := Error{File: f.path, Line: line, Cause: cause}
	f.warnings = append(f.warnings, e.headline()+". "+remedy)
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
