package meaning

import (
	"errors"
	"slices"
)

// Claim is a check of what the page shows: that so many of the things which Target finds meet
// every filter of That. The evaluator in the page answers it with yes, no or unsure.
type Claim struct {
	Quantifier Quantifier `json:"quantifier,omitempty" one:"some no every only count"`
	// Count goes with the quantifier Counted.
	Count *Test `json:"count,omitempty"`
	// Target is nil for the page itself.
	Target *Query   `json:"target,omitempty"`
	That   []Filter `json:"that,omitempty"`
	// List speaks of all of Target's things together. It goes with no quantifier and no filter.
	List *List `json:"list,omitempty"`
	// When is the time that is meant. By default that is now, and a toast that came and went since
	// the last action counts too.
	When string `json:"when,omitempty" one:"now new"`
	// Known demands, of an absence, that Target has matched in this scenario.
	// Otherwise its words may simply fit nothing that the app ever shows.
	Known bool `json:"known,omitempty"`
	// Not turns the whole claim round, though a thing that it calls "the" must still be there.
	Not bool `json:"not,omitempty"`
}

// Quantifier says how many things a claim is about.
type Quantifier string

// The quantifiers.
const (
	The     Quantifier = ""      // the one thing, which must be there
	Some    Quantifier = "some"  // at least one
	No      Quantifier = "no"    // none
	Every   Quantifier = "every" // all, of at least one
	Only    Quantifier = "only"  // at least one, and no other thing of its noun in its place
	Counted Quantifier = "count"
)

// The times of a claim.
const (
	Now = "now" // only what shows now
	New = "new" // not a message that is left from before the last action
)

// List says what some things are, taken together.
type List struct {
	Test string `json:"test" need:"" one:"includes only in_order equals ascending descending"`
	// Values name one thing each, as Match says. That is Names unless it is given.
	Values []Value `json:"values,omitempty"`
	Match  Match   `json:"match,omitempty" one:"is contains names starts ends"`
	// Rows describe one thing each, whole cell by whole cell, under the Columns or captions named.
	Columns []Value   `json:"columns,omitempty"`
	Rows    [][]Value `json:"rows,omitempty"`
	// By is the column or caption that the things are sorted by, if not by their own text.
	By Value `json:"by,omitempty"`
}

// The tests of a List.
const (
	ListIncludes   = "includes" // these among others, in any order; negated, none of them
	ListOnly       = "only"     // these in any order, and no other
	ListInOrder    = "in_order" // these among others, in this order
	ListEquals     = "equals"   // these in this order, and no other
	ListAscending  = "ascending"
	ListDescending = "descending"
)

func (l *List) validate() error {
	sorted := l.Test == ListAscending || l.Test == ListDescending
	switch {
	case !sorted && (len(l.Values) == 0) == (len(l.Rows) == 0):
		return errors.New(`it needs "values", or else "columns" and "rows"`)
	case slices.ContainsFunc(l.Rows, func(row []Value) bool { return len(row) == 0 || len(row) != len(l.Columns) }):
		return errors.New(`each of "rows" needs one cell for each of "columns"`)
	}
	return nil
}

func (c *Claim) validate() error {
	switch {
	case (c.Quantifier == Counted) != (c.Count != nil), c.Count != nil && !c.Count.Match.IsNumeric():
		return errors.New(`the quantifier "count" goes with a "count" that compares numbers`)
	case c.List != nil && (c.Quantifier != The || len(c.That) > 0):
		return errors.New(`"list" goes with neither "quantifier" nor "that"`)
	case c.Target == nil && (c.Quantifier != The || c.List != nil):
		return errors.New(`"target" is missing`)
	case len(c.That) == 0 && c.List == nil && (c.Quantifier == The || c.Quantifier == Every):
		return errors.New(`"that" is missing, so the check would test nothing`)
	}
	return nil
}

// Negated reports whether the claim is a denial.
func (c *Claim) Negated() bool { return c.Not != (c.Quantifier == No) }

// Negate turns the claim into its denial, which asks about the very same things.
func (c *Claim) Negate() {
	switch c.Quantifier {
	case Some:
		c.Quantifier = No
	case No:
		c.Quantifier = Some
	default:
		c.Not = !c.Not
	}
}

// IsAbsence reports whether the claim would hold on a page where nothing has happened yet.
func (c *Claim) IsAbsence() bool {
	lacking := func(f Filter) bool {
		return (f.State == "empty" || f.Has != nil && f.Has.IsAbsence()) != f.Not
	}
	switch {
	case c.Count != nil:
		return c.Count.AllowsNone() != c.Not
	case c.Quantifier == No || c.List != nil:
		return c.Negated()
	}
	return slices.ContainsFunc(c.That, func(f Filter) bool { return lacking(f) != c.Not }) || len(c.That) == 0 && c.Not
}

// Purpose is what the claim wants of its things.
func (c *Claim) Purpose() Purpose {
	if len(c.That) == 0 {
		return ToLook
	}
	switch f := c.That[0]; {
	case f.Has != nil, f.Field != "", f.Part == PartTitle:
		return ToScope
	case f.State == "checked":
		return ToToggle
	case f.State == "editable", f.State == "required", f.State == "invalid", f.Part == PartPlaceholder:
		return ToFill
	case f.Attribute != "", f.Part == PartLabel:
		return ToLook
	case f.Part == "" && (f.Match == Contains || f.Match == Shows || f.Match == Pattern), f.State == "empty":
		return ToSearch
	case f.Match != "":
		return ToRead
	}
	return ToLook
}

// That returns the claim that the one thing meets some filters. No target is the page.
func That(target *Query, filters ...Filter) *Claim { return &Claim{Target: target, That: filters} }

// There returns the claim that at least one such thing shows.
func There(target *Query) *Claim { return &Claim{Quantifier: Some, Target: target} }

// HowMany returns the claim that there are so many things.
func HowMany(target *Query, count Test) *Claim {
	return &Claim{Quantifier: Counted, Count: &count, Target: target}
}

// Sole returns the claim's filter if it is about one thing and has just that one.
func (c *Claim) Sole() (Filter, bool) {
	if c.Quantifier != The || len(c.That) != 1 {
		return Filter{}, false
	}
	return c.That[0], true
}
