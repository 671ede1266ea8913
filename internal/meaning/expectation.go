package meaning

import (
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/meaning/words"
)

// Expectation is what a text outside the page should be: its address, its title or a native dialog's message.
type Expectation struct {
	Match Match `json:"match" need:"" one:"is contains starts ends pattern"`
	Value Value `json:"value"`
	// Cased makes letter case count, as after "exactly".
	Cased bool `json:"cased,omitempty"`
}

func (e Expectation) test() *Test { return &Test{Match: e.Match, Value: e.Value, Cased: e.Cased} }

func (e *Expectation) validate() error { return e.test().validate() }

// Says words the expectation as the end of a sentence.
func (e Expectation) Says(not bool) string { return e.test().Says(not) }

// MetBy compares by whole words, whatever the case and spacing.
func (e Expectation) MetBy(text string) bool {
	want := string(e.Value)
	if e.Cased && !strings.Contains(strings.Join(strings.Fields(text), " "), strings.Join(strings.Fields(want), " ")) {
		return false
	}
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
