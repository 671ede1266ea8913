package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

func (f *runFlags) addAppFlag(flags *pflag.FlagSet) {
	flags.StringVar(&f.AppID, "app-id", "", "the app's package or bundle `ID`, for Maestro")
}

func (c *command) exportMaestroCommand() *cobra.Command {
	f := &runFlags{}
	var out string
	cmd := &cobra.Command{
		Use:   "maestro [paths] --app-id ID --out DIR",
		Short: "Write flows for Maestro",
		Long: "Write each scenario as a Maestro flow. It needs no device. A step that Maestro\n" +
			"cannot carry out is an error.",
		Example: "  rote export maestro features --app-id com.example.shop --out flows\n  maestro test flows",
		RunE: func(cmd *cobra.Command, paths []string) error {
			f.Paths = paths
			return c.export(f, out, func(s settings.Settings, folder string) (runner.Exported, error) {
				return runner.ExportMaestro(cmd.Context(), s, folder)
			})
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&out, "out", "", "the `folder` to write in")
	f.addAppFlag(flags)
	f.addSelectionFlags(flags)
	flags.BoolVar(&f.Frozen, "frozen", false, "only take steps from the lock file")
	flags.Var(timeoutFlag{&f.Timeout}, "timeout", "how long a check waits (default 17s)")
	addModelFlags(flags, &f.Model)
	return cmd
}
