package likeness

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

// comesNear reports whether anything at all speaks for a candidate.
func (s *Search) comesNear(c candidate) bool {
	return !c.Hidden && (c.relation > unrelated || c.isMarkedAsOld() || c.sameAddress || c.inPlace || page.Similarity(s.seen.Was.Name, c.key) > 0.4)
}

// Likeliest returns the control that only a person can tell from the old one's successor: nothing
// rules it out, something speaks for it, and no other fits about as well. It may be nil.
func (s *Search) Likeliest() *page.Node {
	open := slices.DeleteFunc(slices.Clone(s.candidates), func(c candidate) bool { return s.objection(c) != "" || !s.comesNear(c) })
	if len(open) == 0 || len(open) > 1 && open[1].score > open[0].score-margin {
		return nil
	}
	return open[0].Node
}

// Kinship says how likely it is that someone who wrote one name meant another.
type Kinship int

// The kinships.
const (
	Strangers Kinship = iota // the names share nothing, differ in a number, or mean something else
	Distant                  // they share a word
	Close                    // one is the other with a slip of the pen, or with a few words more
)

var numbers = regexp.MustCompile(`\d+`)

// KinshipOf compares a name that was written with one on the page.
func KinshipOf(written, shown string) Kinship {
	r, inWritten := relate(written, shown, givens{}), numbers.FindAllString(written, -1)
	switch {
	case r == contrary, len(inWritten) > 0 && !slices.Equal(inWritten, numbers.FindAllString(shown, -1)):
		return Strangers
	case r >= extended, isSlip(written, shown):
		return Close
	case r == reworded:
		return Distant
	}
	return Strangers
}

// isSlip leaves out short names, of which one letter makes another: Ann and Ana.
func isSlip(written, shown string) bool {
	return max(len(written), len(shown)) > 3 && words.IsOneSlip(strings.ToLower(written), strings.ToLower(shown))
}
