package run

import (
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/lock"
)

// Healing says what becomes of a target that is gone.
type Healing string

// The ways to heal. The zero value is HealWrite.
const (
	HealWrite   Healing = "write"   // find it again, and update the lock file
	HealPropose Healing = "propose" // find it again, and write a patch
	HealOff     Healing = "off"     // fail
)

// saveLocks is the one writer of lock files.
func (r *runner) saveLocks(interrupted bool) {
	if r.Frozen {
		return
	}
	for _, f := range r.features {
		prune := !r.filtered && !interrupted && r.isGreen(f)
		changes := slices.Concat(r.changes[f], r.heals[f])
		// A patch must fit the file that is committed, so it carries the feature's new steps too.
		proposed := r.Heal == HealPropose && len(r.heals[f]) > 0
		if proposed || len(changes) == 0 && !f.lock.IsOlder() && (!prune || f.lock.IsEmpty()) {
			continue
		}
		if _, err := r.Locks.Save(lock.Web, f.Path, f.scenarios, changes, prune); err != nil {
			r.faults = append(r.faults, fmt.Errorf("the compiled steps were not saved: %w", err))
		}
	}
}

// isGreen reports whether all of a feature's scenarios are green. Until then, an entry
// whose scenario was renamed and edited may still be needed for the new name to adopt.
func (r *runner) isGreen(f *feature) bool {
	for i, j := range r.jobs {
		if j.feature == f && !r.results[i].Status().Green() {
			return false
		}
	}
	return true
}
