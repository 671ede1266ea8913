package lock

import (
	"regexp"
	"slices"
)

// For returns the file as it stands to all the scenarios of its feature. Each then has its entries
// even if it was renamed, or is an Examples row that has moved.
func (f *File) For(scenarios []Scenario) *File {
	matched := *f
	matched.owned = map[string][]*heading{}
	free := slices.Clone(f.headings)
	sums := make([]string, len(scenarios))
	for i, s := range scenarios {
		sums[i] = s.sum()
	}
	for _, sameName := range []bool{true, false} {
		var taken []*heading
		for i, s := range scenarios {
			if matched.owned[s.Key] == nil {
				matched.owned[s.Key] = those(free, func(h *heading) bool { return h.Sum == sums[i] && (!sameName || h.Name == s.Key) })
				taken = append(taken, matched.owned[s.Key]...)
			}
		}
		free = those(free, func(h *heading) bool { return !slices.Contains(taken, h) })
	}
	// With no sum to go by, a name that is still in the feature keeps its entries from all but its fellow rows.
	inUse := map[string]bool{}
	for _, s := range scenarios {
		inUse[s.Key] = matched.owned[s.Key] == nil
	}
	for _, s := range scenarios {
		if matched.owned[s.Key] == nil {
			matched.owned[s.Key] = f.closest(s, free, inUse)
		}
	}
	return &matched
}

// closest returns the headings that a scenario may have had, when its steps have changed or the file has no sums.
func (f *File) closest(s Scenario, free []*heading, inUse map[string]bool) []*heading {
	named := func(h *heading) bool { return h.Name == s.Key }
	if own := those(free, named); len(own) == 1 && (outlineOf(s.Key) == "" || own[0].Sum == "" && f.covers(own[0], s)) {
		return own
	}
	var best []*heading
	most := 1
	for _, h := range free {
		fellowRow := outlineOf(s.Key) != "" && outlineOf(h.Name) == outlineOf(s.Key)
		if renamed := h.Sum == "" && !inUse[h.Name]; !named(h) && !fellowRow && (!renamed || !f.covers(h, s)) {
			continue
		}
		if n := f.fitting(h, s); n > most {
			best, most = []*heading{h}, n
		} else if n == most {
			best = append(best, h)
		}
	}
	own := those(best, named)
	switch {
	case len(own) > 0 && own[0].Sum == "":
		return own
	case len(own) > 0:
		return append(own, those(best, func(h *heading) bool { return !named(h) })...)
	case slices.ContainsFunc(best, func(h *heading) bool { return len(f.under[h]) == most }):
		return best
	}
	return nil
}

// fitting counts the steps of a scenario that have an entry under a heading.
func (f *File) fitting(h *heading, s Scenario) (n int) {
	for step := range s.Steps {
		if at, _ := f.findUnder(h, s, step); at >= 0 {
			n++
		}
	}
	return n
}

// covers reports whether a heading has an entry for each step of a scenario, and no other.
func (f *File) covers(h *heading, s Scenario) bool {
	return len(f.under[h]) == len(s.Steps)-s.ProjectActions && f.fitting(h, s) == len(f.under[h])
}

var rowKey = regexp.MustCompile(`^(.+) \(row \d+\)$`)

// outlineOf is empty for a scenario that is no Examples row.
func outlineOf(key string) string {
	if found := rowKey.FindStringSubmatch(key); found != nil {
		return found[1]
	}
	return ""
}

func those[T any](all []T, keep func(T) bool) (kept []T) {
	for _, one := range all {
		if keep(one) {
			kept = append(kept, one)
		}
	}
	return kept
}
