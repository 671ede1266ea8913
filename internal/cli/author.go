package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
)

func (c *command) initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [URL]",
		Short: "Set up a project in this folder",
		Long: "Write rote.yaml, the schemas for your editor, an example feature and ignore\n" +
			"rules. URL is where the app is. No file is replaced.",
		Example: "  rote init\n  rote init http://localhost:8080",
		Args:    cobra.MaximumNArgs(1),
		Run: func(_ *cobra.Command, args []string) {
			if err := author.Init(strings.Join(args, ""), c.Stdout); err != nil {
				c.finish(event.Run{}, err)
			}
		},
	}
}

func (c *command) checkCommand() *cobra.Command {
	f := &runFlags{}
	cmd := &cobra.Command{
		Use:   "check [file | folder | file:line]... | plan",
		Short: "Find mistakes in features and settings, without a browser",
		Long: "List mistakes that would stop a run, unused lock entries, steps with no lock\n" +
			"entry yet, and those that will need a model. It starts no browser, calls no\n" +
			"model, writes nothing, and needs no base URL.\n\n" +
			"Exit codes: 0 no mistake, 2 a mistake, 3 a step with no entry under --frozen.",
		Example: "  rote check\n  rote check smoke.plan.yaml --frozen",
		Run: func(_ *cobra.Command, paths []string) {
			f.Paths = paths
			s, err := c.resolve(f)
			found := lineup.Refusal(err)
			if err == nil {
				found = lineup.Check(s)
			}
			author.PrintFindings(c.Stdout, found, c.look())
			c.exitCode = found.ExitCode()
		},
	}
	cmd.Flags().SortFlags = false
	f.addSelectionFlags(cmd.Flags())
	f.addPackChoice(cmd.Flags())
	cmd.Flags().BoolVar(&f.Frozen, "frozen", false, "exit with 3 if a step has no lock entry")
	return cmd
}
