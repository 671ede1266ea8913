package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/dashboard"
	"github.com/rote-dev/rote/internal/demo"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
)

func (c *command) demoCommand() *cobra.Command {
	f := &runFlags{}
	var broken, serve, board bool
	var address dashboard.Options
	cmd := &cobra.Command{
		Use:     "demo",
		Short:   "Run a feature against a built-in shop",
		Long:    "Serve a small shop and run a feature against it. Its steps are compiled live,\nwith no model and no key.",
		Example: "  rote demo\n  rote demo --fail\n  rote demo --serve --port 3000\n  rote demo --dashboard",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var port string
			if serve {
				port = address.Port
			}
			shop, err := demo.Start(filepath.Join(".rote", "demo"), port, demo.Options{Broken: broken})
			if err != nil {
				c.finish(event.Run{}, err)
				return nil
			}
			defer shop.Close()
			if board {
				address.Run = f.Options
				c.serveDemoDashboard(cmd.Context(), shop, address)
				return nil
			}
			if serve {
				_, _ = fmt.Fprintf(c.Stdout, "The shop is at %s until you press Ctrl-C. In another terminal:\n\n  rote run %s --base-url %s --inbox %s\n", shop.URL, strings.Join(shop.Features, " "), shop.URL, shop.SMTP)
				<-cmd.Context().Done()
				return nil
			}
			f.Paths, f.BaseURL, f.Inbox, f.NoSettings = shop.Features, shop.URL, shop.SMTP, true
			f.Rerun = func(string, int) string { return cmd.CommandPath() + map[bool]string{true: " --fail"}[broken] }
			_, _ = fmt.Fprintf(c.Stdout, "Serving a tea shop at %s\n\n", shop.URL)
			if err := c.runWith(cmd.Context(), f); err != nil || broken || c.exitCode != event.ExitGreen {
				return err
			}
			_, _ = fmt.Fprintf(c.Stdout, "\nThe steps are in %s, and what\nthey compiled to is in the .lock files there. To see a failure: rote demo --fail\n", strings.Join(shop.Features, " and "))
			return nil
		},
	}
	cmd.Flags().BoolVar(&broken, "fail", false, "break the shop, to show a failure")
	cmd.Flags().BoolVar(&serve, "serve", false, "only serve the shop, at --port or a free one")
	cmd.Flags().BoolVar(&board, "dashboard", false, "serve the dashboard, with tests of the shop")
	cmd.MarkFlagsMutuallyExclusive("serve", "dashboard")
	addAddressFlags(cmd.Flags(), &address)
	addModelChoice(cmd.Flags(), &f.Model)
	f.addBrowserFlags(cmd.Flags())
	f.addOutputFlags(cmd.Flags())
	return cmd
}

// serveDemoDashboard works in a project of its own, so that the user's tests and history are left alone.
func (c *command) serveDemoDashboard(ctx context.Context, shop *demo.Shop, options dashboard.Options) {
	folder := filepath.Join(filepath.Dir(shop.Features[0]), "project")
	err := demo.WriteProject(folder)
	if err == nil {
		err = os.Chdir(folder)
	}
	if err != nil {
		c.finish(event.Run{}, err)
		return
	}
	o := &options.Run
	options.Title, options.Folder, o.BaseURL, o.NoSettings = "Tea shop demo", folder, shop.URL, true
	o.Features, o.Output, o.History, o.Inbox = "features", ".rote", history.DefaultPath, shop.SMTP
	_, _ = fmt.Fprintf(c.Stdout, "Serving a tea shop at %s, with its tests in %s\n", shop.URL, folder)
	c.serveDashboard(ctx, options)
}
