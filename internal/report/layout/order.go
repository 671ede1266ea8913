package layout

import (
	"slices"

	"github.com/rote-dev/rote/internal/event"
)

// Statuses lists the statuses, the worst first.
var Statuses = []event.Status{event.Failed, event.Blocked, event.Flaky, event.Healed, event.Passed, event.Skipped}

// WorstFirst returns the scenarios by status, and otherwise in their order.
func WorstFirst(scenarios []event.Scenario) []event.Scenario {
	return slices.SortedStableFunc(slices.Values(scenarios), func(a, b event.Scenario) int {
		return slices.Index(Statuses, a.Status()) - slices.Index(Statuses, b.Status())
	})
}
