package report

import (
	"os"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/runjson"
)

// Merge joins the JSON reports of all shards of a run.
func Merge(paths []string) (event.Run, error) {
	var parts []event.Part
	for _, path := range paths {
		result, err := runjson.Read("", path)
		if err != nil {
			return event.Run{}, err
		}
		parts = append(parts, event.Part{Run: result, Path: path})
	}
	return event.Merge(parts)
}

// DropOldShard removes the JSON report that an earlier run of a shard has left where this one is to write, so that
// it cannot be merged if this one never gets that far. It spares the file that the run reads its timings from.
func DropOldShard(specs []string, timings string) {
	for _, spec := range specs {
		f, err := parse(spec)
		if err != nil || f.format != "json" {
			continue
		}
		if read, err := parse("json=" + timings); err == nil && read.path == f.path {
			continue
		}
		if old, err := runjson.Read("", f.path); err == nil && old.Shard != nil {
			_ = os.Remove(f.path) // writing the new one tells of a fault
		}
	}
}
