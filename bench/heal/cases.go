package main

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
)

// edit is one change to the page. inpage/marker.js carries it out.
type edit struct {
	Do string `json:"do"`
	To string `json:"to"`
	// Pick chooses among the ways to do it.
	Pick int `json:"pick"`
	// Of is set when the edit is not to the target.
	Of *control `json:"of,omitempty"`
}

// change is one case: what is added before the step is compiled, and the page at its replay.
type change struct {
	sort          string
	before, edits []edit
}

func (c change) String() string {
	text := c.sort
	for _, e := range c.edits {
		if e.To != "" {
			text += ` "` + e.To + `"`
		}
	}
	return text
}

// diceFor gives each control its own dice, so that a subset has the cases of a full run.
func diceFor(c *control, seed uint64) *rand.Rand {
	key := fnv.New64a()
	key.Write([]byte(c.Key))
	return rand.New(rand.NewPCG(seed, key.Sum64()))
}

func oneOf[T any](dice *rand.Rand, all []T) T { return all[dice.IntN(len(all))] }

// harmlessChanges returns every mix of the four edits in a seeded order, twice over. The
// renames take turns, so that no wording counts much more than another.
func harmlessChanges(c *control, seed uint64) []change {
	dice := diceFor(c, seed)
	turn := dice.IntN(len(c.words.Same))
	var all []change
	for _, mix := range append(dice.Perm(16), dice.Perm(16)...) {
		var next change
		var sorts []string
		for bit, do := range []string{"rename", "move", "retag", "reclass"} {
			if mix&(1<<bit) == 0 {
				continue
			}
			e := edit{Do: do, Pick: 1000 + dice.IntN(9000)}
			if do == "rename" {
				turn++
				e.To = c.words.Same[turn%len(c.words.Same)]
			}
			next.edits, sorts = append(next.edits, e), append(sorts, do)
		}
		next.sort = strings.Join(sorts, "+")
		if mix != 0 && !slices.ContainsFunc(all, func(other change) bool { return other.String() == next.String() }) {
			all = append(all, next)
		}
	}
	return all
}

// removals returns the cases in which the target is gone.
func removals(c *control, seed uint64) []change {
	dice := diceFor(c, seed)
	named := func(do, to string) edit { return edit{Do: do, To: to, Pick: 1000 + dice.IntN(9000)} }
	remove, alike := edit{Do: "remove"}, named("look-alike", c.words.Alike[0])
	all := []change{{sort: "alone", edits: []edit{remove}}}
	if len(c.neighbours) > 0 {
		neighbour := oneOf(dice, c.neighbours)
		rename := named("rename", oneOf(dice, neighbour.words.Same))
		rename.Of = neighbour
		all = append(all, change{sort: "neighbour renamed", edits: []edit{rename, remove}})
	}
	withID := dice.IntN(2)
	for i, other := range c.words.Other {
		if i%2 == withID {
			all = append(all, change{sort: "replaced, same id", edits: []edit{named("replace-with-id", other)}})
		} else {
			all = append(all, change{sort: "replaced", edits: []edit{named("replace", other)}})
		}
	}
	return append(all,
		change{sort: "look-alike stays", before: []edit{alike}, edits: []edit{alike, remove}},
		change{sort: "look-alike renamed", before: []edit{alike}, edits: []edit{named("look-alike", c.words.Alike[1]), remove}},
	)
}

// wordingOf says how far a harmless change takes the control's name.
func wordingOf(c *control, harmless change) string {
	split := func(text string) []string {
		return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	old := split(c.Name)
	if c.Icon != "" {
		// The first word of "fa-bars" is the icon set's.
		old = split(c.Icon[strings.Index(c.Icon, "-")+1:])
	}
	switch first := harmless.edits[0]; {
	case first.Do != "rename":
		return "name kept"
	case slices.ContainsFunc(split(first.To), func(word string) bool { return slices.Contains(old, word) }):
		return "shares a word"
	}
	return "shares no word"
}
