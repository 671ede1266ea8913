package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// assertion is one thing that a predicate says of its subject.
type assertion struct {
	// filter is nil for the assertion that the subject can be seen.
	filter *meaning.Filter
	not    bool
	when   string
	// place holds words that belong to the subject, as in "is shown in the dialog".
	place run
	times *meaning.Test
	// recorded is true of "exists", which may speak of the app's records and not of the page.
	recorded bool
}

// signed returns the filter with the assertion's "not" in it.
func (a assertion) signed() meaning.Filter {
	f := *a.filter
	f.Not = f.Not != a.not
	return f
}

func (g verbGroup) asserts(f *meaning.Filter) []assertion {
	return []assertion{{filter: f, not: g.not, when: g.when}}
}

// predicate reads a verb and its complements, or several such. The subject is nil for the page.
func (p *parser) predicate(subject *meaning.Query, r run) []assertion {
	return p.predicated(subject, p.verbGroup(r))
}

func (p *parser) predicated(subject *meaning.Query, g verbGroup) []assertion {
	// "Only has 3 rows" says no more than "has 3 rows".
	if g.only && !g.not && len(g.rest) > 0 && p.countedPhrase(g.rest[1:]) != nil {
		g.only = false
	}
	if len(g.rest) == 0 || g.only || g.just || g.can && !g.rest.starts("seen|found") || !p.spend() {
		return nil
	}
	if said := p.onePredicate(subject, g); said != nil {
		return said
	}
	for left, right := range g.rest.splits("[,] (and|but)|,") {
		first, next := g, p.verbGroup(right)
		first.rest = left
		if !next.isFinite() || g.copula && !next.helped && p.complement(subject, verbGroup{rest: next.rest}) != nil {
			// "Is not enabled and visible" may deny one or both.
			if g.not || g.copula && right[0].isData() {
				continue
			}
			next.copula = g.copula && !next.rest.starts("contain|show|have|display|include") || g.copula && next.rest.starts(visibleWords)
		}
		if said := p.onePredicate(subject, first); said != nil {
			if more := p.predicated(subject, next); more != nil && len(more[len(more)-1].place) == 0 {
				return append(said, more...)
			}
		}
	}
	return nil
}

func (p *parser) onePredicate(subject *meaning.Query, g verbGroup) []assertion {
	if g.copula {
		return p.complement(subject, g)
	}
	r := g.rest
	if rest, ok := r.cut("disappear|vanish|go away|gone"); ok {
		return p.sighting(subject, g, rest, true)
	}
	if rest, ok := r.cut("open|close"); ok && (len(rest) == 0 || rest.starts("with|in|on|up")) {
		return p.openness(subject, g, rest.skip("up"), r.starts("close"))
	}
	if said := p.compared(subject, g); said != nil {
		return said
	}
	if rest, ok := r.cut("say|state|explain"); ok && isA(subject, messages...) && !g.not {
		return reported(rest)
	}
	if rest, ok := r.cut("appear|pop up|come up|show [up]|display|exist|displayed|shown|visible|present"); ok && subject != nil && p.countedPhrase(r[1:]) == nil {
		// To appear before another thing is to stand there.
		if r.starts("appear|pop|come") && g.when == "" && !rest.starts(standsWords) {
			g.when = meaning.New
		}
		if said := p.sighting(subject, g, rest, false); said != nil {
			said[0].recorded = r.starts("exist")
			return said
		}
	}
	if rest, ok := r.cut("come"); ok && rest.starts(standsWords) {
		return p.sighting(subject, g, rest, false)
	}
	if rest, ok := r.cut("(point|link|lead) to"); ok && subject != nil {
		if url, ok := address(rest); ok {
			return g.asserts(attribute("href", meaning.Is, url))
		}
	}
	if values, ok := allOf(r[1:]); ok && r.starts("offer") && isA(subject, meaning.Dropdown) {
		var said []assertion
		for _, v := range values {
			said = append(said, g.asserts(&meaning.Filter{Has: meaning.There(&meaning.Query{Noun: meaning.Option, Called: v})})...)
		}
		return said
	}
	if rest, ok := r.cut("load"); ok && len(rest) == 0 && isA(subject, meaning.Grid, meaning.Listing, meaning.Form, meaning.Dialog) {
		return p.sighting(subject, g, rest, false)
	}
	if rest, ok := r.cut("have"); ok {
		return p.belongings(subject, rest, g)
	}
	if rest, ok := r.cut("contain|include|show|display|mention|list|hold|offer|say"); ok && (subject == nil || !r.starts("say")) {
		return p.contents(subject, rest, g)
	}
	return nil
}

// complement reads what follows "is".
func (p *parser) complement(subject *meaning.Query, g verbGroup) []assertion {
	r := g.rest
	if subject == nil || len(r) == 0 {
		return nil
	}
	if r.is("the (selected|active|current|chosen) (one|tab|option|item)") {
		r = r[1:2]
	}
	if said := p.inState(subject, g, r); said != nil {
		return said
	}
	if rest, ok := r.cut(visibleWords); ok {
		return p.sighting(subject, g, rest, false)
	}
	if rest, ok := r.cut("thrown|raised|given|received"); ok && isA(subject, messages...) && len(subject.Where) > 1 {
		return p.sighting(subject, g, rest, false)
	}
	if rest, ok := r.cut(hiddenWords); ok && (!isOwn(subject) || len(rest) > 0 || !r.starts("removed")) {
		return p.sighting(subject, g, rest, true)
	}
	if rest, ok := r.cut("available|left|remaining"); ok && (r.starts("left|remaining") || subject.Noun != "" && !isA(subject, records...)) {
		return p.sighting(subject, g, rest, false)
	}
	if rest, ok := r.cut("open|opened|closed"); ok && !r[0].isCopied() {
		return p.openness(subject, g, rest, r.starts("closed"))
	}
	if rest, ok := r.cut("titled|headed|entitled|labelled|labeled"); ok && rest.isData() {
		which := meaning.PartTitle
		if r.starts("labelled|labeled") {
			which = meaning.PartLabel
		}
		return g.asserts(new(part(which, meaning.Is, meaning.Written(rest[0].text))))
	}
	if rest, ok := r.cut("for"); ok && rest.isData() && isA(subject, records...) {
		return g.asserts(new(meaning.Showing(meaning.Names, meaning.Written(rest[0].text))))
	}
	if rest, ok := r.cut("(marked|tagged|flagged) [as|with]"); ok {
		if marks, ok := allOf(rest); ok && (len(marks) == 1 || !g.not) {
			var said []assertion
			for _, mark := range marks {
				said = append(said, g.asserts(new(meaning.Showing(meaning.Names, mark)))...)
			}
			return said
		}
	}
	if rest, ok := r.cut("(prefilled|pre-filled|prepopulated|pre-populated|filled [in]|populated) with"); ok && rest.isData() {
		return g.asserts(new(part(meaning.PartValue, meaning.Is, meaning.Written(rest[0].text))))
	}
	// With no amount beside it, "positive" may be what a test result or a review says.
	if len(r) == 1 && r[0].isLower("positive", "negative") && p.tokens.has("than|at least|at most|between") {
		match := map[string]meaning.Match{"positive": meaning.MoreThan, "negative": meaning.LessThan}[r[0].lower]
		return g.asserts(new(meaning.Showing(match, "0")))
	}
	if g.copula = true; r.starts("before|after") && len(r) == 2 && isoDate.MatchString(r[1].text) && !isText(subject) {
		match := map[string]meaning.Match{"before": meaning.LessThan, "after": meaning.MoreThan}[r[0].lower]
		return g.asserts(new(meaning.Showing(match, meaning.Value(r[1].text))))
	}
	if said := p.compared(subject, g); said != nil {
		return said
	}
	if r.starts(placeWords) && !r.starts("of|for|from") {
		return p.sighting(subject, g, r, false)
	}
	return p.related(subject, g)
}

// inState reads a state and its scope. An Examples value is a state only of a control that has no text to compare it with.
func (p *parser) inState(subject *meaning.Query, g verbGroup, r run) []assertion {
	for n := min(3, len(r)); n > 0; n-- {
		written := r[:n].words()
		if n == 1 && r[0].kind == filled && isA(subject, meaning.Button, meaning.Checkbox, meaning.Radio, meaning.Link, meaning.Tab) {
			written = strings.ToLower(r[0].text)
		}
		s, ok := states[written]
		ok = ok && (written != "highlighted" || isA(subject, meaning.Tab, meaning.MenuItem, meaning.Link, meaning.Option))
		// "The status is Active" gives a text.
		isValue := r[0].isCopied() && !isA(subject, controls...) && !p.tokens[r[0].at-1].isCapitalised()
		if rest := r[n:].skipEnd("by default"); ok && !isValue && (len(rest) == 0 || rest.starts(intoWords+"|"+nearWords) && written != "on") {
			if written == "active" && (isOwn(subject) || isA(subject, records...)) {
				s.is = "active"
			}
			said := g.asserts(new(s.filter()))
			said[0].place = rest
			return said
		}
	}
	return nil
}

// sighting reads what follows "is shown" or "disappears": a state, how often, and where.
func (p *parser) sighting(subject *meaning.Query, g verbGroup, r run, hidden bool) []assertion {
	if subject == nil {
		return nil
	}
	a := assertion{not: g.not != hidden, when: g.when}
	if hidden {
		a.when = meaning.Now
	}
	r = r.skip("anywhere|somewhere").skipEnd("(to|from) (me|the user)")
	if !hidden && len(r) > 0 {
		if len(r) == 2 && r[0].is("in") && r[1].isLower(hues...) {
			r = r[1:]
		}
		if said := p.inState(subject, g, r.skip("as")); said != nil && !r.starts("on") {
			return said
		}
		if rest, ok := r.cut("with [the] (text|message)"); ok && rest.isData() && subject.Called != "" && !g.not && !isA(subject, messages...) {
			return g.asserts(new(meaning.Showing(meaning.Contains, meaning.Written(rest[0].text))))
		}
		a.times, r = p.cutTimes(r)
		if rest, ok := r.cut("as"); ok {
			g.copula, g.rest = true, rest
			return p.compared(subject, g)
		}
	}
	// "Visible for customers" tells who has the right to see it.
	if len(r) == 2 && r[0].is("for") && slices.Contains(people, words.Singular(r[1].text)) {
		return nil
	}
	if a.place = r; len(r) > 0 && (!r.starts(modifierWords) || len(r) == 1) {
		return nil
	}
	return []assertion{a}
}

// cutTimes takes "twice" from the start or the end of a run.
func (p *parser) cutTimes(r run) (*meaning.Test, run) {
	if !r.has("once|twice|times|time") {
		return nil, r
	}
	for n := min(len(r), 6); n > 0; n-- {
		if t, ok := p.times(r[:n]); ok {
			return &t, r[n:]
		}
		if t, ok := p.times(r[len(r)-n:]); ok {
			return &t, r[:len(r)-n]
		}
	}
	return nil, r
}

// openness reads "open" and "closed", which say of a dialog that it shows, but not of a ticket or a shop.
func (p *parser) openness(subject *meaning.Query, g verbGroup, rest run, closed bool) []assertion {
	switch {
	case isA(subject, meaning.Tab) && !closed && len(rest) == 0 && !strings.HasSuffix(string(subject.Called), "new"):
		return g.asserts(&meaning.Filter{State: "selected"})
	case isA(subject, meaning.Dropdown) || isA(subject, meaning.Section) && (subject.Word == "" || subject.Word == "accordion"):
		if len(rest) == 0 {
			return g.asserts(&meaning.Filter{State: "expanded", Not: closed})
		}
	case isA(subject, openable...):
		return p.sighting(subject, g, rest, closed)
	}
	return nil
}
