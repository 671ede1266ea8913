package claim

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

var listKinds = []kind{{"list-count", listCount}, {"list-empty", listEmpty}, {"list-exactly", listExactly}, {"list-order", listOrder}}

func listIn(w *world.World, title string) (world.List, bool) {
	return find(w.Lists, func(l world.List) string { return l.Title }, title)
}

func ofList(title string, judge func(items []string) verdict) func(w *world.World) verdict {
	return func(w *world.World) verdict {
		if l, found := listIn(w, title); found {
			return judge(l.Items)
		}
		return unfounded
	}
}

// ofAbsence is for a claim that an empty list meets. It may be said of a list that is gone too.
func ofAbsence(title string, admits func(count int) bool) func(w *world.World) verdict {
	judge := ofList(title, func(items []string) verdict { return is(admits(len(items))) })
	return func(w *world.World) verdict {
		if _, found := listIn(w, title); !found && admits(0) {
			return unrefuted
		}
		return judge(w)
	}
}

func listCount(m maker) *Claim {
	l := world.Pick(m.Dice, m.Lists)
	b := m.boundNear(len(l.Items))
	return &Claim{
		holds: ofAbsence(l.Title, b.admits), args: []any{l.Title, b.of("item")},
		templates: []string{`the ("{0}"|{0}) list <has> {1}`, `<=see> {1} in the "{0}" list`, `the "{0}" list (contains|shows) {1}`, `there should be {1} in the {0} list`},
	}
}

func listEmpty(m maker) *Claim {
	title := world.Pick(m.Dice, m.Lists).Title
	return &Claim{
		holds: ofAbsence(title, func(count int) bool { return count == 0 }), args: []any{title},
		templates: []string{`the ("{0}"|{0}) list <is> empty`, `the "{0}" list <=has> no items`, `there are no items in the "{0}" list`},
	}
}

func listExactly(m maker) *Claim {
	l := m.Lists[0]
	given, at := slices.Clone(l.Items), m.IntN(len(l.Items))
	switch m.IntN(4) {
	case 0:
		given[at], _, _ = strings.Cut(given[at], " ")
	case 1:
		given = given[:max(at, 1)]
	case 2:
		given[at] = m.pick(world.Groceries)
	}
	c := &Claim{
		holds: ofList(l.Title, func(items []string) verdict {
			if !slices.Equal(items, given) && slices.Equal(slices.Sorted(slices.Values(items)), slices.Sorted(slices.Values(given))) {
				return moot
			}
			return is(slices.Equal(items, given))
		}),
		args: []any{l.Title}, templates: []string{`the "{0}" list (contains|should contain|shows) exactly( the following items|):`},
	}
	for _, item := range given {
		c.table = append(c.table, []string{item})
	}
	return c
}

func listOrder(m maker) *Claim {
	l := m.Lists[0]
	if len(l.Items) < 2 {
		return nil
	}
	given, last := slices.Clone(l.Items), len(l.Items)-1
	if at := m.IntN(last); m.OneIn(2) {
		slices.Reverse(given[at : at+2])
	}
	return &Claim{
		holds: ofList(l.Title, func(items []string) verdict {
			if len(items) > len(given) {
				return moot
			}
			return is(slices.Equal(items, given))
		}),
		args:      []any{l.Title, `"` + strings.Join(given[:last], `", "`) + `" and "` + given[last] + `"`, `"` + strings.Join(given, `" then "`) + `"`},
		templates: []string{`the "{0}" list (shows|should show|contains) {1} in (this|that) order`, `<=see> {1} in the "{0}" list in that order`, `the "{0}" list shows {2}`},
	}
}
