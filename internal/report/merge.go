package report

import (
	"errors"
	"fmt"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/runjson"
)

// Merged is a run that was made in shards.
type Merged struct {
	event.Run
	// Faults holds what went wrong in the shards outside any scenario.
	Faults error
}

// Merge joins the JSON reports of all shards of a run.
func Merge(paths []string) (Merged, error) {
	var parts []event.Part
	for _, path := range paths {
		result, err := runjson.Read(path)
		if err != nil {
			return Merged{}, err
		}
		parts = append(parts, event.Part{Run: result, Path: path})
	}
	whole, err := event.Merge(parts)
	if err != nil {
		return Merged{}, err
	}
	var faults []error
	for _, part := range parts {
		for _, fault := range part.Shard.Faults {
			faults = append(faults, fmt.Errorf("shard %s: %s", part.Shard, fault))
		}
	}
	return Merged{whole, errors.Join(faults...)}, nil
}
