package report

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/runlog"
	"github.com/rote-dev/rote/internal/workdir"
)

// RunLog adds the run of a steps file to the run-logs.json in a folder.
type RunLog struct {
	Dir     workdir.Dir
	Folder  string
	Config  runlog.Config
	Prompts []runlog.Prompt
}

// Report writes when the run has finished. A file that cannot be written gives a *WriteError.
func (l RunLog) Report(e event.Event) error {
	finished, ok := e.(event.RunFinished)
	if !ok {
		return nil
	}
	path := filepath.Join(l.Folder, "run-logs.json")
	if err := l.Dir.Use(path, func(whole string) error { return l.append(whole, finished.Result) }); err != nil {
		return &WriteError{Format: "run log", Path: path, Err: err}
	}
	return nil
}

func (l RunLog) append(path string, run event.Run) error {
	old, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	log, err := runlog.Append(old, run, l.Config, l.Prompts)
	if errors.Is(err, runlog.ErrCorrupt) {
		backup := filepath.Join(filepath.Dir(path), fmt.Sprintf("run-logs.backup.%d.json", run.Started.UnixMilli()))
		if err = save(backup, old); err == nil {
			log, err = runlog.Append(nil, run, l.Config, l.Prompts)
		}
	}
	if err != nil {
		return err
	}
	return save(path, log)
}
