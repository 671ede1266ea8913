package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/prove"
)

func (c *command) proveCommand() *cobra.Command {
	f := &runFlags{}
	var minScore float64
	cmd := &cobra.Command{
		Use:   "prove [file | folder | file:line]...",
		Short: "Find the scenarios that would pass on a broken app",
		Long: "Skip each action in turn, make each request that changes data fail in turn, and\n" +
			"report the breaks that no check noticed. Each scenario runs many times against\n" +
			"the app. No model is used, nothing heals, and no lock file is written.\n\n" +
			"Exit codes: 0 done, 1 below --min-score, 2 bad input, 3 not all was proved.",
		Example: "  rote prove features --base-url http://localhost:3000 --min-score 80",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if !(minScore >= 0 && minScore <= 100) {
				return errors.New("--min-score must be from 0 to 100")
			}
			f.Paths, f.Rerun = paths, rerunWith(cmd.Flags())
			display := c.display()
			printer := prove.Printer{Out: c.Stdout, Width: display.Width, Palette: display.Palette()}
			result, err := prove.Run(cmd.Context(), c.here(f.Options), printer)
			if len(result.Scenarios) > 0 {
				printer.Summary(result, minScore)
			}
			if c.exitCode = result.ExitCode(minScore); err != nil {
				c.finish(event.Run{Interrupted: result.Interrupted}, err)
			}
			return nil
		},
	}
	f.addSelectionFlags(cmd.Flags())
	cmd.Flags().Float64Var(&minScore, "min-score", 0, "exit with 1 below this `percentage`")
	f.addBrowserFlags(cmd.Flags())
	return cmd
}
