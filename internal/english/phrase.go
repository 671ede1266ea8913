package english

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// determiner is what the start of a noun phrase says about how many things are meant.
type determiner int

const (
	bare determiner = iota
	definite
	owned   // my cart
	pointed // that field
	indefinite
	anyOf
	noneOf
	everyOf
	notEvery
	bothOf
	counted
)

var determinerWords = []struct {
	determiner
	wording string
}{
	{notEvery, "not (all [of] [the]|every)"},
	{everyOf, "(every|each) [one of the|of the]|all [of] [the]"},
	{noneOf, "no|none of [the]"},
	{anyOf, "any [of the]"},
	{bothOf, "both [of] [the]"},
	{indefinite, "a|an|some [of the]|one of the"},
	{pointed, "that|this|the same"},
	{definite, "the"},
	{owned, ownerWords},
}

// phrase is a noun phrase.
type phrase struct {
	determiner
	count meaning.Test // goes with counted
	// query is the likeliest reading, and holds the others.
	query  *meaning.Query
	plural bool
}

// isSingle reports whether the phrase is about one thing, and not a quantity of them.
func (ph *phrase) isSingle() bool { return ph.determiner <= indefinite }

// with returns the phrase with another query, or nil for none.
func (ph *phrase) with(q *meaning.Query) *phrase {
	if q == nil {
		return nil
	}
	changed := *ph
	changed.query = q
	return &changed
}

// nounPhrase returns nil for a run that names no thing.
func (p *parser) nounPhrase(r run) *phrase {
	if len(r) == 0 {
		return nil
	}
	key := keyOf(r, "")
	ph, known := p.phrases[key]
	if !known && p.spend() {
		ph = p.readPhrase(r)
		p.phrases[key] = ph
	}
	return ph
}

func (p *parser) readPhrase(r run) *phrase {
	if len(r) == 1 && r[0].isLower("it") || r.is("it") && r[0].at == 0 {
		return &phrase{determiner: pointed, query: &meaning.Query{Touched: true, Written: r[0].text}}
	}
	if links(r) > mostLinks {
		return nil
	}
	if ph := p.countedPhrase(r); ph != nil {
		return ph
	}
	if rest, ok := r.cut("the following"); ok && len(rest) > 1 && rest.last().isData() {
		return p.determined(definite, r, rest)
	}
	for _, d := range determinerWords {
		// "All products" in the middle of a sentence is copied from the screen.
		if rest, ok := r.cut(d.wording); ok && len(rest) > 0 && (!r[0].isCopied() || d.determiner == definite) {
			return p.determined(d.determiner, r, rest)
		}
	}
	return p.determined(bare, r, r)
}

// mostLinks bounds a chain of scopes and neighbours, whose readings multiply.
const mostLinks = 5

func links(r run) int {
	n := 0
	for at := range r {
		if r[at:].starts(placeWords + "|'s") {
			n++
		}
	}
	return n
}

// countedPhrase reads "3 offers" and "at least one row".
func (p *parser) countedPhrase(r run) *phrase {
	for n := min(len(r)-1, 6); n > 0; n-- {
		count, ok := p.count(r[:n])
		if !ok {
			continue
		}
		ph := p.determined(counted, r, r[n:].skip("of the"))
		if ph == nil || !ph.plural && (count.Value != "1" && r[n-1].kind != filled || r[n-1].kind == quoted) {
			return nil
		}
		// An Examples value that happens to be a number may be a name.
		if r[n-1].kind == filled && !ph.plural && isA(ph.query, controls...) {
			return nil
		}
		ph.count = count
		return ph
	}
	return nil
}

// determined reads what follows the determiner. The run whole has the determiner too.
func (p *parser) determined(d determiner, whole, rest run) *phrase {
	n := nominal{parser: p, determiner: d, whole: whole}
	found := n.read(rest)
	if len(found) == 0 || d != bare && recalls(rest, &found[0].Query) || describesPart(rest, &found[0].Query) {
		return nil
	}
	ph := &phrase{determiner: d, plural: found[0].plural}
	queries := make([]*meaning.Query, len(found))
	for i := range found {
		queries[i] = &found[i].Query
	}
	if whole[0].isCopied() && d == definite {
		if named, ok := p.name(whole); ok {
			named.Written = p.source(whole)
			queries = append(queries, &named)
		}
	}
	first := *queries[0]
	alone := isNounAlone(&first) && !ph.plural
	switch {
	case d == pointed && !alone:
		return nil
	case d == pointed && first.Noun == meaning.Menu:
		// It is the one that is open, whichever control has opened it.
	case d == pointed:
		first.Touched = true
		queries = []*meaning.Query{&first}
	case d == definite && alone && !rest[0].isCopied() && isA(&first, meaning.Field, meaning.Dropdown, meaning.Checkbox, meaning.Button):
		first.Touched = true
		queries = []*meaning.Query{&first, queries[0]}
	}
	return ph.with(oneOf(queries))
}

// oneOf makes one query of several readings.
func oneOf(all []*meaning.Query) *meaning.Query {
	if len(all) == 0 {
		return nil
	}
	first := *all[0]
	if first.Else = nil; len(all) > 1 {
		first.Else = slices.Clone(all[1:min(len(all), mostNamings)])
	}
	return &first
}

// vary changes each reading of a query, and drops those for which the change is false.
func vary(q *meaning.Query, change func(*meaning.Query) bool) *meaning.Query {
	if q == nil {
		return nil
	}
	var kept []*meaning.Query
	for _, reading := range q.Readings() {
		changed := *reading
		if changed.Where = slices.Clip(changed.Where); change(&changed) {
			kept = append(kept, &changed)
		}
	}
	return oneOf(kept)
}

// ofNoun keeps the readings that have one of the nouns.
func ofNoun(q *meaning.Query, nouns ...meaning.Noun) *meaning.Query {
	return vary(q, func(q *meaning.Query) bool { return isA(q, nouns...) })
}

// thing reads a noun phrase for one thing.
func (p *parser) thing(r run) *meaning.Query {
	if ph := p.nounPhrase(r); ph != nil && ph.isSingle() {
		return ph.query
	}
	return nil
}
