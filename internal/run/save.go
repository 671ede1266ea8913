package run

import (
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/settings"
)

// saveLocks writes the lock files once, after the last scenario.
func (r *Rig) saveLocks(result event.Run) {
	s := &r.lineup.Settings
	if s.Suggest && usageOf(result.Scenarios...).ModelCalls+r.Usage().ModelCalls > 0 {
		r.journal.warn("What the model has worked out is not saved, since --suggest changes no file. A run without it will ask again.")
	}
	if s.Frozen || s.Suggest || s.Trial != nil {
		return
	}
	for _, f := range r.lineup.Features {
		prune := !r.lineup.Filtered && !result.Interrupted && r.isGreen(f, result.Scenarios)
		changes := slices.Concat(r.ledger.changes[f], r.ledger.heals[f])
		// A patch must fit the file that is committed, so it carries the feature's new steps too.
		proposed := s.Heal == settings.HealPropose && len(r.ledger.heals[f]) > 0
		if proposed || len(changes) == 0 && !f.Lock.IsOlder() && (!prune || f.Lock.IsEmpty()) {
			continue
		}
		if _, err := s.Locks().Save(lock.Web, f.Path, f.Locked, changes, prune); err != nil {
			r.journal.fault(fmt.Errorf("the compiled steps were not saved: %w", err))
		}
	}
}

// isGreen reports whether all of a feature's scenarios are green. Until then, an entry
// whose scenario was renamed and edited may still be needed for the new name to adopt.
func (r *Rig) isGreen(f *lineup.Feature, results []event.Scenario) bool {
	for i, j := range r.lineup.Jobs {
		if j.Feature == f && !results[i].Status().Green() {
			return false
		}
	}
	return true
}

// propose writes the heals as one patch, and returns its path. With none, it removes the last run's.
func (r *Rig) propose() string {
	s := &r.lineup.Settings
	if s.Frozen || s.Heal != settings.HealPropose {
		return ""
	}
	var patch []byte
	for _, f := range r.lineup.Features {
		if len(r.ledger.heals[f]) == 0 {
			continue
		}
		diff, err := s.Locks().Patch(lock.Web, f.Path, f.Locked, slices.Concat(r.ledger.changes[f], r.ledger.heals[f]))
		if err != nil {
			r.journal.fault(fmt.Errorf("the heals were not proposed: %w", err))
		}
		patch = append(patch, diff...)
	}
	path, err := r.kit.Artifacts.Replace("heals.patch", patch)
	if err != nil {
		r.journal.fault(fmt.Errorf("the heals were not proposed: %w", err))
	}
	return path
}

// SaveOwn stores the logins and run hooks that were compiled, which --frozen needs too.
func (r *Rig) SaveOwn() error {
	own := r.lineup.Own
	if len(r.ledger.changes[own]) == 0 {
		return nil
	}
	_, err := r.lineup.Settings.Locks().Save(lock.Web, own.Path, own.Locked, r.ledger.changes[own], false)
	return err
}
