// Package phrase reads English steps. It turns a sentence into the fragments
// that it could mean, with targets that are described but not yet found. It is
// pure.
package phrase

// Phase is the part of a scenario that a step stands in. And and But take the
// phase of the step before them.
type Phase string

// The phases. Any is that of the * keyword.
const (
	Given Phase = "Given"
	When  Phase = "When"
	Then  Phase = "Then"
	Any   Phase = "*"
)

// Sentence is a step as the grammar needs it.
type Sentence struct {
	Phase Phase
	Text  string // with Outline placeholders filled in
	// Filled marks the parts of Text that came from an Examples row, in order.
	// They are data, whatever words or quotes they hold.
	Filled    []Span
	Table     [][]string
	DocString *string
}

// Span is a range of bytes in a sentence's text. It may be empty.
type Span struct{ Start, End int }
