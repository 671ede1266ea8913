package attempt

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/settings"
)

// proposeEach writes a file for each healed step of a green scenario, so that its heals can be accepted on their own.
func (a *attempt) proposeEach() {
	if a.kit.Policy.Heal != settings.HealPropose || a.job.IsOwn() || !a.result.Status().Green() {
		return
	}
	end := 0
	for i, step := range a.job.Shown {
		start := end
		end += len(step.Units)
		changes := slices.DeleteFunc(slices.Clone(a.healed), func(c lock.Change) bool { return c.Step < start || c.Step >= end })
		if len(changes) == 0 {
			continue
		}
		data, _ := json.Marshal(a.job.Feature.Lock.Propose(a.job.Feature.Path, a.job.Feature.Locked, changes)) // texts always encode
		// The patch has the heals too, and tells if the folder cannot be written.
		a.result.Steps[i].Proposal, _ = a.kit.Artifacts.Save(a.folder(), fmt.Sprintf("step-%d-heal.json", i+1), data)
	}
}
