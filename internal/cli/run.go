package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/shell"
)

// runFlags are the flags of run. The commands built on runs each take some of them.
type runFlags struct {
	settings.Options
	outputFlags
	imported  importer.Flags
	runner    runner.Name
	pause     bool
	watch     bool
	noHistory bool
}

func (f *runFlags) addSelectionFlags(flags *pflag.FlagSet) {
	addBaseURLFlags(flags, &f.Options)
	flags.StringVar(&f.Tags, "tags", "", "select by a tag `expression`")
	flags.StringVar(&f.Name, "name", "", "select scenarios whose name matches a `regexp`")
}

func (f *runFlags) addBrowserFlags(flags *pflag.FlagSet) {
	flags.SortFlags = false
	flags.Var(countFlag{func(n int) { f.Workers = n }, 1}, "workers", "scenarios to run at once")
	addTimeoutFlag(flags, &f.Options)
	addHeadedFlag(flags, &f.Options)
	addBrowserChoice(flags, &f.Options)
}

func (f *runFlags) addOutputFlags(flags *pflag.FlagSet) {
	flags.Var(oneOf(&f.Trace, record.Off, record.On, record.OnFailure), "trace", "off, on or on-failure (the default)")
	flags.Var(oneOf(&f.Video, record.Off, record.On, record.OnFailure), "video", "off (the default), on or on-failure")
	f.addReportFlag(flags)
	flags.BoolVar(&f.noHistory, "no-history", false, "leave this run out of history")
	f.addDetailFlags(flags)
}

func (c *command) runCommand() *cobra.Command {
	f := &runFlags{}
	cmd := &cobra.Command{
		Use:   "run [file | folder | file:line]... | plan | steps.json",
		Short: "Run features against an app",
		Long: "Run feature files against an app. With no path, it runs the features folder.\n\n" +
			"Exit codes: 0 passed, 1 failed, 2 bad input, 3 blocked, 130 interrupted.",
		Example: "  rote run features --base-url http://localhost:3000\n" +
			"  rote run features/cart.feature:12 --base-url http://localhost:3000 --headed\n" +
			"  rote run --frozen --tags '@smoke and not @slow' --report junit=results.xml",
		RunE: func(cmd *cobra.Command, paths []string) error {
			f.Paths, f.Rerun = paths, rerunWith(cmd.Flags())
			if err := f.readImportedFlags(cmd.Flags()); err != nil {
				return err
			}
			if err := f.checkTrial(cmd.Flags()); err != nil {
				return err
			}
			if f.watch {
				return c.watchWith(cmd.Context(), f, cmd.Flags())
			}
			return c.runWith(cmd.Context(), f)
		},
	}
	addFlagGroups(cmd,
		flagGroup{"What to run, and where", f.addChoiceFlags},
		flagGroup{"Compiling and healing", f.addCompilingFlags},
		flagGroup{"When a scenario fails", f.addFailureFlags},
		flagGroup{"Browser and runner", f.addRunnerFlags},
		flagGroup{"To reproduce what rote flaky --why found", f.addVaryingFlags},
		flagGroup{"Output", f.addOutputFlags},
		flagGroup{"From ai-driven-playwright", f.addImportedFlags},
	)
	return cmd
}

func (f *runFlags) addChoiceFlags(flags *pflag.FlagSet) {
	f.addSelectionFlags(flags)
	flags.BoolVar(&f.watch, "watch", false, "keep running, and rerun scenarios that change")
	flags.BoolVar(&f.LastFailed, "last-failed", false, "run only what failed or was blocked last time")
	flags.Func("shard", "run only shard `I/N`, as in 2/4", func(text string) (err error) {
		f.Shard, err = settings.ParseShard(text)
		return err
	})
	flags.StringVar(&f.Timings, "timings", "", "balance shards by this JSON report `FILE`")
}

func (f *runFlags) addCompilingFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&f.Frozen, "frozen", false, "only replay lock files; use this in CI")
	flags.BoolVar(&f.Recompile, "recompile", false, "ignore lock entries and compile again")
	flags.BoolVar(&f.UpdatePictures, "update-pictures", false, "replace baseline pictures that differ")
	flags.Var(oneOf(&f.Heal, settings.HealWrite, settings.HealPropose, settings.HealOff), "heal", "write (the default), propose or off")
	flags.BoolVar(&f.FailOnHeal, "fail-on-heal", false, "exit with 1 if a scenario was healed")
	addModelFlags(flags, &f.Model)
}

func (f *runFlags) addFailureFlags(flags *pflag.FlagSet) {
	flags.Var(countFlag{func(n int) { f.Retries = &n }, 0}, "retries", "times to run a failed scenario again")
	flags.BoolVar(&f.FailOnFlaky, "fail-on-flaky", false, "exit with 1 if a scenario passed only on a retry")
	flags.BoolVar(&f.FailFast, "fail-fast", false, "stop after the first failed or blocked scenario")
	flags.BoolVar(&f.Suggest, "suggest", false, "write a patch that fixes failed and blocked steps")
	flags.BoolVar(&f.pause, "pause-on-failure", false, "pause at a failed step, to try steps on its page")
}

func (f *runFlags) addRunnerFlags(flags *pflag.FlagSet) {
	f.addBrowserFlags(flags)
	flags.StringArrayVar(&f.Browser.Connect, "connect", nil, "use the remote browser at `URL`; repeatable")
	flags.Var(oneOf(&f.runner, runner.Names...), "target", "rote (the default), playwright or maestro")
	f.addAppFlag(flags)
}

// runWith returns an error only for a bad flag.
func (c *command) runWith(ctx context.Context, f *runFlags) error {
	files, err := c.openReports(f.reports)
	if err != nil {
		return err
	}
	if f.Shard.Total > 0 {
		report.DropOldShard(f.reports, f.Timings)
	}
	if f.pause && f.runner != "" && f.runner != runner.Rote {
		return errPauseElsewhere
	}
	if f.Suggest && (f.pause || f.runner != "" && f.runner != runner.Rote) {
		return errSuggestElsewhere
	}
	if f.UpdatePictures && f.runner != "" && f.runner != runner.Rote {
		return errors.New("--update-pictures needs rote's own browser, so it cannot be used with --target playwright or maestro")
	}
	s, err := c.resolve(f)
	if err != nil {
		c.finish(event.Run{}, err)
		return nil
	}
	display := c.displayOf(f, s)
	if f.pause {
		c.finish(c.runPausing(ctx, s, display, files))
	} else {
		c.finish(runner.Run(ctx, f.runner, s, report.All(terminal.New(c.Stdout, display), files)))
	}
	return nil
}

func (c *command) displayOf(f *runFlags, s settings.Settings) terminal.Options {
	display := c.display()
	display.Verbose, display.Code = f.verbose || f.code || s.Verbose, f.code
	return display
}

func (c *command) resolve(f *runFlags) (settings.Settings, error) {
	if f.noHistory {
		f.History = settings.NoHistory
	}
	return f.imported.Resolve(c.here(f.Options))
}

// runPausing opens the prompt at each failure. Progress that redraws itself would write over that.
func (c *command) runPausing(ctx context.Context, s settings.Settings, display terminal.Options, files event.Reporter) (event.Run, error) {
	ctx, interrupt := context.WithCancel(ctx)
	defer interrupt()
	prompt := author.NewPrompt(c.Stdin, c.Stdout, display)
	display.Live = false
	printer := terminal.New(c.Stdout, display)
	prompt.Shown = printer.Skip
	return runner.Pausing(ctx, s, report.All(printer, files), prompt.Pause(interrupt))
}

// rerunWith keeps the flags that could change a scenario's verdict.
func rerunWith(flags *pflag.FlagSet) func(string, int) string {
	var kept []string
	for _, name := range []string{"base-url", "inbox", "env", "target", "app-id", "frozen", "recompile", "heal", "model", "model-url", "strength", "timeout", "browser", "device", "nocache", "mock"} {
		switch flag := flags.Lookup(name); {
		case flag == nil || !flag.Changed:
		case flag.NoOptDefVal == "":
			kept = append(kept, "--"+name, shell.Quote(withoutPassword(flag.Value.String())))
		case flag.Value.String() == "true":
			kept = append(kept, "--"+name)
		}
	}
	if origins, err := flags.GetStringArray("allow-origin"); err == nil {
		for _, origin := range origins {
			kept = append(kept, "--allow-origin", shell.Quote(origin))
		}
	}
	return func(file string, line int) string {
		return strings.Join(append([]string{"rote run", shell.Quote(strings.TrimSuffix(fmt.Sprintf("%s:%d", file, line), ":0"))}, kept...), " ")
	}
}

var errPauseElsewhere = errors.New("--pause-on-failure needs rote's own browser, so it cannot be used with --target playwright or maestro")

var errSuggestElsewhere = errors.New("--suggest tries its wordings by itself in rote's own browser, so it cannot be used with --pause-on-failure, or with --target playwright or maestro")
