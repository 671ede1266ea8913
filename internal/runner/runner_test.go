package runner_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

// inProject makes a working folder with one feature and the given files.
func inProject(t *testing.T, files map[string]string) settings.Settings {
	t.Chdir(t.TempDir())
	write(t, "features/cart.feature", "Feature: Cart\nScenario: Empty\nGiven I open \"/cart\"\n")
	for name, text := range files {
		write(t, name, text)
	}
	s, err := settings.Resolve(settings.Options{BaseURL: "https://shop.example", Env: func(string) (string, bool) { return "", false }})
	must(t, err)
	return s
}

func TestOptionsOfAnotherRunnerAreRefusedAndLeaveNoRun(t *testing.T) {
	s := inProject(t, nil)
	phone, sharded := s, s
	phone.AppID, sharded.Shard = "com.example.shop", settings.Shard{Index: 1, Total: 2}
	_, err := runner.Run(t.Context(), runner.Rote, phone, new(heard))
	wantRefusal(t, err, "Add --target maestro")
	_, err = runner.Recall(s, 0)
	wantError(t, err, "no run is in history yet")

	_, err = runner.Run(t.Context(), runner.Playwright, sharded, new(heard))
	wantRefusal(t, err, "are for rote's own runner")
	wantRefusal(t, runner.Name("cypress").Check(), `no target "cypress"`)
}

func write(t *testing.T, name, text string) {
	t.Helper()
	must(t, errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)))
}

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if _, ok := errors.AsType[*settings.InputError](err); !ok {
		t.Errorf("%v is not an error of input", err)
	}
	wantError(t, err, words)
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want %q", err, words)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
