package playwright

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
)

// escape keeps a text as text between any of JavaScript's quotes, and on one line.
func escape(text string, quote rune) string {
	var out strings.Builder
	for i, r := range text {
		switch {
		case r == '\\', r == quote, quote == '`' && strings.HasPrefix(text[i:], "${"):
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case r != ' ' && r != '\u200d' && !unicode.IsPrint(r):
			fmt.Fprintf(&out, `\u{%x}`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

func literal(text string) string { return "'" + escape(text, '\'') + "'" }

var identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

func member(object, name string) string {
	if identifier.MatchString(name) {
		return object + "." + name
	}
	return object + "[" + literal(name) + "]"
}

// key is computed for __proto__, which as a plain key would set the object's prototype.
func key(name string) string {
	switch {
	case name == "__proto__":
		return "[" + literal(name) + "]"
	case identifier.MatchString(name):
		return name
	}
	return literal(name)
}

// object takes keys and code in turn, and leaves out those with no code.
func object(pairs ...string) string {
	var fields []string
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			fields = append(fields, key(pair[0])+": "+pair[1])
		}
	}
	if len(fields) == 0 {
		return ""
	}
	return "{ " + strings.Join(fields, ", ") + " }"
}

// call leaves out the arguments at the end that have no code.
func call(function string, arguments ...string) string {
	for len(arguments) > 0 && arguments[len(arguments)-1] == "" {
		arguments = arguments[:len(arguments)-1]
	}
	for i, argument := range arguments {
		if argument == "" {
			arguments[i] = "undefined"
		}
	}
	return function + "(" + strings.Join(arguments, ", ") + ")"
}

func when(condition bool, code string) string {
	if condition {
		return code
	}
	return ""
}

func optional(text string) string { return when(text != "", literal(text)) }

func indented(lines []string) []string {
	out := make([]string, len(lines))
	for i, line := range lines {
		out[i] = when(line != "", "  "+line)
	}
	return out
}

func block(open string, body []string, end string) []string {
	return slices.Concat([]string{open}, indented(body), []string{end})
}

// splice returns the code for a value. wrap, if set, is a function to put around each reference.
func (w *writer) splice(v meaning.Value, wrap func(code string, first bool) string) string {
	// No text holds this mark, since features and lock files are valid UTF-8.
	const mark = "\xff"
	var codes []string
	pieces := strings.Split(v.Expand(func(name string) string {
		codes = append(codes, w.reference(name))
		return mark
	}), mark)
	for i := range codes {
		if wrap != nil {
			codes[i] = wrap(codes[i], i == 0 && pieces[0] == "")
		}
	}
	switch {
	case len(codes) == 0:
		return literal(pieces[0])
	case len(codes) == 1 && pieces[0]+pieces[1] == "":
		return codes[0]
	}
	code := escape(pieces[0], '`')
	for i, piece := range pieces[1:] {
		code += "${" + codes[i] + "}" + escape(piece, '`')
	}
	return "`" + code + "`"
}

func (w *writer) value(v meaning.Value) string { return w.splice(v, nil) }

func (w *writer) optional(v meaning.Value) string { return when(v != "", w.value(v)) }

func (w *writer) values(all []meaning.Value) []string {
	codes := make([]string, len(all))
	for i, v := range all {
		codes[i] = w.value(v)
	}
	return codes
}

func array(codes []string) string { return "[" + strings.Join(codes, ", ") + "]" }

func (w *writer) reference(name string) string {
	if code, ok := w.arguments[name]; ok {
		return code
	}
	if column, ok := strings.CutPrefix(name, meaning.RowPrefix); ok {
		if strings.Contains(fmt.Sprint(w.table), meaning.DatePrefix) {
			return w.withDays(member("row", column))
		}
		return member("row", column)
	}
	if kind, ok := strings.CutPrefix(name, meaning.RandomPrefix); ok {
		return call("ui.random", literal(kind))
	}
	if words, relative, ok := meaning.DateIn(name); ok {
		return w.withDays(day(words, relative))
	}
	if w.days[name] {
		return w.withDays(member("ui.values", name))
	}
	if w.remembered[name] {
		return member("ui.values", name)
	}
	return call("env", literal(name))
}
