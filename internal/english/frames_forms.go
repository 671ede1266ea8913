package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// fillForm reads `the login form with name "Ada" and password "x"`.
func fillForm(c call) meaning.Fragment {
	form := ofNoun(c.thing(), meaning.Form)
	if form == nil {
		return nil
	}
	if isPlainForm(form) {
		form = nil
	}
	c.things = [2]*meaning.Query{}
	return scoped(frame{object: aField, link: "[as|:]", second: aQuote, means: fillNamedFirst}.fit(c, c.parts[1]), form)
}

// fillSeveral reads `the name "Ada" and the town "Leeds"`.
func fillSeveral(c call) meaning.Fragment {
	f := frame{object: aField, link: "[as|:]", second: aQuote, means: fillNamedFirst}.fit(c, c.parts[0])
	return when(len(f) > 1, f...)
}

// fillInTurn reads `"Ada" and "Leeds" in the name and town fields`.
func fillInTurn(c call) meaning.Fragment {
	values, ok := allOf(c.parts[0])
	fields := c.parser.things(c.parts[1].skipEnd("[,] respectively"))
	if !ok || len(values) < 2 || len(values) != len(fields.members) || fields.either {
		return nil
	}
	var f meaning.Fragment
	for i, ph := range fields.members {
		field := asField(ph.query)
		if field == nil || !ph.isSingle() {
			return nil
		}
		f = append(f, c.fills(field, values[i]))
	}
	return f
}

// form reads the words before a table of values: "the following in the Billing section", "the form with".
func (c call) form() (scope *meaning.Query, rows [][]meaning.Value, ok bool) {
	r, rows, ok := c.cutTable(c.parts[0])
	if !ok {
		return nil, nil, false
	}
	if rest, ok := r.cutEnd("(to|with) these values"); ok && r.starts("the following fields") {
		r = rest
	}
	for values, purpose := range r.splits("to|for") {
		if announcesTable(values) && !purpose.hasData() && !purpose.starts("the") && !purpose.last().isNoun() {
			r = values
		}
	}
	if announcesTable(r.skip("with")) {
		return nil, rows, true
	}
	for at := range len(r) + 1 {
		if rest, ok := r[at:].cut(intoWords); ok && announcesTable(r[:at]) {
			scope = c.scope(rest)
		} else if rest := r[at:].skip("with|using"); announcesTable(rest) && (len(rest) == 0 || len(rest) < len(r[at:]) || rest.is("as follows")) {
			scope = c.scope(r[:at])
		}
		if scope != nil {
			break
		}
	}
	// Plain words such as "the parcel details" say what the values are, and not where the fields are.
	if isPlainForm(scope) || isA(scope, meaning.Field) && scope.Unquoted && scope.Within == nil || isBare(scope) && r.has("details|data|information|values|fields") && scope.Within == nil {
		return nil, rows, true
	}
	return scope, rows, scope != nil && (!isBare(scope) || isLabelled(scope) && !r.has("to") || r.has("the"))
}

// A table of two by two may have its names at the left or at the top.
func fillLikelier(c call) meaning.Fragment {
	if namesAreOnTop(c.Table) {
		return fillRecord(c)
	}
	return fillTable(c)
}

func fillOtherwise(c call) meaning.Fragment {
	if namesAreOnTop(c.Table) {
		return fillTable(c)
	}
	return fillRecord(c)
}

func namesAreOnTop(rows [][]string) bool {
	if len(rows) != 2 || len(rows[0]) != 2 || len(rows[1]) != 2 || strings.EqualFold(rows[0][1], "value") {
		return false
	}
	second := strings.ToLower(rows[0][1])
	isEmail := strings.Contains(rows[1][0], "@") || second == "email" && strings.Contains(rows[1][1], "@")
	return isEmail || slices.Contains([]string{"password", "lastname", "last name"}, second)
}

func fillTable(c call) meaning.Fragment {
	scope, rows, ok := c.form()
	if !ok {
		return nil
	}
	var f meaning.Fragment
	for _, row := range pairs(rows) {
		f = append(f, &meaning.Fill{Target: &meaning.Query{Called: row[0], Unquoted: true, Within: scope}, Value: row[1]})
	}
	return f
}

// fillRecord reads a table with the names in its first row.
func fillRecord(c call) meaning.Fragment {
	scope, rows, ok := c.form()
	var f meaning.Fragment
	for i := 0; ok && len(rows) == 2 && i < min(len(rows[0]), len(rows[1])) && len(pairs(rows)) != 1; i++ {
		f = append(f, &meaning.Fill{Target: &meaning.Query{Called: rows[0][i], Unquoted: true, Within: scope}, Value: rows[1][i]})
	}
	return f
}
