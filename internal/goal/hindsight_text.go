package goal

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// textHeld reports whether a test, or its denial, may have held of a text. The page compares in more
// ways than by words, so a test is taken widely here, and its denial fails only on the very words.
func textHeld(t meaning.Test, not bool, text string) bool {
	if t.Match.IsNumeric() {
		numbers := words.Numbers(text)
		return slices.ContainsFunc(numbers, func(n float64) bool { return quantityHeld(t, not, n) })
	}
	expected := meaning.Expectation{Match: t.Match, Value: t.Value, Cased: t.Cased}
	if not {
		return !expected.MetBy(text)
	}
	if t.Match == meaning.Shows || t.Match == meaning.Names {
		expected.Match = meaning.Contains
	}
	return expected.MetBy(text) || hasAmount(text, string(t.Value))
}

// hasAmount finds "40" in "€40.00".
func hasAmount(text, amount string) bool {
	wanted := words.Numbers(amount)
	return len(wanted) == 1 && !strings.ContainsFunc(amount, unicode.IsLetter) && slices.Contains(words.Numbers(text), wanted[0])
}

func quantityHeld(t meaning.Test, not bool, n float64) bool {
	bounds := words.Numbers(string(t.Value))
	if len(bounds) != 1 || t.Match == meaning.Between {
		return true
	}
	return map[meaning.Match]bool{
		meaning.Equals: n == bounds[0], meaning.AtLeast: n >= bounds[0], meaning.AtMost: n <= bounds[0],
		meaning.MoreThan: n > bounds[0], meaning.LessThan: n < bounds[0],
	}[t.Match] != not
}
