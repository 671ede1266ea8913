package english

import (
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// comparingVerbs say how a text is compared.
var comparingVerbs = []struct {
	wording string
	match   meaning.Match
}{
	{"equal [to]|read|say|change to|match [the] value|have [the] [exact] text [of]", meaning.Is},
	{"show|display|ask", meaning.Shows},
	{"contain|include|mention|list|hold", meaning.Contains},
	{"(start|begin) with", meaning.Starts},
	{"end (with|in)", meaning.Ends},
	{"match [the] [pattern|regex|regexp|regular expression]", meaning.Pattern},
}

// comparison reads a verb that compares, and the one text or amount after it.
func (p *parser) comparison(g verbGroup) (meaning.Test, bool) {
	match, r := meaning.Is, g.rest.skip("exactly")
	if g.copula {
		r = r.skip("(equal|set|updated|changed) to|equals|equal")
	} else {
		match = ""
		for _, verb := range comparingVerbs {
			if rest, ok := r.cut(verb.wording); ok {
				match, r = verb.match, rest
				break
			}
		}
		if rest, ok := r.cut("have exactly"); ok && rest.isData() {
			match, r = meaning.Is, rest
		}
	}
	r = r.skip("exactly").skipEnd("exactly")
	if match == "" || len(r) == 0 {
		return meaning.Test{}, false
	}
	exactly := g.rest.has("exactly|exact")
	if match == meaning.Pattern {
		return p.matching(r, exactly, g.rest.has("pattern|regex|regexp|expression"))
	}
	if t, ok := p.amount(r); ok && (match == meaning.Is || match == meaning.Shows) {
		return t, true
	}
	// "Shows 3 products" counts them.
	if ph := p.countedPhrase(r); ph != nil && match != meaning.Is && !r.last().isCopied() {
		return meaning.Test{}, false
	}
	v, ok := p.text(r)
	if exactly && (match == meaning.Shows || match == meaning.Contains) {
		match = meaning.Is
	}
	return meaning.Test{Match: match, Value: v, Cased: exactly}, ok
}

// matching takes a quoted text for a pattern only if it reads like one.
func (p *parser) matching(r run, exactly, isPattern bool) (meaning.Test, bool) {
	if v, ok := p.pattern(r); ok && (!r.isData() || strings.ContainsAny(string(v), `\^*+[(|$`)) {
		return meaning.Test{Match: meaning.Pattern, Value: v}, true
	}
	v, ok := quote(r)
	if isPattern || strings.ContainsAny(string(v), `\^*+[(|`) {
		return meaning.Test{Match: meaning.Pattern, Value: v}, ok
	}
	return meaning.Test{Match: meaning.Is, Value: v, Cased: exactly}, ok
}

// compared reads a predicate that compares what its subject shows.
func (p *parser) compared(subject *meaning.Query, g verbGroup) []assertion {
	// A badge that shows 2 items shows their number.
	if rest, ok := g.rest.cutEnd("item|items"); ok && (isA(subject, meaning.Icon) || isA(subject, meaning.Element) && subject.Word != "") && rest.starts("show|display") {
		if t, isCount := p.count(rest[1:]); isCount {
			return g.asserts(&meaning.Filter{Test: t})
		}
	}
	t, ok := p.comparison(g)
	if !ok {
		return nil
	}
	f := meaning.Filter{Test: t}
	switch {
	case t.Match == meaning.Contains && t.Value == "" && isA(subject, meaning.Field) && g.rest.last().kind == quoted && g.rest.last().span.Start < len(p.Text) && len(p.Filled) == 0:
		// Every text contains "", so the author means that there is none.
		f = meaning.Filter{State: "empty"}
	case subject == nil && (t.Match == meaning.Shows || t.Match == meaning.Is && !t.Cased && g.rest.starts("say|have")):
		f.Match = meaning.Contains
	case subject == nil && t.Match != meaning.Contains && t.Match != meaning.Pattern:
		return nil
	case g.rest.starts("match [the] value") || g.rest.has("value") && isA(subject, fields...) && t.Match == meaning.Shows:
		f.Part, f.Match = meaning.PartValue, meaning.Is
	case t.Match == meaning.Is && !t.Cased && g.rest.starts("say|have") && (isNamedRecord(subject) || isA(subject, meaning.Dialog, meaning.Section, meaning.Item, meaning.Row, meaning.Form, meaning.Footer, meaning.Sidebar, meaning.TopBar)):
		// These have a title and buttons besides.
		f.Match = meaning.Shows
	}
	return g.asserts(&f)
}

func part(which string, match meaning.Match, value meaning.Value) meaning.Filter {
	return meaning.Filter{Part: which, Test: meaning.Test{Match: match, Value: value}}
}

func attribute(name meaning.Value, match meaning.Match, value meaning.Value) *meaning.Filter {
	return &meaning.Filter{Attribute: name, Test: meaning.Test{Match: match, Value: value}}
}

// aspect reads the noun for a part of a thing, or for one of its attributes.
func aspect(r run) (meaning.Filter, bool) {
	switch r = r.skip("the|a|an"); {
	case len(r) == 0:
	case r.is("value|(selected|chosen) (option|value)"):
		return meaning.Filter{Part: meaning.PartValue}, true
	case r.is("placeholder [text]"):
		return meaning.Filter{Part: meaning.PartPlaceholder}, true
	case r.is("title|heading"):
		return meaning.Filter{Part: meaning.PartTitle}, true
	case r.is("label"):
		return meaning.Filter{Part: meaning.PartLabel}, true
	case r.is("text|content|contents"):
		return meaning.Filter{}, true
	case r.is("href|src|alt [text]|[css] class"):
		return meaning.Filter{Attribute: meaning.Value(r.skip("css")[0].lower)}, true
	case len(r) == 2 && r[0].is("attribute"):
		return meaning.Filter{Attribute: meaning.Written(r[1].text)}, true
	case len(r) == 2 && r[1].is("attribute"):
		return meaning.Filter{Attribute: meaning.Written(r[0].text)}, true
	}
	return meaning.Filter{}, false
}
