package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var completionExamples = map[string]string{
	"bash":       "  source <(rote completion bash)",
	"zsh":        "  source <(rote completion zsh)",
	"fish":       "  rote completion fish | source",
	"powershell": "  rote completion powershell | Out-String | Invoke-Expression",
}

// addCompletion adds cobra's own two commands early, to give them examples like all others.
// It goes after SetOut, as the completion command keeps the writer that it finds.
func addCompletion(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  rote help export playwright"
		case "completion":
			cmd.Short, cmd.Example = "Print the script that completes commands in a shell", completionExamples["bash"]
			cmd.Long = cmd.Short + ".\nThe help of each shell's command says how to install it."
			for _, shell := range cmd.Commands() {
				shell.Example = completionExamples[shell.Name()]
			}
		}
	}
	offerChoices(root)
}

// offerChoices completes the value of each flag that takes one of a few words.
func offerChoices(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if choice, ok := flag.Value.(interface{ words() []string }); ok {
			// This fails only for a flag that is missing or has a completion already.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(choice.words(), cobra.ShellCompDirectiveNoFileComp))
		}
	})
	for _, child := range cmd.Commands() {
		offerChoices(child)
	}
}
