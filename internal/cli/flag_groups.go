package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// flagGroup is some flags that help lists under one heading.
type flagGroup struct {
	heading string
	add     func(*pflag.FlagSet)
}

// addFlagGroups gives a command its flags, and a help that lists them in this order. --help joins the first group.
func addFlagGroups(cmd *cobra.Command, groups ...flagGroup) {
	cmd.InitDefaultHelpFlag()
	var sections []string
	for i, group := range groups {
		flags := pflag.NewFlagSet(group.heading, pflag.ContinueOnError)
		flags.SortFlags = false
		if group.add(flags); i == 0 {
			flags.AddFlag(cmd.Flags().Lookup("help"))
		}
		cmd.Flags().AddFlagSet(flags)
		sections = append(sections, group.heading+":\n"+flags.FlagUsages())
	}
	cmd.SetUsageFunc(func(cmd *cobra.Command) error {
		_, err := fmt.Fprintf(cmd.OutOrStderr(), "Usage:\n  %s\n\nExamples:\n%s\n\n%s", cmd.UseLine(), cmd.Example, strings.Join(sections, "\n"))
		return err
	})
}
