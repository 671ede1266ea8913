// Package secret keeps secret values out of text, in whatever encoding they appear, and leaves
// alone the same letters where they are ordinary words.
package secret

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// Mask stands where a secret was.
const Mask = "***"

const (
	// MinLength is the fewest characters that are looked for in running text. A shorter value
	// ("1", "en") is in every text by chance, and the gaps would give it away.
	MinLength = 3
	// A secret shorter than this ("test", "1234") is masked only as a whole word, because
	// it is a part of too many innocent words and numbers.
	distinctLength = 8
)

// Set is a growing set of secret values. It is safe for concurrent use. The zero value
// is empty and ready, and a nil *Set reads as an empty one.
type Set struct {
	mu      sync.RWMutex
	entries map[string]*entry
	// given lists the values that the user has supplied, in order.
	given    []string
	patterns index
	// written is what the author has written, in lower case.
	written strings.Builder
}

// entry is one secret.
type entry struct {
	text string
	// sure is false for one that is secret only because it comes from the environment.
	sure, given bool
	usage
}

// Add makes value a secret. White space around it is not part of the secret, and a value
// shorter than MinLength is ignored.
func (s *Set) Add(value string) { s.add(entry{text: value, sure: true, given: true}, MinLength) }

// AddPassword is Add for a value of any length. A very short one is masked where it stands as a value.
func (s *Set) AddPassword(value string) { s.add(entry{text: value, sure: true, given: true}, 1) }

// AddVariable adds the value of an environment variable. Unless its name tells, it may be
// no secret at all, so it stays whole wherever the author has written it too.
func (s *Set) AddVariable(name, value string) {
	if IsField(name) {
		s.AddPassword(value)
	} else {
		s.add(entry{text: value, sure: IsName(name), given: true}, MinLength)
	}
}

// AddFound is AddPassword for what rote has come across by itself, such as the app's own token. Values leaves it out.
func (s *Set) AddFound(value string) { s.add(entry{text: value, sure: true}, 1) }

// AddTyped is for a variable's value that goes into a field, where even a very short one is no chance.
func (s *Set) AddTyped(value string) { s.add(entry{text: value}, 1) }

// AddPiece adds a part of a secret, which is masked only where it stands as a value.
func (s *Set) AddPiece(value string) {
	s.add(entry{text: value, sure: true, usage: usage{everyday: true}}, 1)
}

func (s *Set) add(e entry, shortest int) {
	if e.text = strings.TrimSpace(e.text); s == nil || utf8.RuneCountInString(e.text) < shortest || strings.Trim(e.text, "*•") == "" {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	known := s.entries[e.text]
	if known == nil {
		if s.entries == nil {
			s.entries = map[string]*entry{}
		}
		known = &entry{text: e.text, usage: usage{everyday: e.everyday || isEveryday(e.text)}}
		known.read(s.written.String())
		s.entries[e.text] = known
		for _, p := range patternsOf(e.text) {
			if p.of = known; !e.everyday || !p.encoded {
				s.patterns.add(p)
			}
		}
	}
	if e.given && !known.given {
		s.given = append(s.given, e.text)
	}
	known.sure, known.given = known.sure || e.sure, known.given || e.given
}

// Join adds all that another set knows.
func (s *Set) Join(other *Set) {
	if other == nil || other == s {
		return
	}
	other.mu.RLock()
	defer other.mu.RUnlock()
	if written := other.written.String(); !s.hasRead(written) {
		s.Written(written)
	}
	for _, e := range other.entries {
		s.add(entry{text: e.text, sure: e.sure, given: e.given}, 1)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range other.patterns.places {
		if !slices.Contains(s.patterns.places, p) {
			s.patterns.add(p)
		}
	}
}

func (s *Set) hasRead(written string) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return strings.Contains(s.written.String(), written)
}

// Values returns the secrets that the user has supplied.
func (s *Set) Values() []string {
	if s == nil {
		return nil
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.Clone(s.given)
}

// IsEmpty reports whether there is nothing to mask.
func (s *Set) IsEmpty() bool {
	if s == nil {
		return true
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	return len(s.entries) == 0
}

// Has reports whether a value is one of the secrets, however ordinary a word it is.
func (s *Set) Has(value string) bool {
	if s == nil {
		return false
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.entries[strings.TrimSpace(value)] != nil
}

// Redact replaces each secret in text with Mask. Secrets that overlap become one Mask.
func (s *Set) Redact(text string) string { return masked(text, s.find(text, false)) }

// Holds reports whether Redact would find a secret in data.
func (s *Set) Holds(data []byte) bool { return len(s.find(string(data), false)) > 0 }

// RedactDistinct is Redact for names, markup and code. It leaves out the secrets that are
// ordinary words or very short, which such a text holds by chance.
func (s *Set) RedactDistinct(text string) string { return masked(text, s.find(text, true)) }

// HoldsDistinct reports whether RedactDistinct would find a secret in data.
func (s *Set) HoldsDistinct(data []byte) bool { return len(s.find(string(data), true)) > 0 }

// Span is a range of a text's bytes.
type Span struct{ Start, End int }

// Spans returns what Redact would replace. They may overlap.
func (s *Set) Spans(text string) []Span { return s.find(text, false) }

func masked(text string, spans []Span) string {
	if len(spans) == 0 {
		return text
	}
	slices.SortFunc(spans, func(a, b Span) int { return a.Start - b.Start })
	var out strings.Builder
	done := 0
	for _, found := range spans {
		if found.Start >= done {
			out.WriteString(text[done:found.Start])
			out.WriteString(Mask)
		}
		done = max(done, found.End)
	}
	out.WriteString(text[done:])
	return out.String()
}

// find looks in text as it is, and then in each reading of it with escapes undone.
// Undoing escapes covers every encoder's choice of what to escape, which a list of
// encoded forms cannot.
func (s *Set) find(text string, onlyDistinct bool) []Span {
	if s.IsEmpty() {
		return nil
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	var spans []Span
	for view := range readings(text) {
		for p, found := range s.patterns.matches(view.text) {
			counts := p.of == nil || p.encoded || p.of.isDataAt(view.text, found)
			if onlyDistinct {
				counts = p.of != nil && p.of.isDistinct()
			}
			if counts {
				spans = append(spans, view.inOriginal(found))
			}
		}
	}
	return spans
}
