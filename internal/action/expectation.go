package action

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/action/words"
)

// Match is a way to compare a text with what is expected.
type Match string

// The matches.
const (
	Is       Match = "is"
	Contains Match = "contains"
	Starts   Match = "starts"
	Ends     Match = "ends"
	Pattern  Match = "pattern" // a regular expression
)

// Expectation is what a text should be.
type Expectation struct {
	Match Match `json:"match" need:"" one:"is contains starts ends pattern"`
	Value Value `json:"value"`
}

func (e *Expectation) validate() error {
	if e.Match != Is && strings.TrimSpace(string(e.Value)) == "" {
		return errors.New("the expected text is empty, so the check would say nothing")
	}
	if e.Match == Pattern && len(e.Value.Refs()) == 0 {
		if _, err := regexp.Compile(string(e.Value)); err != nil {
			return fmt.Errorf("the pattern is not a regular expression: %w", err)
		}
	}
	return nil
}

// Validate checks an expectation whose value has been expanded.
func (e Expectation) Validate() error { return e.validate() }

// MetBy compares by whole words, whatever the case and spacing.
func (e Expectation) MetBy(text string) bool {
	want := string(e.Value)
	switch e.Match {
	case Contains:
		return words.Contains(text, want)
	case Starts:
		return words.HasPrefix(text, want)
	case Ends:
		return words.HasSuffix(text, want)
	case Pattern:
		return e.MetExactlyBy(strings.Join(strings.Fields(text), " "))
	}
	return words.Equal(text, want)
}

// MetExactlyBy compares character by character.
func (e Expectation) MetExactlyBy(text string) bool {
	want := string(e.Value)
	switch e.Match {
	case Contains:
		return strings.Contains(text, want)
	case Starts:
		return strings.HasPrefix(text, want)
	case Ends:
		return strings.HasSuffix(text, want)
	case Pattern:
		matched, err := regexp.MatchString(want, text)
		return matched && err == nil
	}
	return text == want
}

// Says words the expectation as the end of a sentence.
func (e Expectation) Says(not bool) string {
	verbs := map[Match][2]string{
		Is: {"is", "is not"}, Contains: {"contains", "does not contain"}, Starts: {"starts with", "does not start with"},
		Ends: {"ends with", "does not end with"}, Pattern: {"matches", "does not match"},
	}[e.Match]
	if not {
		return verbs[1] + " " + e.Value.Quote()
	}
	return verbs[0] + " " + e.Value.Quote()
}

// Comparison is what a number should be.
type Comparison struct {
	Is     string `json:"is" need:"" one:"exactly at_least at_most more_than less_than"`
	Number Value  `json:"number" need:""`
}

// The ways to compare numbers.
const (
	Exactly  = "exactly"
	AtLeast  = "at_least"
	AtMost   = "at_most"
	MoreThan = "more_than"
	LessThan = "less_than"
)

// Validate checks a comparison whose number has been expanded.
func (c Comparison) Validate() error {
	if len(words.Numbers(string(c.Number))) != 1 {
		return fmt.Errorf("%s is not a number", c.Number.Quote())
	}
	return nil
}

// MetBy reports whether n is as the comparison says. It must be valid.
func (c Comparison) MetBy(n float64) bool {
	bound := words.Numbers(string(c.Number))[0]
	switch c.Is {
	case AtLeast:
		return n >= bound
	case AtMost:
		return n <= bound
	case MoreThan:
		return n > bound
	case LessThan:
		return n < bound
	}
	return n == bound
}

// Bound words the comparison, as in "at least 3".
func (c Comparison) Bound() string {
	return join(when(c.Is != Exactly, strings.ReplaceAll(c.Is, "_", " ")), string(c.Number))
}
