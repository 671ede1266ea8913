package action

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// Polarity makes a check negatable.
type Polarity struct {
	Not bool `json:"not,omitempty"`
}

// Negated reports whether the check holds when its subject is not so.
func (p *Polarity) Negated() bool { return p.Not }

// Negate turns the check round.
func (p *Polarity) Negate() { p.Not = !p.Not }

func (p *Polarity) is() string { return "is" + when(p.Not, " not") }

// Visible checks that at least one element matches.
type Visible struct {
	Target *Target `json:"target" need:""`
	// Known demands, of an absence, that the target has matched in this scenario.
	// Otherwise its words may simply fit nothing that the app ever shows.
	Known bool `json:"known,omitempty"`
	Polarity
}

// Text checks what a person can read in an element or, with no target, anywhere
// on the page. Of a field it checks the value.
type Text struct {
	Target *Target `json:"target,omitempty"`
	Expectation
	// Among narrows or widens what is read. By default it is what shows now, plus
	// the toasts that came and went since the last action.
	Among string `json:"among,omitempty" one:"now new messages raised"`
	// Mood says that the text is a message: the label of a control does not count, nor
	// does a message that the page marks as being of the opposite mood.
	Mood string `json:"mood,omitempty" one:"error warning success neutral"`
	Polarity
}

// What a Text check reads.
const (
	AmongNow      = "now"      // only what shows now
	AmongNew      = "new"      // all but the messages left from before the last action
	AmongMessages = "messages" // only messages, and what the last action brought up
	AmongRaised   = "raised"   // only what the last action brought up
)

// FieldValue checks what a field holds.
type FieldValue struct {
	Target *Target `json:"target" need:""`
	Expectation
	Polarity
}

// State checks a yes-or-no property of an element.
type State struct {
	Target *Target `json:"target" need:""`
	Is     string  `json:"is" need:"" one:"enabled checked selected focused expanded empty editable required invalid bold italic underlined"`
	Polarity
}

// Attribute checks an HTML attribute, exactly as it is written.
type Attribute struct {
	Target *Target `json:"target" need:""`
	Name   Value   `json:"name" need:""`
	Expectation
	Polarity
}

// Count checks how many elements match.
type Count struct {
	Target *Target `json:"target" need:""`
	Comparison
	Polarity
}

// Number checks the one number in an element's text or value.
type Number struct {
	Target *Target `json:"target" need:""`
	Comparison
	Polarity
}

// List checks the texts of all elements that match.
type List struct {
	Target *Target `json:"target" need:""`
	Test   string  `json:"test" need:"" one:"equals includes only all ascending descending"`
	Values []Value `json:"values,omitempty"`
	// Match says how an item is compared with a value.
	Match Match `json:"match,omitempty" one:"is contains starts ends"`
	Polarity
}

// The tests of a List check.
const (
	ListEquals     = "equals"   // these items, in this order
	ListIncludes   = "includes" // these items among others; negated, none of them
	ListOnly       = "only"     // these items in any order, and no other
	ListAll        = "all"      // at least one item, and each matches the value
	ListAscending  = "ascending"
	ListDescending = "descending"
)

// Table checks rows of a table, whole cell by whole cell. The first of Rows
// names the columns to compare.
type Table struct {
	Target *Target   `json:"target" need:""`
	Rows   [][]Value `json:"rows" need:""`
	// Exactly demands these rows alone, in this order.
	Exactly bool `json:"exactly,omitempty"`
	Polarity
}

// URL checks the page's address. A relative one is taken from the base URL.
type URL struct {
	Expectation
	// PathOnly ignores a query or a fragment that the expected address does not give.
	PathOnly bool `json:"path_only,omitempty"`
	Polarity
}

// Title checks the page's title.
type Title struct {
	Expectation
	Polarity
}

// Response checks the answer to the last Request action or, given a URL, to a
// request that the page sent since the last action.
type Response struct {
	Method   string `json:"method,omitempty" one:"GET POST PUT PATCH DELETE HEAD"`
	URL      Value  `json:"url,omitempty"`
	Status   Value  `json:"status,omitempty"`
	Contains Value  `json:"contains,omitempty"`
	// Tentative marks a reading that fits only after a Request action.
	Tentative bool `json:"-"`
	Polarity
}

// Download checks that the last action downloaded a file.
type Download struct {
	Name Value `json:"name,omitempty"`
	// Extension is the end of the name, after its dot, in any case.
	Extension Value `json:"extension,omitempty"`
	Polarity
}

// DialogText checks the message of a native dialog that the last action opened.
// With no value, any such dialog will do.
type DialogText struct {
	Match Match `json:"match,omitempty" one:"is contains starts ends pattern"`
	Value Value `json:"value,omitempty"`
	// Tentative marks a reading that fits only when a native dialog has opened.
	Tentative bool `json:"-"`
	Polarity
}

// NoConsoleErrors checks that the scenario has logged and thrown no error.
type NoConsoleErrors struct {
	Polarity
}

func (c *List) validate() error {
	if len(c.Values) == 0 && c.Test != ListAscending && c.Test != ListDescending {
		return errors.New(`"values" is missing`)
	}
	return nil
}

func (c *Table) validate() error {
	for _, row := range c.Rows {
		if len(c.Rows) < 2 || len(row) == 0 || len(row) != len(c.Rows[0]) {
			return errors.New(`"rows" needs a header and at least one row, all of one length`)
		}
	}
	return nil
}

func (c *Response) validate() error {
	if c.URL == "" && c.Status == "" && c.Contains == "" {
		return errors.New(`it needs "url", "status" or "contains"`)
	}
	return nil
}

func (c *Visible) String() string { return join("check that", c.Target.String(), c.is(), "visible") }
func (c *State) String() string   { return join("check that", c.Target.String(), c.is(), c.Is) }
func (c *URL) String() string     { return "check that the URL " + c.Says(c.Not) }
func (c *Title) String() string   { return "check that the title " + c.Says(c.Not) }

func (c *Text) String() string {
	subject := c.Target.String()
	if c.Among == AmongMessages || c.Among == AmongRaised {
		subject = "a " + when(c.Among == AmongRaised, "new ") + "message" + when(c.Target != nil, " in "+subject)
	}
	return join("check that", subject, when(c.Among == AmongNow, "now"), when(c.Among == AmongNew, "newly"), c.Says(c.Not),
		when(c.Mood != "" && c.Mood != "neutral" && !c.Not, "as its "+c.Mood))
}

func (c *FieldValue) String() string {
	return join("check that the value of", c.Target.String(), c.Says(c.Not))
}

func (c *Attribute) String() string {
	return join("check that", string(c.Name), "of", c.Target.String(), c.Says(c.Not))
}

func (c *Count) String() string {
	return join("check that the count of", c.Target.String(), c.is(), c.Bound())
}

func (c *Number) String() string { return join("check that", c.Target.String(), c.is(), c.Bound()) }

// Expected says in words what the list should be.
func (c *List) Expected() string {
	return join(when(c.Not, "not"), map[string]string{
		ListEquals: "exactly", ListIncludes: "including", ListOnly: "only",
		ListAll: "all with", ListAscending: "in ascending order", ListDescending: "in descending order",
	}[c.Test], quoteAll(c.Values))
}

func (c *List) String() string {
	return "check that the texts of " + c.Target.String() + " are " + c.Expected()
}

func (c *Table) String() string {
	rows := make([]string, len(c.Rows))
	for i, row := range c.Rows {
		rows[i] = "[" + quoteAll(row) + "]"
	}
	return join("check that", c.Target.String(), cmp.Or(when(c.Not, "lacks"), "has"), when(c.Exactly, "exactly"),
		"the rows", strings.Join(rows, " "))
}

// Expected says in words what the response should be.
func (c *Response) Expected() string {
	return join(cmp.Or(when(c.Not, "no"), "a"), "response", when(c.URL != "", join("to", c.Method, string(c.URL))),
		when(c.Status != "", "with status "+string(c.Status)), when(c.Contains != "", "containing "+c.Contains.Quote()))
}

func (c *Response) String() string { return "check for " + c.Expected() }

func (c *Download) String() string {
	return join("check that", cmp.Or(when(c.Name != "", c.Name.Quote()), join("a", when(c.Extension != "", "."+string(c.Extension)), "file")), c.is(), "downloaded")
}

func (c *DialogText) String() string {
	if c.Value == "" {
		return fmt.Sprintf("check that a native dialog %s shown", c.is())
	}
	return "check that the native dialog " + Expectation{c.Match, c.Value}.Says(c.Not)
}

func (c *NoConsoleErrors) String() string {
	return "check that the console has " + when(!c.Not, "no ") + "errors"
}
