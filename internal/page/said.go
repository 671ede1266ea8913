package page

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning/words"
)

// Said is what a step says of an element: the name that it gives, if any, and its other words.
type Said struct{ Name, Words string }

func (s Said) is(text string) bool {
	return s.Name != "" && text != "" && len(text) < 2*len(s.Name)+200 && words.Label(text) == words.Label(s.Name)
}

// spells reports whether text is the name but for spaces and hyphens. Signs count in a number.
func (s Said) spells(text string) bool {
	return len(text) <= 200 && strings.ContainsFunc(s.Name, unicode.IsLetter) && squeeze(text) == squeeze(s.Name)
}

// telling returns the words by which markup might call the element.
func (s Said) telling() []string {
	name := codeWords(s.Name)
	telling := slices.Concat(name, codeWords(s.Words))
	for _, icon := range icons {
		if slices.ContainsFunc(icon, func(word string) bool { return slices.Contains(name, word) }) {
			telling = append(telling, icon...)
		}
	}
	return telling
}

// MeansIcon reports whether an icon's label starts with the name, in other words: "Remove Ann" for "Delete".
func (s Said) MeansIcon(label string) bool {
	own := codeWords(label)
	return len(own) > 0 && len(codeWords(s.Name)) == 1 && slices.Contains(s.telling(), own[0])
}

// Icon returns the usual word for what a control with no text depicts, or "" if its markup gives none away.
func (n *Node) Icon() string {
	for _, icon := range icons {
		isDrawn := func(word string) bool { return word == n.Text() || len(word) > 2 && slices.Contains(n.Hints, word) }
		if n.Control && !n.IsField() && !n.hasLetters() && slices.ContainsFunc(icon, isDrawn) {
			return icon[0]
		}
	}
	return ""
}

// icons lists words and signs that stand for one icon.
var icons = [][]string{
	{"delete", "remove", "trash", "destroy", "bin", "del", "🗑"},
	{"edit", "pencil", "pen", "✎", "✏"},
	{"close", "dismiss", "times", "xmark", "cross", "x", "×", "✕", "✖", "✗"},
	{"search", "magnifier", "magnifying", "magnify", "🔍"},
	{"menu", "hamburger", "burger", "bars", "toggler", "☰"},
	{"settings", "cog", "gear", "preferences", "⚙"},
	{"user", "profile", "account", "avatar", "person"},
	{"add", "plus", "+"},
	{"minus", "subtract", "-"},
	{"cart", "basket", "bag", "🛒"},
	{"next", "›", "→", ">"},
	{"previous", "prev", "‹", "←", "<"},
	{"numbered", "ordered", "ol"},
	{"bullet", "bulleted", "unordered", "ul"},
	{"notification", "notifications", "bell"},
	{"more", "ellipsis", "dots", "kebab", "⋮"},
	{"favourite", "favorite", "heart", "♥"},
	{"mail", "envelope"},
	{"counter", "count"},
}

var camel = regexp.MustCompile(`([a-z\d])([A-Z])`)

// codeWords splits text as it would be split in a class or an id.
func codeWords(text string) []string {
	if len(text) > 1 && strings.ContainsFunc(text[1:], unicode.IsUpper) {
		text = camel.ReplaceAllString(text, "$1 $2")
	}
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func squeeze(text string) string { return strings.Join(codeWords(text), "") }

// Similarity is 1 for texts that are spelled alike, and 0 for those that share no
// two letters in a row.
func Similarity(a, b string) float64 {
	pairs := func(text string) map[string]bool {
		runes := []rune(" " + strings.Join(codeWords(text), " ") + " ")
		set := map[string]bool{}
		for i := 1; i < len(runes) && len(runes) > 2; i++ {
			set[string(runes[i-1:i+1])] = true
		}
		return set
	}
	first, second, shared := pairs(a), pairs(b), 0
	for pair := range first {
		if second[pair] {
			shared++
		}
	}
	return 2 * float64(shared) / float64(max(len(first)+len(second), 1))
}
