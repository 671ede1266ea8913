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
	file, err := config.Variables("", path)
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
	for text, want := range map[string]string{"A=1\nB=\"canary\nC=3\n": ".env:2:", "A='1\n2'\nB=\"\\canary\"": ".env:3: a backslash", "\xff\xfeA\x00=\x00": "UTF-16"} {
		if _, err := environment(t, text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "canary") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAValueIsReadAsItIsWritten(t *testing.T) {
	for written, want := range map[string]string{
		`Secret$2024`: `Secret$2024`, `"${B} $B"`: `${B} $B`, `pa#ss # note`: `pa#ss`, `#fff`: `#fff`, ` # note`: ``, `Tromsø # town`: `Tromsø`,
		`it's`: `it's`, `{"a":"b"}`: `{"a":"b"}`, `C:\new`: `C:\new`, `'C:\new #1' # path`: `C:\new #1`, `"a\n\"b\" \\"`: "a\n\"b\" \\",
		"\"one\r\nB=two\"": "one\nB=two", "'one\n\ttwo'": "one\n\ttwo", ` a=b `: `a=b`,
	} {
		env, err := environment(t, "export A="+written+"\nC=1")
		if got, _ := env("A"); err != nil || got != want {
			t.Errorf("%s: got %q, %v", written, got, err)
		}
	}
}

func TestAProjectsValueBeatsOnlyWhatTheSystemHasSet(t *testing.T) {
	env := config.Yielding(func(string) (string, bool) { return "process", true }, map[string]string{"USER": "ann", "TOWN": "York", "HOME": "${HOME}"})
	for name, want := range map[string]bool{"USER": false, "TOWN": true, "HOME": true, "LANG": true} {
		if _, set := env(name); set != want {
			t.Errorf("the process has %s: %v", name, set)
		}
	}
}
