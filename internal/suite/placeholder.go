package suite

import (
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/english"
)

// bracketed finds <name>, with the backslash before it if there is one.
var bracketed = regexp.MustCompile(`(\\?)<([^<>\n]*)>`)

// row holds the values of one Examples row by their column.
type row map[string]string

func newRow(columns, values []string) row {
	r := make(row, len(columns))
	for i, column := range columns {
		r[column] = values[i]
	}
	return r
}

func (r row) fillSentence(sentence *english.Sentence) {
	sentence.Text, sentence.Filled = r.fill(sentence.Text)
	for _, cells := range sentence.Table {
		for i := range cells {
			cells[i], _ = r.fill(cells[i])
		}
	}
	if sentence.DocString != nil {
		*sentence.DocString, _ = r.fill(*sentence.DocString)
	}
}

// fill puts the values in, and says where. It makes one pass, so a value is
// never searched for placeholders.
func (r row) fill(text string) (string, []english.Span) {
	var filled strings.Builder
	var spans []english.Span
	done := 0
	for _, at := range bracketed.FindAllStringSubmatchIndex(text, -1) {
		start, bracket, end := at[0], at[3], at[1]
		if value, ok := r[text[bracket+1:end-1]]; ok {
			// Before a column's name a backslash is text, as in DOMAIN\<user>.
			filled.WriteString(text[done:bracket])
			spans = append(spans, english.Span{Start: filled.Len(), End: filled.Len() + len(value)})
			filled.WriteString(value)
		} else {
			filled.WriteString(text[done:start])
			filled.WriteString(text[bracket:end])
		}
		done = end
	}
	filled.WriteString(text[done:])
	return filled.String(), spans
}

// used lists the columns that the text names.
func (r row) used(text string) (names []string) {
	for _, match := range bracketed.FindAllStringSubmatch(text, -1) {
		if r.has(match[2]) {
			names = append(names, match[2])
		}
	}
	return names
}

// missing lists the placeholders of the text that have no column and no escape.
func (r row) missing(text string) (names []string) {
	for _, match := range bracketed.FindAllStringSubmatch(text, -1) {
		escaped, name := match[1] != "", match[2]
		if !escaped && !r.has(name) && (couldBeColumn(name) || r.has(trimBlanks(name))) {
			names = append(names, name)
		}
	}
	return names
}

func (r row) has(column string) bool {
	_, ok := r[column]
	return ok
}

// couldBeColumn rules out comparisons (a < b and c > d), quoted signs, and markup
// that cannot be taken for a name: </b>, <br/>, <!-- -->, <a href="/">.
func couldBeColumn(name string) bool {
	return name != "" && name == trimBlanks(name) && !strings.ContainsAny(name, `"=`) &&
		!strings.ContainsAny(name[:1], "/!?'") && !strings.HasSuffix(name, "/")
}
