package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/ask"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/mcp"
	"github.com/rote-dev/rote/internal/settings"
)

func (c *command) console() ask.Console {
	return ask.Console{Out: c.Stdout, Display: c.display()}
}

// addAgentFlags adds those for the runs that an agent starts.
func addAgentFlags(flags *pflag.FlagSet, options *settings.Options) {
	flags.SortFlags = false
	addBaseURLFlags(flags, options)
	addTimeoutFlag(flags, options)
	addHeadedFlag(flags, options)
	addModelFlags(flags, &options.Model)
}

func (c *command) askCommand() *cobra.Command {
	var options settings.Options
	cmd := &cobra.Command{
		Use:   "ask QUESTION",
		Short: "Ask a model to read, run and investigate your tests",
		Long: "Have a model answer a question or do a job, with tools that read, run and export\n" +
			"features and look into past runs. The tests that it runs set the exit code.\n\n" +
			"Exit codes: 0 passed or no run, 1 failed, 2 bad input, 3 blocked.",
		Example: "  rote ask \"run the cart feature against https://staging.example.com\"\n  rote ask \"which tests failed this week, and why?\" --model anthropic",
		RunE: func(cmd *cobra.Command, words []string) error {
			question := strings.TrimSpace(strings.Join(words, " "))
			if question == "" {
				return errors.New(`there is no question. Give one in quotes, as in: rote ask "why did run 42 fail?"`)
			}
			code, err := c.console().Ask(cmd.Context(), c.here(options), question)
			if c.finish(event.Run{}, err); c.exitCode != event.ExitUsage {
				c.exitCode = code
			}
			return nil
		},
	}
	addAgentFlags(cmd.Flags(), &options)
	cmd.Flags().Lookup("model").Usage = "ask `PROVIDER[/NAME]`"
	return cmd
}

func (c *command) explainCommand() *cobra.Command {
	var options settings.Options
	cmd := &cobra.Command{
		Use:   "explain [RUN]",
		Short: "Get a model's opinion on why a run failed",
		Long: "Send the evidence of a past run's failures to a model, for its opinion on each:\n" +
			"app bug, test bug, drift or environment. With no number it takes the last run.",
		Example: "  rote explain --model anthropic\n  rote explain 42",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			id, err := runNumber(args)
			if err != nil {
				return err
			}
			if err := c.console().Explain(cmd.Context(), c.here(options), id); err != nil {
				c.finish(event.Run{Interrupted: cmd.Context().Err() != nil}, err)
			}
			return nil
		},
	}
	addModelChoice(cmd.Flags(), &options.Model)
	cmd.Flags().Lookup("model").Usage = "ask `PROVIDER[/NAME]`"
	addCostFlag(cmd.Flags(), &options.Model)
	return cmd
}

func (c *command) mcpCommand() *cobra.Command {
	var options settings.Options
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Serve rote's tools to a coding agent",
		Long: "Serve the tools of rote ask, and two that try and save steps, over stdio by\n" +
			"the Model Context Protocol. Start it in the project's folder. It needs no key.",
		Example: "  rote mcp --base-url http://localhost:3000",
		Args:    cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) {
			if err := mcp.Serve(cmd.Context(), c.here(options), version(), c.Stdin, c.verbatim); err != nil {
				c.finish(event.Run{}, err)
			}
		},
	}
	addAgentFlags(cmd.Flags(), &options)
	return cmd
}
