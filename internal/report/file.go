package report

import (
	"path/filepath"
	"strings"

	"github.com/rote-dev/rote/internal/atomicfile"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/output"
	"github.com/rote-dev/rote/internal/workdir"
)

// file is the reporter of one --report value.
type file struct {
	format string
	dir    workdir.Dir
	path   string // from a spec, it is absolute, with links followed
}

// HTML returns the reporter of an HTML report.
func HTML(dir workdir.Dir, path string) event.Reporter {
	return file{format: "html", dir: dir, path: path}
}

func (f file) Report(e event.Event) error {
	finished, ok := e.(event.RunFinished)
	if !ok {
		return nil
	}
	data, err := formats[f.format](finished.Result)
	if err == nil {
		err = f.dir.Use(f.path, func(whole string) error { return save(whole, data) })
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

func save(path string, data []byte) error {
	if err := output.MakeBelow(filepath.Dir(path)); err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o644)
}
