package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

const (
	namingWords   = "[that is|which is] (called|named|labelled|labeled|titled|entitled|headed|captioned)"
	sayingWords   = "saying|reading|stating|(that|which) (says|reads|states|explains)"
	placeWords    = withinWords + "|" + nearWords + "|" + standsWords
	modifierWords = placeWords + "|" + namingWords + "|" + sayingWords + "|with|without|having|containing|showing|mentioning|matching|that|which|where|whose|to|linking|pointing|'s"
)

// read returns the readings of a head with what follows it. A scope is split off before it is
// taken for part of a name, unless it reads as little like one as "date of birth" does.
func (n nominal) read(r run) []naming {
	var likely, unlikely []naming
	for at := 1; at < len(r)-1 && len(likely) < mostNamings; at++ {
		head, rest := r[:at], r[at:]
		if rest[0].is("'s") {
			likely = append(likely, n.possessed(rest[1:])...)
			continue
		}
		// "Located in the header" says no more than "in the header".
		if head.last().endsThing() && len(rest) > 2 && rest[0].isLower("located", "situated", "present", "displayed", "shown") && rest[1:].starts("in|on|within|inside|under|next to") {
			rest = rest[1:]
		}
		if !rest.starts(modifierWords) {
			continue
		}
		runsOn := !head.last().endsThing() || head.last().isNoun() && rest[0].is("of")
		loose := runsOn && !rest[1].isLower(determiners...) && !rest.hasData()
		for _, h := range n.heads(head) {
			for _, whole := range n.modify(h, rest) {
				switch {
				case loose && (isA(whole.Within, controls...) || isA(whole.Near, controls...)):
				case isA(&whole.Query, meaning.Listing, meaning.Grid) && whole.Called != "" && h.Called == "" && !head[0].isCopied():
					likely = append(likely, whole)
				case loose && (rest.starts("of|for") || rest[0].isCapitalised() || whole.Within != nil && whole.Within.Noun == ""):
					unlikely = append(unlikely, whole)
				default:
					likely = append(likely, whole)
				}
			}
		}
	}
	return keep(slices.Concat(likely, n.heads(r), unlikely), func(h *naming) bool {
		if h.Written == "" {
			h.Written = n.source(n.whole)
		}
		return true
	})
}

// possessed reads "the table's Next button".
func (n nominal) possessed(r run) []naming {
	scope := n.thing(n.whole[:len(n.whole)-len(r)-1])
	if scope == nil {
		return nil
	}
	return keep(nominal{n.parser, definite, r}.read(r), func(h *naming) bool { place(&h.Query, scope); return true })
}

// modify applies what follows a head. A place takes all the words after it, if it can.
func (n nominal) modify(h naming, r run) []naming {
	if len(r) == 0 {
		return []naming{h}
	}
	var all []naming
	for end := len(r); end > 1 && n.spend(); end-- {
		rest := r[end:].skip("and")
		if end < len(r) && !rest.starts(modifierWords) {
			continue
		}
		next, isPlace := h, false
		next.Where = slices.Clip(next.Where)
		if !n.describe(&next, r[:end]) {
			next = h
			if isPlace = n.locate(&next, r[:end]); !isPlace {
				continue
			}
		}
		// After a place, words reach back to the head only if that still lacks a name, or the place cannot take them.
		reachesBack := isKindAlone(&h.Query) && rest.starts(namingWords+"|that|which")
		if isPlace && len(all) > 0 && !reachesBack {
			continue
		}
		all = append(all, n.modify(next, rest)...)
		// What is under a title is in its section, and what is under a chart is below it.
		if below := h; isPlace && r[0].is("under") && next.Within != nil && !isQuoted(next.Within) && h.Within == nil && h.hasKind() && below.stand("below", next.Within) {
			all = append(all, n.modify(below, rest)...)
		}
		if !isPlace && len(all) > 0 {
			break
		}
	}
	return all
}

// modified applies words that stand apart from their noun phrase, as in `"A" is shown in the list`.
func (p *parser) modified(ph *phrase, r run) *phrase {
	if len(r) == 0 {
		return ph
	}
	var all []*meaning.Query
	for _, q := range ph.query.Readings() {
		for _, h := range (nominal{parser: p}).modify(naming{Query: *q}, r) {
			all = append(all, &h.Query)
		}
	}
	return ph.with(oneOf(all))
}

// locate reads a scope, a neighbour or a position in relation to another thing.
func (n nominal) locate(h *naming, r run) bool {
	rest, ok := r.cut(placeWords)
	if !ok || len(rest) == 0 {
		return false
	}
	if h.Written == "" && len(n.whole) > 0 {
		if own := slices.IndexFunc(n.whole, func(t token) bool { return t.at == r[0].at }); own > 0 {
			h.Written = n.source(n.whole[:own])
		}
	}
	if r.starts(withinWords) && rest.is(pageWords) {
		return true
	}
	other := n.scope(rest)
	if other == nil || r.starts("in|within|inside|from") && isMail(other) {
		return false
	}
	// `Of type "date"` says what a thing is, and not where.
	if r.starts("of (type|kind|class)") && !rest[0].isCopied() {
		return false
	}
	byField := isA(other, meaning.Field, meaning.Dropdown, meaning.Checkbox)
	if isA(&h.Query, meaning.Column, meaning.Cell) && h.Called != "" && r[0].is("for") && isText(other) {
		other = vary(other, func(row *meaning.Query) bool { row.Noun = meaning.Row; return true })
	}
	switch {
	case r[0].is("for") && isA(other, records...) && !isA(&h.Query, records...):
		place(&h.Query, other)
	case isA(&h.Query, meaning.Field, meaning.Box, meaning.Dropdown) && isKindAlone(&h.Query) && h.Nth == 0 && isText(other) && other.Within == nil && r.starts("under|below"):
		h.Called = other.Called
	case r.starts(nearWords), byField && r.starts("under|below|beneath|underneath|at") && (isText(&h.Query) || isA(&h.Query, messages...)):
		if h.Near != nil || r[0].is("for") && isA(&h.Query, records...) {
			return false
		}
		h.Near = other
	case r.starts(standsWords):
		return h.stand(r[0].lower, other)
	default:
		place(&h.Query, other)
	}
	return true
}

// stand refuses "after saving" and "before checkout", which tell a time.
func (h *naming) stand(relation string, other *meaning.Query) bool {
	isPart := !strings.HasPrefix(relation, "af") && relation != "before" && strings.HasPrefix(other.Written, "the ")
	if isBare(other) && !IsLabel(other.Called) && !isPart || isOwn(other) && other.Called == "" {
		return false
	}
	if strings.HasSuffix(relation, "neath") {
		relation = "below"
	}
	if h.Within == nil {
		h.Within = other.Within
	}
	h.Where = append(slices.Clip(h.Where), meaning.Filter{Stands: relation, To: asWords(other)})
	return true
}

// scope reads a thing that holds others. There a name such as "#cart" is a selector first.
func (p *parser) scope(r run) *meaning.Query {
	// The "bold" of "in bold" is no place.
	if len(r) == 1 && r[0].isLower(looks...) || r.starts("order|place|total|case") && len(r) == 1 && !r[0].isCopied() || r.is("(a new|another) (tab|window)") || r.starts("order to") {
		return nil
	}
	// "At the start of the event" is a time, and no thing that holds others.
	if rest := r.skip("the"); len(rest) > 0 && p.tokens[rest[0].at:].starts("(start|beginning|end) of") && !rest[0].isCopied() {
		return nil
	}
	if q := p.edge(r); q != nil {
		return q
	}
	q := p.thing(r)
	if page := p.pageNamed(r); page != nil && r.last().is("page", "screen") {
		if q == nil {
			return page
		}
		return oneOf(append(q.Readings(), page))
	}
	// "At 250 px" is a measure.
	if isOffScreen(q) || isBare(q) && r[0].startsWithDigit() {
		return nil
	}
	if q != nil && r.isData() && len(q.Else) == 1 {
		all := q.Readings()
		return oneOf([]*meaning.Query{all[1], all[0]})
	}
	return q
}

// place puts a thing into a scope, outside any that it has. The message of a field is beside it, where its value is not.
func place(q, scope *meaning.Query) {
	switch {
	case isA(q, messages...) && q.Near == nil && q.Within == nil && isA(scope, meaning.Field, meaning.Dropdown, meaning.Checkbox):
		q.Near = scope
	default:
		q.Within = inside(q.Within, scope)
	}
}

// inside returns a thing in a scope. Either may be nil, for the page.
func inside(q, scope *meaning.Query) *meaning.Query {
	if q == nil {
		return scope
	}
	if scope == nil {
		return q
	}
	return vary(q, func(q *meaning.Query) bool { place(q, scope); return true })
}
