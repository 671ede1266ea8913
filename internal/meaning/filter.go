package meaning

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/meaning/words"
)

// Filter is one thing that may be so of a thing. It describes in a Query ("the disabled button") and
// is asserted in a Claim ("the button is disabled"). It holds a State, a Mood, a Test, Has or Stands.
type Filter struct {
	Not bool `json:"not,omitempty"`

	// State is the name of one of the States.
	State string `json:"state,omitempty"`
	// Mood is the kind of a message.
	Mood string `json:"mood,omitempty" one:"error warning success info"`

	// Field, Attribute and Part say which text of the thing the Test or the State is about. With none,
	// it is what the thing shows. Field is a column, a caption or a form field in it.
	Field     Value  `json:"field,omitempty"`
	Attribute Value  `json:"attribute,omitempty"`
	Part      string `json:"part,omitempty" one:"value title label placeholder options relation"`
	Test

	// Has is a claim about what is inside the thing: "has an Edit button", "with 3 items".
	Has *Claim `json:"has,omitempty"`

	// Stands is where the thing is, as a person sees it, in relation to To.
	Stands string `json:"stands,omitempty" one:"in near before after above below"`
	To     *Query `json:"to,omitempty"`
}

// The parts of a thing that a filter may test.
const (
	PartValue       = "value" // what a field holds; of a dropdown, what is chosen
	PartTitle       = "title" // the heading or caption of a dialog, a section or a table
	PartLabel       = "label"
	PartPlaceholder = "placeholder"
	PartOptions     = "options"  // any option of a native dropdown
	PartRelation    = "relation" // the value that Field, in a sentence's own words, leads to: "is assigned to", "is by"
)

// Match is a way to compare a text with what is expected.
type Match string

// The matches of texts. They go by whole words, whatever the spacing.
const (
	Is       Match = "is"       // the whole; amounts are compared as quantities
	Contains Match = "contains" // anywhere in it
	Shows    Match = "shows"    // Is for a single value, and Contains for anything larger
	Names    Match = "names"    // the whole, or the whole of one of its parts, as an item is known by its title
	Starts   Match = "starts"
	Ends     Match = "ends"
	Pattern  Match = "pattern" // a regular expression
	Tells    Match = "tells"   // it has the telling words of a report, in any order and form
)

// The matches of quantities: the one number, amount, size or date in a text, or a count.
const (
	Equals   Match = "equals"
	AtLeast  Match = "at_least"
	AtMost   Match = "at_most"
	MoreThan Match = "more_than"
	LessThan Match = "less_than"
	Between  Match = "between" // both ends included
)

// IsNumeric reports whether the match compares quantities.
func (m Match) IsNumeric() bool {
	return m == Equals || m == AtLeast || m == AtMost || m == MoreThan || m == LessThan || m == Between
}

// Test is what a text or a quantity should be.
type Test struct {
	Match Match `json:"match,omitempty" one:"is contains shows names starts ends pattern tells equals at_least at_most more_than less_than between"`
	Value Value `json:"value,omitempty"`
	// And is the upper end of Between.
	And Value `json:"and,omitempty"`
	// Cased makes letter case count, as after "exactly".
	Cased bool `json:"cased,omitempty"`
}

func (t *Test) validate() error {
	settled := len(t.Value.Refs())+len(t.And.Refs()) == 0
	switch {
	case t.Match == "" && t.Value+t.And != "":
		return errors.New(`"match" is missing`)
	case t.Match == "":
	case t.Match != Is && strings.TrimSpace(string(t.Value)) == "":
		return errors.New("the expected text is empty, so the check would test nothing")
	case (t.Match == Between) != (t.And != ""):
		return errors.New(`"and" goes with "between", and "between" needs it`)
	case t.Match.IsNumeric() && settled && (!hasDigit(t.Value) || t.And != "" && !hasDigit(t.And)):
		return fmt.Errorf("%s is not a number", t.Value.Quote())
	case t.Match == Pattern && settled:
		if _, err := regexp.Compile(string(t.Value)); err != nil {
			return fmt.Errorf("the pattern is not a regular expression: %w", err)
		}
	}
	return nil
}

func hasDigit(v Value) bool { return strings.ContainsAny(string(v), "0123456789") }

// AllowsNone reports whether a count of zero passes. A bound that is not known yet may let it.
func (t *Test) AllowsNone() bool {
	bound := words.Numbers(string(t.Value))
	if len(bound) == 0 || len(t.Value.Refs()) > 0 {
		return true
	}
	return t.Match == AtMost || t.Match == LessThan || t.Match != MoreThan && bound[0] <= 0
}

func (f *Filter) validate() error {
	said := 0
	for _, set := range []bool{f.State != "", f.Mood != "", f.Match != "", f.Has != nil, f.Stands != ""} {
		if set {
			said++
		}
	}
	switch _, known := stateNamed(f.State); {
	case f.State != "" && !known:
		return fmt.Errorf(`"state" is %q, but must be one of: %s`, f.State, strings.Join(StateNames(), " "))
	case said != 1:
		return errors.New(`a filter needs exactly one of "state", "mood", "match", "has" and "stands"`)
	case (f.Stands != "") != (f.To != nil):
		return errors.New(`"stands" and "to" go together`)
	}
	return nil
}

// Showing returns the filter for what a thing shows.
func Showing(match Match, value Value) Filter { return Filter{Test: Test{Match: match, Value: value}} }
