package cli

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/run"
)

func (c *command) doctorCommand() *cobra.Command {
	var options run.Options
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Say what rote needs, and what this machine has",
		Long: "Say what rote needs, what this machine has, and what to do about the rest.\n" +
			"It installs nothing, and exits with 3 if a run could not start.\nA model that is named gets one small call.",
		Example: "  rote doctor\n  rote doctor --model ollama/qwen3:8b",
		Args:    cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) {
			options.Env = c.LookupEnv
			for _, finding := range append(launch.Diagnose(cmd.Context()), run.DiagnoseModel(cmd.Context(), options)) {
				c.printFinding(finding)
			}
		},
	}
	addModelChoice(cmd.Flags(), &options.Model)
	return cmd
}

func (c *command) printFinding(f launch.Finding) {
	const indent = "                   "
	mark := "ok"
	switch {
	case !f.OK && f.Optional:
		mark = "-"
	case !f.OK:
		mark, c.exitCode = "MISSING", event.ExitBlocked
	}
	text := f.Detail
	if !f.OK && f.Remedy != "" {
		text += "\n" + f.Remedy
	}
	text = strings.ReplaceAll(ansi.Wordwrap(text, 80-len(indent), ""), "\n", "\n"+indent)
	_, _ = fmt.Fprintf(c.Stdout, "%-8s%-10s %s\n", mark, f.Name, text)
}
