package draw

import (
	"fmt"
	"html"
	"slices"
	"strings"
)

// markup is HTML. Any other string is text.
type markup string

// tag formats HTML, and escapes the arguments that are text.
func tag(format string, args ...any) markup {
	escaped := slices.Clone(args)
	for i, arg := range args {
		if text, isText := arg.(string); isText {
			escaped[i] = html.EscapeString(text)
		}
	}
	return markup(fmt.Sprintf(format, escaped...))
}

func each[T any](items []T, draw func(T) markup) markup {
	return eachAt(items, func(_ int, item T) markup { return draw(item) })
}

func eachAt[T any](items []T, draw func(int, T) markup) markup {
	var all strings.Builder
	for i, item := range items {
		all.WriteString(string(draw(i, item)))
	}
	return markup(all.String())
}

func when(condition bool, m markup) markup {
	if condition {
		return m
	}
	return ""
}

func reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

func idOf(name string) string { return strings.ToLower(strings.ReplaceAll(name, " ", "-")) }
