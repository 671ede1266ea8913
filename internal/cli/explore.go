package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/explore"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/exploration"
)

func (c *command) exploreCommand() *cobra.Command {
	var o explore.Options
	var reports []string
	var verbose, code bool
	cmd := &cobra.Command{
		Use:   `explore "objective"`,
		Short: "Have a model explore the app towards a goal, and report bugs",
		Long: "Have a model work towards an objective on a live app. It reports what is wrong\n" +
			"on the way, and can leave a feature that replays with no model. It really uses\n" +
			"the app, and repeats its steps to confirm a finding or to save them.\n\n" +
			"Exit codes: 0 reached, 1 not reached, 2 bad input, 3 blocked.",
		Example: "  rote explore \"buy the cheapest tea\" --url localhost:3000 --model anthropic\n" +
			"  rote explore \"add a user\" --login admin --save features/users.feature",
		RunE: func(cmd *cobra.Command, words []string) error {
			files, err := report.OpenForExploration(reports)
			if err != nil {
				return err
			}
			o.Objective, o.Options, o.WindowChosen = strings.Join(words, " "), c.here(o.Options), cmd.Flags().Changed("headed")
			mission, err := explore.Prepare(o)
			if err != nil {
				c.finish(event.Run{}, err)
				return nil
			}
			printer := exploration.Printer{Out: c.Stdout, Options: c.look(), Verbose: verbose, Code: code}
			if !cmd.Flags().Changed("verbose") && !cmd.Flags().Changed("code") {
				printer.Verbose, printer.Code = mission.Verbose, mission.Code
			}
			c.finish(mission.Run(cmd.Context(), report.All(printer, files)))
			return nil
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.URL, "url", "", "the `URL` to begin at")
	addBaseURLFlags(flags, &o.Options)
	flags.StringVar(&o.Login, "login", "", "begin signed in with this `login` of rote.yaml")
	flags.StringVar(&o.Uploads, "uploads", "", "the `folder` whose files may be uploaded")
	flags.StringVar(&o.Save, "save", "", "save the steps and findings to a `feature`")
	flags.BoolVar(&o.NoReplay, "no-replay", false, "never repeat steps; findings stay unconfirmed")
	flags.BoolVar(&o.FailOnFindings, "fail-on-findings", false, "exit with 1 if anything is found")
	flags.StringArrayVar(&reports, "report", nil, "markdown|html|json=`FILE`")
	flags.StringSliceVar(&o.MailTo, "mail-to", nil, "mail the summary to these `addresses`")
	flags.BoolVarP(&verbose, "verbose", "v", false, "show what each step did")
	flags.BoolVar(&code, "code", false, "show each step's Playwright code")
	addModelChoice(flags, &o.Model)
	addModelLimits(flags, &o.Model)
	flags.Var(countFlag{func(n int) { o.MaxTurns = n }, 1}, "max-turns", "maximum number of model calls (default 40)")
	flags.Var(timeoutFlag{&o.MaxTime}, "max-time", "time limit (default 30m)")
	addTimeoutFlag(flags, &o.Options)
	addHeadedFlag(flags, &o.Options)
	addBrowserChoice(flags, &o.Options)
	return cmd
}
