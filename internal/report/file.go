package report

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/output"
)

// file is the reporter of one --report value.
type file struct {
	format string
	path   string // from a spec, it is absolute, with links followed
}

// HTML returns the reporter of an HTML report.
func HTML(path string) event.Reporter { return file{format: "html", path: path} }

func (f file) Report(e event.Event) error {
	finished, ok := e.(event.RunFinished)
	if !ok {
		return nil
	}
	data, err := formats[f.format](finished.Result)
	if err == nil {
		err = writeAtomically(f.path, data)
	}
	if err != nil {
		return &WriteError{Format: f.format, Path: f.path, Err: err}
	}
	return nil
}

// collides reports whether the paths are the same, or one needs the other to be
// a folder.
func (f file) collides(other file) bool {
	a, b := f.path+string(filepath.Separator), other.path+string(filepath.Separator)
	return strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
}

// writeAtomically lets a reader see the old file or the new one, never a part.
func writeAtomically(path string, data []byte) error {
	folder := filepath.Dir(path)
	if err := output.MakeBelow(folder); err != nil {
		return err
	}
	// Not os.CreateTemp: its files are private, and CI often reads as another user.
	draft := filepath.Join(folder, ".rote-"+rand.Text()+".tmp")
	err := os.WriteFile(draft, data, 0o644)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		if removeErr := os.Remove(draft); !errors.Is(removeErr, os.ErrNotExist) {
			return errors.Join(err, removeErr)
		}
	}
	return err
}
