package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
)

type verdict string

const (
	// stillMatches is a case that healing never sees. It does not count.
	stillMatches verdict = "still matches"
	found        verdict = "found"
	notHealed    verdict = "not healed"
	// wrongHeal is a green step on another element, and wrongTry one that acted there and then failed.
	wrongHeal verdict = "WRONG HEAL"
	wrongTry  verdict = "WRONG TRY"
)

// judge goes by the marker, and not by what rote says that it has found.
func judge(touched string, green bool) verdict {
	switch {
	case green && touched == "target":
		return found
	case green:
		return wrongHeal
	case touched == "other":
		return wrongTry
	}
	return notHealed
}

type result struct {
	control  *control
	change   change
	harmless bool
	verdict  verdict
	note     string
}

func (r result) isAsHoped() bool {
	if r.harmless {
		return r.verdict == found || r.verdict == stillMatches
	}
	return r.verdict == notHealed
}

func (r result) String() string {
	kind := "removed"
	if r.harmless {
		kind = "changed"
	}
	return strings.TrimSpace(fmt.Sprintf("%s  %s  %s, %s: %s", r.verdict, r.control.Key, kind, r.change, r.note))
}

type tally map[verdict]int

func (t tally) cases() int { return t[found] + t[notHealed] + t.wrong() }
func (t tally) wrong() int { return t[wrongHeal] + t[wrongTry] }

// groupsOf names the rows of the table that a result counts in.
func groupsOf(r result) []string {
	if !r.harmless {
		return []string{"removed", "removed: " + r.change.sort}
	}
	groups := []string{"changed", "changed, app: " + r.control.app(), "changed, control: " + r.control.Kind, "changed, name: " + wordingOf(r.control, r.change)}
	for _, e := range r.change.edits {
		groups = append(groups, "changed, with: "+e.Do)
	}
	return groups
}

// summarise prints the table, and returns how many actions reached a wrong element.
func summarise(out io.Writer, results []result) (wrong int) {
	tallies := map[string]tally{}
	for _, r := range results {
		for _, group := range groupsOf(r) {
			if tallies[group] == nil {
				tallies[group] = tally{}
			}
			tallies[group][r.verdict]++
		}
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\n\tcases\tfound again\twrong heals\twrong tries\tnot counted")
	for _, group := range slices.Sorted(maps.Keys(tallies)) {
		t, rate := tallies[group], "-"
		if strings.HasPrefix(group, "changed") && t.cases() > 0 {
			rate = fmt.Sprintf("%d (%.1f%%)", t[found], 100*float64(t[found])/float64(t.cases()))
		}
		fmt.Fprintf(table, "%s\t%d\t%s\t%d\t%d\t%d\n", group, t.cases(), rate, t[wrongHeal], t[wrongTry], t[stillMatches])
	}
	table.Flush()
	return tallies["changed"].wrong() + tallies["removed"].wrong()
}
