package patch_test

import (
	"bytes"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/patch"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func TestGitTakesADiffThatShowsNoWithheldLine(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, from ...string) string { return rapid.SampledFrom(from).Draw(t, label) }
		name, end := pick("name", "a.feature", "my tests é.feature"), pick("end", "\n", "\r\n")
		old, now := []string{pick("mark", "", "\ufeff") + "top"}, []string(nil)
		now = append(now, old[0])
		for i := range rapid.IntRange(1, 20).Draw(t, "lines") {
			line := pick("line", "kept", "kept", "secret", "reworded", "split") + strings.Repeat("!", i)
			old, now = append(old, line), append(now, strings.NewReplacer("reworded", "new", "split", "one"+end+"two").Replace(line))
		}
		last := pick("last", "", end)
		was, want := strings.Join(old, end)+last, strings.Join(now, end)+last

		text, bare := patch.Withholding(name, []byte(was), []byte(want), func(line string) bool { return strings.Contains(line, "secret") })

		if bytes.Contains(text, []byte("secret")) || (len(text) == 0) != (was == want) {
			t.Fatalf("got:\n%s", text)
		}
		if was == want {
			return
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(was), 0o600); err != nil {
			t.Fatal(err)
		}
		git := exec.Command("git", "apply")
		if bare {
			git.Args = append(git.Args, "--unidiff-zero")
		}
		git.Dir, git.Stdin = dir, bytes.NewReader(text)
		git.Env = append(os.Environ(), "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CEILING_DIRECTORIES="+filepath.Dir(dir))
		printed, err := git.CombinedOutput()
		if got, _ := os.ReadFile(filepath.Join(dir, name)); err != nil || string(got) != want {
			t.Fatalf("%v: %s\n%s\ngot %q", err, printed, text, got)
		}
	})
}
