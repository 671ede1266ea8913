package cli

import (
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lsp"
	"github.com/rote-dev/rote/internal/settings"
)

func (c *command) lspCommand() *cobra.Command {
	var options settings.Options
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Start the language server for an editor",
		Long: "Serve an editor over stdio by the Language Server Protocol: mistakes as you\n" +
			"type, quick fixes, completion, what a step means, and running a scenario.\n" +
			"The editor starts it. The flags are for the runs that it asks for.",
		Example: "  rote lsp\n  rote lsp --env staging --headed",
		Args:    cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) {
			// An editor that dies would take this process with it, before a run's browser and app are ended.
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGHUP)
			defer stop()
			signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
			// Each key makes much short-lived garbage, beside a small heap.
			debug.SetGCPercent(400)
			if err := lsp.Serve(ctx, c.here(options), version(), c.Stdin, c.verbatim); err != nil {
				_, _ = fmt.Fprintln(c.Stderr, err)
				c.exitCode = event.ExitFailed
			}
		},
	}
	cmd.Flags().SortFlags = false
	addBaseURLFlags(cmd.Flags(), &options)
	addHeadedFlag(cmd.Flags(), &options)
	// The protocol recommends the flag, and some editors always pass it.
	cmd.Flags().Bool("stdio", false, "use stdin and stdout, as it always does")
	return cmd
}
