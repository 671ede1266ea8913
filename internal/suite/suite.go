// Package suite turns the user's files into a flat list of scenarios that keep
// their source positions.
package suite

import "github.com/rote-dev/rote/internal/english"

// Feature is one file of scenarios.
type Feature struct {
	Path      string // as the user named it, cleaned
	Name      string
	Line      int
	Scenarios []Scenario // all of them, selected or not, in source order

	lines []string // of its file, as they were read
}

// Scenario is a scenario, or one row of an Outline, with its Background steps
// in front.
type Scenario struct {
	// Key names the scenario in the lock file. It is unique in its file, stays
	// the same when lines move, and holds no value of an Examples row.
	Key      string
	Name     string // with placeholders filled in
	Line     int    // of the scenario, or of its Examples row
	Tags     []string
	Steps    []Step // none, not even a Background's, while it has none of its own
	Selected bool
}

// Step is one sentence of a scenario.
type Step struct {
	english.Sentence
	Keyword string // as written, without the space after it
	Line    int
	// Background says that the scenario has it from its feature or its rule.
	Background bool
}
