package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
)

func (c *command) tryCommand() *cobra.Command {
	f := &runFlags{}
	var headless bool
	cmd := &cobra.Command{
		Use:   "try [URL]",
		Short: "Run steps as you type them, and save those that pass",
		Long: "Open a page, and run each step on it as you type it or pipe it in. Those\n" +
			"that pass can be saved as a scenario. With no URL it opens the base URL. The\n" +
			"browser shows if there is a display.\n\n" +
			"Exit codes with piped input: 0 all passed, 1 failed, 2 bad input, 3 blocked.",
		Example: "  rote try http://localhost:3000\n  rote try /cart --env staging\n  rote try < sentences.txt",
		Args:    cobra.MaximumNArgs(1),
		Run: func(cmd *cobra.Command, args []string) {
			f.Browser.Headed = !headless && launch.HasDisplay()
			s, err := importer.ResolveProject(c.here(f.Options))
			if err != nil {
				c.finish(event.Run{}, err)
				return
			}
			prompt := author.NewPrompt(c.Stdin, c.Stdout, c.display())
			code, err := prompt.Try(cmd.Context(), s, strings.Join(args, ""))
			if c.exitCode = code; err != nil {
				c.finish(event.Run{Interrupted: code == event.ExitInterrupted}, err)
			}
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	addEnvFlag(flags, &f.Options)
	addTimeoutFlag(flags, &f.Options)
	flags.BoolVar(&headless, "headless", false, "hide the browser")
	addBrowserChoice(flags, &f.Options)
	addModelFlags(flags, &f.Model)
	return cmd
}
