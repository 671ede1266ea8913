// Package maintain has a model work on a project's own Playwright tests: it writes, repairs and reviews
// them, reports bugs, and explains flaky ones. Each verdict comes from a run that rote makes itself.
//
// The project is the working folder. Each command returns its exit code, and an error if it was cut short.
package maintain

import (
	"fmt"
	"io"
	"strings"

	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/settings"
)

// Options are those of all five commands.
type Options struct {
	Run settings.Options
	// Files, if set, are the only ones in the snapshot. SnapshotTokens is its budget.
	Files          []string
	SnapshotTokens int
	MaxTurns       int
	// MaxRuns is how often the model may have the tests run.
	MaxRuns int

	AllowAppEdits, AllowExpectationChanges bool
	DryRun                                 bool

	Out  io.Writer
	Look failure.Options
}

// The limits of Options that leave them at zero.
const (
	DefaultSnapshotTokens = 30_000
	DefaultMaxTurns       = 40
	DefaultMaxRuns        = 10
)

// longestRequest is in bytes, for the text of a feature or a bug.
const longestRequest = 8000

func badInput(format string, args ...any) error {
	return &settings.InputError{Err: fmt.Errorf(format, args...)}
}

func checkRequest(text, what, example string) error {
	switch {
	case strings.TrimSpace(text) == "":
		return badInput("the %s is not described\n  Do that in quotes, as in: %s", what, example)
	case len(text) > longestRequest:
		return badInput("the description has %d bytes, and the limit is %d\n  Shorten it", len(text), longestRequest)
	}
	return nil
}
