package english

import (
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

func quotedName(p *parser, r run) []naming {
	q, ok := p.name(r)
	selector, isSelector := selectorOf(q.Called)
	switch {
	case !ok:
		return nil
	case isSelector:
		return []naming{{Query: meaning.Query{CSS: selector}}}
	case looksLikeCSS(r[0].text, false):
		return []naming{{Query: q}, {Query: meaning.Query{CSS: selector}}}
	}
	return []naming{{Query: q}}
}

// selectorOf reports whether a name says that it is a selector.
func selectorOf(name meaning.Value) (meaning.Value, bool) {
	if css, ok := strings.CutPrefix(string(name), "css="); ok {
		return meaning.Value(css), true
	}
	if path, ok := strings.CutPrefix(string(name), "xpath="); ok {
		return xpath(meaning.Value(path)), true
	}
	return name, strings.HasPrefix(string(name), "//") || strings.HasPrefix(string(name), "(//")
}

var xpathStart = regexp.MustCompile(`^\(?\.?/`)

// IsXPath tells the two kinds of selector apart, by how they start.
func IsXPath(selector meaning.Value) bool { return xpathStart.MatchString(string(selector)) }

// xpath gives a relative path the start by which it is known from CSS.
func xpath(path meaning.Value) meaning.Value {
	if path == "" || IsXPath(path) || strings.HasPrefix(string(path), "${") {
		return path
	}
	return "./" + path
}

const tags = `a|button|div|span|p|h[1-6]|ul|ol|li|table|thead|tbody|tr|td|th|form|input|select|textarea|img|nav|main|header|footer|section|article|body|label|iframe|dl|dt|dd|fieldset|legend|aside|strong|em|option|details|summary`

var (
	markedCSS = regexp.MustCompile(`^(` + tags + `)?([#.][A-Za-z_][\w-]*|\[[\w-]+[^\]]*\])+([ >:.#\[].*)?$`)
	taggedCSS = regexp.MustCompile(`^(` + tags + `)(:.*| *> *.*| [.#\[].*| (` + tags + `)\b.*)?$`)
)

// looksLikeCSS takes a bare tag for a selector only where the sentence speaks of an element.
func looksLikeCSS(text string, isElement bool) bool {
	return strings.ContainsAny(text, "#.[") && markedCSS.MatchString(text) || isElement && taggedCSS.MatchString(text)
}
