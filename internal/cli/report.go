package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

const mergeExample = "  rote report merge shard-*.json --report html=report.html"

func (c *command) reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "report",
		Short:   "Merge the reports of shards",
		Example: mergeExample,
		Args:    cobra.NoArgs,
		// With no RunE, a mistyped subcommand would exit with 0.
		RunE: func(*cobra.Command, []string) error { return errors.New("say what to do: rote report merge FILE") },
	}
	cmd.AddCommand(c.mergeCommand())
	return cmd
}

func (c *command) mergeCommand() *cobra.Command {
	var f outputFlags
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Join the JSON reports of a run's shards",
		Long: "Join the JSON reports of all shards of a run, and exit as the whole run would\n" +
			"have. A shard that is missing, repeated or from another run exits with 2.",
		Example: mergeExample,
		Args:    cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, paths []string) error {
			files, err := c.openReports(f.reports)
			if err != nil {
				return err
			}
			merged, err := report.Merge(paths)
			if err != nil {
				c.finish(event.Run{}, &settings.InputError{Err: err})
				return nil
			}
			display := c.display()
			display.Live, display.Verbose, display.Opening = false, f.verbose, "Merging "+layout.Count(len(paths), "shard")
			var faults []error
			for _, fault := range merged.Faults {
				faults = append(faults, errors.New(fault))
			}
			c.finish(merged, errors.Join(errors.Join(faults...), runner.Tell(merged, report.All(terminal.New(c.Stdout, display), files))))
			return nil
		},
	}
	f.addReportFlag(cmd.Flags())
	cmd.Flags().BoolVarP(&f.verbose, "verbose", "v", false, "list each step and what it compiled to")
	return cmd
}
