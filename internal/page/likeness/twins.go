package likeness

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning/words"
)

// AreTwins reports whether two names differ by the one word, or start of a word, that tells two things of
// a kind apart: "Shipping email" and "Billing email", or "Total" and "Subtotal".
func AreTwins(a, b string) bool {
	first, second := words.Split(words.Label(a)), words.Split(words.Label(b))
	lost, gained := without(first, second), without(second, first)
	switch {
	case len(lost) > 1 || len(gained) > 1 || slices.Equal(lost, gained) || Restates(a, b):
		return false
	case len(lost) < len(first):
		return true
	}
	return len(lost) == 1 && len(gained) == 1 && (strings.HasSuffix(lost[0], gained[0]) || strings.HasSuffix(gained[0], lost[0]))
}
