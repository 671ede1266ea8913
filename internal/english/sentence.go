// Package english reads English steps. It turns a sentence into the fragments
// that it could mean, whose queries hold only the sentence's words. It is pure.
//
// The parser is a recursive descent over runs of tokens. A step is clauses, joined or wrapped
// (step.go). A clause is a person with a verb of action (frame.go) or of seeing (sight.go), or a
// noun phrase (phrase.go) with a predicate (predicate.go). Each part must account for the whole of
// its run, so no word is skipped.
package english

import (
	"slices"
	"strings"
)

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
	Filled []Span
	// Passed says that those parts are the arguments of a project's own step, and no cells. Quotes round one belong to it.
	Passed bool
	// Opening marks the first step of a scenario. With no page to look at, a fact that it states is set-up, and no check.
	Opening bool
	// People are those who have a browser each by this step of its scenario.
	People    []string
	Table     [][]string
	DocString *string
}

// Span is a range of bytes in a sentence's text. It may be empty.
type Span struct{ Start, End int }

// Slot is a value in a sentence.
type Slot struct {
	Span
	Text string
	// Quoted is false for a bare word.
	Quoted bool
}

// Slots returns the places of a sentence where a value could stand: each quoted
// text, Examples value and bare word.
func Slots(s Sentence) []Slot {
	s.DocString, s.Table = nil, nil
	tokens, _ := tokenize(s)
	slots := slices.Grow([]Slot(nil), len(tokens))
	for _, t := range tokens {
		if t.kind != mark {
			slots = append(slots, Slot{t.span, t.text, t.isData()})
		}
	}
	return slots
}

// Example returns the sentence for one of the manual's examples. It is a When step, unless it starts with Given.
func Example(example string) Sentence {
	lines := strings.Split(example, "\n")
	s := Sentence{Phase: When, Text: lines[0]}
	if text, given := strings.CutPrefix(s.Text, "Given "); given {
		s.Phase, s.Text = Given, text
	}
	for _, line := range lines[1:] {
		s.Table = append(s.Table, strings.Split(strings.Trim(line, "| "), " | "))
	}
	return s
}
