package lock

// Stale is an entry with the uses whose step has left the feature.
type Stale struct {
	Line int
	Step string
	Uses []string
}

// Stale returns what a green run of the whole feature would remove. scenarios are all of the feature's.
func (f *File) Stale(scenarios []Scenario) []Stale {
	type claim struct {
		record int
		use    string
	}
	claimed := map[claim]bool{}
	for _, scenario := range scenarios {
		for step := range scenario.Steps {
			if at, _ := f.find(scenario, step); at >= 0 {
				claimed[claim{at, useOf(f.records[at].Entry, scenario, step)}] = true
			}
		}
	}
	var stale []Stale
	for at, r := range f.records {
		entry := Stale{Line: r.line, Step: r.Step}
		for _, use := range r.uses {
			if !claimed[claim{at, use}] {
				entry.Uses = append(entry.Uses, use)
			}
		}
		if len(entry.Uses) > 0 || len(r.uses) == 0 {
			stale = append(stale, entry)
		}
	}
	return stale
}

// With returns the file as it would be after some changes, and writes nothing.
func (f *File) With(scenarios []Scenario, changes []Change) *File {
	return newFile(f.Path, f.merge(scenarios, changes, false))
}
