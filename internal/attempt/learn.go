package attempt

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/lock"
)

// learn notes a passed step's new entry, unless the lock file must not hold it.
func (a *attempt) learn(i int, done performed) {
	if done.entry != nil {
		if fault := a.unstorable(*done.entry); fault != "" {
			a.note(fmt.Sprintf("Line %d was not stored: %s", a.job.Units[i].Line, fault))
		} else if len(done.heals) > 0 {
			a.healed = append(a.healed, lock.Change{Scenario: a.job.Place, Step: i, Entry: *done.entry, Replace: true})
		} else {
			a.learned = append(a.learned, lock.Change{Scenario: a.job.Place, Step: i, Entry: *done.entry})
		}
	}
	if len(done.fragment) > 0 && done.fragment[len(done.fragment)-1:].Checks() {
		a.proven = len(a.learned)
	}
}

// unstorable looks for a secret that reached a fragment from the page, or as loose words.
func (a *attempt) unstorable(e lock.Entry) string {
	written := strings.Join(append(slices.Concat(e.Table...), e.Step), "\n")
	encoded, _ := json.Marshal(e.Do) // a fragment always encodes
	if a.kit.Secrets.HoldsDistinct(encoded) && !a.kit.Secrets.HoldsDistinct([]byte(written)) {
		return "its lock entry would contain a secret. Refer to the element in another way."
	}
	return ""
}

// keepable returns what the lock file may learn. A scenario that is not green vouches
// only for the steps up to its last check that held, and replaces nothing.
func (a *attempt) keepable() []lock.Change {
	if !a.result.Status().Green() {
		return a.learned[:a.proven]
	}
	for i := range a.learned {
		a.learned[i].Replace = true
	}
	return a.learned
}
