package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// Where a thing stands: at an edge of the page, or at a place in a list.

const edgeWords = "[the] [very|far] ((top|bottom|upper|lower) [left|right]|top-left|top-right|bottom-left|bottom-right|left|right|left-hand|right-hand) [hand] [corner|side|edge|end]"

// edge reads "the top right corner of the dialog".
func (p *parser) edge(r run) *meaning.Query {
	n := r.lead(edgeWords)
	if n == 0 || slices.ContainsFunc(r[:n], token.isCopied) {
		return nil
	}
	var sides []string
	for _, side := range []string{"top", "bottom", "left", "right"} {
		if strings.Contains(strings.NewReplacer("upper", "top", "lower", "bottom").Replace(r[:n].words()), side) {
			sides = append(sides, side)
		}
	}
	q := &meaning.Query{Noun: meaning.Edge, Word: meaning.Value(strings.Join(sides, " ")), Written: p.source(r)}
	whole, isOf := r[n:].cut("of")
	if n == len(r) || isOf && whole.is(pageWords) {
		return q
	}
	if q.Within = p.thing(whole); !isOf || q.Within == nil {
		return nil
	}
	return q
}

// aboutPlace reads `"Tea" is the first row`, `"Tea" is at the top of the list` and `"Tea" is the only item in the list`.
func (p *parser) aboutPlace(subject run, g verbGroup) meaning.Fragment {
	name, isName := quote(subject)
	r, comes := g.rest.cut("come")
	if !isName || !g.copula && !comes || g.can || g.only {
		return nil
	}
	r = r.skip("listed|shown")
	if len(r) == 0 {
		return nil
	}
	if kind, isOnly := r.cut("the only"); isOnly && !g.not {
		return p.listOfOnly(kind, []meaning.Value{name})
	}
	nth, holder := ordinal(r[0]), r[1:].skip("in|on|of")
	if rest, ok := r.cut("at the (top|bottom|start|end) of"); ok {
		nth, holder = map[bool]int{true: 1, false: -1}[r[2].is("top", "start")], rest
	}
	item := p.thing(r)
	switch place := p.nounPhrase(holder); {
	case r.starts("the") && item != nil && item.Nth != 0 && item.Called == "":
	case nth != 0 && len(holder) == 0:
		item = &meaning.Query{Noun: meaning.Item, Nth: nth}
	case nth != 0 && place != nil && place.isSingle():
		item = vary(itemsOf(place), func(q *meaning.Query) bool { q.Nth = nth; return true })
	default:
		return nil
	}
	return g.deny(do(meaning.That(item, meaning.Showing(meaning.Names, name))))
}

// listOfOnly says that the things of `orders in the table` are these and no others.
func (p *parser) listOfOnly(kind run, names []meaning.Value) meaning.Fragment {
	if rest, ok := kind.cut("one|ones"); ok {
		kind = slices.Concat(run{{kind: word, text: "item", lower: "item", at: kind[0].at}}, rest)
	}
	if len(kind) == 0 {
		return nil
	}
	things := p.determined(counted, kind, kind.skipEnd(visibleWords+"|left"))
	if things == nil || things.query.Called != "" {
		return nil
	}
	return do(&meaning.Claim{Target: things.query, List: &meaning.List{Test: meaning.ListOnly, Values: names}})
}

// seesOnly reads what follows "I see only" in `the orders "1" and "2" in the table`.
func (p *parser) seesOnly(r run) meaning.Fragment {
	r = r.skip("the")
	at := slices.IndexFunc(r, token.isData)
	if at < 1 {
		return nil
	}
	names, rest := leadingSeries(r[at:])
	if _, _, isOwn := ownNoun(r[:at]); !isOwn || names.either {
		return nil
	}
	return p.listOfOnly(slices.Concat(r[:at], rest), names.values)
}

// aboutPlacedValue reads `"Status" is "Paid" in the row for "Tea"`, whose place is that of its subject.
func (p *parser) aboutPlacedValue(subject run, g verbGroup) meaning.Fragment {
	at := slices.IndexFunc(g.rest, token.isData)
	if at < 0 || !g.copula && !g.rest.starts("read|say|equal|show") {
		return nil
	}
	place, isPlaced := g.rest[at+1:].cut("in|on|for|under|within")
	if !isPlaced {
		return nil
	}
	g.rest = g.rest[:at+1]
	if scope := p.scope(place); scope != nil {
		if isText(scope) && isA(p.thing(subject), meaning.Column) {
			scope = &meaning.Query{Noun: meaning.Row, Called: scope.Called, Written: scope.Written}
		}
		return scoped(p.aboutThings(subject, g), scope)
	}
	return nil
}

// aboutSeveral reads `the results are "A" and "B"`, which names them all, and `the suggestions include "A"`. r follows the verb.
func (p *parser) aboutSeveral(subject, r run, g verbGroup) meaning.Fragment {
	r, leads := r.cut("in (the|this) [following] order [:]")
	r, ordered := r.cutEnd(inOrderWords)
	names, ok := allOf(r.skip("exactly|only|just"))
	if kind, isOnly := subject.cut("the only"); ok && isOnly && g.copula && !g.not {
		return p.listOfOnly(kind, names)
	}
	kind, isDefinite := subject.cut("the")
	if !ok || !isDefinite || g.only || len(kind) == 0 {
		return nil
	}
	things := p.determined(counted, subject, kind)
	if things == nil || !things.plural || things.query.Called != "" {
		return nil
	}
	list := meaning.List{Test: meaning.ListOnly, Values: names}
	switch {
	case g.rest.starts("include") && things.query.Noun != "":
		list.Test = meaning.ListIncludes
	case !g.copula || len(names) < 2 || g.not || ordered && isBare(p.thing(subject)):
		// A list that goes by these words is read as any other list.
		return nil
	case leads || ordered:
		list.Test = meaning.ListEquals
	}
	return g.deny(do(&meaning.Claim{Target: things.query, List: &list}))
}
