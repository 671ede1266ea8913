package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/run"
)

// runFlags are the flags that run and demo share.
type runFlags struct {
	run.Options
	reports []string
	verbose bool
}

func (f *runFlags) addSelectionFlags(flags *pflag.FlagSet) {
	flags.StringVar(&f.BaseURL, "base-url", "", "the `URL` of the app (or ROTE_BASE_URL)")
	flags.StringVar(&f.Tags, "tags", "", "select by a tag `expression`")
	flags.StringVar(&f.Name, "name", "", "select scenarios whose name matches a `regexp`")
}

func (f *runFlags) addBrowserFlags(flags *pflag.FlagSet) {
	f.Browser.Engine, f.Trace, f.Video, f.Timeout, f.Output = launch.Chromium, record.OnFailure, record.Off, run.DefaultTimeout, ".rote"
	flags.SortFlags = false
	flags.IntVar(&f.Workers, "workers", run.DefaultWorkers(), "scenarios to run at once")
	flags.Var(timeoutFlag{&f.Timeout}, "timeout", "how long a step waits, as in 10s")
	flags.BoolVar(&f.Browser.Headed, "headed", false, "show the browser")
	flags.Var(oneOf(&f.Browser.Engine, launch.Chromium, launch.Firefox, launch.WebKit), "browser", "chromium, firefox or webkit")
	flags.StringVar(&f.Browser.Device, "device", "", "emulate a device by `name`, as in \"Pixel 7\"")
}

func (f *runFlags) addOutputFlags(flags *pflag.FlagSet) {
	flags.Var(oneOf(&f.Trace, record.Off, record.On, record.OnFailure), "trace", "off, on or on-failure")
	flags.Var(oneOf(&f.Video, record.Off, record.On, record.OnFailure), "video", "off, on or on-failure")
	flags.StringArrayVar(&f.reports, "report", nil, "write json, junit or cucumber: `KIND=FILE`; repeatable")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "list each step and what it compiled to")
}

func (c *command) runCommand() *cobra.Command {
	f := &runFlags{}
	cmd := &cobra.Command{
		Use:   "run [file | folder | file:line]...",
		Short: "Run features against an app",
		Long: "Run features against an app. With no path it runs the features folder.\n\n" +
			"Exit codes: 0 green, 1 failed, 2 bad input, 3 blocked, 130 interrupted.",
		Example: "  rote run features --base-url http://localhost:3000\n" +
			"  rote run features/cart.feature:12 --base-url http://localhost:3000 --headed\n" +
			"  rote run --frozen --tags '@smoke and not @slow' --report junit=results.xml",
		RunE: func(cmd *cobra.Command, paths []string) error {
			f.Paths, f.Rerun = paths, rerunWith(cmd.Flags())
			return c.runWith(cmd.Context(), f)
		},
	}
	flags := cmd.Flags()
	f.addSelectionFlags(flags)
	flags.BoolVar(&f.LastFailed, "last-failed", false, "select those that were not green last time")
	flags.BoolVar(&f.Frozen, "frozen", false, "only replay; compile and write nothing")
	flags.BoolVar(&f.Recompile, "recompile", false, "work each step out again")
	flags.Var(oneOf(&f.Heal, run.HealWrite, run.HealPropose, run.HealOff), "heal", "write (the default), propose or off")
	flags.BoolVar(&f.FailOnHeal, "fail-on-heal", false, "exit with 1 if a scenario was healed")
	flags.IntVar(&f.Retries, "retries", 0, "times to run a failed scenario again")
	flags.BoolVar(&f.FailOnFlaky, "fail-on-flaky", false, "exit with 1 if one passed only on a retry")
	flags.BoolVar(&f.FailFast, "fail-fast", false, "start no scenario after one is not green")
	addModelFlags(flags, &f.Model)
	f.addBrowserFlags(flags)
	f.addOutputFlags(flags)
	return cmd
}

// runWith returns an error only for a bad flag.
func (c *command) runWith(ctx context.Context, f *runFlags) error {
	if f.Workers < 1 {
		return errors.New("--workers must be 1 or more")
	}
	if f.Retries < 0 {
		return errors.New("--retries must be 0 or more")
	}
	files, err := report.Open(f.reports)
	if err != nil {
		return err
	}
	if err := c.complete(&f.Options); err != nil {
		c.finish(event.Run{}, &run.InputError{Err: err})
		return nil
	}
	if f.Recompile && (f.Frozen || f.Model.Strength == run.OnlyCache) {
		return errors.New("--frozen compiles nothing, so it cannot go with --recompile; nor can --strength onlycache")
	}
	display := terminal.Detect(c.Stdout, c.getenv)
	display.Verbose = f.verbose
	c.finish(run.Run(ctx, f.Options, report.All(terminal.New(c.Stdout, display), files)))
	return nil
}

// rerunWith keeps the flags that could change a scenario's verdict.
func rerunWith(flags *pflag.FlagSet) func(string, int) string {
	var kept []string
	for _, name := range []string{"base-url", "frozen", "recompile", "heal", "model", "model-url", "strength", "timeout", "browser", "device"} {
		switch flag := flags.Lookup(name); {
		case flag == nil || !flag.Changed:
		case flag.NoOptDefVal == "":
			kept = append(kept, "--"+name, shellQuote(withoutPassword(flag.Value.String())))
		case flag.Value.String() == "true":
			kept = append(kept, "--"+name)
		}
	}
	return func(file string, line int) string {
		return strings.Join(append([]string{"rote run", shellQuote(fmt.Sprintf("%s:%d", file, line))}, kept...), " ")
	}
}
