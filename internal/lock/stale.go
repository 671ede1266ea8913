package lock

import "slices"

// Stale is an entry with the uses whose step has left the feature.
type Stale struct {
	Line int
	Step string
	Uses []string
}

// Stale returns what a green run of the whole feature would remove. scenarios are all of the feature's.
func (f *File) Stale(scenarios []Scenario) (stale []Stale) {
	claimed := f.For(scenarios).claimed(scenarios)
	for at, r := range f.records {
		if claimed[at] {
			continue
		}
		i := slices.IndexFunc(stale, func(s Stale) bool { return s.Line == r.line && s.Step == r.Step })
		if i < 0 {
			i, stale = len(stale), append(stale, Stale{Line: r.line, Step: r.Step})
		}
		if r.heading != nil {
			stale[i].Uses = append(stale[i].Uses, r.String())
		}
	}
	return stale
}

// With returns the file as it would be after some changes, and writes nothing.
func (f *File) With(scenarios []Scenario, changes []Change) *File {
	return newFile(f.Path, f.runner, f.merge(scenarios, changes, false)).For(scenarios)
}
