package english

import (
	"slices"
	"strconv"

	"github.com/rote-dev/rote/internal/meaning"
)

// nominal reads the part of a noun phrase that follows its determiner.
type nominal struct {
	*parser
	determiner determiner
	whole      run // the phrase with its determiner
}

// naming is one reading of a noun phrase.
type naming struct {
	meaning.Query
	plural bool
}

// wantsKind reports whether the determiner asks for a kind of thing, as in "3 offers", and not for a name.
func (n nominal) wantsKind() bool { return n.determiner > indefinite }

// heads returns the readings of a name, a noun or both, with the adjectives before them.
func (n nominal) heads(r run) []naming {
	if len(r) == 0 || len(r) > mostNameWords+3 {
		return nil
	}
	described := n.adjectives(r)
	if len(described) > 0 && !r[0].isCopied() && !r.starts("(first|last) (name|names|login|updated|modified|seen)") {
		if described[0].Noun != "" && isKindAlone(&described[0].Query) {
			return described
		}
		return append(described, n.undescribed(r, false)...)
	}
	return append(n.undescribed(r, false), described...)
}

// adjectives reads a position or a state, and then the rest.
func (n nominal) adjectives(r run) []naming {
	if len(r) < 2 {
		return nil
	}
	if nth, err := strconv.Atoi(r[len(r)-1].text); err == nil && nth > 0 && r.last().kind != quoted && r[:len(r)-1].is("(row|item|entry|column) [number]") {
		q, _, _ := builtIn(r[:1])
		q.Nth = nth
		return []naming{{Query: q}}
	}
	first := r[0]
	if first.kind == quoted && r[1].kind == quoted {
		// In `the "2nd" "Delete" button`, the name is the second quote.
		first.kind = word
	}
	if nth := ordinal(first); nth != 0 {
		rest := r[1:]
		if after, ok := rest.cut("[to|from] last"); ok && nth > 1 {
			nth, rest = -nth, after
		}
		return keep(n.described(rest), func(h *naming) bool { had := h.Nth; h.Nth = nth; return had == 0 && !h.plural })
	}
	if nth := map[string]int{"top": 1, "bottom": -1}[first.text]; nth != 0 && first.kind == word {
		return keep(n.described(r[1:]), func(h *naming) bool {
			h.Nth = nth
			return !h.plural && h.Called == "" && (isOwn(&h.Query) || isA(&h.Query, records...))
		})
	}
	for length := min(2, len(r)-1); length > 0; length-- {
		if s, ok := states[r[:length].words()]; ok && !r.starts("on|off|in|blank|current|cleared") {
			return keep(n.described(r[length:]), func(h *naming) bool { return h.take(s, r[0]) })
		}
	}
	if r.starts("current") {
		return keep(n.described(r[1:]), func(h *naming) bool {
			return isA(&h.Query, meaning.Field, meaning.Tab) && h.take(states["current"], r[0])
		})
	}
	return nil
}

// take applies a state that stands before the noun. An app's "active users" are not selected ones.
func (h *naming) take(s state, adjective token) bool {
	if isA(&h.Query, meaning.Field, meaning.Box, meaning.Element) && isKindAlone(&h.Query) && adjective.is("focused", "focussed", "active", "current") {
		h.Focused = true
		return true
	}
	// "The bold button" makes a text bold.
	if isA(&h.Query, meaning.Button, meaning.Icon) && isKindAlone(&h.Query) && adjective.is("bold", "italic", "underlined") {
		return false
	}
	h.Where = append(slices.Clip(h.Where), s.filter())
	isGeneric := h.Noun == meaning.Element && h.Word != ""
	return h.Noun != "" && !isA(&h.Query, messages...) && !isGeneric || isText(&h.Query)
}

func (s state) filter() meaning.Filter { return meaning.Filter{State: s.is, Not: s.opposite} }

// described reads what follows an adjective, where plain words are a noun before they are a name.
func (n nominal) described(r run) []naming {
	if len(r) == 0 {
		return nil
	}
	if more := n.adjectives(r); len(more) > 0 && !r[0].isCopied() {
		return append(more, n.undescribed(r, true)...)
	}
	return n.undescribed(r, true)
}

func keep(all []naming, change func(*naming) bool) []naming {
	var kept []naming
	for _, h := range all {
		if change(&h) {
			kept = append(kept, h)
		}
	}
	return kept
}

func (n nominal) undescribed(r run, isKind bool) []naming {
	if r.isData() {
		return quotedName(n.parser, r)
	}
	withNoun := n.withNoun(r)
	if r.hasData() && len(withNoun) > 0 {
		return withNoun
	}
	if own := n.withOwnNoun(r); len(own) > 0 {
		return own
	}
	if inScope := n.afterScope(r); len(inScope) > 0 {
		return inScope
	}
	var named, own []naming
	if q, ok := n.name(r); ok && !n.wantsKind() && (!holdsScope(r) || r[0].isCopied() && !slices.ContainsFunc(r[:len(r)-1], token.endsThing)) {
		named = []naming{{Query: q}}
	}
	if len(withNoun) > 0 {
		return n.rank(r, withNoun, named)
	}
	if noun, plural, ok := ownNoun(r); ok && (n.wantsKind() || isKind || n.determiner == indefinite) {
		own = []naming{{meaning.Query{Word: noun}, plural}}
	}
	if r[0].isCopied() {
		return append(named, own...)
	}
	return append(own, named...)
}

// rank orders the readings of plain words that hold a built-in noun.
func (n nominal) rank(r run, withNoun, named []naming) []naming {
	first := withNoun[0]
	alone := isKindAlone(&first.Query)
	switch {
	case first.plural && n.wantsKind() && !alone && !r[0].isCopied() && isA(&first.Query, records...):
		// "3 product cards" are products, and need not say so.
		if noun, _, ok := ownNoun(r[:len(r)-1]); ok && len(r) < 4 {
			return append([]naming{{meaning.Query{Word: noun}, true}}, withNoun...)
		}
	case len(first.Where) > 0 && !r[0].isCopied():
		return withNoun
	case len(first.Where) > 0:
	case n.determiner == bare && len(r) == 2 && !isA(&first.Query, controls...) && r.starts("add|create|edit|new|delete|remove|send|view|save|upload|insert|clear|close"):
		// "Add item" is a label, and no item called Add.
		return append(named, withNoun...)
	case alone && (r[0].isCopied() || r.is("amount|count|number|value")), first.plural && !alone && n.determiner == bare:
		return append(named, withNoun...)
	case alone && n.determiner != bare && first.Noun != meaning.Element:
		return withNoun
	}
	return append(withNoun, named...)
}
