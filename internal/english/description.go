package english

import (
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// describe reads a name or a clause that says which thing is meant.
func (n nominal) describe(h *naming, r run) bool {
	if isBare(&h.Query) && !r.starts(placeWords) && !h.takeAsNoun() {
		return false
	}
	if rest, ok := r.cut("with|having"); ok {
		return n.with(h, rest)
	}
	if rest, ok := r.cut("that|which"); ok && !r.starts(namingWords+"|"+sayingWords) {
		return h.meet(n.predicate(&h.Query, rest))
	}
	if !h.hasKind() {
		return false
	}
	if rest, ok := r.cut(sayingWords); ok && isA(&h.Query, messages...) && reported(rest) != nil {
		return h.meet(reported(rest))
	}
	if rest, ok := r.cut(namingWords + "|" + sayingWords); ok {
		return n.entitle(h, r[:len(r)-len(rest)], rest.skip("as|:|that"))
	}
	if rest, ok := r.cut("for|of"); ok {
		return n.isFor(h, r[0], rest)
	}
	if rest, ok := r.cut("[linking|pointing] to"); ok && h.Noun == meaning.Link {
		if url, ok := address(rest); ok && url != home {
			return h.meet([]assertion{{filter: attribute("href", meaning.Is, url)}})
		}
		name, ok := quote(rest)
		if ok && h.Unquoted && !isLabelled(&h.Query) {
			// `A row link to "Edit"` is `the "Edit" row link`.
			h.Noun, h.Word, h.Called, h.Unquoted = "", h.Called+" link", "", false
		}
		return ok && h.call(meaning.Query{Called: name})
	}
	if rest, ok := r.cut("without"); ok {
		ph := n.nounPhrase(rest)
		return ph != nil && !isA(ph.query, "", meaning.Element) && h.meet(n.belongings(&h.Query, rest, verbGroup{not: true}))
	}
	if rest, ok := r.cut("where|whose"); ok {
		return h.meet(n.fieldClauses(rest))
	}
	return r.starts("containing|showing|mentioning|matching") && h.meet(n.predicate(&h.Query, r))
}

func (h *naming) hasKind() bool { return h.Noun != "" || h.Word != "" }

// namedByFor are the things whose name may follow "for". After another noun, that brings a neighbour.
var namedByFor = []meaning.Noun{meaning.Field, meaning.Dropdown, meaning.Box, meaning.Slider, meaning.MenuItem, meaning.Tab, meaning.Option}

// isFor reads `the row for "Ida"`, `the row for the user "Ida"` and "a list of 3 items".
func (n nominal) isFor(h *naming, link token, r run) bool {
	ph, isRecord := n.nounPhrase(r), isA(&h.Query, records...)
	switch {
	case ph == nil:
		return false
	case ph.determiner == counted:
		return isA(&h.Query, meaning.Listing, meaning.Grid) && h.meet(n.belongings(&h.Query, r, verbGroup{}))
	case !isKindAlone(&h.Query):
		return false
	case isRecord && isOwn(ph.query) && ph.query.Called != "" && ph.query.Within == nil:
		h.Where = append(h.Where, meaning.Filter{Has: meaning.There(ph.query)})
		return true
	}
	name, isName := n.name(r)
	if _, plural, _ := ownNoun(r); plural && isName && link.is("of") && isA(&h.Query, meaning.Listing, meaning.Grid) {
		return h.call(name)
	}
	isLiteral := r.isData() || looksLiteral(r) && !holdsScope(r) && (ph.query.Noun == "" || isRecord)
	return isName && isLiteral && (isRecord || link.is("for") && isA(&h.Query, namedByFor...)) && h.call(name)
}

// takeAsNoun turns the "product" of `the product named "Tea"` from a name into the app's noun.
func (h *naming) takeAsNoun() bool {
	tokens, _ := tokenize(Sentence{Text: string(h.Called)})
	word, plural, ok := ownNoun(tokens)
	if ok && nouns[words.Singular(tokens.last().lower)] == "" {
		h.Word, h.Called, h.Unquoted, h.plural = word, "", false, plural
	}
	return h.Word != ""
}

// namedByText are the things whose whole text is their name.
var namedByText = append([]meaning.Noun{meaning.Heading, meaning.Header, meaning.Words, meaning.Element}, controls...)

func (n nominal) entitle(h *naming, link, r run) bool {
	name, ok := n.name(r)
	switch {
	case !ok || name.Unquoted && (!looksLiteral(r) || holdsScope(r)):
		return false
	case isA(&h.Query, titled...) && link.has("titled|entitled|headed|captioned|title|heading"):
		h.Where = append(h.Where, part(meaning.PartTitle, meaning.Is, name.Called))
	case isA(&h.Query, titled...) && link.has("labelled|labeled|label"):
		h.Where = append(h.Where, part(meaning.PartLabel, meaning.Is, name.Called))
	case link.has(sayingWords+"|text|message|content") && !isA(&h.Query, namedByText...):
		h.Where = append(h.Where, meaning.Showing(meaning.Contains, name.Called))
	default:
		return h.call(name)
	}
	return true
}

// with reads what a thing has: its name, a part of it, or things inside it.
func (n nominal) with(h *naming, r run) bool {
	// The name, title or id of a row is one of its columns.
	isRow := isA(&h.Query, meaning.Row)
	name := r.skip("[the|a] [following] (text|label|title|heading|name|message|caption|content) [of|as|:]")
	url := r.skip("[the] (url|address)")
	markup := r.skip("[the|an|a] (id|test id|testid|data-testid|css|selector|css selector|xpath) [of]")
	switch {
	case len(r) > 1 && name.isData() && h.hasKind() && (!isRow || r.has("text|content")):
		return n.entitle(h, r[:len(r)-1], name)
	case len(r) > 1 && len(markup) == 1 && (markup.isData() || strings.HasPrefix(markup[0].text, "#")) && !isOwn(&h.Query) && !isRow:
		return h.mark(r, meaning.Written(markup[0].text))
	case url.isData() && h.Noun == meaning.Link && (h.Called != "" || len(r) > 1) && fullAddress.MatchString(url[0].text):
		return h.meet([]assertion{{filter: attribute("href", meaning.Is, meaning.Written(url[0].text))}})
	case r.isData() && isA(&h.Query, controls...) && isKindAlone(&h.Query):
		return h.call(meaning.Query{Called: meaning.Written(r[0].text)})
	case h.Noun == meaning.Words && h.Called == "":
		return false
	case h.hasKind() || h.CSS != "":
		return h.meet(n.belongings(&h.Query, r, verbGroup{}))
	}
	f := n.property(&h.Query, r)
	return f != nil && h.meet([]assertion{{filter: f}})
}

// mark knows a thing by its markup. That is one element's alone, so plain words before it only say what it is.
func (h *naming) mark(r run, value meaning.Value) bool {
	switch {
	case r.has("test id|testid|data-testid"):
		h.TestID = value
	case r.has("id"):
		h.Attribute = "id=" + meaning.Value(strings.TrimPrefix(string(value), "#"))
	case r.has("xpath"):
		h.CSS = xpath(value)
	default:
		h.CSS = value
	}
	if h.Unquoted {
		h.Called, h.Unquoted = "", false
	}
	if h.Noun == meaning.Element && h.Word == "" {
		h.Noun = ""
	}
	return true
}

// meet adds what a relative clause says.
func (h *naming) meet(said []assertion) bool {
	for _, a := range said {
		switch {
		case len(a.place) > 0 || a.times != nil || a.filter == nil && a.not:
			return false
		case a.filter != nil && takesScope(a.filter.Has):
			return false
		case a.filter != nil:
			h.Where = append(h.Where, a.signed())
		}
	}
	return len(said) > 0
}

// takesScope is true of the `"A" in the table` of `a row with "A" in the table`. That scope is the row's, unless it is a column.
func takesScope(c *meaning.Claim) bool {
	if c == nil {
		return false
	}
	scope := c.Target.Within
	if c.Quantifier == meaning.The {
		scope = c.Target
	}
	return scope != nil && (!isA(scope, meaning.Column, meaning.Cell) || scope.Within != nil)
}

// fieldClauses reads `Town is York and Fee is less than 20`.
func (p *parser) fieldClauses(r run) []assertion {
	for left, right := range r.splits("and [where|whose]") {
		if first := p.fieldClauses(left); first != nil {
			if more := p.fieldClauses(right); more != nil {
				return append(first, more...)
			}
		}
	}
	r = r.skip("the")
	for at := 1; at < len(r)-1 && p.spend(); at++ {
		name, ok := p.name(r[:at].skipEnd("column|field|cell"))
		if !ok || !p.verbGroup(r[at:]).isFinite() {
			continue
		}
		said := p.predicate(&name, r[at:])
		for i, a := range said {
			if a.filter == nil || a.filter.Has != nil || a.filter.Field+a.filter.Attribute != "" {
				return nil
			}
			f := *a.filter
			f.Field = name.Called
			said[i].filter = &f
		}
		if said != nil {
			return said
		}
	}
	return nil
}
