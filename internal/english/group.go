package english

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// group is noun phrases that are joined.
type group struct {
	members []*phrase
	either  bool // joined by "or"
	inTurn  bool // joined by "then"
}

// things reads one noun phrase or several, in no order.
func (p *parser) things(r run) group {
	if g := p.thingsInTurn(r); !g.inTurn {
		return g
	}
	return group{}
}

// thingsInTurn reads one noun phrase or several. Those share a noun and a closing scope.
func (p *parser) thingsInTurn(r run) group {
	if len(r) == 0 {
		return group{}
	}
	if g := p.inEachScope(r); len(g.members) > 0 {
		return g
	}
	if g := p.sharingNoun(r); len(g.members) > 0 {
		return g
	}
	if g := p.sharingPlural(r); len(g.members) > 0 {
		return g
	}
	if ph := p.nounPhrase(r); ph != nil {
		return group{members: []*phrase{ph}}
	}
	for left, right := range r.splits("[,] (and|then|and then|or|nor)|,") {
		if startsAction(right) {
			break
		}
		first := p.nounPhrase(left)
		if first == nil || !left.last().endsThing() || extendsDescription(left, right) {
			continue
		}
		g := p.thingsInTurn(right)
		if len(g.members) == 0 || !standsApart(right, g.members[0].query) {
			break
		}
		if next := g.members[0].query; first.query.Within == nil && first.query.Near == nil {
			first = first.with(vary(inside(first.query, next.Within), func(q *meaning.Query) bool {
				if isA(q, controls...) {
					q.Near = next.Near
				}
				return true
			}))
		}
		joiner := r[len(left) : len(r)-len(right)]
		return group{append([]*phrase{first}, g.members...), g.either || joiner.has("or|nor"), g.inTurn || joiner.has("then")}
	}
	return group{}
}

// inEachScope reads `"Paid" in the row for "Ann" and the row for "Bob"` as one thing in each row.
func (p *parser) inEachScope(r run) group {
	for left, right := range r.splits("in|within|inside|on") {
		if !right.has("and|or|nor") || !left.last().endsThing() {
			break
		}
		thing, scopes := p.nounPhrase(left), p.things(right)
		if thing == nil || len(scopes.members) < 2 {
			break
		}
		g, kind := group{either: scopes.either}, scopes.members[0].query.Noun
		for _, scope := range scopes.members {
			if q := scope.query; q.Noun != kind || !scope.isSingle() || isA(q, "", meaning.Words) || isA(q, controls...) || isA(q, messages...) || q.Within != nil {
				return group{}
			}
			g.members = append(g.members, thing.with(inside(thing.query, scope.query)))
		}
		return g
	}
	return group{}
}

// standsApart is false for plain words after "and" that may be the rest of a name, or a clause such as "accept confirmation".
func standsApart(r run, q *meaning.Query) bool {
	return r.hasData() || r[0].is(determiners...) || q.Noun != "" && (r[0].verb == "" || r[0].isCopied() || isA(q, controls...))
}

// sharingNoun reads `the "Save" and "Cancel" buttons`, `the columns "A" and "B"` and `"A" and "B" in the list`.
func (p *parser) sharingNoun(r run) group {
	at := slices.IndexFunc(r, token.isData)
	if at < 0 {
		return group{}
	}
	before := r[:at]
	s, after := leadingSeries(r[at:])
	if len(s.values) < 2 || before.has(withinWords+"|"+nearWords+"|with|containing|showing|that|which|where") {
		return group{}
	}
	g := group{either: s.either}
	for _, name := range r[at : len(r)-len(after)] {
		if !name.isData() {
			continue
		}
		ph := p.readPhrase(slices.Concat(before, run{name}, after))
		if ph == nil {
			return group{}
		}
		ph = ph.with(vary(ph.query, func(q *meaning.Query) bool { q.Written = p.source(run{name}); return true }))
		ph.plural = false
		g.members = append(g.members, ph)
	}
	return g
}

// sharingPlural reads "the username and password fields".
func (p *parser) sharingPlural(r run) group {
	r = r.skip("[both] [the]")
	if len(r) < 4 || r.hasData() {
		return group{}
	}
	kind, plural, _ := builtIn(r[len(r)-1:])
	if !plural || !isA(&kind, meaning.Field, meaning.Button, meaning.Link, meaning.Dropdown, meaning.Tab, meaning.Column) {
		return group{}
	}
	var g group
	for rest := r[:len(r)-1]; len(rest) > 0; {
		first := rest
		rest = nil
		for left, right := range first.splits(",|[,] and") {
			first, rest = left, right
			break
		}
		name, ok := p.name(first)
		if !ok || len(first) > 3 || first.last().endsThing() || first.has(placeWords) || first[0].startsWithDigit() || first[0].is(numberWords...) {
			return group{}
		}
		q := kind
		q.Called, q.Unquoted, q.Written = name.Called, true, p.source(first)
		g.members = append(g.members, &phrase{determiner: definite, query: &q})
	}
	if len(g.members) < 2 {
		return group{}
	}
	return g
}

// extendsDescription is true of the "B" of `"Edit" for "A" and "B"`, which may say more of that thing and not be another.
func extendsDescription(left, right run) bool {
	if len(left) < 3 || !left.last().isData() || !right[0].isData() || len(right) > 1 && !right[1:].starts(joiners+"|or") {
		return false
	}
	_, linked := left[:len(left)-1].cutEnd(nearWords + "|" + standsWords + "|with|containing|showing|of")
	return linked
}
