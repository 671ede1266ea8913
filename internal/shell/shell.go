// Package shell runs the user's own commands, and ends all that they start.
package shell

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/workdir"
)

// grace is how long a command gets to end by itself once it is told to.
const grace = time.Second

// Command is a line for the system's shell.
type Command struct {
	Line string
	// Dir is where it runs.
	Dir workdir.Dir
	// Env holds NAME=value pairs besides those of this process.
	Env []string
}

func (c Command) build(ctx context.Context, stdout, stderr io.Writer) *exec.Cmd {
	cmd := shellCommand(ctx, c.Line)
	cmd.Env, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = append(os.Environ(), c.Env...), stdout, stderr, grace
	cmd.Dir = string(c.Dir)
	cmd.Cancel = func() error { return signalGroup(cmd.Process, false) }
	return cmd
}

// Hide masks in a text the secrets among the command's variables, which it may have printed.
func (c Command) Hide(text string) string { return c.secrets().RedactData(text) }

func (c Command) secrets() *secret.Set {
	secrets := new(secret.Set)
	for _, pair := range append(os.Environ(), c.Env...) {
		name, value, _ := strings.Cut(pair, "=")
		for _, found := range secret.In(name, value) {
			secrets.Add(found)
		}
	}
	return secrets
}

// Error says how a command went wrong.
type Error struct {
	Err error
	// Output is the end of what it printed.
	Output string
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

func tail(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.Join(lines[max(len(lines)-8, 0):], "\n")
}

// Run returns what a command has printed. What it leaves running in the background goes on.
func (c Command) Run(ctx context.Context) (string, error) {
	var stdout, stderr bytes.Buffer
	c.Line = strictly(c.Line)
	cmd := c.build(ctx, &stdout, &stderr)
	err := cmd.Run()
	if ctx.Err() != nil && cmd.Process != nil {
		_ = signalGroup(cmd.Process, true) // the group may be gone
		err = ctx.Err()
	}
	if err != nil && (cmd.ProcessState == nil || !cmd.ProcessState.Success() || ctx.Err() != nil) {
		return "", &Error{err, tail(c.Hide(stdout.String() + "\n" + stderr.String()))}
	}
	return stdout.String(), nil
}
