package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/runner"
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
		RunE: func(_ *cobra.Command, paths []string) error {
			f.Paths, f.Env = paths, c.LookupEnv
			folder, err := exportFolder(out, f.Options)
			if err == nil {
				c.printExport(runner.ExportPlaywright(f.Options, folder))
			}
			return err
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&out, "out", "", "the `folder` to write in")
	f.addSelectionFlags(cmd.Flags())
	addTimeoutFlag(cmd.Flags(), &f.Options)
	return cmd
}

// exportFolder is --out, or else where qa-pipeline's variable has compiled specs go.
func exportFolder(out string, options run.Options) (string, error) {
	if out != "" {
		return out, nil
	}
	settings, err := run.Settle(options)
	if err == nil && settings.Compiled == "" {
		err = errors.New("say which folder to write in, with --out")
	}
	return settings.Compiled, err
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
