// Package words compares texts as a reader would: by whole words, whatever
// their case and spacing. The in-page script has a twin of it, and one table of
// cases tests both.
package words

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

var plain = strings.NewReplacer(
	"‘", "'", "’", "'", "“", `"`, "”", `"`, "−", "-", "‐", "-", "–", "-", "—", "-",
	"\u00ad", "", "\u200b", "", "\u200e", "", "\u200f", "", "\ufeff", "", "\ufe0f", "",
)

// Split returns the words and signs of a text in lower case. A number is one
// word with its sign and separators, and so are "don't" and "non-stop".
func Split(text string) []string {
	runes := []rune(plain.Replace(strings.ToLower(norm.NFKC.String(text))))
	var out []string
	for i := 0; i < len(runes); {
		end := wordEnd(runes, i)
		if !unicode.IsSpace(runes[i]) {
			out = append(out, string(runes[i:end]))
		}
		i = end
	}
	return out
}

func wordEnd(runes []rune, start int) int {
	at := func(i int) rune {
		if i < 0 || i >= len(runes) {
			return ' '
		}
		return runes[i]
	}
	minus := at(start) == '-' && unicode.IsDigit(at(start+1)) && !joins(at(start-1))
	if !minus && !joins(at(start)) {
		return start + 1
	}
	i := start + 1
	for joins(at(i)) || bridges(at(i-1), at(i), at(i+1)) {
		i++
	}
	return i
}

// joins is false for scripts that put no spaces between words, where each
// character has to stand alone.
func joins(r rune) bool {
	if r < unicode.MaxASCII {
		return r >= 'a' && r <= 'z' || r >= '0' && r <= '9'
	}
	return unicode.In(r, unicode.L, unicode.N, unicode.M) &&
		!unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

func bridges(before, sign, after rune) bool {
	switch sign {
	case '.', ',', ':':
		return unicode.IsDigit(before) && unicode.IsDigit(after)
	case '\'', '-':
		return unicode.IsLetter(before) && unicode.IsLetter(after) && joins(after)
	}
	return false
}

// Equal reports whether two texts read the same.
func Equal(a, b string) bool { return slices.Equal(Split(a), Split(b)) }

// Contains reports whether text holds the words of part, whole and in a row.
// No text contains an empty part, which would make a check say nothing.
func Contains(text, part string) bool {
	all, wanted := Split(text), Split(part)
	for i := 0; len(wanted) > 0 && i+len(wanted) <= len(all); i++ {
		if slices.Equal(all[i:i+len(wanted)], wanted) {
			return true
		}
	}
	return false
}

// HasPrefix reports whether text starts with the words of part.
func HasPrefix(text, part string) bool {
	all, wanted := Split(text), Split(part)
	return len(wanted) > 0 && len(wanted) <= len(all) && slices.Equal(all[:len(wanted)], wanted)
}

// HasSuffix reports whether text ends with the words of part.
func HasSuffix(text, part string) bool {
	all, wanted := Split(text), Split(part)
	return len(wanted) > 0 && len(wanted) <= len(all) && slices.Equal(all[len(all)-len(wanted):], wanted)
}

// Label returns a control's name without the signs that only decorate it, such
// as the colon of "Email:" or the arrow of "Next ›". Names are the same when
// their labels are.
func Label(name string) string {
	all := Split(name)
	kept := all
	for len(kept) > 1 && (decorates(kept[0]) || kept[0] == "+" && !unicode.IsDigit([]rune(kept[1])[0])) {
		kept = kept[1:]
	}
	for len(kept) > 0 && decorates(kept[len(kept)-1]) {
		kept = kept[:len(kept)-1]
	}
	if len(kept) == 0 {
		kept = all
	}
	return strings.Join(kept, " ")
}

func decorates(word string) bool {
	r := []rune(word)[0]
	return strings.ContainsRune(":*.?!<>‹›«»←→↑↓", r) || unicode.In(r, unicode.So, unicode.Co)
}

var (
	number       = regexp.MustCompile(`^-?\d[\d.,]*`)
	pointDecimal = regexp.MustCompile(`^-?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$`)
	commaDecimal = regexp.MustCompile(`^-?(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+$`)
)

// Numbers returns the numbers in a text, such as 1240.5 in "$1,240.50". A point
// is a decimal point unless a comma follows it.
func Numbers(text string) []float64 {
	var out []float64
	all := Split(text)
	for i, word := range all {
		digits := number.FindString(word)
		switch {
		case strings.Contains(word, ":"):
			continue
		case pointDecimal.MatchString(digits):
			digits = strings.ReplaceAll(digits, ",", "")
		case commaDecimal.MatchString(digits):
			digits = strings.NewReplacer(".", "", ",", ".").Replace(digits)
		}
		value, err := strconv.ParseFloat(digits, 64)
		if err != nil {
			continue
		}
		if i >= 2 && all[i-2] == "-" && unicode.Is(unicode.Sc, []rune(all[i-1])[0]) {
			value = -value
		}
		out = append(out, value)
	}
	return out
}

// Compare orders texts as a dictionary does, with "Item 9" before "Item 10".
func Compare(a, b string) int {
	return collate.New(language.English, collate.Loose, collate.Numeric).CompareString(strings.Join(Split(a), " "), strings.Join(Split(b), " "))
}
