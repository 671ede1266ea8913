package english

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// belongings reads what follows "has" or "with": a part with its text, a state, or things inside.
func (p *parser) belongings(subject *meaning.Query, r run, g verbGroup) []assertion {
	if subject == nil {
		return p.contents(subject, r, g)
	}
	if r.is("[the] [keyboard] focus") && len(r) > 0 {
		return g.asserts(&meaning.Filter{State: "focused"})
	}
	if r.is("no value") && !g.not {
		return g.asserts(&meaning.Filter{State: "empty"})
	}
	if rest, ok := r.cutEnd("selected|chosen"); ok {
		if v, ok := quote(rest.skip("[the] (option|value)")); ok {
			return g.asserts(new(part(meaning.PartValue, meaning.Is, v)))
		}
	}
	if len(r) > 3 && r[0].isData() && r[1:].starts("as (its|their)") {
		if f := p.property(subject, slices.Concat(r[3:], r[:1])); f != nil {
			return g.asserts(f)
		}
	}
	if f := p.property(subject, r); f != nil {
		return g.asserts(f)
	}
	for left, right := range r.splits("[,] and|,") {
		if f := p.property(subject, left); f != nil && !g.not && !right.isData() {
			if more := p.belongings(subject, right, g); more != nil {
				return append(g.asserts(f), more...)
			}
		}
	}
	return p.contents(subject, r, g)
}

// property reads `the value "x"` and `a price of less than 5`.
func (p *parser) property(subject *meaning.Query, r run) *meaning.Filter {
	for at := 1; at < min(len(r), 6); at++ {
		rest, linked := r[at:].cut("of|as|:|with [the|a] value [of]|equal to|set to")
		if len(rest) == 0 {
			continue
		}
		f, ok := aspect(r[:at])
		if !ok || f.Part == meaning.PartTitle && isA(subject, meaning.Row) {
			// A table that has the product "Tea" holds it, and has no such caption. Nor has what has a product "Tea".
			holds := isA(subject, meaning.Grid, meaning.Listing) || r.starts("a|an") && !linked && rest.isData()
			caption, isCaption := p.caption(r[:at].skip("the|a|an"))
			if holds || !isCaption || r[at-1].isData() && !linked && !rest.isData() {
				continue
			}
			f = meaning.Filter{Field: caption}
		}
		f.Test, ok = p.comparison(verbGroup{copula: !rest.starts("containing|starting|ending|matching"), rest: rest})
		if f.Attribute == "class" && f.Match == meaning.Is {
			f.Match = meaning.Contains
		}
		if ok {
			return &f
		}
	}
	return nil
}

// caption reads the name of a column or a value, which is not a kind of thing such as "link".
func (p *parser) caption(r run) (meaning.Value, bool) {
	name, ok := p.name(r)
	if !ok || r.isData() {
		return name.Called, ok
	}
	_, _, isNoun := ownNoun(r)
	kind, _, isKind := builtIn(r[len(r)-1:])
	return name.Called, isNoun && (!isKind || kind.Noun == meaning.Element || kind.Word == "title")
}

// contents reads what a thing holds, just as what a person sees.
func (p *parser) contents(subject *meaning.Query, r run, g verbGroup) []assertion {
	// A record that shows a total of 5 has one.
	if r.starts("a|an") && r.has("of") && (isA(subject, records...) || isNamedRecord(subject)) {
		if f := p.property(subject, r); f != nil {
			return g.asserts(f)
		}
	}
	var said []assertion
	for _, c := range p.sighted(g, r) {
		if c.Target == nil {
			said = append(said, assertion{filter: &c.That[0], not: c.Not, when: c.When})
			continue
		}
		// In "the order has a discount", plain words need not be on the screen.
		isPlain := isBare(c.Target) && c.Quantifier != meaning.The && !IsLabel(c.Target.Called)
		mayBeName := isOwn(c.Target) && c.Target.Called == "" && len(c.Target.Else) > 0
		isOwnLook := isOwn(c.Target) && slices.Contains(looks, string(c.Target.Word))
		if isPlain || isOwnLook || mayBeName && subject != nil {
			return nil
		}
		said = append(said, assertion{filter: &meaning.Filter{Has: c}})
	}
	return said
}
