package say

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// Exactly is Step for an action as it is worded, and false unless the grammar reads that very action back.
// Some words have other readings too, for a page on which this one does not bind.
func Exactly(a meaning.Action) (english.Sentence, bool) {
	s, ok := Step(a)
	if !ok {
		return s, false
	}
	readings, _ := english.Read(s) // words that are not understood have none
	return s, slices.ContainsFunc(readings, func(f meaning.Fragment) bool { return len(f) == 1 && isSame(f[0], a) })
}

// isSame compares what a lock file would hold.
func isSame(a, b meaning.Action) bool {
	first, _ := json.Marshal(a) // an action always encodes
	second, _ := json.Marshal(b)
	return meaning.NameOf(a) == meaning.NameOf(b) && bytes.Equal(first, second)
}
