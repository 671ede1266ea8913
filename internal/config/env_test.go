package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/config"
)

func environment(t *testing.T, text string) (config.Lookup, error) {
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := config.Variables(path)
	return config.Environment(func(name string) (string, bool) { return "process", name == "B" }, file), err
}

func TestTheProcessBeatsTheFile(t *testing.T) {
	env, err := environment(t, "\ufeffA=file\r\n\r\nB=file\r\n")
	if err != nil {
		t.Fatal(err)
	}
	a, _ := env("A")
	b, _ := env("B")
	if _, set := env("C"); a != "file" || b != "process" || set {
		t.Errorf("A=%q B=%q, C set: %v", a, b, set)
	}
}

func TestABrokenFileNamesItsLineAndShowsNoValue(t *testing.T) {
	for text, want := range map[string]string{"A=1\nB=\"canary\nC=3\n": ".env:2:", "\xff\xfeA\x00=\x00": "UTF-16"} {
		if _, err := environment(t, text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "canary") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
