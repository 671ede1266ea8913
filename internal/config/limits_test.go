package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFilePastALimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rote.yaml")
	for _, c := range [][2]string{
		{"variables: " + strings.Repeat("[", 5000) + strings.Repeat("]", 5000), "nested more than 100 deep"},
		{"variables:\n" + strings.Repeat("- ", 5000) + "a", "nested more than 100 deep"},
		{strings.Repeat("#", largest+1), "larger than 1 MiB"},
	} {
		if err := os.WriteFile(path, []byte(c[0]), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Load("", path); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("got %v, want %s", err, c[1])
		}
	}
}
