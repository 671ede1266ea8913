package action

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// Target says which elements are meant. An element must meet every field that
// is set. Texts are compared by their words, whatever the case and spacing.
type Target struct {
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
	// Called is any name that the element goes by. It is wide on purpose, for
	// checks of absence.
	Called Value `json:"called,omitempty"`
	// Hint is words that the markup gives an element, as in an icon's class.
	Hint   Value `json:"hint,omitempty"`
	TestID Value `json:"test_id,omitempty"`
	// Attribute is "name=value".
	Attribute Value `json:"attribute,omitempty"`
	Focused   bool  `json:"focused,omitempty"`
	CSS       Value `json:"css,omitempty"`
	// After is a caption; the target is the value that follows it.
	After Value `json:"after,omitempty"`
	// Column is the header of a cell's column.
	Column Value `json:"column,omitempty"`
	// Has is the whole text of something inside the element.
	Has Value `json:"has,omitempty"`
	// Mentions is words anywhere in the element's text.
	Mentions Value `json:"mentions,omitempty"`
	// Nth counts from 1, or back from -1.
	Nth int `json:"nth,omitempty"`
	// Near keeps the elements that share a row or a wrapper with this other target.
	Near *Target `json:"near,omitempty"`
	// Within is a container or a frame that holds the element.
	Within *Target `json:"within,omitempty"`

	// Said holds the readings of a sentence's words, best first, while the target
	// is still to be found on the page. It is never stored.
	Said []Description `json:"-"`
}

// Families of roles that a target may name.
const (
	RoleControl = "control" // anything that can be operated
	RoleField   = "field"   // anything that holds a value
	RoleEditor  = "editor"  // a rich-text editor
	RoleItem    = "item"    // a row, list item, card or other repeated thing
	RoleMessage = "message" // a toast, alert or status line
	RoleFrame   = "iframe"
)

func (t *Target) validate() error {
	own := *t
	own.Nth, own.Near, own.Within = 0, nil, nil
	if reflect.ValueOf(own).IsZero() {
		return errors.New("a target says nothing about its element")
	}
	return nil
}

// Blanks counts the values of the target and its containers that say nothing.
func (t *Target) Blanks() int {
	if t == nil {
		return 0
	}
	n := t.Near.Blanks() + t.Within.Blanks()
	for _, field := range reflect.ValueOf(*t).Fields() {
		if v, ok := field.Interface().(Value); ok && strings.TrimSpace(string(v)) == "" {
			n++
		}
	}
	return n
}

// Fragile reports whether the target leans on markup that users cannot see. When
// such a target matches nothing, the element may be gone or merely renamed.
func (t *Target) Fragile() bool {
	return t.CSS != "" || t.Hint != "" || t.TestID != "" || t.Attribute != ""
}

// String describes the target in words. No target is the page.
func (t *Target) String() string {
	if t == nil {
		return "the page"
	}
	if len(t.Said) > 0 {
		return t.Said[0].String()
	}
	parts := []string{Position(t.Nth), when(t.Focused, "focused"), t.noun()}
	for _, part := range []struct {
		before string
		value  Value
	}{
		{"", t.Name}, {"", t.Text}, {"", t.Called}, {"labelled ", t.Label}, {"with placeholder ", t.Placeholder},
		{"beside ", t.Beside}, {"marked ", t.Hint}, {"with test id ", t.TestID}, {"with ", t.Attribute}, {"matching ", t.CSS},
		{"after ", t.After}, {"under ", t.Column}, {"for ", t.Has}, {"with ", t.Mentions},
	} {
		parts = append(parts, when(part.value != "", part.before+part.value.Quote()))
	}
	if t.Near != nil {
		parts = append(parts, "next to "+t.Near.String())
	}
	if t.Within != nil {
		parts = append(parts, "in "+t.Within.String())
	}
	return join(parts...)
}

func (t *Target) noun() string {
	return cmp.Or(t.Role, when(t.Text != "", "text"), when(t.After != "", "value"), when(t.Column != "", "cell"), "element")
}

// Position words a place in a list, as in "2nd". It is empty for 0.
func Position(nth int) string {
	switch {
	case nth == 0:
		return ""
	case nth == -1:
		return "last"
	case nth < 0:
		return Position(-nth) + " last"
	case nth%100/10 != 1 && nth%10 >= 1 && nth%10 <= 3:
		return fmt.Sprint(nth, []string{"st", "nd", "rd"}[nth%10-1])
	}
	return fmt.Sprint(nth, "th")
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// join puts spaces between the parts that are not empty.
func join(parts ...string) string {
	kept := parts[:0:0]
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " ")
}
