package maestro

import (
	"fmt"
	"strconv"
	"strings"
)

// An object keeps its fields in order. A value is a text, a number, a bool, a bare word, an object or a list.
type (
	object []field
	field  struct {
		key   string
		value any
	}
	// bare is a word of Maestro's own, which needs no quotes.
	bare string
)

func command(name string, value any) object { return object{{name, value}} }

func writeList(out *strings.Builder, items []any, indent string) {
	for _, item := range items {
		if fields, ok := item.(object); ok {
			writeFields(out, fields, indent+"- ", indent+"  ")
		} else {
			fmt.Fprintf(out, "%s- %s\n", indent, scalar(item))
		}
	}
}

func writeFields(out *strings.Builder, fields object, first, indent string) {
	for _, f := range fields {
		out.WriteString(first + f.key + ":")
		first = indent
		switch value := f.value.(type) {
		case object:
			out.WriteString("\n")
			writeFields(out, value, indent+"  ", indent+"  ")
		case []any:
			out.WriteString("\n")
			writeList(out, value, indent+"  ")
		default:
			out.WriteString(" " + scalar(value) + "\n")
		}
	}
}

func scalar(value any) string {
	if text, ok := value.(string); ok {
		return quote(text)
	}
	return fmt.Sprint(value)
}

// quote quotes every text, since Maestro would make 1.5 of a bare 1.50. Single quotes leave a pattern's backslashes alone.
func quote(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) || r > 0xffff }) {
		return strconv.QuoteToASCII(text)
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}
