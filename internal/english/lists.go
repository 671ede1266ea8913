package english

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// listing is what a sentence says of some things together, apart from what holds them.
type listing struct {
	values  []meaning.Value
	rows    [][]meaning.Value // the step's table, if it has one
	only    bool
	exactly bool // no others, and in this order
	inTurn  bool // in this order, among others
}

// listingOf reads the values or the table that a list should hold. It is false for values that are merely in it.
func (p *parser) listingOf(r run, l listing) (listing, bool) {
	r, rows, hasTable := p.cutTable(r)
	r, ordered := r.cutEnd(inOrderWords)
	if rest, ok := r.cut("only|exactly"); ok {
		l.only, l.exactly, r = l.only || r[0].is("only"), l.exactly || r[0].is("exactly"), rest
	}
	if rest, ok := r.cutEnd("only"); ok {
		l.only, r = true, rest
	}
	if hasTable {
		// Under "the following teas", a first cell "tea" is a header.
		if len(r) > 0 && len(rows) > 1 && len(rows[0]) == 1 && words.Singular(r.last().lower) == words.Singular(strings.ToLower(string(rows[0][0]))) {
			rows = rows[1:]
		}
		l.rows, l.exactly = rows, l.exactly && !l.only || ordered
		return l, announcesTable(r)
	}
	// In `two teas, "A" and "B"`, the names are all that there are.
	for things, names := range r.splits(",|:") {
		values, _ := allOf(names)
		if ph := p.countedPhrase(things); ph != nil && ph.count == (meaning.Test{Match: meaning.Equals, Value: meaning.Value(strconv.Itoa(max(len(values), len(inTurn(names)))))}) && isKindAlone(ph.query) {
			r, l.only, l.exactly = names, true, false
		}
		break
	}
	if values := inTurn(r); len(values) > 1 {
		l.values, l.inTurn, l.exactly = values, true, l.exactly || l.only
		return l, true
	}
	// In `the lists "A" and "B" in this order`, the noun only says what the items are.
	if at := slices.IndexFunc(r, token.isData); at > 0 && ordered {
		if _, plural, isNoun := ownNoun(r[:at].skip("the")); plural && isNoun && !namesControls(r[:at].skip("the")) {
			r = r[at:]
		}
	}
	values, ok := allOf(r)
	l.values, l.exactly = values, ordered || l.exactly && len(values) > 1 && !l.only
	return l, ok && (l.only || l.exactly)
}

// inTurn reads `"A" then "B" then "C"`.
func inTurn(r run) (values []meaning.Value) {
	for ok := true; ok && len(r) > 0 && r[0].isData(); {
		values = append(values, meaning.Written(r[0].text))
		if len(r) == 1 {
			return values
		}
		r, ok = r[1:].cut("[,] ([and] then|followed by)")
	}
	return nil
}

// announcesTable is true of "the following", "these parcel details" and of no words at all.
func announcesTable(r run) bool {
	if r.is(followingWords) || r.is("as follows|the following fields (to|with) these values") {
		return true
	}
	rest, ok := r.cut("[the] following|these")
	_, _, isNoun := ownNoun(rest.skipEnd("details|data|values|information"))
	return ok && isNoun && !namesControls(rest)
}

// namesControls is true of "columns" and "buttons". A table under such a word gives their names, and no items.
func namesControls(r run) bool {
	kind, plural, _ := builtIn(r)
	return plural && isA(&kind, meaning.Column, meaning.Header, meaning.Heading, meaning.Button, meaning.Link, meaning.Tab, meaning.Checkbox, meaning.Icon, meaning.Image)
}

// namedInTable reads "the following columns", with the names in one row or one column.
func (p *parser) namedInTable(g verbGroup, r run, scope *meaning.Query) meaning.Fragment {
	said, rows, ok := p.cutTable(r)
	rest, announced := said.cut("[the] following|these|the")
	// Fields have values beside them, unless the table is one column.
	if !ok || !namesControls(rest) && (!rest.is("fields") || len(rows[0]) > 1 || scope == nil) || !announced && scope == nil || g.only || len(rows) > 1 && len(rows[0]) > 1 {
		return nil
	}
	kind, _, _ := builtIn(rest)
	return g.deny(allThere(kind, words.Singular(rest.words()), rows, scope))
}

// allThere claims a thing of the kind for each cell of a table, but for its header.
func allThere(kind meaning.Query, header string, rows [][]meaning.Value, scope *meaning.Query) meaning.Fragment {
	names := slices.Concat(rows...)
	if len(rows) > 1 && words.Singular(strings.ToLower(string(names[0]))) == header {
		names = names[1:]
	}
	var f meaning.Fragment
	for _, name := range names {
		h := naming{Query: kind}
		h.call(meaning.Query{Called: name})
		f = append(f, meaning.There(inside(&h.Query, scope)))
	}
	return f
}

// aboutList reads what a list or a table holds, or how it is sorted.
func (p *parser) aboutList(subject run, g verbGroup) readings {
	if rest, ok := subject.cut("only"); ok && g.copula && !g.not {
		holder, placed := g.rest.skip(visibleWords).cut(intoWords)
		if values, ok := allOf(rest); ok && placed {
			return p.listed(p.nounPhrase(holder), listing{values: values, only: true}, g)
		} else if ok && g.rest.is("listed") {
			return just(do(&meaning.Claim{Target: &meaning.Query{Noun: meaning.Item}, List: &meaning.List{Test: meaning.ListOnly, Values: values}}))
		}
	}
	if g.can || g.just {
		return nil
	}
	if rest, rows, ok := p.cutTable(g.rest); ok && subject.is("the following fields") && rest.is("(match|have) these values") && !g.only {
		var f meaning.Fragment
		for _, row := range pairs(rows) {
			f = append(f, meaning.That(&meaning.Query{Noun: meaning.Field, Called: row[0]}, part(meaning.PartValue, meaning.Is, row[1])))
		}
		return just(g.deny(f))
	}
	if all := p.aboutFollowing(subject, g); len(all) > 0 {
		return all
	}
	// "Given the teas are sorted by name" asks for a state of the app.
	if p.Phase == Given && !g.modal && !g.rest.starts("show|display") && isA(p.thing(subject), "") {
		return nil
	}
	r, l := g.rest, listing{only: g.only, exactly: g.copula || g.rest.starts("match|equal|read")}
	if g.copula {
		if r = r.skip("listed|shown|displayed"); !g.only && r.has("sorted|ordered|order") {
			if f := p.sorted(subject, r); f != nil {
				return just(g.deny(f))
			}
		}
	} else if rest, ok := r.cut("contain|include|show|display|list|mention|hold|have|match|equal|read"); ok {
		r = rest
	} else {
		return nil
	}
	if holder := p.thing(subject); holder != nil && r.endsInTable() && !l.exactly {
		if f := p.namedInTable(g, r, holder); f != nil {
			return just(f)
		}
	}
	if f := p.aboutSeveral(subject, r, g); f != nil {
		return just(f)
	}
	l, ok := p.listingOf(r, l)
	if !ok || g.copula && l.rows == nil && !r.has("order") {
		return nil
	}
	return p.listed(p.nounPhrase(subject), l, g)
}

// itemsOf returns the items of a list, the rows of a table or the cells of a column.
func itemsOf(holder *phrase) *meaning.Query {
	q := holder.query
	noun := meaning.Item
	switch {
	case holder.plural:
		return q
	case isA(q, meaning.Grid):
		noun = meaning.Row
	case isA(q, meaning.Column):
		noun = meaning.Cell
	case isA(q, meaning.Dropdown):
		noun = meaning.Option
	}
	items := &meaning.Query{Noun: noun, Within: q}
	// "The products" may be the heading of a list, or the app's word for its items.
	if own := (naming{Query: *q.Readings()[0]}); isBare(q) && !IsLabel(q.Called) && own.takeAsNoun() && own.plural {
		items.Else = []*meaning.Query{&own.Query}
	}
	return items
}

func (p *parser) listed(holder *phrase, l listing, g verbGroup) readings {
	if holder == nil || !holder.isSingle() || g.not && l.only {
		return nil
	}
	if l.rows != nil && !takesTable(holder, l, g) {
		return nil
	}
	test := meaning.ListIncludes
	switch {
	case l.exactly:
		test = meaning.ListEquals
	case l.only:
		test = meaning.ListOnly
	case l.inTurn:
		test = meaning.ListInOrder
	}
	claim := func(items *meaning.Query, list meaning.List) meaning.Fragment {
		list.Test = test
		return do(&meaning.Claim{Target: items, List: &list})
	}
	items := itemsOf(holder)
	if len(l.rows) > 0 && len(l.rows[0]) == 1 && isA(holder.query, meaning.Form) && test == meaning.ListIncludes {
		// A form has fields, and no items.
		return just(g.deny(allThere(meaning.Query{Noun: meaning.Field}, "field", l.rows, holder.query)))
	}
	var all readings
	switch {
	case l.rows == nil:
		all = just(claim(items, meaning.List{Values: l.values}))
	case len(l.rows[0]) == 1:
		if len(l.rows) > 1 && (isA(holder.query, meaning.Grid) || looksLikeHeader(l.rows)) {
			all = just(claim(items, meaning.List{Columns: l.rows[0], Rows: l.rows[1:]}))
		}
		all = append(all, claim(items, meaning.List{Values: slices.Concat(l.rows...)}))
	default:
		if len(l.rows) > 1 {
			if !holder.plural && !isA(holder.query, meaning.Listing) {
				items = &meaning.Query{Noun: meaning.Row, Within: holder.query}
			}
			all = just(claim(items, meaning.List{Columns: l.rows[0], Rows: l.rows[1:]}))
		}
		if captions := captioned(holder.query, l.rows); !l.only && !g.not && (isA(holder.query, meaning.Grid, meaning.Listing) || g.rest.starts("list")) {
			all = append(all, just(when(!l.exactly, captions...))...)
		} else if !l.only && !g.not {
			all = append(just(captions), all...)
		}
	}
	return each(all, g.deny)
}

// takesTable reports whether a sentence plainly says what its table is. One message has no items,
// and "the statuses should be" leaves open what the columns are.
func takesTable(holder *phrase, l listing, g verbGroup) bool {
	q := holder.query
	if !holder.plural && isA(q, meaning.Message, meaning.Toast, meaning.Tooltip, meaning.Button, meaning.Link, meaning.Heading, meaning.Words) {
		return !g.copula
	}
	return !g.copula || len(l.rows[0]) == 1 || !isA(q, controls...) && (!isBare(q) || q.Within == nil && q.Near == nil)
}

// looksLikeHeader is true of a first cell in lower case above others that are not.
func looksLikeHeader(rows [][]meaning.Value) bool {
	hasCapital := func(row []meaning.Value) bool { return strings.ContainsFunc(string(row[0]), unicode.IsUpper) }
	isLower := func(row []meaning.Value) bool { return !hasCapital(row) }
	return isLower(rows[0]) && strings.ContainsFunc(string(rows[0][0]), unicode.IsLetter) && !slices.ContainsFunc(rows[1:], isLower)
}

// captioned reads a table as captions and their values.
func captioned(holder *meaning.Query, rows [][]meaning.Value) meaning.Fragment {
	var f meaning.Fragment
	for _, row := range pairs(rows) {
		is := meaning.Showing(meaning.Is, row[1])
		if isPlainForm(holder) {
			f = append(f, meaning.That(&meaning.Query{Called: row[0], Unquoted: true}, is))
			continue
		}
		is.Field = row[0]
		f = append(f, meaning.That(holder, is))
	}
	return f
}

// isPlainForm is true of "the form", which many pages have without a <form>.
func isPlainForm(q *meaning.Query) bool {
	return isA(q, meaning.Form) && isNounAlone(q)
}

// pairs returns the rows of a table of names and values, less any header.
func pairs(rows [][]meaning.Value) [][]meaning.Value {
	if len(rows[0]) != 2 {
		return nil
	}
	if slices.Contains([]string{"field", "label", "name", "key", "field name"}, strings.ToLower(string(rows[0][0]))) && strings.EqualFold(string(rows[0][1]), "value") {
		return rows[1:]
	}
	return rows
}
