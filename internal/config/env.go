// Package config reads a project's settings.
package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"unicode/utf8"

	"github.com/joho/godotenv"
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

// Variables returns those of a .env file, which need not exist.
func Variables(path string) (map[string]string, error) {
	data, err := readText(path)
	if err != nil {
		return nil, err
	}
	values, err := godotenv.UnmarshalBytes(data)
	if err != nil {
		// The library's message quotes the rest of the file, secrets and all.
		return nil, &Error{path, firstBadLine(data), "the line is not NAME=value", "Mend it, and close any quote that it opens."}
	}
	for i, line := range bytes.Split(data, []byte("\n")) {
		if curlyVariable.Match(line) {
			return nil, &Error{path, i + 1, "the value is in curly quotes, which would be taken as part of it", `Use straight quotes (').`}
		}
	}
	return values, nil
}

var curlyVariable = regexp.MustCompile(`^\s*(export\s+)?[\w.]+\s*=\s*[“”„‘’]`)

var lineEnd = regexp.MustCompile(`\r\n?`)

const largest = 1 << 20

// readText returns nothing for a file that is not there.
func readText(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > largest {
		return nil, &Error{path, 0, "the file is larger than 1 MiB", "Check that it is the right file, and move large data into files of its own."}
	}
	data, err := os.ReadFile(path)
	if info, statErr := os.Stat(path); errors.Is(err, fs.ErrNotExist) || statErr == nil && info.IsDir() {
		return nil, nil
	}
	if err != nil {
		return nil, &Error{path, 0, errors.Unwrap(err).Error(), "Make the file readable."}
	}
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return nil, &Error{path, 0, "it is not UTF-8 text; it may be UTF-16", "Save it as UTF-8."}
	}
	// One parser counts a CRLF after a comment as two lines, and the other lets a comment run past a CR.
	return lineEnd.ReplaceAll(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("\n")), nil
}

// firstBadLine returns the line after the longest start of the file that can be read.
func firstBadLine(data []byte) int {
	lines := bytes.SplitAfter(data, []byte("\n"))
	for n := len(lines) - 1; n > 0; n-- {
		if _, err := godotenv.UnmarshalBytes(bytes.Join(lines[:n], nil)); err == nil {
			return n + 1
		}
	}
	return 1
}
