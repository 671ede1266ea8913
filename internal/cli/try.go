package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/run"
)

func (c *command) tryCommand() *cobra.Command {
	f := &runFlags{}
	var headless bool
	cmd := &cobra.Command{
		Use:   "try [URL]",
		Short: "Run sentences as you type them, and save the good ones",
		Long: "Open a page, and run each sentence on it as you type it or pipe it in. Those\n" +
			"that pass can be saved as a scenario. With no URL it opens the base URL. The\n" +
			"browser shows if there is a display.\n\n" +
			"Exit codes with piped input: 0 all passed, 1 failed, 2 bad input, 3 blocked.",
		Example: "  rote try http://localhost:3000\n  rote try /cart --env staging\n  rote try < sentences.txt",
		Args:    cobra.MaximumNArgs(1),
		Run: func(cmd *cobra.Command, args []string) {
			f.Env, f.Browser.Headed = c.LookupEnv, !headless && launch.HasDisplay()
			prompt := author.NewPrompt(c.Stdin, c.Stdout, terminal.Detect(c.Stdout, c.getenv))
			code, err := prompt.Try(cmd.Context(), f.Options, strings.Join(args, ""))
			if c.exitCode = code; err != nil {
				c.finish(event.Run{Interrupted: code == event.ExitInterrupted}, err)
			}
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.Environment, "env", "", "the `name` of an environment in rote.yaml")
	flags.Var(timeoutFlag{&f.Timeout}, "timeout", "how long a step waits (default 5s)")
	flags.BoolVar(&headless, "headless", false, "hide the browser")
	flags.Var(oneOf(&f.Browser.Engine, launch.Chromium, launch.Firefox, launch.WebKit), "browser", "chromium (the default), firefox or webkit")
	flags.StringVar(&f.Browser.Device, "device", "", "emulate a device by `name`, as in \"Pixel 7\"")
	addModelFlags(flags, &f.Model)
	return cmd
}

var errPauseElsewhere = errors.New("--pause-on-failure needs rote's own browser, so it cannot go with --target playwright or maestro")

// pausing has a run open the prompt at each failure. Progress that redraws itself would write over that.
func (c *command) pausing(ctx context.Context, options *run.Options, display *terminal.Options) (context.Context, context.CancelFunc) {
	ctx, interrupt := context.WithCancel(ctx)
	options.Pause, display.Live = author.NewPrompt(c.Stdin, c.Stdout, *display).Pause(interrupt), false
	return ctx, interrupt
}
