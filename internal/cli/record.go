package cli

import (
	"errors"
	"os/signal"
	"regexp"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/record"
)

var withLine = regexp.MustCompile(`^(.+):([1-9]\d{0,8})$`)

func (c *command) recordCommand() *cobra.Command {
	f := &runFlags{}
	var options record.Options
	var connect string
	cmd := &cobra.Command{
		Use:   "record [URL] --save FILE",
		Short: "Record your actions in a browser as a scenario",
		Long: "Open a page, and write each thing that you do there as a step. A bar on the\n" +
			"page adds checks, undoes and saves. Closing the window or Ctrl-C saves too.\n" +
			"With FILE:LINE, that scenario runs up to the line, and you go on from there.",
		Example: "  rote record http://localhost:3000 --save checkout\n  rote record /orders --login admin --save orders --name \"Refunds an order\"\n" +
			"  rote record --save features/checkout.feature:12\n  rote record --connect http://localhost:9222 --save checkout",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if found := withLine.FindStringSubmatch(options.Feature); found != nil {
				options.Feature = found[1]
				options.Line, _ = strconv.Atoi(found[2]) // it is a few digits
			}
			if options.Line > 0 && options.Login+options.Name != "" {
				return errors.New("--login and --name are for a new scenario, so they cannot be used with a line number")
			}
			if connect == "" && !launch.HasDisplay() {
				return errors.New("recording needs a display to show the browser on, or --connect with a browser that is open elsewhere")
			}
			if f.Browser.Engine, f.Browser.Headed = launch.Chromium, true; connect != "" {
				f.Browser.Connect = []string{connect}
			}
			options.Address, options.Out, options.Display = strings.Join(args, ""), c.Stdout, c.display()
			s, err := importer.ResolveProject(c.here(f.Options))
			if err == nil {
				// Closing the terminal saves too.
				ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGHUP)
				defer stop()
				c.exitCode, err = record.Run(ctx, s, options)
			}
			if err != nil {
				c.finish(event.Run{}, err)
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&options.Feature, "save", "", "add the scenario to this `FILE`, or go on from FILE:LINE")
	flags.StringVar(&options.Name, "name", "", "the scenario's `NAME` (default: the file name)")
	flags.StringVar(&options.Login, "login", "", "start signed in with the login `NAME` of rote.yaml")
	flags.StringVar(&connect, "connect", "", "record in the open Chrome at this debugging `URL`")
	addEnvFlag(flags, &f.Options)
	addTimeoutFlag(flags, &f.Options)
	_ = cmd.MarkFlagRequired("save") // it has just been added
	return cmd
}
