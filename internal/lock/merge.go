package lock

import "slices"

// Change pins one use of a step to an entry.
type Change struct {
	Scenario, Step int // indexes into the feature's scenarios and their steps
	Entry          Entry
	// Replace allows it to take the place of an entry that the use has already.
	Replace bool
}

// merge lists entries in the order of their first use, whatever order the changes came in.
func (f *File) merge(scenarios []Scenario, changes []Change, prune bool) []record {
	changed := map[[2]int]Change{}
	for _, c := range changes {
		changed[[2]int{c.Scenario, c.Step}] = c
	}
	var merged records
	type claim struct {
		record int
		use    string
	}
	claimed := map[claim]bool{}
	for i, scenario := range scenarios {
		for step := range scenario.Steps {
			at, _ := f.find(scenario, step)
			if at >= 0 {
				claimed[claim{at, useOf(f.records[at].Entry, scenario, step)}] = true
			}
			if c, ok := changed[[2]int{i, step}]; ok && (at < 0 || c.Replace) {
				merged.add(c.Entry, useOf(c.Entry, scenario, step))
			} else if at >= 0 {
				merged.add(f.records[at].Entry, useOf(f.records[at].Entry, scenario, step))
			}
		}
	}
	for at, r := range f.records {
		for _, use := range r.uses {
			if !prune && !claimed[claim{at, use}] {
				merged.add(r.Entry, use)
			}
		}
	}
	return merged.list
}

// records stores equal entries once.
type records struct {
	list  []record
	index map[string]int
}

func (r *records) add(e Entry, use string) {
	key := e.Step + "\n" + e.body()
	at, ok := r.index[key]
	if !ok {
		if r.index == nil {
			r.index = map[string]int{}
		}
		at, r.index[key] = len(r.list), len(r.list)
		r.list = append(r.list, record{Entry: e})
	}
	if !slices.Contains(r.list[at].uses, use) {
		r.list[at].uses = append(r.list[at].uses, use)
	}
}

// sameUses ignores order and layout, so that a run with nothing new keeps a person's comments.
func sameUses(a, b []record) bool {
	flat := func(records []record) []string {
		var lines []string
		for _, r := range records {
			body := r.body()
			for _, use := range r.uses {
				lines = append(lines, r.Step+"\n"+body+use)
			}
		}
		slices.Sort(lines)
		return slices.Compact(lines)
	}
	return slices.Equal(flat(a), flat(b))
}
