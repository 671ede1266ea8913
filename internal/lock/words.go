package lock

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// isOwnWord reports whether a word with no quotes is part of the sentence, though a value is spelt
// alike. With the password "password", `I click the Change password button` has no slot.
func isOwnWord(text string, s english.Sentence, do meaning.Fragment) bool {
	return isWord(text) && (!isData(text, do) || slices.Contains(slices.Concat(s.Table...), text) ||
		slices.ContainsFunc(english.Slots(s), func(place english.Slot) bool { return place.Quoted && place.Text == text }))
}

func isWord(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

// isData reports whether a fragment has a text as a whole value, other than the name of a thing.
func isData(text string, do meaning.Fragment) bool {
	uses := 0
	do.Rewrite(func(v meaning.Value) meaning.Value {
		if string(v) == text {
			uses++
		}
		return v
	})
	for _, name := range namesIn(do) {
		if string(*name) == text {
			uses--
		}
	}
	return uses > 0
}

// keepNames gives the things of a fragment back the names that were taken for a value.
func keepNames(slotted, plain meaning.Fragment, wasTaken func(meaning.Value) bool) {
	names := namesIn(slotted)
	for i, name := range namesIn(plain) {
		if *names[i] != *name && wasTaken(*name) {
			*names[i] = *name
		}
	}
}

func namesIn(do meaning.Fragment) (names []*meaning.Value) {
	for _, a := range do {
		for _, q := range meaning.Queries(a) {
			names = append(names, &q.Called, &q.Name, &q.Label, &q.Placeholder, &q.Beside)
		}
	}
	return names
}
