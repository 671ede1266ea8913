package replay

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/browser"
)

// readAll reads every match. With none, it makes sure that there was somewhere to look.
func (p *Player) readAll(ctx context.Context, t *action.Target) ([]browser.Match, error) {
	reading, err := p.read(ctx, browser.Query{Target: t, Want: browser.WantText, Detail: action.AmongNow})
	if err != nil || len(reading.Matches) > 0 {
		return reading.Matches, err
	}
	if reading.Scopes == 0 && t.Role == action.RoleItem && t.Within != nil &&
		p.judgeState(ctx, &action.State{Target: t.Within, Is: "empty"}) == nil {
		return nil, nil
	}
	return nil, p.confirmAbsence(ctx, t, reading.Scopes, false)
}

func texts(matches []browser.Match) []string {
	out := make([]string, len(matches))
	for i, m := range matches {
		out[i] = *cmp.Or(m.Plain, &m.Text)
		if strings.TrimSpace(out[i]) == "" {
			out[i] = m.Text
		}
	}
	return out
}

func (p *Player) judgeCount(ctx context.Context, c *action.Count) error {
	matches, err := p.readAll(ctx, c.Target)
	if err != nil || c.MetBy(float64(len(matches))) != c.Not {
		return err
	}
	seen := fmt.Sprint(len(matches))
	if len(matches) > 0 {
		seen += ": " + quoteAll(texts(matches))
	}
	expected := when(c.Not, "not ") + c.Bound()
	if c.Not && c.Is == action.AtLeast && c.Number == "1" {
		expected = "none"
	}
	return untrue(sentence("the count of %s is %d", c.Target, len(matches)), expected, seen)
}

func (p *Player) judgeList(ctx context.Context, c *action.List) error {
	matches, err := p.readAll(ctx, c.Target)
	if err != nil {
		return err
	}
	fits := func(item, value int) bool {
		return slices.ContainsFunc(textsOf(matches[item]), action.Expectation{Match: cmp.Or(c.Match, action.Is), Value: c.Values[value]}.MetBy)
	}
	var met bool
	switch c.Test {
	case action.ListAscending, action.ListDescending:
		if met, err = isSorted(texts(matches), c.Test == action.ListDescending); err != nil {
			return err
		}
	case action.ListAll:
		met = len(matches) > 0 && every(len(matches), func(item int) bool { return fits(item, 0) })
	case action.ListOnly:
		met = every(len(matches), func(item int) bool { return some(len(c.Values), func(value int) bool { return fits(item, value) }) }) &&
			every(len(c.Values), func(value int) bool { return some(len(matches), func(item int) bool { return fits(item, value) }) })
	default:
		met = holdsAll(len(matches), len(c.Values), fits, c.Test == action.ListEquals, c.Not)
	}
	if met != c.Not {
		return nil
	}
	return untrue(sentence("the texts of %s are not as expected", c.Target), c.Expected(), quoteAll(texts(matches)))
}

func every(n int, test func(int) bool) bool { return !some(n, func(i int) bool { return !test(i) }) }

func some(n int, test func(int) bool) bool {
	for i := range n {
		if test(i) {
			return true
		}
	}
	return false
}

// holdsAll reports whether each wanted thing has an item of its own: all items in
// order if exactly, or else any. For a negated check one pair is enough to fail it.
func holdsAll(items, wanted int, fits func(item, wanted int) bool, exactly, negated bool) bool {
	if exactly {
		return items == wanted && every(items, func(i int) bool { return fits(i, i) })
	}
	if negated {
		return some(wanted, func(w int) bool { return some(items, func(item int) bool { return fits(item, w) }) })
	}
	owner := map[int]int{}
	var assign func(w int, tried map[int]bool) bool
	assign = func(w int, tried map[int]bool) bool {
		return some(items, func(item int) bool {
			if tried[item] || !fits(item, w) {
				return false
			}
			tried[item] = true
			other, taken := owner[item]
			if taken && !assign(other, tried) {
				return false
			}
			owner[item] = w
			return true
		})
	}
	return every(wanted, func(w int) bool { return assign(w, map[int]bool{}) })
}

var (
	// yearLast finds dates whose order depends on which of the first two numbers is the month.
	yearLast = regexp.MustCompile(`^\s*(\d{1,2}[./-]\d{1,2}[./-]\d{2,4}|(\d{1,2} )?\p{L}{3,9}\.? (\d{1,2},? )?\d{4})\b`)
	amount   = regexp.MustCompile(`^[^\p{L}\d]*\d[\d.,]*[^\d]{0,8}$`)
)

func isSorted(items []string, descending bool) (bool, error) {
	if len(items) < 2 {
		return false, untrue("There are fewer than two items, so their order shows nothing.", "two items or more", quoteAll(items))
	}
	if every(len(items), func(i int) bool { return yearLast.MatchString(items[i]) }) {
		return false, unclear("The items are dates in a form whose order rote cannot be sure of.", "checking the first row's text")
	}
	numeric := every(len(items), func(i int) bool {
		return amount.MatchString(strings.TrimSpace(items[i])) && len(words.Numbers(items[i])) == 1
	})
	return slices.IsSortedFunc(items, func(a, b string) int {
		if descending {
			a, b = b, a
		}
		if numeric {
			return cmp.Compare(words.Numbers(a)[0], words.Numbers(b)[0])
		}
		return words.Compare(a, b)
	}), nil
}

func (p *Player) judgeTable(ctx context.Context, c *action.Table) error {
	m, err := p.readOne(ctx, browser.Query{Target: c.Target, Want: browser.WantTable})
	if err != nil {
		return err
	}
	head, rows, wanted := m.Rows[0], m.Rows[1:], c.Rows[1:]
	var columns []int
	for _, name := range c.Rows[0] {
		at := slices.IndexFunc(head, func(own string) bool { return words.Label(own) == words.Label(string(name)) })
		if at < 0 {
			stop := untrue(sentence("%s has no column %s", the(c.Target), name.Quote()), name.Quote(), quoteAll(head))
			stop.Try = "a first row that names the table's columns"
			return stop
		}
		columns = append(columns, at)
	}
	seen := make([][]string, len(rows))
	for i, row := range rows {
		for _, at := range columns {
			seen[i] = append(seen[i], append(row, make([]string, len(head))...)[at])
		}
	}
	fits := func(row, w int) bool {
		return every(len(columns), func(i int) bool { return words.Equal(seen[row][i], string(wanted[w][i])) })
	}
	if holdsAll(len(rows), len(wanted), fits, c.Exactly, c.Not) != c.Not {
		return nil
	}
	return untrue(sentence("the rows of %s are not as expected", the(c.Target)),
		when(c.Not, "none of ")+when(c.Exactly, "exactly ")+quoteRows(wanted), quoteRows(seen))
}

func quoteRows[S ~string](rows [][]S) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		for j, cell := range row {
			lines[i] += when(j > 0, " | ") + string(cell)
		}
	}
	return quoteAll(lines)
}
