package atomicfile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/atomicfile"
)

func TestAFileIsReplaced(t *testing.T) {
	// No room is left in this name for a draft's mark.
	path := filepath.Join(t.TempDir(), strings.Repeat("n", 255))
	for _, text := range []string{"a long text", "short", ""} {
		must(t, atomicfile.Write(path, []byte(text), 0o644))
		wantOnly(t, path, text)
	}
}

func TestAWriterThatFailsLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.json")
	must(t, os.WriteFile(path, []byte("old"), 0o600))
	full := errors.New("the disk is full")
	err := atomicfile.Fill(path, 0o600, func(draft string) error {
		must(t, os.WriteFile(draft, []byte("ha"), 0o600))
		return full
	})
	if !errors.Is(err, full) {
		t.Errorf("got %v, want the writer's error", err)
	}
	wantOnly(t, path, "old")
}

func TestAnErrorNamesTheFileAndNotItsDraft(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "report.html")
	err := atomicfile.Write(path, nil, 0o644)
	if !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(err.Error(), "write "+path+": ") || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("got %v", err)
	}
}

func wantOnly(t *testing.T, path, text string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != text {
		t.Errorf("got %q, %v; want %q", got, err, text)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
