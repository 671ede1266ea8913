package layout

import "github.com/rote-dev/rote/internal/event"

// ByFile groups scenarios by their feature file, keeping their order.
func ByFile(scenarios []event.Scenario) [][]event.Scenario {
	var groups [][]event.Scenario
	place := map[string]int{}
	for _, scenario := range scenarios {
		i, known := place[scenario.File]
		if !known {
			i = len(groups)
			place[scenario.File], groups = i, append(groups, nil)
		}
		groups[i] = append(groups[i], scenario)
	}
	return groups
}
