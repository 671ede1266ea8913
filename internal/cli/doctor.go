package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
)

func (c *command) doctorCommand() *cobra.Command {
	var options settings.Options
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check that this machine has what rote needs",
		Long: "Check that this machine has what rote needs, and say how to get what is missing.\n" +
			"It installs nothing, and exits with 3 if a run could not start.\nA model that is named gets one small call.",
		Example: "  rote doctor\n  rote doctor --model ollama/qwen3:8b",
		Args:    cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) {
			for _, finding := range append(launch.Diagnose(cmd.Context()), c.diagnoseModel(cmd.Context(), options)) {
				c.printFinding(finding)
			}
		},
	}
	addModelChoice(cmd.Flags(), &options.Model)
	return cmd
}

func (c *command) diagnoseModel(ctx context.Context, options settings.Options) launch.Finding {
	s, err := importer.Resolve(c.here(options))
	if err != nil {
		return launch.Finding{Name: "settings", Detail: err.Error()}
	}
	return run.DiagnoseModel(ctx, s)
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
