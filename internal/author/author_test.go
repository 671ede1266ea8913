package author

import (
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/report/failure"
)

func TestIgnoreRulesAreAddedOnlyWhereMissing(t *testing.T) {
	for old, want := range map[string]string{
		"":                          ".rote/\n.env\n",
		"dist":                      "dist\n.rote/\n.env\n",
		"dist\r\n/.rote\r\n":        "dist\r\n/.rote\r\n.env\r\n",
		"**/.rote/**\n*.env\n":      "**/.rote/**\n*.env\n",
		"# .rote/\n.env/\n.envrc\n": "# .rote/\n.env/\n.envrc\n.rote/\n.env\n",
	} {
		t.Chdir(t.TempDir())
		if err := os.WriteFile(ignoreFile, []byte(old), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := ignore()
		if got, _ := os.ReadFile(ignoreFile); err != nil || string(got) != want {
			t.Errorf("%q became %q (%v), want %q", old, got, err, want)
		}
	}
}

func TestAColonTakesTheTableOrDocStringBelow(t *testing.T) {
	want := []string{"one:\n| a |\n| b |", "two:\n\"\"\"\n:list\n\n\"\"\"", "three:", ":list", "four:\n| c |"}
	c := newConsole(strings.NewReader("\ufeff"+strings.ReplaceAll(strings.Join(want, "\n"), "\n", "\r\n")), io.Discard, false)
	var got []string
	for {
		text, err := c.step(t.Context(), "")
		if err != nil {
			break
		}
		got = append(got, text)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestManyNewStepsAreCountedUnlessTheyFailTheCheck(t *testing.T) {
	steps := append(slices.Repeat([]lineup.Remark{{File: "a.feature", Line: 3, Text: "When I go back"}}, mostListed), lineup.Remark{File: "b.feature", Line: 4, Text: "When I go forward"})
	for frozen, want := range map[bool]string{false: "\n\n  a.feature: 10 steps\n  b.feature: 1 step\n", true: "  b.feature:4: When I go forward\n"} {
		var out strings.Builder
		PrintFindings(&out, lineup.Findings{Uncompiled: steps, Frozen: frozen}, failure.Options{Width: 80})
		if !strings.Contains(out.String(), want) {
			t.Errorf("want %q in\n%s", want, &out)
		}
	}
}
