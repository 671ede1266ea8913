package lock

import (
	"cmp"
	"strconv"
)

// item is one of a file's list: a heading, or else an entry with the names of its uses.
type item struct {
	heading  *heading
	entry    Entry
	in       []string
	line     int
	comments []comment
}

// recordsOf puts each use under its scenario's heading, which it names by the mark or, in older
// files and by hand, by the name. The records of a heading come together.
func recordsOf(items []item) []record {
	type key struct {
		runner     Runner
		markOrName string
	}
	headings := map[key]*heading{}
	for _, it := range those(items, func(it item) bool { return it.heading != nil }) {
		h := it.heading
		if !validMark.MatchString(h.Mark) {
			h.Mark = ""
		}
		// A merge can leave a heading twice.
		h = cmp.Or(headings[key{h.Runner, h.mark()}], h)
		headings[key{h.Runner, h.mark()}], h.comments = h, append(h.comments, it.comments...)
		name := key{h.Runner, it.heading.Name}
		headings[name] = cmp.Or(headings[name], h)
	}
	var order []*heading
	under := map[*heading][]record{}
	add := func(it item, u use) {
		if under[u.heading] == nil {
			order = append(order, u.heading)
		}
		under[u.heading] = append(under[u.heading], record{it.entry, u, it.line, it.comments})
	}
	for _, it := range items {
		if it.heading == nil && len(it.in) == 0 {
			add(it, use{})
		}
		for _, written := range it.in {
			name, nth := parseUse(written)
			k := key{it.entry.Runner, name}
			if headings[k] == nil {
				headings[k] = &heading{Name: name, Runner: k.runner}
			}
			add(it, use{headings[k], nth})
		}
	}
	var records []record
	for _, h := range order {
		records = append(records, under[h]...)
	}
	return records
}

func parseUse(written string) (scenario string, nth int) {
	found := occurrence.FindStringSubmatch(written)
	if found == nil {
		return written, 1
	}
	nth, _ = strconv.Atoi(found[1]) // one that is too large fits no step
	return written[:len(written)-len(found[0])], nth
}
