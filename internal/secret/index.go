package secret

import (
	"iter"
	"strings"
)

// index finds any number of patterns in one pass over a text. A long run learns thousands of tokens.
type index struct {
	// byStart holds the patterns by their first three bytes, and starts has a bit for the hash of each of those.
	byStart map[string][]pattern
	starts  [1 << 10]uint64
	// tiny are too short for that, and places are the patterns of Within.
	tiny, places []pattern
}

const startLength = 3

func hashAt(text string, at int) uint32 {
	return (uint32(text[at])<<16 | uint32(text[at+1])<<8 | uint32(text[at+2])) * 2654435761 >> 16
}

func (x *index) add(p pattern) {
	if p.of == nil {
		x.places = append(x.places, p)
	}
	if len(p.text) < startLength {
		x.tiny = append(x.tiny, p)
		return
	}
	if x.byStart == nil {
		x.byStart = map[string][]pattern{}
	}
	for _, start := range p.starts() {
		hash := hashAt(start, 0)
		x.starts[hash/64] |= 1 << (hash % 64)
		x.byStart[start] = append(x.byStart[start], p)
	}
}

// matches yields every occurrence, those that overlap included.
func (x *index) matches(text string) iter.Seq2[pattern, Span] {
	return func(yield func(pattern, Span) bool) {
		try := func(p pattern, at int) (more bool) {
			found, ok := p.matchAt(text, at)
			return !ok || yield(p, found)
		}
		for at := 0; at+startLength <= len(text); at++ {
			if hash := hashAt(text, at); x.starts[hash/64]&(1<<(hash%64)) == 0 {
				continue
			}
			for _, p := range x.byStart[text[at:at+startLength]] {
				if !try(p, at) {
					return
				}
			}
		}
		for _, p := range x.tiny {
			for at := 0; at < len(text); at++ {
				if strings.HasPrefix(text[at:], p.text) && !try(p, at) {
					return
				}
			}
		}
	}
}
