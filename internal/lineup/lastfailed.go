package lineup

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/event"
)

const lastFailedFile = "last-failed.json"

// scenarioName outlasts an edit that moves the scenario's lines.
type scenarioName struct {
	File string `json:"file"`
	Key  string `json:"scenario"`
}

// nameOf is the same however the feature's path was spelled.
func (l *Lineup) nameOf(j Job) scenarioName {
	return scenarioName{filepath.ToSlash(l.Settings.Dir.Rel(j.Feature.Path)), j.Key}
}

func (l *Lineup) readLastFailed() ([]scenarioName, error) {
	path := filepath.Join(l.Settings.Output, lastFailedFile)
	data, err := l.Settings.Dir.ReadFile(path)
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
func (l *Lineup) keepLastFailed() error {
	names, err := l.readLastFailed()
	if err != nil {
		return err
	}
	for _, j := range l.Jobs {
		j.Selected = j.Selected && slices.Contains(names, l.nameOf(j))
	}
	if l.Filtered = true; l.Selected() == 0 {
		return errors.New("none of these scenarios failed or was blocked when it last ran\n  Run without --last-failed")
	}
	return nil
}

// SaveLastFailed notes the result of each job, and keeps what it knows of scenarios that have not run.
// The list is a convenience, so a fault is only a warning.
func (l *Lineup) SaveLastFailed(results []event.Scenario) (warning string) {
	if l.Settings.Trial != nil {
		return ""
	}
	names, _ := l.readLastFailed() // a broken file is replaced
	for i, j := range l.Jobs {
		if status := results[i].Status(); status != event.Skipped {
			if names = slices.DeleteFunc(names, func(n scenarioName) bool { return n == l.nameOf(j) }); !status.Green() {
				names = append(names, l.nameOf(j))
			}
		}
	}
	var data []byte
	if len(names) > 0 {
		data, _ = json.MarshalIndent(names, "", " ") // texts always encode
	}
	if _, err := artifact.NewStore(l.Settings.Dir, l.Settings.Output, nil).Replace(lastFailedFile, data); err != nil {
		return "The list for --last-failed was not saved: " + err.Error()
	}
	return ""
}
