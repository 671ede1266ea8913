package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/target"
)

func (c *command) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export",
		Short:   "Write compiled features for another runner",
		Example: "  rote export playwright features --out e2e",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(c.exportPlaywrightCommand(), c.exportMaestroCommand())
	return cmd
}

func (c *command) exportPlaywrightCommand() *cobra.Command {
	f := &runFlags{}
	var out string
	cmd := &cobra.Command{
		Use:   "playwright [file | folder | file:line]... --out DIR",
		Short: "Write TypeScript specs for Playwright Test",
		Long: "Write the compiled scenarios as TypeScript specs, with one helper file and, if\n" +
			"the project has none, a config. A step that is not compiled is an error.",
		Example: "  rote export playwright features --out e2e --base-url http://localhost:3000\n  npx playwright test --config e2e",
		Run: func(_ *cobra.Command, paths []string) {
			f.Paths, f.Env = paths, c.LookupEnv
			c.printExport(target.ExportPlaywright(f.Options, out))
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&out, "out", "", "the `folder` to write in")
	_ = cmd.MarkFlagRequired("out") // it was just added
	f.addSelectionFlags(cmd.Flags())
	cmd.Flags().Var(timeoutFlag{&f.Timeout}, "timeout", "how long a step waits (default 5s)")
	return cmd
}

func (c *command) printExport(exported target.Exported, err error) {
	if err != nil {
		c.finish(event.Run{}, err)
		return
	}
	for _, file := range exported.Files {
		_, _ = fmt.Fprintln(c.Stdout, "wrote", file)
	}
	for _, note := range exported.Notes {
		_, _ = fmt.Fprintln(c.Stdout, "note:", note)
	}
}
