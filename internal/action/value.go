package action

import (
	"regexp"
	"strconv"
	"strings"
)

// Value is text that may refer to values known only at run time:
//
//	${1}             a slot of the sentence
//	${row.Email}     a cell of the current table row, by header or by number
//	${random.email}  a generated value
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

// Written returns the value of text from a feature file, where ${NAME} and
// ${random.KIND} are references and anything else is literal.
func Written(text string) Value {
	return Value(reference.ReplaceAllStringFunc(text, func(match string) string {
		if name, ok := referred(match); !ok || IsVariable(name) || strings.HasPrefix(name, RandomPrefix) {
			return match
		}
		return string(Literal(match))
	}))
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

// Quote returns the value in quotes, for a message.
func (v Value) Quote() string { return `"` + string(v) + `"` }

func quoteAll(values []Value) string {
	quoted := make([]string, len(values))
	for i, v := range values {
		quoted[i] = v.Quote()
	}
	return strings.Join(quoted, ", ")
}
