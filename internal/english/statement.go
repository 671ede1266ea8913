package english

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// statement reads a clause about things: a subject and its predicate.
func (p *parser) statement(r run) readings {
	if rest, ok := r.cut("there"); ok {
		g := p.verbGroup(rest)
		if !g.copula || g.can {
			return nil
		}
		return each(withEndings(g, func(g verbGroup) readings { return p.sees(g, g.rest) }), p.unlessSetUp)
	}
	// "Then should show an error" leaves the page out.
	if g := p.verbGroup(r); p.Phase == Then && r[0].at == 0 && !g.copula && !g.can && g.rest.starts("show|display") {
		if rest := g.rest[1:]; rest.isData() || isA(p.thing(rest), messages...) && rest.hasData() {
			return p.sees(g, rest)
		}
	}
	// A verb that is surely one comes first, since "list" and "display" are nouns too.
	for _, finite := range []bool{true, false} {
		for at := 1; at < len(r); at++ {
			if r[at].kind != word {
				continue
			}
			g := p.verbGroup(r[at:])
			if len(g.rest) == 0 || g.isFinite() != finite || !finite && g.rest[0].verb == "" && !g.rest.starts(visibleWords) {
				continue
			}
			if all := withEndings(g, func(g verbGroup) readings { return p.about(r[:at], g) }); len(all) > 0 {
				return all
			}
		}
	}
	return nil
}

func (p *parser) about(subject run, g verbGroup) readings {
	return p.orOnPage(p.aboutFile(subject, g), func() readings { return p.aboutApp(subject, g) })
}

func (p *parser) aboutApp(subject run, g verbGroup) readings {
	if g.copula && g.rest.is("clicked|pressed|tapped") && p.Phase != Then && !g.not && !g.modal && !g.can && !g.only {
		if q := p.thing(subject); q != nil && (!g.rest.is("pressed") || p.Phase == When) {
			return just(do(&meaning.Click{Target: q}))
		}
	}
	outside := p.aboutBrowser(subject, g)
	if len(outside) > 0 && !slices.ContainsFunc(outside[0], dependsOnPage) {
		return outside
	}
	isShown := g.copula && g.rest.is(visibleWords+"|open|opened|loaded") || !g.copula && g.rest.is("open|load|appear")
	if page := p.isOnPage(subject, g, p.Phase != Given || g.modal || g.not); isShown && len(page) > 0 {
		return page
	}
	return append(outside, p.aboutPage(subject, g)...)
}

func (p *parser) aboutPage(subject run, g verbGroup) readings {
	// "It shows an error" speaks of the app, and not of what was last touched.
	if rest, ok := g.rest.cut("show|display"); ok && subject.is("it") && isA(p.thing(rest), messages...) {
		return p.sees(g, rest)
	}
	if f := aboutTheme(subject, g); f != nil {
		return just(f)
	}
	if subject.is(appWords) {
		if rest, ok := g.rest.cut("contain|include|show|display|list|mention|hold|have"); ok && !g.copula && rest.endsInTable() {
			return p.sees(g, rest)
		}
		return just(p.claims(nil, p.predicated(nil, g)))
	}
	// "A customer" who has a status is one of a list, and not whoever acts.
	isSome := p.Phase == Then && subject.starts("a|an") && g.rest.starts("have the") && g.rest.hasData()
	if who, ok := personOf(subject); ok && who.sure && !isSome && !subject.hasData() && !subject.last().is("editor") && !subject.last().isCopied() {
		return nil
	}
	if all := p.aboutList(subject, g); len(all) > 0 {
		return all
	}
	// A column has a value for each row, so what follows "for" is the row.
	if f := p.aboutPlacedValue(subject, g); f != nil && isA(p.thing(subject), meaning.Column) {
		return just(f)
	}
	for _, read := range []func(run, verbGroup) meaning.Fragment{p.aboutCount, p.aboutChoice, p.aboutAspect, p.aboutPlace, p.aboutThings, p.aboutPlacedValue, p.aboutNamed} {
		if f := read(subject, g); len(f) > 0 {
			return just(f)
		}
	}
	return nil
}

func (r run) endsInTable() bool { return len(r) > 0 && r.last().kind == table }

// aboutCount reads "the number of rows is 5".
func (p *parser) aboutCount(subject run, g verbGroup) meaning.Fragment {
	rest, ok := subject.cut("[the] [total] (number|count) of")
	if !ok || len(rest) == 0 || subject.skip("the")[0].isCopied() {
		return nil
	}
	things := p.determined(counted, rest, rest.skipEnd(visibleWords))
	if !g.copula {
		if g.rest, ok = g.rest.cut("equal"); !ok {
			return nil
		}
	}
	count, ok := p.count(g.rest)
	if things == nil || !ok {
		return nil
	}
	return g.deny(do(meaning.HowMany(things.query, count)))
}

// aboutChoice reads `"Norway" is selected in the Country dropdown`.
func (p *parser) aboutChoice(subject run, g verbGroup) meaning.Fragment {
	rest, ok := g.rest.cut("(selected|chosen) (" + intoWords + "|for|from|as)")
	if !ok || !g.copula || g.can || g.only {
		return nil
	}
	v, ok := quote(subject.skip("[the] [option|value]").skipEnd("option"))
	field := ofNoun(p.thing(rest), "", meaning.Dropdown, meaning.Field, meaning.Box, meaning.Option)
	if !ok || field == nil {
		return nil
	}
	return g.deny(do(meaning.That(field, part(meaning.PartValue, meaning.Is, v))))
}

// aboutAspect reads "the value of the Name field is …" and "the Name field's placeholder is …".
func (p *parser) aboutAspect(subject run, g verbGroup) meaning.Fragment {
	read := func(which, owner run) meaning.Fragment {
		f, ok := aspect(which)
		if !ok || which.last().isCopied() {
			return nil
		}
		ph := p.nounPhrase(owner)
		if ph == nil || f.Part == meaning.PartTitle && !isA(ph.query, titled...) {
			return nil
		}
		said := p.predicated(ph.query, g)
		for i, a := range said {
			if a.filter == nil || a.filter.Match == "" && (a.filter.State != "empty" || f.Attribute != "" || f.Part != "" && f.Part != meaning.PartValue) {
				return nil
			}
			if a.filter.Match != "" {
				said[i].filter = &meaning.Filter{Part: f.Part, Attribute: f.Attribute, Test: a.filter.Test}
			}
		}
		return p.claims(ph, said)
	}
	for which, owner := range subject.splits("of|in|for") {
		if f := read(which, owner); f != nil {
			return f
		}
	}
	for at := len(subject) - 1; at > 0 && at >= len(subject)-3; at-- {
		if owner := subject[:at].skipEnd("'s"); owns(owner, subject[at:]) {
			if f := read(subject[at:], owner); f != nil {
				return f
			}
		}
	}
	return nil
}

// owns is false for `the "Cart" heading`, where the second word is the noun and not a part.
func owns(owner, which run) bool {
	if len(owner) == 0 {
		return false
	}
	return owner.last().endsThing() && !owner.skip("the").isData() || which.is("value") && owner.hasData()
}

func (p *parser) aboutThings(subject run, g verbGroup) meaning.Fragment {
	if rest, ok := subject.cut("neither"); ok && !g.not {
		subject, g.not = rest, true
	}
	if rest, ok := subject.cut("both"); ok && rest.has("and") && !g.not {
		subject = rest
	}
	things := p.things(subject)
	var f meaning.Fragment
	for _, ph := range things.members {
		said := p.predicated(ph.query, g)
		claims := p.claims(ph, said)
		if len(claims) == 0 && ph.determiner == noneOf {
			said, claims = p.neither(ph, g)
		}
		// Either of two would do, so the step would hide a change.
		if len(claims) == 0 || things.either && !said[0].not || p.setsUp(ph, g, said) || isAboutRecords(ph, g, said) || p.tellsOutcome(ph, g, said[0].filter) {
			return nil
		}
		f = append(f, claims...)
	}
	return f
}

// neither reads `no row contains "A" or "B"` as one claim for each text.
func (p *parser) neither(ph *phrase, g verbGroup) ([]assertion, meaning.Fragment) {
	if g.not || !g.rest.has("or|nor") || g.rest.has("and|but") {
		return nil, nil
	}
	g.not = true
	said := p.predicated(ph.query, g)
	var f meaning.Fragment
	for _, a := range said {
		if !a.not || a.filter == nil {
			return nil, nil
		}
		a.not = false
		claim := p.claims(ph, []assertion{a})
		if len(claim) == 0 {
			return nil, nil
		}
		f = append(f, claim...)
	}
	return said, f
}
