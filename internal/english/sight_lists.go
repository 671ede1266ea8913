package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// seesList reads `"A" and "B" in the list in this order`, and the step's table.
func (p *parser) seesList(g verbGroup, r run) readings {
	words, rows, hasTable := p.cutTable(r)
	words, ordered := words.cutEnd(inOrderWords)
	if !hasTable && !ordered && !g.only {
		return nil
	}
	held := func(what run, holder *phrase) readings {
		if hasTable {
			what = append(slices.Clip(what), r.last())
		}
		l, ok := p.listingOf(what, listing{only: g.only})
		if l.exactly = l.exactly || ordered; !ok && (!ordered || hasTable || len(l.values) != (len(what)+1)/2 || what.has("or")) {
			return nil
		}
		return p.listed(holder, l, g)
	}
	if hasTable && !g.only && words.skipEnd("(on|in) ("+pageWords+")").is(followingWords+"|the following messages") && !words.has("table|list|rows") && len(rows[0]) == 1 {
		return just(g.deny(textsInOrder(slices.Concat(rows...), ordered && !g.not)))
	}
	if values, ok := allOf(words); ok && ordered && !g.not && !g.only && len(values) > 1 {
		return just(textsInOrder(values, true))
	}
	// `The columns "A" and "B" in this order` are each there, one before the other.
	if named := p.sharingNoun(words); ordered && !hasTable && !g.not && !g.only && !named.either && len(named.members) > 1 && !words.has(withinWords) {
		return just(thingsInOrder(named.members))
	}
	if f := p.namedInTable(g, r, nil); f != nil {
		return just(f)
	}
	for at := range words {
		if holder, ok := words[at:].cut("in|on|within|inside"); ok {
			if scope := p.scope(holder); hasTable && !ordered && (scope != nil || holder.is(pageWords)) {
				if f := p.namedInTable(g, append(slices.Clip(words[:at]), r.last()), scope); f != nil {
					return just(f)
				}
			}
			if all := held(words[:at], p.nounPhrase(holder)); len(all) > 0 {
				return all
			}
		}
		if what, ok := words[at:].cut("with|containing|listing|showing"); ok && hasTable {
			return held(what, p.nounPhrase(words[:at]))
		}
	}
	if !hasTable {
		return nil
	}
	if holder := p.nounPhrase(words); holder != nil && isA(holder.query, meaning.Grid, meaning.Listing) {
		return held(nil, holder)
	}
	return p.seesTable(g, words, rows, held)
}

// aboutFollowing reads `the following should be shown in the "Users" table`, with the step's table as its subject.
func (p *parser) aboutFollowing(subject run, g verbGroup) readings {
	rest, ok := g.rest.cut("exist|appear|" + visibleWords)
	if !ok || !rest.endsInTable() || !subject.starts("[the] following|these") || p.Phase != Then && !g.modal {
		return nil
	}
	// What exists in no part of the page is a record.
	if holder := p.thing(rest[:len(rest)-1].skip(intoWords)); g.rest.starts("exist") && (holder == nil || holder.Noun == "") {
		return nil
	}
	return p.seesList(g, slices.Concat(subject, rest))
}

// seesTable reads a table that names no holder.
func (p *parser) seesTable(g verbGroup, said run, rows [][]meaning.Value, held func(run, *phrase) readings) readings {
	rest := said.skip("[the] following|these|this")
	kind, plural, isKind := builtIn(rest)
	if word, many, ok := ownNoun(rest); ok && !isKind && len(rest) < len(said) && !said.is(followingWords) && p.Phase != Given {
		kind, plural, isKind = meaning.Query{Word: word}, many, true
	}
	switch {
	case isKind && isA(&kind, meaning.Grid, meaning.Listing):
		return held(nil, &phrase{query: &kind})
	case isKind && (plural || isA(&kind, messages...)) && len(rows[0]) == 1 && !isA(&kind, meaning.Row) && !g.only:
		var f meaning.Fragment
		if head := strings.ToLower(string(rows[0][0])); words.Singular(head) == words.Singular(rest.words()) || len(rows) > 1 && (head == "name" || head == "id") {
			rows = rows[1:]
		}
		for _, row := range rows {
			h := naming{Query: kind}
			h.call(meaning.Query{Called: row[0]})
			f = append(f, meaning.There(&h.Query))
		}
		return just(g.deny(f))
	case isKind && plural && (isOwn(&kind) || isA(&kind, records...)):
		// The table's columns say which things are meant, whatever the page calls them.
		return append(held(nil, &phrase{query: &meaning.Query{Noun: meaning.Grid}}), held(nil, &phrase{query: &kind, plural: true})...)
	case said.is(followingWords):
		return held(nil, &phrase{query: &meaning.Query{Noun: meaning.Grid}})
	}
	return nil
}

// textsInOrder returns the checks that the page has each text, and, if ordered, each before the next.
func textsInOrder(values []meaning.Value, ordered bool) meaning.Fragment {
	var f meaning.Fragment
	for i, v := range values {
		switch {
		case !ordered || len(values) == 1:
			f = append(f, meaning.That(nil, meaning.Showing(meaning.Contains, v)))
		case i > 0:
			next := meaning.Filter{Stands: "before", To: &meaning.Query{Noun: meaning.Words, Mentions: v}}
			f = append(f, meaning.There(&meaning.Query{Noun: meaning.Words, Mentions: values[i-1], Where: []meaning.Filter{next}}))
		}
	}
	return f
}

func thingsInOrder(things []*phrase) (f meaning.Fragment) {
	for i, next := range things[1:] {
		f = append(f, meaning.There(vary(things[i].query, func(q *meaning.Query) bool {
			q.Where = append(q.Where, meaning.Filter{Stands: "before", To: next.query})
			return true
		})))
	}
	return f
}
