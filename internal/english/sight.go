package english

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// sees reads what follows "I see" or "there is".
func (p *parser) sees(g verbGroup, r run) readings {
	return p.orOnPage(p.seesInFile(g, r), func() readings { return p.seesInApp(g, r) })
}

func (p *parser) seesInApp(g verbGroup, r run) readings {
	if len(r) == 0 {
		return nil
	}
	if rest, ok := r.cut("only"); ok && !g.only {
		g.only, r = true, rest
	}
	if page := p.isOnPage(r, g, true); r.starts("the") && len(page) > 0 {
		return page
	}
	outside := p.seesBrowser(g, r)
	if len(outside) > 0 && !slices.ContainsFunc(outside[0], dependsOnPage) {
		return outside
	}
	if all := p.seesList(g, r); len(all) > 0 {
		return all
	}
	if f := p.seesOnly(r); g.only && !g.not && f != nil {
		return just(f)
	}
	var f meaning.Fragment
	for _, c := range p.sighted(g, r) {
		f = append(f, c)
	}
	// `I do not see the total is 4` may deny the total or its value.
	if len(f) == 0 && !g.not && !g.only {
		return append(outside, p.check(r.skip("that"))...)
	}
	return append(outside, just(f)...)
}

// sighted returns the claims that the things of a run can be seen, with the group's "not" applied.
func (p *parser) sighted(g verbGroup, r run) []*meaning.Claim {
	if rest, ok := r.cut("neither"); ok && !g.not {
		g.not, r = true, rest
	}
	if rest, ok := r.cut("both"); ok && rest.has("and") && !g.not {
		r = rest
	}
	if len(r) == 0 || !p.spend() {
		return nil
	}
	for _, read := range []func(verbGroup, run) meaning.Fragment{p.seenPattern, p.seenValue, p.seenOccurrences, p.seenThings, p.seenInEach, p.seenSo, p.seenButNot} {
		if f := read(g, r); len(f) > 0 {
			claims := make([]*meaning.Claim, len(f))
			for i, a := range f {
				claims[i] = a.(*meaning.Claim)
			}
			return claims
		}
	}
	return nil
}

func (p *parser) seenThings(g verbGroup, r run) meaning.Fragment {
	a := assertion{not: g.not, when: g.when}
	r = r.skipEnd("(anywhere|somewhere) [(on|in) (" + pageWords + ")]")
	things := p.things(r)
	// What is seen may be followed by all that follows "is shown".
	for at := len(r) - 1; at > 0 && (len(things.members) == 0 || isBare(things.members[0].query)); at-- {
		rest := r[at:].skip(visibleWords + "|appear|anywhere|somewhere")
		times, place := p.cutTimes(rest)
		if len(rest) == len(r[at:]) && times == nil || r[at].isCopied() && r[at-1].isCopied() || len(place) > 0 && !place.starts(modifierWords) {
			continue
		}
		if shorter := p.things(r[:at]); len(shorter.members) > 0 {
			things, a.times, a.place = shorter, times, place
			break
		}
	}
	var f meaning.Fragment
	for _, ph := range things.members {
		denied := g.not || things.members[0].determiner == noneOf
		// Either of two would do, and the "no" of "no button and the link" may or may not reach the link.
		if things.either && !denied || g.only && ph.determiner != counted || denied && !g.not && ph.determiner != noneOf && !things.either && !isText(ph.query) {
			return nil
		}
		own := a
		own.not = denied && (g.not || ph.determiner != noneOf)
		if ph = p.modified(ph, a.place); ph == nil {
			return nil
		}
		c := presence(ph, own)
		if c == nil {
			return nil
		}
		f = append(f, c)
	}
	return f
}

// seenOccurrences reads `2 occurrences of "Tea" in the table`.
func (p *parser) seenOccurrences(g verbGroup, r run) meaning.Fragment {
	for amount, what := range r.splits("(occurrence|occurrences|instance|instances) of") {
		times, isCount := p.count(amount)
		if ph := p.nounPhrase(what); isCount && ph != nil && isText(ph.query) {
			c := presence(ph, assertion{not: g.not, times: &times})
			return when(c != nil, c)
		}
	}
	return nil
}

// seenPattern reads `text matching /Order \d+/`.
func (p *parser) seenPattern(g verbGroup, r run) meaning.Fragment {
	rest, announced := r.cut("[the|a|some] text (matching|that matches)")
	if bare, ok := rest.cut("[the] text"); ok && len(bare) > 0 && !announced {
		rest = bare
	}
	read := func(r run, scope *meaning.Query) meaning.Fragment {
		v, ok := p.pattern(r)
		if r.isData() && (!ok || !announced) {
			v, ok = meaning.Written(r[0].text), announced
		}
		return g.deny(when(ok && !g.only, meaning.That(scope, meaning.Showing(meaning.Pattern, v))))
	}
	if len(rest) == 0 || !announced && (rest[0].kind != word || rest[0].text[0] != '/') {
		return nil
	}
	for left, right := range rest.splits(intoWords) {
		if scope := p.scope(right); scope != nil || right.is(pageWords) {
			if f := read(left, scope); f != nil {
				return f
			}
		}
	}
	return read(rest, nil)
}

// seenValue reads `the value "5" in the Quantity field` and `"Cart" as the heading`.
func (p *parser) seenValue(g verbGroup, r run) meaning.Fragment {
	rest, isValue := r.cut("[the] value")
	if len(rest) < 3 || !rest[0].isData() || g.only {
		return nil
	}
	filter := meaning.Showing(meaning.Is, meaning.Written(rest[0].text))
	holder, ok := rest[1:].cut("[shown|displayed|given|listed] as")
	if rest[1].is("listed") {
		filter.Match = meaning.Contains
	}
	if kind, isOnly := holder.cut("the only"); ok && isOnly && !g.not {
		return p.listOfOnly(kind, []meaning.Value{filter.Value})
	}
	if isValue {
		holder, ok = rest[1:].cut("in|for")
	}
	if !ok {
		return nil
	}
	q := p.thing(holder.skip("its"))
	if _, isState := states[holder.words()]; q == nil || isState || holder.starts("a|an") {
		return nil
	}
	if isValue && (isA(q, fields...) || q.Noun == "") {
		filter.Part = meaning.PartValue
	}
	return g.deny(do(meaning.That(q, filter)))
}

// seenInEach reads `"Paid" in every row`, which says what each row holds.
func (p *parser) seenInEach(g verbGroup, r run) meaning.Fragment {
	for left, right := range r.splits("in|on|within|inside|for") {
		holders := p.nounPhrase(right)
		if holders == nil || holders.isSingle() || g.only || g.not != (holders.determiner == anyOf) {
			continue
		}
		if g.not {
			holders = &phrase{determiner: noneOf, query: holders.query}
		}
		if said := p.contents(holders.query, left, verbGroup{}); len(said) == 1 || len(said) > 1 && !g.not {
			return p.quantified(holders, said)
		}
	}
	return nil
}

// seenSo reads `the "Save" button disabled` and `the status as "Paid"`.
func (p *parser) seenSo(g verbGroup, r run) meaning.Fragment {
	for at := 1; at < len(r) && !g.not && !g.only; at++ {
		rest, linked := r[at:].cut("as|(equal|set) to")
		rest, denied := rest.cut("not")
		if len(rest) == 0 || rest[0].is("on", "off") || !linked && !r[at-1].endsThing() && !r[:at].hasData() {
			continue
		}
		isValue := linked && rest.isData() && !r[:at].isData()
		if !isValue && p.inState(&meaning.Query{}, g, rest) == nil {
			continue
		}
		g.copula, g.not, g.modal, g.rest = true, denied, true, rest
		if f := p.aboutChoice(r[:at], g); f != nil {
			return f
		}
		return p.aboutThings(r[:at], g)
	}
	return nil
}

// seenButNot reads `"A" but not "B"`, and things that are joined with words after each.
func (p *parser) seenButNot(g verbGroup, r run) meaning.Fragment {
	for left, right := range r.splits("[,] (but|and) not|[,] (and|but)") {
		next, denies := g, r[len(r)-len(right)-1].is("not")
		next.not = g.not || denies
		isApart := (left.last().endsThing() || left.has("once|twice|times")) && (right.hasData() || right[0].is(determiners...))
		contrasts := r[len(r)-len(right)-1].is("but")
		if !isApart || contrasts && (g.not || !right.starts("no")) || denies && g.not || g.only || left.starts("no") || extendsDescription(left, right) {
			continue
		}
		// A scope at the very end may or may not reach back.
		if right.has(withinWords) && !left.has(withinWords) {
			continue
		}
		firsts := p.sighted(g, left)
		if len(firsts) == 0 {
			continue
		}
		var f meaning.Fragment
		seconds := p.sighted(next, right)
		for _, c := range slices.Concat(firsts, seconds) {
			f = append(f, c)
		}
		return when(len(seconds) > 0, f...)
	}
	return nil
}
