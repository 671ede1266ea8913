package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

func (c *command) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export",
		Short:   "Export features as Playwright specs or Maestro flows",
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
		RunE: func(_ *cobra.Command, paths []string) error {
			f.Paths = paths
			return c.export(f, out, runner.ExportPlaywright)
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&out, "out", "", "the `folder` to write in")
	f.addSelectionFlags(cmd.Flags())
	addTimeoutFlag(cmd.Flags(), &f.Options)
	return cmd
}

// export writes in out, or else where the settings have compiled specs go. It returns an error only if it cannot tell where.
func (c *command) export(f *runFlags, out string, write func(settings.Settings, string) (runner.Exported, error)) error {
	s, err := c.resolve(f)
	switch folder := cmp.Or(out, s.Compiled); {
	case folder == "":
		return cmp.Or(err, errors.New("say which folder to write in, with --out"))
	case err != nil:
		c.finish(event.Run{}, err)
	default:
		c.printExport(write(s, folder))
	}
	return nil
}

func (c *command) printExport(exported runner.Exported, err error) {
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
