package bind

import (
	"cmp"
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// follows reports whether a check must hold wherever some stored ones do.
func follows(said meaning.Check, stored meaning.Fragment) bool {
	var facts []*meaning.Claim
	for _, check := range stored {
		if claim, ok := check.(*meaning.Claim); ok {
			facts = append(facts, factsOf(claim)...)
		} else if checksAsMuch(check.(meaning.Check), said) {
			return true
		}
	}
	claim, ok := said.(*meaning.Claim)
	return ok && isAmong(claim, facts)
}

// checksAsMuch compares the checks of what is outside the page.
func checksAsMuch(stored, said meaning.Check) bool {
	if want, ok := said.(*meaning.Picture); ok {
		have, ok := stored.(*meaning.Picture)
		return ok && picturesAsMuch(have, want)
	}
	have, isDialog := stored.(*meaning.DialogText)
	if want, ok := said.(*meaning.DialogText); ok && isDialog && have.Not == want.Not && want.Value != "" {
		filter := func(c *meaning.DialogText) meaning.Filter {
			return meaning.Filter{Not: c.Not, Test: meaning.Test{Match: cmp.Or(c.Match, meaning.Is), Value: c.Value}}
		}
		return filterImplies(filter(have), filter(want), &meaning.Query{})
	}
	if want, ok := said.(*meaning.Accessible); ok {
		have, ok := stored.(*meaning.Accessible)
		return ok && have.Not == want.Not && have.Standard == want.Standard && isThe(have.Target, want.Target)
	}
	return isWrittenAlike(meaning.Fragment{stored}, meaning.Fragment{said})
}

// isAmong reports whether some reading of a claim follows from facts.
func isAmong(said *meaning.Claim, facts []*meaning.Claim) bool {
	return slices.ContainsFunc(claimReadings(said), func(reading *meaning.Claim) bool {
		if parts := partsOf(reading); parts != nil {
			return !slices.ContainsFunc(parts, func(part *meaning.Claim) bool { return !isAmong(part, facts) })
		}
		return slices.ContainsFunc(facts, func(fact *meaning.Claim) bool { return implies(fact, reading) })
	})
}

func claimReadings(c *meaning.Claim) (all []*meaning.Claim) {
	if c.Target == nil {
		return []*meaning.Claim{plainest(c)}
	}
	for _, target := range c.Target.Readings() {
		reading := *c
		reading.Target = target
		if all = append(all, plainest(&reading)); isBareText(target) {
			reading.Target = &meaning.Query{Noun: meaning.Words, Mentions: target.Called, Within: target.Within, Near: target.Near}
			all = append(all, plainest(&reading))
		}
	}
	return all
}

// plainest gives one form to the several ways of claiming the same.
func plainest(claim *meaning.Claim) *meaning.Claim {
	c := *claim
	if c.Count != nil {
		if quantifier, ok := map[meaning.Test]meaning.Quantifier{
			{Match: meaning.AtLeast, Value: "1"}: meaning.Some, {Match: meaning.MoreThan, Value: "0"}: meaning.Some, {Match: meaning.Equals, Value: "0"}: meaning.No,
		}[*c.Count]; ok {
			c.Quantifier, c.Count = quantifier, nil
		}
	}
	switch filter, sole := c.Sole(); {
	case sole:
		filter.Not = filter.Not != c.Not
		c.That, c.Not = []meaning.Filter{filter}, false
	case c.Quantifier == meaning.Some || c.Quantifier == meaning.No:
		if c.Not {
			c.Not = false
			c.Negate()
		}
		if c.Target.Nth == 0 {
			c.Target, c.That = described(c.Target, c.That), nil
		}
	}
	return &c
}

func described(q *meaning.Query, filters []meaning.Filter) *meaning.Query {
	with := *q
	with.Where = slices.Concat(q.Where, filters)
	return &with
}

// partsOf returns the simpler claims that together say the same as one about "the" thing, or nil.
func partsOf(c *meaning.Claim) (parts []*meaning.Claim) {
	if c.Quantifier != meaning.The || c.Not {
		return nil
	}
	if filter, sole := c.Sole(); sole && filter.Has != nil && filter.Has.Target != nil {
		inner := meaning.Clone(filter.Has)
		putIn(inner.Target, c.Target)
		if inner.When = cmp.Or(inner.When, c.When); filter.Not {
			inner.Negate()
		}
		return []*meaning.Claim{inner}
	}
	for _, filter := range c.That {
		if len(c.That) > 1 {
			parts = append(parts, &meaning.Claim{Target: c.Target, That: []meaning.Filter{filter}, When: c.When})
		}
	}
	return parts
}

// putIn puts the outermost container of each of a query's readings in another.
func putIn(q, container *meaning.Query) {
	for _, other := range q.Else {
		putIn(other, container)
	}
	if q.Within == nil {
		q.Within = container
	} else {
		putIn(q.Within, container)
	}
}

// factsOf returns a stored claim, and what follows from it in other forms.
func factsOf(stored *meaning.Claim) []*meaning.Claim {
	c := plainest(stored)
	facts := []*meaning.Claim{c}
	for _, part := range partsOf(c) {
		facts = append(facts, factsOf(part)...)
	}
	for _, fact := range slices.Concat(asText(c), asWhole(c)) {
		fact.When = c.When
		facts = append(facts, plainest(fact))
	}
	return facts
}

func deniedIf(denied bool, c *meaning.Claim) *meaning.Claim {
	if denied {
		c.Negate()
	}
	return c
}

// asText turns "it contains these words" into "these words are in it", and back.
func asText(c *meaning.Claim) []*meaning.Claim {
	q := c.Target
	switch filter, sole := c.Sole(); {
	case sole && filter.Test == (meaning.Test{Match: meaning.Contains, Value: filter.Value}) && isAboutAllItShows(filter):
		return []*meaning.Claim{deniedIf(filter.Not, meaning.There(&meaning.Query{Noun: meaning.Words, Mentions: filter.Value, Within: q}))}
	case c.Quantifier != meaning.Some && c.Quantifier != meaning.No:
	case isWrittenAlike(q, meaning.Query{Noun: meaning.Words, Mentions: q.Mentions, Within: q.Within}):
		return []*meaning.Claim{deniedIf(c.Negated(), meaning.That(q.Within, meaning.Showing(meaning.Contains, q.Mentions)))}
	}
	return nil
}

// asWhole returns what a claim says of there being such a thing, and of the row or the container that holds it.
func asWhole(c *meaning.Claim) (facts []*meaning.Claim) {
	q := c.Target
	if q == nil {
		return nil
	}
	if c.Quantifier == meaning.The && c.List == nil && !c.Not {
		facts = append(facts, meaning.There(described(q, c.That)))
	}
	if c.List != nil && c.List.By == "" && q.Column != "" && len(c.List.Values)+len(c.List.Rows) == 0 {
		sorted := &meaning.List{Test: c.List.Test, By: q.Column}
		facts = append(facts, &meaning.Claim{Target: &meaning.Query{Noun: meaning.Row, Within: q.Within}, List: sorted, Not: c.Not})
	}
	if q.Within == nil {
		return facts
	}
	if filter, sole := c.Sole(); sole && filter.Field == "" && q.Column+q.After != "" {
		filter.Field = cmp.Or(q.Column, q.After)
		facts = append(facts, meaning.That(q.Within, filter))
	}
	inner := meaning.Clone(c)
	inner.Target.Within, inner.When = nil, ""
	return append(facts, meaning.There(described(q.Within, []meaning.Filter{{Has: inner}})))
}

// implies compares two claims in their plainest forms.
func implies(stored, said *meaning.Claim) bool {
	if stored.Quantifier != said.Quantifier || stored.Not != said.Not || said.Known && !stored.Known ||
		!isWrittenAlike(stored.Count, said.Count) || !listImplies(stored.List, said.List, said.Not) || !isAsTimely(stored, said) {
		return false
	}
	filtered := allFollow(said.That, stored.That, stored.Target)
	if said.Not || said.Quantifier != meaning.The && said.Quantifier != meaning.Every {
		filtered = filtered && len(stored.That) == len(said.That) && allFollow(negated(said.That), negated(stored.That), stored.Target)
	}
	switch {
	case said.Quantifier == meaning.The && said.List == nil:
		return filtered && isThe(stored.Target, said.Target)
	case said.Quantifier == meaning.Some:
		return filtered && isNarrower(stored.Target, said.Target)
	case said.Quantifier == meaning.No:
		return filtered && isWider(stored.Target, said.Target)
	}
	return filtered && isAsWide(stored.Target, said.Target)
}

// isAsTimely lets a claim be about a shorter time than its sentence, and a denial about a longer one.
func isAsTimely(stored, said *meaning.Claim) bool {
	if said.IsAbsence() {
		return stored.When == said.When || stored.When == "" && said.When == meaning.New
	}
	return stored.When == said.When || said.When == ""
}

// listTestsImplied holds the weaker tests that follow from a test of the same values.
var listTestsImplied = map[string][]string{
	meaning.ListEquals:  {meaning.ListOnly, meaning.ListInOrder, meaning.ListIncludes},
	meaning.ListOnly:    {meaning.ListIncludes},
	meaning.ListInOrder: {meaning.ListIncludes},
}

func listImplies(stored, said *meaning.List, denied bool) bool {
	if stored == nil || said == nil {
		return stored == said
	}
	have, want := cmp.Or(stored.Match, meaning.Names), cmp.Or(said.Match, meaning.Names)
	if denied {
		have, want = want, have
	}
	rest := *stored
	rest.Test, rest.Match, rest.By = said.Test, said.Match, said.By
	return (stored.Test == said.Test || !denied && slices.Contains(listTestsImplied[stored.Test], said.Test)) &&
		matchImplies(have, want, &meaning.Query{}) && isSameName(stored.By, said.By) && isWrittenAlike(rest, said)
}
