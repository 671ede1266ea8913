package meaning

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Value is text that may refer to values known only at run time:
//
//	${1}             a slot of the sentence
//	${row.Email}     a cell of the current table row, by header or by number
//	${random.email}  a generated value
//	${date.tomorrow} a day that is told from today
//	${NAME}          a remembered value, or else an environment variable
//
// "$${" stands for a literal "${".
type Value string

var (
	reference = regexp.MustCompile(`\$\$\{|\$\{([^{}]+)\}`)
	variable  = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
)

// Prefixes of references.
const (
	RowPrefix    = "row."
	RandomPrefix = "random."
)

// Literal returns the value that stands for exactly this text.
func Literal(text string) Value { return Value(strings.ReplaceAll(text, "${", "$${")) }

// Ref returns the value that refers to a name.
func Ref(name string) Value { return Value("${" + name + "}") }

// Slot returns the value that refers to the nth slot of the sentence, from 1.
func Slot(n int) Value { return Ref(strconv.Itoa(n)) }

// Written returns the value of text from a feature file, where ${NAME}, ${date.WORDS} and
// ${random.KIND} are references and anything else is literal.
func Written(text string) Value {
	return Value(reference.ReplaceAllStringFunc(text, func(match string) string {
		if name, ok := referred(match); !ok || IsVariable(name) || strings.HasPrefix(name, RandomPrefix) || strings.HasPrefix(name, DatePrefix) {
			return match
		}
		return string(Literal(match))
	}))
}

// WrittenTable is Written for each cell of a step's table.
func WrittenTable(rows [][]string) [][]Value {
	table := make([][]Value, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			table[i] = append(table[i], Written(cell))
		}
	}
	return table
}

// IsVariable reports whether a reference names a remembered value or an
// environment variable.
func IsVariable(name string) bool { return variable.MatchString(name) }

func referred(match string) (name string, ok bool) {
	if match == "$${" {
		return "", false
	}
	return match[2 : len(match)-1], true
}

// Refs returns the names that the value refers to.
func (v Value) Refs() []string {
	var names []string
	for _, match := range reference.FindAllString(string(v), -1) {
		if name, ok := referred(match); ok {
			names = append(names, name)
		}
	}
	return names
}

// Expand returns the text of the value. What lookup returns is never expanded again.
func (v Value) Expand(lookup func(name string) string) string {
	return reference.ReplaceAllStringFunc(string(v), func(match string) string {
		if name, ok := referred(match); ok {
			return lookup(name)
		}
		return "${"
	})
}

// Replace puts another value in the place of a part. A part that is not the whole must
// be a word or more, and not a mere figure, which could be there by chance.
func (v Value) Replace(part, with Value) Value {
	switch {
	case v == part:
		return with
	case len(part.Refs()) > 0:
		return Value(strings.ReplaceAll(string(v), string(part), string(with)))
	case len(part) < 3 || !strings.ContainsFunc(string(part), unicode.IsLetter) || !strings.Contains(string(v), string(part)):
		return v
	}
	var out strings.Builder
	text, done := string(v), 0
	for _, at := range regexp.MustCompile(reference.String()+"|"+regexp.QuoteMeta(string(part))).FindAllStringIndex(text, -1) {
		before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
		after, _ := utf8.DecodeRuneInString(text[at[1]:])
		if text[at[0]:at[1]] == string(part) && !unicode.In(before, unicode.L, unicode.N) && !unicode.In(after, unicode.L, unicode.N) {
			out.WriteString(text[done:at[0]] + string(with))
			done = at[1]
		}
	}
	return Value(out.String() + text[done:])
}

// Quote returns the value in quotes, for a message.
func (v Value) Quote() string { return `"` + string(v) + `"` }

func quoteAll(values []Value) string {
	quoted := make([]string, len(values))
	for i, v := range values {
		quoted[i] = v.Quote()
	}
	return strings.Join(quoted, ", ")
}
