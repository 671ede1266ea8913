package meaning

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/meaning/words"
)

// Renaming says why a check that has looked at a thing of one name may not look at one of another.
type Renaming func(old, now string) error

// keepsNames is for two checks that expect the same. With no Renaming, the second may only say more of the same things.
func keepsNames(was, now Action, renaming Renaming) error {
	if slices.EqualFunc(Targets(was), Targets(now), narrows) {
		return nil
	}
	if renaming == nil {
		return errors.New("it would check a different element, and the missing one may be the bug")
	}
	if claim, ok := was.(*Claim); !ok || !claim.tellsThingsApart() {
		return errors.New("the check is negative or very general, so it would pass on the wrong element too")
	}
	for _, old := range namesOnlyIn(was, now) {
		for _, name := range namesOnlyIn(now, was) {
			if err := renaming(old, name); err != nil {
				return err
			}
		}
	}
	return nil
}

// narrows reports whether a query has at most gained a noun, a place, a position or quotes.
func narrows(was, now *Query) bool {
	if was == nil || now == nil {
		return was == nil
	}
	return slices.ContainsFunc(was.Readings(), func(q *Query) bool {
		inPlace := q.Within == nil
		for place := now.Within; place != nil && !inPlace; place = place.Within {
			inPlace = narrows(q.Within, place)
		}
		return inPlace && narrows(q.Near, now.Near) && (q.Nth == 0 || q.Nth == now.Nth) && q.Touched == now.Touched &&
			isCalledAlike(q, now) && sameStored(described(q), described(now))
	})
}

func isCalledAlike(was, now *Query) bool {
	switch {
	case was.Noun != "" && was.Noun != now.Noun:
		return false
	case was.Word != "" && was.Word != now.Word:
		// The app's own word may be the name: the basket is the "Basket" section.
		return was.Noun == "" && words.Equal(fmt.Sprint(was.Called, " ", was.Word), string(now.Called))
	}
	return was.Called == "" || words.Equal(string(was.Called), string(now.Called))
}

// described returns what a query says of its thing besides its name and its kind.
func described(q *Query) *Query {
	own := q.Own()
	own.Noun, own.Word, own.Called, own.Unquoted = "", "", "", false
	return own
}

// KnownAs returns the thing's name, or else the app's own word for it.
func (q *Query) KnownAs() string {
	if q.Noun != "" {
		return string(q.Title())
	}
	return string(cmp.Or(q.Title(), q.Word))
}

func namesOnlyIn(a, other Action) (names []string) {
	for _, q := range Queries(a) {
		if name := q.KnownAs(); name != "" && !slices.ContainsFunc(Queries(other), func(o *Query) bool { return words.Equal(o.KnownAs(), name) }) {
			names = append(names, name)
		}
	}
	return names
}

// tellsThingsApart is true of a positive claim that would be false of most other things on a page.
func (c *Claim) tellsThingsApart() bool {
	if f, ok := c.Sole(); ok && isUsual(f.State) {
		return f.Not != c.Not
	}
	if c.Negated() || c.Count != nil && c.Count.AllowsNone() {
		return false
	}
	return !slices.ContainsFunc(c.That, func(f Filter) bool { return !f.tellsThingsApart() })
}

// isUsual is true of the states that most things are in, so that "disabled" and "read-only" are the ones that tell.
func isUsual(state string) bool { return state == "enabled" || state == "editable" }

func (f *Filter) tellsThingsApart() bool {
	switch {
	case isUsual(f.State):
		return f.Not
	case f.Not, f.State == "empty":
		return false
	case f.Has != nil:
		return f.Has.tellsThingsApart()
	case f.Match.IsNumeric():
		return f.Match == Equals || !f.AllowsNone()
	}
	return true
}
