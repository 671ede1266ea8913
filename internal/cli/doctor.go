package cli

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
)

func (c *command) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "doctor",
		Short:   "Say what rote needs, and what this machine has",
		Long:    "Say what rote needs, what this machine has, and what to do about the rest.\nIt installs nothing, and exits with 3 if a run could not start.",
		Example: "  rote doctor",
		Args:    cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) {
			for _, finding := range launch.Diagnose(cmd.Context()) {
				c.printFinding(finding)
			}
		},
	}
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
	if !f.OK && f.Fix != "" {
		text += "\n" + f.Fix
	}
	text = strings.ReplaceAll(ansi.Wordwrap(text, 80-len(indent), ""), "\n", "\n"+indent)
	_, _ = fmt.Fprintf(c.Stdout, "%-8s%-10s %s\n", mark, f.Name, text)
}
