//go:build unix

package shell_test

import (
	"testing"

	"github.com/rote-dev/rote/internal/shell"
)

func TestEveryPartOfAPipelineCounts(t *testing.T) {
	for line, want := range map[string]string{
		"false | cat": "", "echo $UNSET | cat": "", "true | false\necho on": "",
		`printf '%s' "it's" | tr a-z A-Z`: "IT'S", "false || echo a|cat": "a\n", "(false | cat) || echo b": "b\n",
	} {
		if got, err := (shell.Command{Line: line}).Run(t.Context()); got != want || (err == nil) != (want != "") {
			t.Errorf("%s: got %q, %v", line, got, err)
		}
	}
}
