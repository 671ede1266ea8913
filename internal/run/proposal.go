package run

import (
	"encoding/json"
	"fmt"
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
