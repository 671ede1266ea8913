package english

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

var (
	plainNumber = regexp.MustCompile(`^(-?(0|[1-9]\d{0,2}(,\d{3})+|[1-9]\d*)(\.\d+)?|\$\{\w+\})$`)
	signedSum   = regexp.MustCompile(`^[-−+]?(\p{Sc}-?\d[\d.,]*|\d[\d.,]*(\p{Sc}|%))$`)
	isoDate     = regexp.MustCompile(`^\d{4}-\d\d-\d\d$`)
)

// number reads digits, or a word up to twenty.
func number(r run) (meaning.Value, bool) {
	if len(r) != 1 {
		return "", false
	}
	if n := slices.Index(numberWords, r[0].lower); n >= 0 {
		return meaning.Value(strconv.Itoa(n)), true
	}
	return meaning.Value(r[0].text), strings.ContainsAny(r[0].text, "0123456789$") && plainNumber.MatchString(r[0].text)
}

// quantity reads a number or a sum of money. After a comparison it may also have a unit, or be in quotes.
func (p *parser) quantity(r run, compared bool) (meaning.Value, bool) {
	if n, ok := number(r); ok || len(r) == 0 {
		return n, ok && (compared || r[0].kind != quoted)
	}
	hasDigit := strings.ContainsAny(r[0].text, "0123456789")
	switch {
	case len(r) == 1 && compared:
		return meaning.Written(r[0].text), hasDigit || meaning.Written(r[0].text).IsDate()
	case len(r) == 1:
		return meaning.Written(r[0].text), hasDigit && r[0].kind != quoted && signedSum.MatchString(r[0].text)
	}
	_, ok := number(r[:1])
	hasUnit := len(r) == 2 && r[0].kind != quoted && r[1].is("kb", "mb", "gb", "kg", "g", "km", "m", "cm", "eur", "usd", "gbp", "%", "€")
	return meaning.Written(p.source(r)), ok && hasUnit
}

// bounds are the words that compare quantities, before the number and after it.
var bounds = []struct {
	match         meaning.Match
	before, after string
}{
	{meaning.AtLeast, "at least|(no|not) (fewer|less) than|(greater|more) than or equal to|a minimum of|>=", "or more"},
	{meaning.AtMost, "at most|(no|not) more than|up to|less than or equal to|a maximum of|<=", "or (fewer|less)"},
	{meaning.MoreThan, "(more|greater|higher|larger|bigger|later) than|over|above|>", ""},
	{meaning.LessThan, "(fewer|less|lower|smaller|earlier) than|under|below|<", ""},
}

const boundWords = "at|no|not|greater|more|a|up|less|higher|larger|bigger|later|over|above|fewer|lower|smaller|earlier|under|below|between|exactly|only|just|equal|>|<|>=|<="

// amount reads a quantity with its comparison.
func (p *parser) amount(r run) (meaning.Test, bool) {
	if t, ok := dateBound(r); ok {
		return t, true
	}
	if len(r) == 0 || !r.starts(boundWords) && !strings.ContainsAny(r[0].text, "0123456789$") && !r[0].is(numberWords...) {
		return meaning.Test{}, false
	}
	if r.is("a single") {
		return meaning.Test{Match: meaning.Equals, Value: "1"}, true
	}
	if rest, ok := r.cut("between"); ok {
		for low, high := range rest.splits("and") {
			from, isLow := p.quantity(low, true)
			to, isHigh := p.quantity(high, true)
			return meaning.Test{Match: meaning.Between, Value: from, And: to}, isLow && isHigh
		}
	}
	for _, bound := range bounds {
		rest, ok := r.cut(bound.before)
		if !ok {
			rest, ok = r.cutEnd(bound.after)
		}
		if ok {
			// `above "Room 5"` is a place.
			v, isQuantity := p.quantity(rest, !r.starts("over|above|under|below"))
			return meaning.Test{Match: bound.match, Value: v}, isQuantity
		}
	}
	v, ok := p.quantity(r.skip("exactly|only|just|a total of|equal to"), false)
	return meaning.Test{Match: meaning.Equals, Value: v}, ok
}

// count reads an amount of things.
func (p *parser) count(r run) (meaning.Test, bool) {
	t, ok := p.amount(r)
	if bare := r.skip("exactly|only"); !ok && bare.isData() {
		t, ok = meaning.Test{Match: meaning.Equals, Value: meaning.Value(bare[0].text)}, true
	}
	return t, ok && plainNumber.MatchString(string(t.Value)) && !strings.ContainsAny(string(t.Value), ".-")
}

// times reads "once", "twice" and "at least 3 times".
func (p *parser) times(r run) (meaning.Test, bool) {
	if rest, ok := r.cutEnd("times|time"); ok {
		return p.count(rest)
	}
	rest, ok := r.cutEnd("once|twice")
	if !ok {
		return meaning.Test{}, false
	}
	t := meaning.Test{Match: meaning.Equals, Value: "1"}
	if r.last().is("twice") {
		t.Value = "2"
	}
	for _, bound := range bounds {
		if rest.is(bound.before) {
			t.Match = bound.match
			return t, true
		}
	}
	return t, rest.is("[only|exactly|just]")
}
