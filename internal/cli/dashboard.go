package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/dashboard"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/settings"
)

func (c *command) dashboardCommand() *cobra.Command {
	f, options := &runFlags{}, &dashboard.Options{}
	cmd := &cobra.Command{
		Use:   "dashboard",
		Short: "Open a web dashboard to view, edit and run tests",
		Long: "Serve the project's tests, plans and runs, and an HTTP API for them. On any\n" +
			"address other than localhost it requires a token, and generates one if needed.",
		Example: "  rote dashboard\n  rote dashboard --port 8080 --base-url http://localhost:3000\n  rote demo --dashboard",
		Args:    cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) {
			options.Run = f.Options
			c.serveDashboard(cmd.Context(), *options)
		},
	}
	flags := cmd.Flags()
	addAddressFlags(flags, options)
	flags.StringArrayVar(&options.AllowHosts, "allow-host", nil, "answer to this host `name` too; repeatable")
	flags.Var(countFlag{func(n int) { options.MaxRuns = n }, 1}, "max-runs", fmt.Sprintf("runs to allow at once (default %d)", dashboard.DefaultMaxRuns))
	addBaseURLFlags(flags, &f.Options)
	flags.Var(oneOf(&f.Heal, settings.HealWrite, settings.HealPropose, settings.HealOff), "heal", "propose (the default here), write or off")
	addModelFlags(flags, &f.Model)
	f.addBrowserFlags(flags)
	return cmd
}

func addAddressFlags(flags *pflag.FlagSet, options *dashboard.Options) {
	flags.StringVar(&options.Host, "host", "", "the dashboard's `address` (or HOST; "+dashboard.DefaultHost+")")
	flags.StringVar(&options.Port, "port", "", "its port `number` (or PORT; "+dashboard.DefaultPort+")")
}

func (c *command) serveDashboard(ctx context.Context, options dashboard.Options) {
	options.Host, options.Port = cmp.Or(options.Host, c.getenv("HOST")), cmp.Or(options.Port, c.getenv("PORT"))
	options.Token, options.Run = c.getenv("ROTE_DASHBOARD_TOKEN"), c.here(options.Run)
	server, err := dashboard.Listen(options)
	if err == nil {
		_, _ = fmt.Fprintf(c.Stdout, "The dashboard is at %s\n", server.URL)
		for _, note := range append(server.Notes, "Press Ctrl-C to stop it.") {
			_, _ = fmt.Fprintln(c.Stdout, note)
		}
		err = server.Serve(ctx)
	}
	if err != nil {
		c.finish(event.Run{}, err)
	}
}
