package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/maintain"
	"github.com/rote-dev/rote/internal/runner"
)

// maintainCommands work on a project's own Playwright tests.
func (c *command) maintainCommands() []*cobra.Command {
	return []*cobra.Command{c.generateCommand(), c.fixCommand(), c.reviewCommand(), c.bugCommand(), c.flakyCommand()}
}

// maintain runs a job in the project that rest may name. All of rote's settings are then that project's.
func (c *command) maintain(ctx context.Context, o *maintain.Options, rest []string, job func() (int, error)) error {
	if len(rest) > 0 {
		if err := os.Chdir(rest[0]); err != nil {
			return fmt.Errorf("%q is not a project's folder. A description of several words needs quotes", rest[0])
		}
	}
	o.Out, o.Look, o.Run = c.Stdout, c.look(), c.here(o.Run)
	code, err := job()
	if c.finish(event.Run{Interrupted: ctx.Err() != nil}, err); err == nil || c.exitCode == event.ExitBlocked && code != event.ExitGreen {
		c.exitCode = code
	}
	return nil
}

// needing takes one argument, and a project after it.
func needing(what string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New("this needs " + what)
		} else if len(args) > 2 {
			return errors.New("there are too many arguments. A description of several words needs quotes")
		}
		return nil
	}
}

func addMaintainFlags(cmd *cobra.Command, o *maintain.Options) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringSliceVar(&o.Files, "files", nil, "show the model only these `files` at first")
	flags.Var(countFlag{func(n int) { o.SnapshotTokens = n }, 1}, "snapshot-tokens", fmt.Sprintf("initial context limit (default %d)", maintain.DefaultSnapshotTokens))
	addModelChoice(flags, &o.Run.Model)
	flags.Lookup("model").Usage = "ask `PROVIDER[/NAME]`, not anthropic"
	addCostFlag(flags, &o.Run.Model)
	flags.Var(countFlag{func(n int) { o.MaxTurns = n }, 1}, "max-turns", fmt.Sprintf("maximum number of model calls (default %d)", maintain.DefaultMaxTurns))
}

func addAppFlags(cmd *cobra.Command, o *maintain.Options) {
	cmd.Flags().SortFlags = false
	addBaseURLFlags(cmd.Flags(), &o.Run)
	cmd.Flags().Lookup("base-url").Usage = "the `URL` of the running app"
	addMaintainFlags(cmd, o)
}

func addWritingFlags(cmd *cobra.Command, o *maintain.Options) {
	cmd.Flags().BoolVar(&o.AllowAppEdits, "allow-app-edits", false, "let it write more than test files")
	cmd.Flags().BoolVar(&o.DryRun, "dry-run", false, "show the changes, and keep none")
	addAppFlags(cmd, o)
	cmd.Flags().Var(countFlag{func(n int) { o.MaxRuns = n }, 1}, "max-runs", fmt.Sprintf("maximum number of test runs (default %d)", maintain.DefaultMaxRuns))
}

func (c *command) generateCommand() *cobra.Command {
	var o maintain.Options
	var gherkin bool
	cmd := &cobra.Command{
		Use:   `generate "feature" [project]`,
		Short: "Have a model write Playwright tests for a feature",
		Long: "Have a model write specs in the project's own style. They are kept only if they\n" +
			"pass three times, and each test reaches an assertion.\n\n" +
			"Exit codes: 0 kept, 1 failing or a bug found, 2 bad input, 3 blocked.",
		Example: "  rote generate \"the cart\" --base-url http://localhost:3000",
		Args:    needing("a feature, described in quotes"),
		RunE: func(cmd *cobra.Command, args []string) error {
			generate := maintain.Generate
			if gherkin {
				generate = maintain.GenerateGherkin
			}
			return c.maintain(cmd.Context(), &o, args[1:], func() (int, error) { return generate(cmd.Context(), o, args[0]) })
		},
	}
	cmd.Flags().BoolVar(&gherkin, "gherkin", false, "write a .feature and its lock file")
	addWritingFlags(cmd, &o)
	return cmd
}

func (c *command) fixCommand() *cobra.Command {
	var o maintain.Options
	cmd := &cobra.Command{
		Use:   "fix FILE [project]",
		Short: "Have a model repair a failing Playwright spec",
		Long: "Run a spec and, if it fails, have a model repair its locators and waits. What\n" +
			"it expects cannot change. If the app is wrong, a bug report is written.\n\n" +
			"Exit codes: 0 passing, 1 still failing, 2 bad input, 3 it could not run.",
		Example: "  rote fix tests/cart.spec.ts\n  rote fix tests/cart.spec.ts ../shop --dry-run",
		Args:    needing("the path of a spec"),
		RunE: func(cmd *cobra.Command, args []string) error {
			file := asFromHere(args[0])
			return c.maintain(cmd.Context(), &o, args[1:], func() (int, error) {
				if _, err := os.Lstat(args[0]); err == nil && !filepath.IsAbs(args[0]) {
					file = args[0]
				}
				return maintain.Fix(cmd.Context(), o, file)
			})
		},
	}
	cmd.Flags().BoolVar(&o.AllowExpectationChanges, "allow-expectation-changes", false, "let it change steps and assertions")
	addWritingFlags(cmd, &o)
	return cmd
}

// asFromHere is for a path as a shell completes it: from the working folder, and not from the project.
func asFromHere(file string) string {
	absolute, _ := filepath.Abs(file) // with no working folder it is not found below
	folder, err := filepath.EvalSymlinks(filepath.Dir(absolute))
	if _, missing := os.Lstat(file); err != nil || missing != nil {
		return file
	}
	return filepath.Join(folder, filepath.Base(file))
}

func (c *command) reviewCommand() *cobra.Command {
	var o maintain.Options
	cmd := &cobra.Command{
		Use:   "review [project]",
		Short: "Have a model audit a Playwright suite",
		Long: "Have a model look for tests that cannot fail, gaps in coverage, flaky patterns\n" +
			"and bad practice. It writes test-review-DATE.md, and changes nothing else.",
		Example: "  rote review\n  rote review --files app/cart.js,tests/cart.spec.ts",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return c.maintain(cmd.Context(), &o, args, func() (int, error) { return maintain.Review(cmd.Context(), o) })
		},
	}
	addMaintainFlags(cmd, &o)
	return cmd
}

func (c *command) bugCommand() *cobra.Command {
	var o maintain.Options
	cmd := &cobra.Command{
		Use:   `bug "description" [project]`,
		Short: "Have a model write a bug report, with its cause",
		Long: "Have a model trace a bug to its line, and write bug-report-DATE.md. With a base\n" +
			"URL it first tries to reproduce the bug on that app. Nothing is posted.",
		Example: "  rote bug \"the total ignores the discount\" --base-url http://localhost:3000",
		Args:    needing("a bug, described in quotes"),
		RunE: func(cmd *cobra.Command, args []string) error {
			return c.maintain(cmd.Context(), &o, args[1:], func() (int, error) { return maintain.Bug(cmd.Context(), o, args[0]) })
		},
	}
	addAppFlags(cmd, &o)
	return cmd
}

var looksLikeCount = regexp.MustCompile(`^\d+(\.\d+)?$`)

func (c *command) flakyCommand() *cobra.Command {
	var o maintain.Options
	var why whyFlags
	f := maintain.FlakyOptions{Rounds: maintain.DefaultRounds}
	cmd := &cobra.Command{
		Use:   "flaky [N] [project] | --why FILE:LINE",
		Short: "Find the flaky tests, or why a scenario is flaky",
		Long: "Run the Playwright specs and the features N times (default 5) with no retries.\n" +
			"Each test is rated stable, flaky or always failing. That needs no key; with one,\n" +
			"a model adds the causes.\n\n" +
			"With --why, run one scenario many times and vary one thing each time: a late\n" +
			"response, a slow processor, the clock, the scenario before it. It reports the\n" +
			"smallest change that makes it fail every time, and needs no model.\n\n" +
			"Exit codes: 0 stable, 1 flaky or failing, 2 bad input, 3 not all could run.",
		Example: "  rote flaky\n  rote flaky 10 ../shop --no-model\n  rote flaky --why features/cart.feature:12",
		Args:    cobra.MaximumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if err := why.check(cmd.Flags()); err != nil {
				return err
			} else if why.given {
				return c.why(cmd, &why, o.Run, args)
			}
			if len(args) == 2 || len(args) == 1 && looksLikeCount.MatchString(args[0]) {
				if f.Rounds, err = strconv.Atoi(args[0]); err != nil || f.Rounds < 1 || f.Rounds > maintain.MostRounds {
					return fmt.Errorf("the number of runs is %q, and must be from 1 to %d", args[0], maintain.MostRounds)
				}
				args = args[1:]
			}
			return c.maintain(cmd.Context(), &o, args, func() (int, error) { return maintain.Flaky(cmd.Context(), o, f) })
		},
	}
	cmd.Flags().Var(oneOf(&f.Only, runner.Playwright, runner.Rote), "only", "playwright (specs) or rote (features)")
	cmd.Flags().BoolVar(&f.NoModel, "no-model", false, "do not ask a model for the causes")
	addAppFlags(cmd, &o)
	why.add(cmd.Flags(), &o.Run)
	return cmd
}
