package run

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/rote-dev/rote/internal/event"
)

const lastFailedFile = "last-failed.json"

// scenarioName outlasts an edit that moves the scenario's lines.
type scenarioName struct {
	File string `json:"file"`
	Key  string `json:"scenario"`
}

// name is the same however the feature's path was spelled.
func (j job) name() scenarioName {
	path := filepath.Clean(j.feature.Path)
	if here, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(here, path); err == nil {
			path = relative
		}
	}
	return scenarioName{filepath.ToSlash(path), j.Key}
}

func readLastFailed(output string) ([]scenarioName, error) {
	path := filepath.Join(output, lastFailedFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []scenarioName
	if err == nil {
		err = json.Unmarshal(data, &names)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w\n  Run once without --last-failed", path, err)
	}
	return names, nil
}

// keepLastFailed narrows the selection to the scenarios that were not green when they last ran.
func (p *plan) keepLastFailed(output string) error {
	names, err := readLastFailed(output)
	if err != nil {
		return err
	}
	for _, j := range p.jobs {
		j.Selected = j.Selected && slices.Contains(names, j.name())
	}
	if p.filtered = true; p.selected() == 0 {
		return errors.New("none of these scenarios failed or was blocked when it last ran\n  Run without --last-failed")
	}
	return nil
}

// saveLastFailed keeps what it knows of scenarios that have not run. It is a convenience, so a fault is only a warning.
func (r *runner) saveLastFailed() {
	names, _ := readLastFailed(r.Output) // a broken file is replaced
	for i, j := range r.jobs {
		if status := r.results[i].Status(); status != event.Skipped {
			if names = slices.DeleteFunc(names, func(n scenarioName) bool { return n == j.name() }); !status.Green() {
				names = append(names, j.name())
			}
		}
	}
	if len(names) == 0 {
		_ = os.Remove(filepath.Join(r.Output, lastFailedFile)) // there may be none
		return
	}
	data, _ := json.MarshalIndent(names, "", " ") // texts always encode
	if _, err := r.artifacts.save(r.Output, lastFailedFile, data); err != nil {
		r.emit(event.Notice{Warning: true, Text: "The list for --last-failed was not saved: " + err.Error()})
	}
}
