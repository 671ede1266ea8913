package run

import (
	"maps"
	"slices"

	"github.com/rote-dev/rote/internal/event"
)

// noteStubs adds an attempt's stubs to those of the run.
func (a *attempt) noteStubs() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for stub, answered := range a.player.Stubs() {
		a.stubs[stub] = a.stubs[stub] || answered
	}
}

// warnOfIdleStubs is for those that scenarios share. Only a whole green run shows that none needs one.
func (r *runner) warnOfIdleStubs() {
	if r.filtered || slices.ContainsFunc(r.results, func(s event.Scenario) bool { return !s.Status().Green() }) {
		return
	}
	for _, stub := range slices.Sorted(maps.Keys(r.stubs)) {
		if !r.stubs[stub] {
			r.emit(event.Notice{Warning: true, Text: "No request has met the stub that is to " + stub + ". Mend its method or its address, or remove it."})
		}
	}
}
