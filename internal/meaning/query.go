package meaning

import (
	"errors"
	"reflect"
	"slices"
	"strings"
)

// Query says which things on a page are meant. A thing must meet every field that is set.
//
// A sentence gives the first group of fields. Binding narrows those to the second, which says in
// what way the thing bears its name. Either may be stored, and the page answers both.
type Query struct {
	// Noun is the built-in kind that the sentence names.
	Noun Noun `json:"noun,omitempty"`
	// Word is the noun as written, in lower case and the singular, where that is not Noun itself:
	// "logo" for an image. With no Noun it is the app's own word for its things, such as "product".
	Word Value `json:"word,omitempty"`
	// Called is any name that the thing goes by: its text, label, caption, title or column, or the
	// text that names a row.
	Called Value `json:"called,omitempty"`
	// Unquoted says that Called may be spelled freely, or may describe the thing and not name it.
	Unquoted bool `json:"unquoted,omitempty"`

	// Role is an ARIA role, or one of the families below.
	Role string `json:"role,omitempty"`
	// Name is the whole accessible name or the whole visible text.
	Name        Value `json:"name,omitempty"`
	Label       Value `json:"label,omitempty"`
	Placeholder Value `json:"placeholder,omitempty"`
	// Beside is the text that stands by a field with no label, or heads a container.
	Beside Value `json:"beside,omitempty"`
	// Text is the whole text of the innermost element that has it.
	Text Value `json:"text,omitempty"`
	// Hint is words that the markup gives an element, as in an icon's class.
	Hint   Value `json:"hint,omitempty"`
	TestID Value `json:"test_id,omitempty"`
	// Attribute is "name=value".
	Attribute Value `json:"attribute,omitempty"`
	Focused   bool  `json:"focused,omitempty"`
	// CSS is a selector, or an XPath.
	CSS Value `json:"css,omitempty"`
	// After is a caption; the thing is the value that goes with it.
	After Value `json:"after,omitempty"`
	// Column is the header of a cell's column.
	Column Value `json:"column,omitempty"`
	// Has is the whole text of something inside the element, and Under the column that this is in.
	// With the app's own noun, Under says that the page itself calls the thing so.
	Has   Value `json:"has,omitempty"`
	Under Value `json:"under,omitempty"`
	// Mentions is words anywhere in the element's text. With the noun Words, each place where they
	// stand is one thing, to be counted or put in order.
	Mentions Value `json:"mentions,omitempty"`

	// Where describes the thing further: "the disabled button", "the row where Town is York".
	Where []Filter `json:"where,omitempty"`
	// Nth counts among the matches from 1, or back from -1.
	Nth int `json:"nth,omitempty"`
	// Near keeps the things that go with this other one.
	Near *Query `json:"near,omitempty"`
	// Within is a container or a frame that holds the thing. It must be on the page, even for a denial.
	Within *Query `json:"within,omitempty"`
	// Touched stands for "it" and "that field": the thing of that Noun which the scenario last used.
	// Binding fills in the other fields.
	Touched bool `json:"touched,omitempty"`

	// Else holds the other readings of the same words, best first. Binding keeps one.
	Else []*Query `json:"-"`
	// Written is the part of the sentence that names the thing, with its article and noun but without
	// its place. A rewording replaces it.
	Written string `json:"-"`
}

// Families of roles that a query may name.
const (
	RoleControl = "control" // anything that can be operated
	RoleField   = "field"   // anything that holds a value
	RoleEditor  = "editor"  // a rich-text editor
	RoleItem    = "item"    // a row, list item, card or other repeated thing
	RoleMessage = "message" // a toast, alert or status line
	RoleSection = "section" // all that a heading heads
	RoleFrame   = "iframe"
)

func (q *Query) validate() error {
	own := q.Own()
	own.Unquoted, own.Under = false, ""
	switch {
	case reflect.ValueOf(*own).IsZero() && !q.Touched:
		return errors.New("a target has no role, name or text to find its element by")
	case q.Noun != "" && !slices.Contains(Nouns, q.Noun):
		return errors.New(`there is no noun "` + string(q.Noun) + `"`)
	}
	return nil
}

// Own returns what the query says of the thing itself, without its place or its other readings.
func (q *Query) Own() *Query {
	own := *q
	own.Nth, own.Near, own.Within, own.Touched, own.Else, own.Written = 0, nil, nil, false, nil, ""
	return &own
}

// Readings returns the query and its other readings, each by itself.
func (q *Query) Readings() []*Query {
	first := *q
	first.Else = nil
	return append([]*Query{&first}, q.Else...)
}

// Title returns the words by which a person knows the thing, in whichever way it bears them.
func (q *Query) Title() Value {
	for _, name := range []Value{q.Called, q.Name, q.Label, q.Placeholder, q.Beside, q.Text, q.After, q.Column, q.Has} {
		if name != "" {
			return name
		}
	}
	return ""
}

// Blanks counts the values of the query and its containers that say nothing.
func (q *Query) Blanks() int {
	if q == nil {
		return 0
	}
	n := q.Near.Blanks() + q.Within.Blanks()
	for _, field := range reflect.ValueOf(*q).Fields() {
		if v, ok := field.Interface().(Value); ok && strings.TrimSpace(string(v)) == "" {
			n++
		}
	}
	return n
}

// Fragile reports whether the query leans on markup that users cannot see. When
// such a query matches nothing, the element may be gone or merely renamed.
func (q *Query) Fragile() bool {
	return q.CSS != "" || q.Hint != "" || q.TestID != "" || q.Attribute != ""
}
