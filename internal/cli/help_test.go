package cli

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/spf13/cobra"
)

func everyCommand() iter.Seq[*cobra.Command] {
	return func(yield func(*cobra.Command) bool) {
		for queue := []*cobra.Command{(&command{}).rootCommand()}; len(queue) > 0 && yield(queue[0]); {
			queue = append(queue[1:], queue[0].Commands()...)
		}
	}
}

// rote runs a command that sees only the given variables.
func rote(t *testing.T, lookup func(string) (string, bool), args ...string) (output string, exitCode int) {
	var out bytes.Buffer
	exitCode = Run(t.Context(), args, Process{Stdin: strings.NewReader(""), Stdout: &out, Stderr: &out, LookupEnv: lookup})
	return out.String(), exitCode
}

func noVariables(string) (string, bool) { return "", false }

var (
	invocation = regexp.MustCompile(`(?m)(?:^|[(/$]|tool|exec|--) *rote ((?:"[^"]*"|'[^']*'|\\\n|[^\n#|)<>&])*)`)
	shellWord  = regexp.MustCompile(`"[^"]*"|'[^']*'|[^\s\\]+`)
)

// invocations finds the arguments of each call of rote in shell text.
func invocations(script string) (calls [][]string) {
	for _, call := range invocation.FindAllStringSubmatch(script, -1) {
		words := shellWord.FindAllString(call[1], -1)
		for i, word := range words {
			words[i] = strings.Trim(word, `"'`)
		}
		calls = append(calls, words)
	}
	return calls
}

// accept does all that cobra does before it runs a command.
func accept(args []string) (*cobra.Command, error) {
	root := (&command{}).rootCommand()
	root.InitDefaultVersionFlag()
	cmd, rest, err := root.Find(args)
	if err != nil {
		return nil, err
	}
	cmd.InitDefaultHelpFlag()
	if err := cmd.ParseFlags(rest); err != nil {
		return nil, err
	}
	if err := cmd.ValidateArgs(cmd.Flags().Args()); err != nil {
		return nil, err
	}
	if err := cmd.ValidateRequiredFlags(); err != nil {
		return nil, err
	}
	return cmd, cmd.ValidateFlagGroups()
}

func TestEveryCommandHasAnExampleThatItAccepts(t *testing.T) {
	for cmd := range everyCommand() {
		shown := false
		for _, args := range invocations(cmd.Example) {
			called, err := accept(args)
			if err != nil {
				t.Errorf("%s: the example %q: %v", cmd.CommandPath(), args, err)
			} else if strings.HasPrefix(called.CommandPath(), cmd.CommandPath()) {
				shown = true
			}
		}
		if !shown {
			t.Errorf("%s has no example of itself", cmd.CommandPath())
		}
	}
}

func TestHelpFitsEightyColumns(t *testing.T) {
	for cmd := range everyCommand() {
		if cmd.HasParent() && cmd.Parent().Name() == "completion" {
			continue // these texts are cobra's
		}
		help, exitCode := rote(t, noVariables, append(strings.Fields(cmd.CommandPath())[1:], "--help")...)
		if exitCode != 0 || !strings.Contains(help, "Examples:") {
			t.Errorf("%s --help exits with %d:\n%s", cmd.CommandPath(), exitCode, help)
		}
		for line := range strings.SplitSeq(help, "\n") {
			if utf8.RuneCountInString(line) > 80 {
				t.Errorf("%s --help has a long line:\n%s", cmd.CommandPath(), line)
			}
		}
	}
}

func TestCompletion(t *testing.T) {
	for line, want := range map[string]string{
		"expo":                   "export",
		"export pl":              "playwright",
		"run --fro":              "--frozen",
		"run --heal ":            "propose",
		"run --target ":          "maestro",
		"demo --browser ":        "webkit",
		"run features --trace o": "on-failure",
	} {
		offers, _ := rote(t, noVariables, append([]string{cobra.ShellCompNoDescRequestCmd}, strings.Split(line, " ")...)...)
		if !slices.Contains(strings.Split(offers, "\n"), want) {
			t.Errorf("rote %s<Tab> does not offer %s:\n%s", line, want, offers)
		}
	}
	for shell := range completionExamples {
		if script, exitCode := rote(t, noVariables, "completion", shell); exitCode != 0 || !strings.Contains(script, cobra.ShellCompRequestCmd) {
			t.Errorf("rote completion %s exits with %d:\n%s", shell, exitCode, script)
		}
	}
}
