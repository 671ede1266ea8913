// Package cli turns flags into calls, and results into an exit code.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/run"
)

// Process is what a command gets from the outside.
type Process struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	LookupEnv      func(name string) (string, bool)
}

func (p Process) getenv(name string) string {
	value, _ := p.LookupEnv(name)
	return value
}

// command is one invocation.
type command struct {
	Process
	exitCode int
}

// Run runs the rote command with arguments, and returns its exit code.
func Run(ctx context.Context, args []string, process Process) int {
	c := &command{Process: process}
	root := &cobra.Command{
		Use:   "rote",
		Short: "Run browser tests written in plain English",
		Long: "rote runs browser tests written in plain English. It works out each step once\n" +
			"against the live page, stores the result beside the test, and replays it.",
		Example:       "  rote demo\n  rote run features --base-url http://localhost:3000",
		Version:       version(),
		SilenceErrors: true, SilenceUsage: true,
	}
	root.AddCommand(c.runCommand(), c.proveCommand(), c.demoCommand(), c.doctorCommand())
	root.AddCommand(c.exportCommand(), c.initCommand(), c.checkCommand(), c.tryCommand(), c.exploreCommand())
	root.AddCommand(c.reportCommand(), c.historyCommand(), c.askCommand(), c.explainCommand(), c.mcpCommand())
	root.AddCommand(c.dashboardCommand())
	root.AddCommand(c.maintainCommands()...)
	root.SetArgs(args)
	root.SetOut(process.Stdout)
	root.SetErr(process.Stderr)
	if called, err := root.ExecuteContextC(ctx); err != nil {
		_, _ = fmt.Fprintf(process.Stderr, "rote: %v\n  See %s --help\n", err, called.CommandPath())
		return event.ExitUsage
	}
	return c.exitCode
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "(built from source)"
}

// finish prints any error and sets the exit code. A green run whose report or lock
// file could not be written has not done what it was asked.
func (c *command) finish(result event.Run, err error) {
	c.exitCode = result.ExitCode()
	if err == nil {
		return
	}
	if _, input := errors.AsType[*run.InputError](err); input {
		c.exitCode = event.ExitUsage
	} else if c.exitCode == event.ExitGreen {
		c.exitCode = event.ExitBlocked
	}
	message := err.Error()
	if setup, ok := errors.AsType[*launch.SetupError](err); ok {
		message += "\n  " + setup.Fix
	}
	_, _ = fmt.Fprintln(c.Stderr, message)
}
