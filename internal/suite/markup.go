package suite

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// plainTags are names of HTML elements that nobody gives to a column by chance.
	plainTags = strings.Fields(`a abbr aside b bdi bdo blockquote br canvas cite col colgroup datalist dd del dfn div dl dt em embed
		fieldset figcaption h1 h2 h3 h4 h5 h6 hgroup hr html i iframe img ins kbd li marquee meta nav noscript ol optgroup p pre q rp rt
		s samp script span strike strong sub sup svg tbody td textarea tfoot th thead tr tt u ul var wbr`)
	// wordTags are those that are everyday words too, and so may be a column that was left out.
	wordTags = strings.Fields(`address area article audio base big body button caption center code data details dialog figure font
		footer form frame head header input label legend link main map mark math menu meter object option output picture progress ruby
		search section select slot small source style summary table template time title track video`)

	quotedText = regexp.MustCompile(`"[^"]*"|“[^”]*”|\B'[^']*'\B`)
)

// tagReading is what a <name> with no column is taken for.
type tagReading int

const (
	lostColumn tagReading = iota
	likelyTag
	sureTag
)

// readTag takes <name> for markup only where it is in a quoted text, and is no slip for a column.
func readTag(name string, at textAt, columns []column) tagReading {
	tag, lower := "<"+name+">", strings.ToLower(name)
	unquoted := !at.inDocString && strings.Contains(quotedText.ReplaceAllString(at.text, ""), tag)
	isWholeValue := slices.ContainsFunc(quotedText.FindAllString(at.text, -1), func(quoted string) bool {
		return strings.Trim(quoted, `"“”' `) == tag
	})
	switch {
	case unquoted, slices.ContainsFunc(columns, func(c column) bool { return c.isNear(lower) }):
		return lostColumn
	case slices.Contains(plainTags, lower):
		return sureTag
	case slices.Contains(wordTags, lower) && !isWholeValue:
		return likelyTag
	}
	return lostColumn
}

// column is one of any of an outline's Examples.
type column struct {
	name string
	used bool
}

// isNear takes a short form, as img is of image, for a column that nothing else names.
func (c column) isNear(name string) bool {
	own := strings.ToLower(c.name)
	return withinOneSlip(own, name) || !c.used && len(name) >= 3 && abbreviates(name, own)
}

// withinOneSlip allows one letter that is added, dropped, changed or swapped with the next.
func withinOneSlip(first, second string) bool {
	a, b := []rune(first), []rune(second)
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

func abbreviates(short, long string) bool {
	found := strings.Contains(long, short) || strings.HasPrefix(long, short[:1])
	for _, letter := range short {
		_, rest, ok := strings.Cut(long, string(letter))
		long, found = rest, found && ok
	}
	return found
}
