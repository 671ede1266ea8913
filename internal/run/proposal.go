package run

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/rote-dev/rote/internal/lock"
)

// proposeEach writes a file for each healed step of a green scenario, so that its heals can be accepted on their own.
func (a *attempt) proposeEach() {
	if a.Heal != HealPropose || !a.result.Status().Green() {
		return
	}
	end := 0
	for i, step := range a.shown {
		start := end
		end += len(step.Units)
		changes := slices.DeleteFunc(slices.Clone(a.healed), func(c lock.Change) bool { return c.Step < start || c.Step >= end })
		if len(changes) == 0 {
			continue
		}
		data, _ := json.Marshal(a.feature.lock.Propose(a.feature.Path, a.feature.scenarios, changes)) // texts always encode
		// The patch has the heals too, and tells if the folder cannot be written.
		a.result.Steps[i].Proposal, _ = a.artifacts.save(a.folder(), fmt.Sprintf("step-%d-heal.json", i+1), data)
	}
}

// propose writes the heals as one patch, and returns its path. With none, it removes the last run's.
func (r *runner) propose() string {
	if r.Frozen || r.Heal != HealPropose {
		return ""
	}
	var patch []byte
	for _, f := range r.features {
		if len(r.heals[f]) == 0 {
			continue
		}
		diff, err := r.Locks.Patch(lock.Web, f.Path, f.scenarios, slices.Concat(r.changes[f], r.heals[f]))
		if err != nil {
			r.faults = append(r.faults, fmt.Errorf("the heals were not proposed: %w", err))
		}
		patch = append(patch, diff...)
	}
	const name = "heals.patch"
	if len(patch) == 0 {
		_ = os.Remove(filepath.Join(r.Output, name)) // there may be none
		return ""
	}
	path, err := r.artifacts.save(r.Output, name, patch)
	if err != nil {
		r.faults = append(r.faults, fmt.Errorf("the heals were not proposed: %w", err))
	}
	return path
}
