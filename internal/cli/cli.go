// Package cli turns flags into calls, and results into an exit code.
package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/github"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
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

// here gives options the process's folder and variables. Nothing below asks the process for them.
func (p Process) here(options settings.Options) settings.Options {
	options.Dir, options.Env = workdir.Current(), p.LookupEnv
	return options
}

// command is one invocation.
type command struct {
	Process
	// verbatim is Stdout with no guard, for what a program is meant to read.
	verbatim io.Writer
	exitCode int
}

// Run runs the rote command with arguments, and returns its exit code.
func Run(ctx context.Context, args []string, process Process) int {
	c := &command{Process: process, verbatim: process.Stdout}
	c.Stdout, c.Stderr = github.Guard(process.Stdout), github.Guard(process.Stderr)
	root := c.rootCommand()
	root.SetArgs(args)
	if called, err := root.ExecuteContextC(ctx); err != nil {
		_, _ = fmt.Fprintf(c.Stderr, "rote: %v\n  See %s --help\n", err, called.CommandPath())
		return event.ExitUsage
	}
	return c.exitCode
}

func (c *command) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "rote",
		Short: "Run browser tests written in plain English",
		Long: "rote runs browser tests written in plain English. It works out each step once\n" +
			"against the live page, stores the result beside the test, and replays it.",
		Example:       "  rote demo\n  rote run features --base-url http://localhost:3000",
		Version:       thisBuild().String(),
		SilenceErrors: true, SilenceUsage: true,
	}
	addGroup(root, "Start", c.demoCommand(), c.initCommand(), c.doctorCommand())
	addGroup(root, "Write and run tests", c.runCommand(), c.recordCommand(), c.tryCommand(), c.checkCommand(), c.lspCommand(), c.proveCommand(), c.exportCommand())
	addGroup(root, "See results", c.dashboardCommand(), c.historyCommand(), c.reportCommand())
	addGroup(root, "Work with a model", c.exploreCommand(), c.askCommand(), c.explainCommand(), c.mcpCommand())
	addGroup(root, "Maintain Playwright specs", c.maintainCommands()...)
	root.SetOut(c.verbatim) // help, and the scripts for shells
	root.SetErr(c.Stderr)
	addCompletion(root)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, cmd := range commands {
		cmd.GroupID = title
	}
	root.AddCommand(commands...)
}

// finish prints any error and sets the exit code.
func (c *command) finish(result event.Run, err error) {
	if _, c.exitCode = run.Outcome(result, err); err != nil {
		_, _ = fmt.Fprintln(c.Stderr, run.WithRemedy(err))
	}
}
