package output_test

import (
	"errors"
	"os"
	"testing"

	"github.com/rote-dev/rote/internal/output"
)

func TestOnlyRotesOwnFoldersAreIgnored(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(dir, name, text string) error {
		return errors.Join(os.MkdirAll(dir, 0o755), os.WriteFile(dir+"/"+name, []byte(text), 0o644))
	}
	if err := errors.Join(
		write("old/.rote", ".gitignore", "/.gitignore\n/history.db*\n"), write("own/.rote", ".gitignore", "runs\n"), write("tests", "a.feature", ""),
		output.Make("out/rote"), output.Make("old/.rote"), output.Make("own/.rote"), output.Make("tests"), output.MakeBelow(".rote/demo"), output.MakeBelow("reports"),
	); err != nil {
		t.Fatal(err)
	}
	for dir, want := range map[string]string{"out/rote": "*\n", "old/.rote": "*\n", ".rote": "*\n", "own/.rote": "runs\n", "tests": "", "reports": "", "out": ""} {
		if got, _ := os.ReadFile(dir + "/.gitignore"); string(got) != want {
			t.Errorf("%s has the rules %q", dir, got)
		}
	}
}
