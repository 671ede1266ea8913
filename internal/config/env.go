// Package config reads a project's settings.
package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rote-dev/rote/internal/workdir"
)

// Lookup returns the value of a variable, and whether it is set.
type Lookup = func(name string) (string, bool)

// Error says why a settings file cannot be used.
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

// SystemNames are variables that a process has without anyone's having chosen them, and that a test may well want for its own.
var SystemNames = []string{
	"USER", "USERNAME", "LOGNAME", "NAME", "PWD", "HOME", "PATH", "HOSTNAME", "COMPUTERNAME", "USERDOMAIN", "MAIL", "LANG", "LANGUAGE", "SHELL", "TERM", "OS",
}

// Yielding hides the system's variables of a process where the project gives the name a value of its own.
func Yielding(process Lookup, own ...map[string]string) Lookup {
	return func(name string) (string, bool) {
		defines := func(variables map[string]string) bool {
			value, set := variables[name]
			return set && !strings.Contains(value, "${"+name+"}")
		}
		if process == nil || slices.Contains(SystemNames, name) && slices.ContainsFunc(own, defines) {
			return "", false
		}
		return process(name)
	}
}

// Environment returns the process's variables, if there is a process to ask, with those of a .env file behind them.
func Environment(process Lookup, file map[string]string) Lookup {
	return func(name string) (value string, set bool) {
		if process != nil {
			value, set = process(name)
		}
		if !set {
			value, set = file[name]
		}
		return value, set
	}
}

var lineEnd = regexp.MustCompile(`\r\n?`)

const largest = 1 << 20

// readText returns nothing for a file that is not there.
func readText(dir workdir.Dir, path string) ([]byte, error) {
	if info, err := dir.Stat(path); err == nil && info.Size() > largest {
		return nil, tooLarge(path)
	}
	data, err := dir.ReadFile(path)
	if info, statErr := dir.Stat(path); errors.Is(err, fs.ErrNotExist) || statErr == nil && info.IsDir() {
		return nil, nil
	}
	if err != nil {
		return nil, &Error{path, 0, errors.Unwrap(err).Error(), "Make the file readable."}
	}
	return decodeText(path, data)
}

func tooLarge(path string) *Error {
	return &Error{path, 0, "the file is larger than 1 MiB", "Check that it is the right file, and move large data into files of its own."}
}

func decodeText(path string, data []byte) ([]byte, error) {
	if len(data) > largest {
		return nil, tooLarge(path)
	}
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return nil, &Error{path, 0, "it is not UTF-8 text; it may be UTF-16", "Save it as UTF-8."}
	}
	// The YAML parser counts a CRLF after a comment as two lines.
	return lineEnd.ReplaceAll(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("\n")), nil
}
