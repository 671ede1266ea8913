// Package maintain has a model work on a project's own Playwright tests: it writes, repairs and reviews
// them, reports bugs, and explains flaky ones. Each verdict comes from a run that rote makes itself.
//
// The project is the working folder. Each command returns its exit code, and an error if it was cut short.
package maintain

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/run"
)

// Options are those of all five commands.
type Options struct {
	Run run.Options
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

const agentFile = ".qa-agent.json"

// agentSettings are those of playwright-qa-agent.
type agentSettings struct {
	Model       string   `json:"model"`
	ReviewModel string   `json:"reviewModel"`
	Files       []string `json:"files"`
}

func badInput(format string, args ...any) error {
	return &run.InputError{Err: fmt.Errorf(format, args...)}
}

func readAgentSettings() (s agentSettings, err error) {
	data, err := os.ReadFile(agentFile)
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(bytes.TrimSpace(data)) == 0 {
		return s, nil
	} else if err != nil {
		return s, badInput("%w", err)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err = decoder.Decode(&s); err == nil {
		return s, nil
	}
	place, cause := agentFile, strings.TrimPrefix(err.Error(), "json: ")
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		place += fmt.Sprint(":", 1+bytes.Count(data[:syntax.Offset], []byte("\n")))
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		cause = fmt.Sprintf("%q cannot be of type %s", wrong.Field, wrong.Value)
	}
	return s, badInput("%s: %s\n  Write it as in {\"model\": \"NAME\", \"reviewModel\": \"NAME\", \"files\": [\"a.js\"]}", place, cause)
}

// chooseModel puts .qa-agent.json's choice behind the flag and ROTE_MODEL, and before rote.yaml. It reports whether anything named one.
func (o *Options) chooseModel(own string) (named bool, err error) {
	settled, err := run.Settle(o.Run)
	if err != nil {
		return false, err
	}
	variable, _ := settled.Env("ROTE_MODEL")
	if own = strings.TrimSpace(own); own != "" && !strings.Contains(own, "/") {
		own = "anthropic/" + own
	}
	name := cmp.Or(o.Run.Model.Name, variable, own, settled.Model.Name)
	o.Run.Model.Name = cmp.Or(name, "anthropic")
	return name != "", nil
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
