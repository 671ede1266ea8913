package guard

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/page/likeness"
)

// move is a locator that a repair has replaced.
type move struct {
	Move
	old, now *node
	as       use
}

// whyNot judges a move. as holds the uses of all places where the same move is made.
func (g *Guard) whyNot(m move, as use) string {
	old, now := locatorOf(m.old, m.as), locatorOf(m.now, m.as)
	for _, cause := range []string{whyWider(old, now), g.whyOtherClaim(old, now, as), g.whyNotStale(old), g.whyStillThere(old, now)} {
		if cause != "" {
			return cause
		}
	}
	return ""
}

func whyWider(old, now locator) string {
	if !same(old.base, now.base) {
		return "looks for the element in another place"
	}
	if wide, added := lacking(now.widenings, old.widenings, strings.EqualFold); added {
		return "widens a locator with " + wide
	}
	if condition, lost := lacking(old.conditions, now.conditions, strings.EqualFold); lost {
		return "widens a locator by dropping " + condition
	}
	if now.exact < old.exact && len(now.words())-now.exact > len(old.words())-old.exact {
		return "widens a locator by dropping exact: true"
	}
	if _, lost := lacking(old.data, now.data, same); lost || len(old.data) != len(now.data) {
		return "changes the variables or the exclusions of a locator"
	}
	if len(now.words())+len(now.marks)+len(now.data) == 0 {
		return "widens a locator until it names nothing"
	}
	return ""
}

var numbers = regexp.MustCompile(`\d+`)

// whyOtherClaim refuses a move after which the test would say something else about the app.
func (g *Guard) whyOtherClaim(old, now locator, as use) string {
	kept := old.words()
	if as&acted != 0 {
		kept = old.scope
	}
	if words, lost := lacking(kept, now.words(), func(a, b string) bool { return a == b }); lost {
		return fmt.Sprintf("changes %q in a locator, which is what the test expects to find", words)
	}
	was, is := strings.Join(old.target, " "), strings.Join(now.target, " ")
	if as&acted != 0 && was != is && (was != "" && !slices.Equal(numbers.FindAllString(was, -1), numbers.FindAllString(is, -1)) || is != "" && was != "" && likeness.Opposes(was, is)) {
		return fmt.Sprintf("acts on %q in place of %q, which means something else", is, was)
	}
	if as&valued != 0 && g.goesByExpected(old, now) {
		return "picks an element by the text that it is expected to have"
	}
	if as&(acted|around|valued) != 0 {
		return ""
	}
	if as&present == 0 {
		return "moves a locator that would pass by matching nothing. Move it where it is acted on or has its value checked first"
	}
	// With no value to compare, the locator is all that the assertion says.
	for _, mark := range old.marks {
		if !slices.Contains(now.marks, mark) {
			return fmt.Sprintf("drops %q from a locator whose assertion could hold of any other element", mark)
		}
	}
	return ""
}

func (g *Guard) goesByExpected(old, now locator) bool {
	return slices.ContainsFunc(now.words(), func(words string) bool {
		if slices.Contains(old.words(), words) {
			return false
		}
		letters := lettersOf(words)
		return numbers.MatchString(words) || slices.Contains(now.target, words) && (now.byText || slices.ContainsFunc(g.values, func(value string) bool {
			return strings.Contains(value, letters) || strings.Contains(letters, value)
		}))
	})
}

// judge returns the objections to all of a repair's moves.
func (g *Guard) judge(moves []move) (objections []Objection) {
	for _, m := range moves {
		as := m.as
		for _, twin := range moves {
			if same(twin.old, m.old) && same(twin.now, m.now) {
				as |= twin.as
			}
		}
		if cause := g.whyNot(m, as); cause != "" {
			objections = append(objections, Objection{m.Path, m.Line, cause, m.Was, m.Now})
		}
	}
	return objections
}

// leftBehind finds the negative assertions that still have a locator which has been moved elsewhere. They can no longer fail.
func (g *Guard) leftBehind(moves []move) (objections []Objection) {
	for _, script := range g.scripts {
		for n := range within(script.tree) {
			if g.uses.byNode[n]&absent == 0 || n.Type == "StringLiteral" || slices.ContainsFunc(moves, func(m move) bool { return contains(n, func(in *node) bool { return in == m.old }) }) {
				continue
			}
			if slices.ContainsFunc(moves, func(m move) bool { return same(m.old, n) }) {
				objections = append(objections, Objection{Path: script.Path, Line: n.Line, Was: script.quote(n),
					Cause: "leaves a stale locator in a negative assertion, which then cannot fail. Move it as elsewhere"})
			}
		}
	}
	return objections
}
