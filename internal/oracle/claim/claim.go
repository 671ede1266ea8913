// Package claim makes claims about a world and words them. Their truth comes from the world
// alone, through code that shares nothing with rote's parser or evaluator.
package claim

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

// Truth is what any tester would say of a sentence.
type Truth int

// The truths.
const (
	Arguable Truth = iota // testers could disagree, so no verdict is wrong
	True
	False
)

func (t Truth) String() string { return [...]string{"arguable", "true", "false"}[t] }

// verdict is the truth of a claim and of its denial.
type verdict struct{ claim, denial Truth }

var (
	yes  = verdict{True, False}
	no   = verdict{False, True}
	moot = verdict{}
	// unfounded is for a claim about what is not there, whose denial is not plainly true either.
	unfounded = verdict{False, Arguable}
	// unrefuted is for what is so, but not on show.
	unrefuted = verdict{Arguable, False}
)

func is(so bool) verdict {
	if so {
		return yes
	}
	return no
}

// reach says which side of a claim can be proved only from all the records.
type reach int

const (
	local reach = iota
	denialSweeps
	bothSweep
)

// Claim is a statement about a world.
type Claim struct {
	Kind string
	// Actions are steps that come before the check.
	Actions []string

	holds func(w *world.World) verdict
	reach reach
	// templates word the claim, with args in their holes. wording.go has their notation.
	templates []string
	args      []any
	table     [][]string
}

// Sentence is one wording of a claim, or of its denial.
type Sentence struct {
	*Claim
	Denied bool
	Text   string
	Table  [][]string
}

// TruthIn returns the truth of a sentence in a world, which may be another than it was made for.
func (s Sentence) TruthIn(w *world.World) Truth {
	if w.Dialog.Open && !strings.HasPrefix(s.Kind, "dialog") {
		// Whether one sees what is behind a modal dialog is a matter of taste.
		return Arguable
	}
	if s.Denied {
		return s.holds(w).denial
	}
	return s.holds(w).claim
}

// UndecidableIn reports whether the truth rests on rows that are not drawn.
func (s Sentence) UndecidableIn(w *world.World) bool {
	if !w.Layout.Windowed {
		return false
	}
	drawn := *w
	drawn.Records.Rows = w.Drawn()
	return s.reach == bothSweep || s.reach == denialSweeps && s.Denied || s.TruthIn(&drawn) != s.TruthIn(w)
}

// maker makes claims about one world.
type maker struct {
	world.Dice
	*world.World
}

// kind makes a claim, or nil where the world gives no ground for one.
type kind struct {
	name  string
	build func(m maker) *Claim
}

// kinds are all the kinds of claim. To teach the oracle one, write its function and list it in its file.
var kinds = slices.Concat(textKinds, thingKinds, formKinds, recordKinds, collectionKinds, factKinds, listKinds, noticeKinds, actionKinds, pronounKinds, quirkKinds, widgetKinds())

// Kinds returns the names of the kinds of claim.
func Kinds() (names []string) {
	for _, k := range kinds {
		names = append(names, k.name)
	}
	return names
}

// About returns claims of every kind about a world, about half of them true. Each comes as a
// group of sentences: one wording, and perhaps another, and perhaps a denial.
func About(w *world.World) (groups [][]Sentence) {
	for _, k := range kinds {
		m := maker{world.NewDice(w.Seed, k.name), w}
		for range m.turnsOf(k) {
			if c := m.aim(k, world.Pick(m.Dice, []Truth{True, False})); c != nil {
				groups = append(groups, m.sentences(c))
			}
		}
	}
	return groups
}

func (m maker) turnsOf(k kind) int {
	switch family, _, _ := strings.Cut(k.name, "-"); {
	case family == "dialog" && m.Dialog.Open:
		return 4
	case family == "widget", k.name == "action-neighbour", k.name == "action-clamped":
		// Few pages give ground for these.
		return 1
	case family == "dialog", family == "action":
		// A closed dialog gives little to say, and each action costs a fresh page.
		return m.IntN(3) / 2
	}
	return 1 + m.IntN(2)
}

// aim tries for a claim with the wanted truth, and else takes one with the other.
func (m maker) aim(k kind, wanted Truth) (found *Claim) {
	for range 12 {
		c := k.build(m)
		if c == nil || m.misquotes(c) {
			continue
		}
		c.Kind = k.name
		truth := Sentence{Claim: c}.TruthIn(m.World)
		if truth == wanted {
			return c
		}
		if truth != Arguable || (Sentence{Claim: c, Denied: true}).TruthIn(m.World) != Arguable {
			found = c
		}
	}
	return found
}

func (m maker) sentences(c *Claim) []Sentence {
	first, _ := m.word(c, false)
	all := []Sentence{first}
	if other, _ := m.word(c, false); other.Text != first.Text && c.Actions == nil && m.OneIn(4) {
		all = append(all, other)
	}
	if denial, worded := m.word(c, true); worded && c.Actions == nil && !m.OneIn(3) {
		all = append(all, denial)
	}
	return all
}

func (m maker) pick(from ...[]string) string { return world.Pick(m.Dice, slices.Concat(from...)) }

// find returns the first of some things that has a name.
func find[T any](things []T, nameOf func(T) string, name string) (thing T, found bool) {
	if at := slices.IndexFunc(things, func(t T) bool { return nameOf(t) == name }); at >= 0 {
		return things[at], true
	}
	return thing, false
}
