package config_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/config"
)

func load(t *testing.T, text string) (config.Settings, error) {
	path := filepath.Join(t.TempDir(), "rote.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return config.Load("", path)
}

func TestEveryKeyIsRead(t *testing.T) {
	const text = `---
base_url: http://localhost:3000 # the app
model: ollama/qwen3:8b
model_url: "http://localhost:11434"
strength: high
max_cost: 0
allow_origins:
  - https://pay.example
prices:
  qwen3:8b: &cheap {input: 1e-2, cache_read: 0, output: 2}
  "other": *cheap
`
	cheap := config.Price{Input: 0.01, CacheRead: new(0.0), Output: 2}
	want := config.Settings{
		Surroundings: config.Surroundings{BaseURL: "http://localhost:3000"}, Model: "ollama/qwen3:8b", ModelURL: "http://localhost:11434",
		Habits: config.Habits{Strength: "high"}, MaxCost: new(0.0), AllowOrigins: []string{"https://pay.example"},
		Prices: map[string]config.Price{"qwen3:8b": cheap, "other": cheap},
	}
	for _, text := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
		if got, err := load(t, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestNothingSetIsNoError(t *testing.T) {
	for _, text := range []string{"", "# nothing yet\n", "---\n", "strength:\nmax_cost:\nprices:\n"} {
		if got, err := load(t, text); err != nil || !reflect.DeepEqual(got, config.Settings{}) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
	if _, err := config.Load("", filepath.Join(t.TempDir(), "absent.yaml")); err != nil {
		t.Error(err)
	}
}

func TestBadSettingsNameTheirLine(t *testing.T) {
	for _, c := range []struct {
		text string
		line int
		says string
	}{
		{"# a\r\n# b\r\nmodel: a\r\nbaseUrl: b\r\n", 4, `nearest is "base_url"`},
		{"prices:\n  m:\n    input: 1\n    outpt: 2\n", 4, `nearest is "output"`},
		{"prices:\n  m:\n    input: 1\n", 3, "m has no output"},
		{"prices:\n  m:\n", 2, "m has no value"},
		{"model: a\nbase_url: \"b\n", 2, "not valid YAML"},
		{"model: a\nmodel: b\n", 2, "already defined"},
		{"model: a\n---\nmodel: b\n", 3, "second YAML document"},
		{"model:a\n", 1, "keys with values"},
		{"model: [a]\n", 1, "single value"},
		{"model: *a\n", 1, "no anchor"},
		{"strength: low\n", 1, "onlycache, medium, high"},
		{"max_cost: $5\n", 1, "must be a number"},
		{"max_cost: -1\n", 1, "0 or more"},
		{"max_cost: NaN\n", 1, "must be a number"},
		{"allow_origins: https://a.example\n", 1, "must be a list"},
		{"allow_origins: [null]\n", 1, "empty item"},
		{"\xff\xfem\x00:\x00", 0, "UTF-16"},
	} {
		_, err := load(t, c.text)
		if bad, ok := errors.AsType[*config.Error](err); !ok || bad.Line != c.line || !strings.Contains(bad.Error(), c.says) {
			t.Errorf("%q: got %v, want line %d and %q", c.text, err, c.line, c.says)
		}
	}
}
