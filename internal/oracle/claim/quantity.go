package claim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

// bound is a test of a count, such as "at least 3". opposite words its denial.
type bound struct {
	words, opposite string
	n               int
	admits          func(count int) bool
}

// boundNear returns a bound that a count only just meets, or only just misses.
func (m maker) boundNear(count int) bound {
	n := max(count+m.IntN(3)-1, 1)
	return world.Pick(m.Dice, []bound{
		{"", "", n, func(c int) bool { return c == n }},
		{"exactly ", "", n, func(c int) bool { return c == n }},
		{"at least ", "fewer than ", n, func(c int) bool { return c >= n }},
		{"more than ", "at most ", n, func(c int) bool { return c > n }},
		{"at most ", "more than ", n, func(c int) bool { return c <= n }},
	})
}

func (b bound) of(noun string) string { return b.words + counted(b.n, noun) }

// quantified is a claim of how many things of a kind are in some state.
type quantified struct {
	// scope follows the noun. one and many are the predicate, for a singular and a plural subject.
	noun, scope, one, many string
	// count returns how many are in the state, how many there are, and whether that is beyond argument.
	count func(w *world.World) (so, all int, sure bool)
}

func (m maker) quantify(q quantified) *Claim {
	single, several := q.noun+q.scope+" "+q.one, plural(q.noun)+q.scope+" "+q.many
	some := []string{withArticle(single), "at least one " + single}
	none := []string{"no " + single, "no " + several, "none of the " + several}
	c := &Claim{}
	var admits func(so, all int) bool
	switch m.IntN(5) {
	case 0:
		c.templates = []string{"(every|each) " + single, "all (|the )" + several, "!not every " + single}
		admits = func(so, all int) bool { return so == all }
	case 1:
		c.templates, admits = slices.Concat(none, []string{"!" + some[1]}), func(so, _ int) bool { return so == 0 }
	case 2:
		c.templates, admits = slices.Concat(some, []string{"!" + none[0]}), func(so, _ int) bool { return so > 0 }
	default:
		so, _, _ := q.count(m.World)
		b, rest := m.boundNear(so), several
		if b.n == 1 {
			rest = single
		}
		c.templates = []string{fmt.Sprint(b.words, b.n, " ", rest), onlyIf(b.opposite != "", fmt.Sprint("!", b.opposite, b.n, " ", rest))}
		admits = func(so, _ int) bool { return b.admits(so) }
	}
	c.holds = func(w *world.World) verdict {
		so, all, sure := q.count(w)
		if !sure || all == 0 {
			return moot
		}
		return is(admits(so, all))
	}
	return c
}

// comparison is a test of a quantity, in words that follow "is".
type comparison struct {
	words  string
	admits func(n float64) bool
}

// comparisonNear keeps its limits off the value itself, where "between" could be read in two ways.
func (m maker) comparisonNear(v world.Value, money bool) comparison {
	size := int(max(v.Number, -v.Number))
	low := world.Pick(m.Dice, []int{0, size / 2, size - 1, size + 1, size * 2})
	high := low + 2 + m.IntN(size+2)
	sign := onlyIf(money && m.OneIn(2), "$")
	exact := world.Pick(m.Dice, []float64{v.Number, v.Number, -v.Number, v.Number + 1, float64(size)})
	if !money {
		exact = max(exact, -exact)
	}
	written := strings.TrimSuffix(fmt.Sprintf("%s%.2f", onlyIf(exact >= 0, sign), exact), ".00")
	if float64(high) == v.Number {
		high++
	}
	if float64(low) == v.Number {
		low--
	}
	from, to := float64(low), float64(high)
	return world.Pick(m.Dice, []comparison{
		{written, func(n float64) bool { return n-exact < .001 && exact-n < .001 }},
		{m.fill("(greater than|more than|above|over) {0}{1}", sign, low), func(n float64) bool { return n > from }},
		{m.fill("(less than|below|under) {0}{1}", sign, low), func(n float64) bool { return n < from }},
		{m.fill("at least {0}{1}", sign, low), func(n float64) bool { return n >= from }},
		{m.fill("at most {0}{1}", sign, low), func(n float64) bool { return n <= from }},
		{m.fill("between {0}{1} and {0}{2}", sign, low, high), func(n float64) bool { return from <= n && n <= to }},
	})
}
