// Package secret keeps secret values out of text, in whatever encoding they appear.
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
	// MinLength is the fewest characters of a secret. A shorter value ("1", "en") is in
	// every text by chance: masking it would ruin the text, and the gaps would give it away.
	MinLength = 4
	// A secret shorter than this ("test", "1234") is masked only as a whole word, because
	// it is a part of too many innocent words and numbers.
	distinctLength = 8
)

// Set is a growing set of secret values. It is safe for concurrent use. The zero value
// is empty and ready, and a nil *Set reads as an empty one.
type Set struct {
	mu       sync.RWMutex
	values   []string
	patterns []pattern
}

// Add makes value a secret. White space around it is not part of the secret, and a value
// shorter than MinLength is ignored.
func (s *Set) Add(value string) {
	value = strings.TrimSpace(value)
	if utf8.RuneCountInString(value) < MinLength {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Contains(s.values, value) {
		s.values = append(s.values, value)
		s.patterns = append(s.patterns, patternsOf(value)...)
	}
}

// Values returns the secrets, for a caller that must also find them in pieces.
func (s *Set) Values() []string {
	if s == nil {
		return nil
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.Clone(s.values)
}

// Redact replaces each secret in text with Mask. Secrets that overlap become one Mask.
func (s *Set) Redact(text string) string {
	spans := s.find(text)
	if len(spans) == 0 {
		return text
	}
	slices.SortFunc(spans, func(a, b span) int { return a.start - b.start })
	var out strings.Builder
	done := 0
	for _, found := range spans {
		if found.start >= done {
			out.WriteString(text[done:found.start])
			out.WriteString(Mask)
		}
		done = max(done, found.end)
	}
	out.WriteString(text[done:])
	return out.String()
}

// Holds reports whether Redact would find a secret in data.
func (s *Set) Holds(data []byte) bool {
	return len(s.find(string(data))) > 0
}

type span struct{ start, end int }

// find looks in text as it is, and then in each reading of it with escapes undone.
// Undoing escapes covers every encoder's choice of what to escape, which a list of
// encoded forms cannot.
func (s *Set) find(text string) []span {
	if s == nil {
		return nil
	}
	s.mu.RLock()
	patterns := s.patterns
	s.mu.RUnlock()
	if len(patterns) == 0 {
		return nil
	}
	var spans []span
	for view := range readings(text) {
		for _, p := range patterns {
			for found := range p.matches(view.text) {
				spans = append(spans, view.inOriginal(found))
			}
		}
	}
	return spans
}
