package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/github"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/shell"
	"github.com/rote-dev/rote/internal/target"
)

// runFlags are the flags that run and demo share.
type runFlags struct {
	run.Options
	reports       []string
	verbose, code bool
	target        target.Name
	pause         bool
	noHistory     bool
}

func (f *runFlags) addSelectionFlags(flags *pflag.FlagSet) {
	flags.StringVar(&f.BaseURL, "base-url", "", "the `URL` of the app (or ROTE_BASE_URL)")
	flags.StringVar(&f.Environment, "env", "", "the `name` of an environment in rote.yaml")
	flags.StringVar(&f.Tags, "tags", "", "select by a tag `expression`")
	flags.StringVar(&f.Name, "name", "", "select scenarios whose name matches a `regexp`")
}

func (f *runFlags) addBrowserFlags(flags *pflag.FlagSet) {
	flags.SortFlags = false
	flags.Var(countFlag{func(n int) { f.Workers = n }, 1}, "workers", "scenarios to run at once")
	flags.Var(timeoutFlag{&f.Timeout}, "timeout", "how long a step waits (default 5s)")
	flags.BoolVar(&f.Browser.Headed, "headed", false, "show the browser")
	flags.Var(oneOf(&f.Browser.Engine, launch.Chromium, launch.Firefox, launch.WebKit), "browser", "chromium (the default), firefox or webkit")
	flags.StringVar(&f.Browser.Device, "device", "", "emulate a device by `name`, as in \"Pixel 7\"")
}

func (f *runFlags) addOutputFlags(flags *pflag.FlagSet) {
	flags.Var(oneOf(&f.Trace, record.Off, record.On, record.OnFailure), "trace", "off, on or on-failure (the default)")
	flags.Var(oneOf(&f.Video, record.Off, record.On, record.OnFailure), "video", "off (the default), on or on-failure")
	flags.StringArrayVar(&f.reports, "report", nil, "github, or html|json|junit|cucumber=`FILE`")
	flags.BoolVar(&f.noHistory, "no-history", false, "leave this run out of history")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "list each step and what it compiled to")
	flags.BoolVar(&f.code, "code", false, "list each step with its Playwright code")
}

func (c *command) runCommand() *cobra.Command {
	f := &runFlags{}
	cmd := &cobra.Command{
		Use:   "run [file | folder | file:line]... | plan | steps.json",
		Short: "Run features against an app",
		Long: "Run features against an app. With no path it runs the features folder.\n\n" +
			"Exit codes: 0 green, 1 failed, 2 bad input, 3 blocked, 130 interrupted.",
		Example: "  rote run features --base-url http://localhost:3000\n" +
			"  rote run features/cart.feature:12 --base-url http://localhost:3000 --headed\n" +
			"  rote run --frozen --tags '@smoke and not @slow' --report junit=results.xml",
		RunE: func(cmd *cobra.Command, paths []string) error {
			f.Paths, f.Rerun = paths, rerunWith(cmd.Flags())
			if err := f.readPackFlags(cmd.Flags()); err != nil {
				return err
			}
			return c.runWith(cmd.Context(), f)
		},
	}
	flags := cmd.Flags()
	f.addSelectionFlags(flags)
	flags.BoolVar(&f.LastFailed, "last-failed", false, "select those that were not green last time")
	flags.Func("shard", "run only part `I/N` of the selection", func(text string) (err error) {
		f.Shard, err = run.ParseShard(text)
		return err
	})
	flags.StringVar(&f.Timings, "timings", "", "balance shards by this JSON report `FILE`")
	flags.BoolVar(&f.Frozen, "frozen", false, "only replay; compile and heal nothing")
	flags.BoolVar(&f.Recompile, "recompile", false, "work each step out again")
	flags.Var(oneOf(&f.Heal, run.HealWrite, run.HealPropose, run.HealOff), "heal", "write (the default), propose or off")
	flags.BoolVar(&f.FailOnHeal, "fail-on-heal", false, "exit with 1 if a scenario was healed")
	flags.Var(countFlag{func(n int) { f.Retries = &n }, 0}, "retries", "times to run a failed scenario again")
	flags.BoolVar(&f.FailOnFlaky, "fail-on-flaky", false, "exit with 1 if one passed only on a retry")
	flags.BoolVar(&f.FailFast, "fail-fast", false, "start no scenario after one is not green")
	flags.BoolVar(&f.pause, "pause-on-failure", false, "open a prompt on the page of a failed step")
	flags.Var(oneOf(&f.target, target.Names...), "target", "rote (the default), playwright or maestro")
	f.addAppFlag(flags)
	addModelFlags(flags, &f.Model)
	f.addBrowserFlags(flags)
	flags.StringArrayVar(&f.Browser.Connect, "connect", nil, "use the remote browser at `URL`; repeatable")
	f.addOutputFlags(flags)
	f.addPackFlags(flags)
	return cmd
}

// runWith returns an error only for a bad flag.
func (c *command) runWith(ctx context.Context, f *runFlags) error {
	files, err := report.Open(f.reports, github.Job{Out: c.Stdout, Summary: c.getenv("GITHUB_STEP_SUMMARY"), Workspace: c.getenv("GITHUB_WORKSPACE")})
	if err != nil {
		return err
	}
	if f.Env = c.LookupEnv; f.noHistory {
		f.History = run.NoHistory
	}
	display := terminal.Detect(c.Stdout, c.getenv)
	settings, _ := run.Settle(f.Options) // the run will tell of a fault
	display.Verbose = f.verbose || f.code || settings.Verbose
	if f.pause && f.target != "" && f.target != target.Rote {
		return errPauseElsewhere
	} else if f.pause {
		var release context.CancelFunc
		ctx, release = c.pausing(ctx, &f.Options, &display)
		defer release()
	}
	display.Code = f.code
	c.finish(target.Run(ctx, f.target, f.Options, report.All(terminal.New(c.Stdout, display), files)))
	return nil
}

// rerunWith keeps the flags that could change a scenario's verdict.
func rerunWith(flags *pflag.FlagSet) func(string, int) string {
	var kept []string
	for _, name := range []string{"base-url", "env", "target", "app-id", "frozen", "recompile", "heal", "model", "model-url", "strength", "timeout", "browser", "device", "nocache", "mock"} {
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
