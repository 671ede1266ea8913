// Package pwtest runs a project's own Playwright Test, and reads what it reports.
package pwtest

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

//go:embed hooksteps.cjs
var hookSteps []byte

// Options says what to run.
type Options struct {
	// Dir is the folder to run in. Playwright is looked for there and above.
	Dir string
	// Files are paths, which Playwright itself would take for regular expressions.
	Files []string
	// Flags are passed as they are.
	Flags []string
	// Env holds NAME=value pairs besides those of this process.
	Env []string
	// Output, if set, gets what Playwright prints.
	Output io.Writer
}

// Error says why there is no report.
type Error struct {
	Cause, Remedy string
	// NotInstalled says that Node or Playwright Test is missing.
	NotInstalled bool
}

func (e *Error) Error() string { return e.Cause + "\n  " + e.Remedy }

var errNoNode = &Error{"Node.js is not installed", "Install Node.js 20 or newer.", true}

// grace is how long Playwright gets to write its report after an interrupt.
const grace = 2500 * time.Millisecond

// Find returns the path of the project's Playwright Test command.
func Find(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	for above := dir; err == nil; above = filepath.Dir(above) {
		cli := filepath.Join(above, "node_modules", "@playwright", "test", "cli.js")
		if _, err := os.Stat(cli); err == nil {
			return cli, nil
		}
		if above == filepath.Dir(above) {
			break
		}
	}
	return "", &Error{"Playwright Test is not installed in " + dir, "Install it there: npm install --save-dev @playwright/test", true}
}

// Run runs the tests once. Failing tests are no error: they are in the report. An interrupted run returns
// its report too, if Playwright wrote one.
func Run(ctx context.Context, options Options) (*Report, error) {
	cli, err := Find(options.Dir)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "rote-pwtest-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "report.json")
	lifter := filepath.Join(scratch, "hooksteps.cjs")
	if err := os.WriteFile(lifter, hookSteps, 0o600); err != nil {
		return nil, err
	}
	arguments := append([]string{cli, "test", "--reporter=line," + lifter + ",json"}, options.Flags...)
	for _, file := range options.Files {
		// Anchored at a separator, so that "cart.spec.ts" is not also "big-cart.spec.ts".
		arguments = append(arguments, `(^|[\\/])`+strings.ReplaceAll(regexp.QuoteMeta(strings.TrimPrefix(filepath.ToSlash(filepath.Clean(file)), "/")), "/", `[\\/]`)+"$")
	}
	var printed bytes.Buffer
	cmd := exec.CommandContext(ctx, "node", arguments...)
	cmd.Dir, cmd.WaitDelay, cmd.Stdout = options.Dir, grace, &printed
	if options.Output != nil {
		cmd.Stdout = io.MultiWriter(&printed, options.Output)
	}
	cmd.Stderr = cmd.Stdout
	cmd.Env = append(append(os.Environ(), options.Env...), "PLAYWRIGHT_JSON_OUTPUT_FILE="+path, "FORCE_COLOR=0")
	// Only after SIGINT does Playwright write its report and stop the web server.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	if err := cmd.Run(); errors.Is(err, exec.ErrNotFound) {
		return nil, errNoNode
	}
	data, err := os.ReadFile(path)
	if err != nil && ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, errors.Join(&Error{Cause: "Playwright Test wrote no report:\n" + firstLines(plain(printed.String()), 12), Remedy: "Mend its config or its flags."}, tooOld(cli))
	}
	report, err := parse(data)
	if err != nil {
		return nil, &Error{Cause: fmt.Sprintf("Playwright Test's report cannot be read: %v", err), Remedy: "Use @playwright/test 1.50 or newer."}
	}
	report.ExitCode = cmd.ProcessState.ExitCode()
	return report, nil
}

var escapes = regexp.MustCompile("\x1b\\[[0-9;]*[A-Za-z]")

func plain(text string) string { return escapes.ReplaceAllString(text, "") }

func firstLines(text string, n int) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.Join(lines[:min(len(lines), n)], "\n")
}
