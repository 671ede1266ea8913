// Package maestro runs Maestro's command line, and reads what it leaves behind.
package maestro

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

// CLI is the installed program, and the device that it drives.
type CLI struct {
	path string
	// Device is an id from adb or simctl. With none, Maestro takes the one that is there.
	Device string
	// Headless is for the web mode.
	Headless bool
}

// Error says why Maestro gave no result. Printed may hold secrets.
type Error struct{ Cause, Printed, Remedy string }

func (e *Error) Error() string {
	return strings.TrimSpace(e.Cause+"\n"+e.Printed) + "\n  Try " + e.Remedy
}

const (
	// grace is how long Maestro gets to stop its driver on the device after an interrupt.
	grace     = 2500 * time.Millisecond
	getDevice = "starting an emulator or a simulator (maestro start-device --platform android), or connecting a phone"
	upgrade   = "Maestro 2.7 or newer"
)

// Find looks on the PATH, and then where Maestro's installer puts it. Its error is an *Error.
func Find() (*CLI, error) {
	home, _ := os.UserHomeDir() // without one, only the PATH counts
	for _, name := range []string{"maestro", filepath.Join(home, ".maestro", "bin", "maestro")} {
		if path, err := exec.LookPath(name); err == nil && filepath.IsAbs(path) {
			return &CLI{path: path}, nil
		}
	}
	return nil, &Error{Cause: "Maestro is not installed.", Remedy: "installing " + upgrade + ", which needs Java 17: https://docs.maestro.dev"}
}

// Flow is a file to run. Its header must give the same name.
type Flow struct {
	Name string
	YAML []byte
}

// Test runs flows one after another, with NAME=value pairs added to the environment. A flow that
// fails is no error. One that Maestro did not run has no result, and the error, an *Error, says why.
func (c *CLI) Test(ctx context.Context, flows []Flow, env []string) (map[string]*Result, error) {
	// Maestro deletes old folders beside its output, and writes what was typed into it. So the
	// output gets a parent of its own, which only this user can read, and which goes afterwards.
	parent, err := os.MkdirTemp("", "rote-maestro-")
	if err != nil {
		return nil, noRoom(err)
	}
	defer func() { _ = os.RemoveAll(parent) }()
	arguments := []string{"test", "--test-output-dir", filepath.Join(parent, "output"), "--debug-output", filepath.Join(parent, "debug")}
	if c.Headless {
		arguments = append(arguments, "--headless")
	}
	for _, flow := range flows {
		// A name alone keeps the command line short.
		arguments = append(arguments, flow.Name+".yaml")
		if err := os.WriteFile(filepath.Join(parent, flow.Name+".yaml"), flow.YAML, 0o600); err != nil {
			return nil, noRoom(err)
		}
	}
	printed, exit := c.run(ctx, parent, arguments, env)
	results, err := readResults(parent)
	switch {
	case err != nil:
		return nil, &Error{Cause: fmt.Sprintf("Maestro's results cannot be read: %v.", err), Remedy: upgrade}
	case slices.ContainsFunc(flows, func(f Flow) bool { return results[f.Name] == nil }):
		return results, explain("Maestro did not run it.", printed, exit)
	case exit != nil && !slices.ContainsFunc(flows, func(f Flow) bool { return !results[f.Name].completed() }):
		// Nothing says which flow the fault is about, so none may count as passed.
		return nil, explain(fmt.Sprintf("Maestro ended with %v, though no command failed.", exit), printed, exit)
	}
	return results, nil
}

// Hierarchy returns what is on the device's screen now. Its error is an *Error.
func (c *CLI) Hierarchy(ctx context.Context) (*Node, error) {
	parent, err := os.MkdirTemp("", "rote-maestro-")
	if err != nil {
		return nil, noRoom(err)
	}
	defer func() { _ = os.RemoveAll(parent) }()
	printed, exit := c.run(ctx, parent, []string{"hierarchy"}, nil)
	if root := parseHierarchy(printed); exit == nil && root != nil {
		return root, nil
	}
	return nil, explain("Maestro did not describe the screen.", printed, exit)
}

func (c *CLI) run(ctx context.Context, dir string, arguments, env []string) (printed []byte, err error) {
	if c.Device != "" {
		arguments = append([]string{"--device", c.Device}, arguments...)
	}
	var out bytes.Buffer
	cmd := exec.CommandContext(ctx, c.path, arguments...)
	cmd.Dir, cmd.WaitDelay, cmd.Stdout, cmd.Stderr = dir, grace, &out, &out
	// Values go by the environment, since any user can read a command line.
	cmd.Env = slices.Concat(os.Environ(), env, []string{
		"MAESTRO_CLI_NO_ANALYTICS=1", "MAESTRO_DISABLE_UPDATE_CHECK=true", "MAESTRO_CLI_ANALYSIS_NOTIFICATION_DISABLED=true",
		"XDG_STATE_HOME=" + filepath.Join(dir, "state"),
	})
	if runtime.GOOS == "linux" {
		// Java decodes the environment by the locale, and a container often has none.
		cmd.Env = append(cmd.Env, "LC_CTYPE=C.UTF-8")
	}
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	// A daemon that it has started, such as adb, may keep the pipe open.
	if err = cmd.Run(); errors.Is(err, exec.ErrWaitDelay) {
		err = nil
	}
	return out.Bytes(), err
}

var (
	escapes = regexp.MustCompile("\x1b\\[[0-9;]*[A-Za-z]")
	// pattern is a selector of rote's. A secret in one is escaped, so no masking would find it.
	pattern  = regexp.MustCompile(`\(\?U\).*`)
	noDevice = regexp.MustCompile(`(?i)\b(no|0|not enough) (running |connected )?(devices?|emulators?|simulators?)\b|\bdevice\b.*\bnot connected`)
)

func explain(cause string, printed []byte, exit error) *Error {
	lines := strings.Split(strings.TrimSpace(pattern.ReplaceAllString(escapes.ReplaceAllString(string(printed), ""), "…")), "\n")
	e := &Error{Cause: cause, Printed: strings.Join(lines[max(len(lines)-12, 0):], "\n"), Remedy: "running a flow from `rote export maestro` by hand"}
	switch {
	case noDevice.Match(printed):
		e.Cause, e.Remedy = "Maestro found no device.", getDevice
	case exit == nil:
		e.Remedy = upgrade
	case e.Printed == "":
		e.Printed = exit.Error()
	}
	return e
}

func noRoom(err error) *Error {
	return &Error{Cause: fmt.Sprintf("Maestro's folder cannot be written: %v.", err), Remedy: "a TMPDIR that can be written to"}
}
