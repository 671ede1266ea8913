package lock

import (
	"fmt"
	"slices"
)

// Change gives one use of a step an entry.
type Change struct {
	Scenario, Step int // indexes into the feature's scenarios and their steps
	Entry          Entry
	// Replace allows it to take the place of an entry that the use has already.
	Replace bool
}

// merge lists the entries in the order of the feature, whatever order the changes came in. So two
// branches change the same place of the file only if they change the same place of the feature.
func (f *File) merge(scenarios []Scenario, changes []Change, prune bool) (merged []record) {
	f = f.For(scenarios)
	changed := map[[2]int]Change{}
	for _, c := range changes {
		changed[[2]int{c.Scenario, c.Step}] = c
	}
	placed := f.claimed(scenarios)
	keepUnclaimed := func(old, now *heading) {
		for _, at := range f.under[old] {
			if r := f.records[at]; !prune && !placed[at] {
				r.heading, placed[at] = now, true
				merged = append(merged, r)
			}
		}
	}
	marks := marker{}
	for i, scenario := range scenarios {
		owned := f.owned[scenario.Key]
		now := &heading{Name: scenario.Key, Runner: f.runner, Sum: scenario.sum()}
		if len(owned) > 0 {
			now.Mark, now.comments = owned[0].Mark, owned[0].comments
		}
		marks.give(now)
		for step := range scenario.Steps {
			var r record
			at, _ := f.find(scenario, step)
			if at >= 0 {
				r = f.records[at]
			}
			if c, ok := changed[[2]int{i, step}]; ok && (at < 0 || c.Replace) {
				r.Entry = c.Entry
			} else if at < 0 {
				continue
			}
			r.use = use{now, nthFit(r.Entry, scenario, step)}
			merged = append(merged, r)
		}
		if len(owned) == 1 {
			keepUnclaimed(owned[0], now)
		}
	}
	for _, old := range f.headings {
		left := *old
		marks.give(&left)
		keepUnclaimed(old, &left)
	}
	keepUnclaimed(nil, nil)
	return merged
}

// claimed tells the records that some step of the scenarios has.
func (f *File) claimed(scenarios []Scenario) map[int]bool {
	claimed := map[int]bool{}
	for _, scenario := range scenarios {
		for step := range scenario.Steps {
			if at, _ := f.find(scenario, step); at >= 0 {
				claimed[at] = true
			}
		}
	}
	return claimed
}

// sameUses ignores order and layout, so that a run with nothing new leaves the file as a person has written it.
func sameUses(old, merged []record) bool {
	summed := slices.ContainsFunc(old, func(r record) bool { return r.heading != nil && r.Sum != "" })
	flat := func(records []record) (lines []string) {
		for _, r := range those(records, func(r record) bool { return r.heading != nil }) {
			line := fmt.Sprintln(r.Step, r.body(), r.use)
			if summed {
				line += r.Sum
			}
			lines = append(lines, line)
		}
		slices.Sort(lines)
		return slices.Compact(lines)
	}
	return slices.Equal(flat(old), flat(merged))
}
