package phrase

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
)

// Generated lists what ${random.KIND} can make.
var Generated = []string{"email", "name", "word", "text", "number", "password", "phone", "uuid"}

// stated reads a value that cannot be mistaken: quoted, remembered or generated.
func (r *reader) stated(tokens []token) []any {
	if n := phraseAt(tokens, "the text", "text", "the value", "value", "the word", "the words", "the number", "the string", "the following", "the following text", "this text", "the message", "message"); n > 0 && n < len(tokens) && tokens[n].isData() {
		tokens = tokens[n:]
	}
	if n := phraseAt(tokens, "the remembered", "the saved", "the stored", "the noted"); n > 0 && n < len(tokens) {
		name := memoryName(r.source(tokens[n:]))
		short := len(tokens) == n+1 || !hasData(tokens) && len(tokens) <= n+3 && links(tokens) == 0
		return one(action.Ref(name), short && action.IsVariable(name))
	}
	if n := phraseAt(tokens, "a random", "a unique", "some random", "random"); n > 0 {
		kind := strings.NewReplacer("email address", "email", "phone number", "phone", "username", "word", "string", "word").Replace(joined(tokens[n:]))
		return one(action.Ref(action.RandomPrefix+kind), slices.Contains(Generated, kind))
	}
	return r.quote(tokens, nil)
}

// memoryName makes "order number" usable as ${order_number}.
func memoryName(name string) string { return strings.Join(strings.Fields(name), "_") }

// plain reports whether unquoted words can be a value as they stand, and are not
// a description of one ("a valid email") or the start of another clause.
func plain(tokens []token) bool {
	if len(tokens) == 0 || len(tokens) > 6 {
		return false
	}
	first, last := tokens[0], tokens[len(tokens)-1]
	isAdverb := len(tokens) > 1 && strings.HasSuffix(last.text, "ly") && !last.isCapitalised()
	if isAdverb || first.is(determiners...) && !first.label || first.is(looks...) || last.is(looks...) {
		return false
	}
	if hasLowerWord(tokens, vague...) || hasWord(tokens, "the", "'s", "into", "if", "when", "after") {
		return false
	}
	return !slices.ContainsFunc(tokens, func(t token) bool { return t.kind != word && t.kind != filled })
}

// looksLiteral reports whether plain words read as copied from the screen.
func looksLiteral(tokens []token) bool {
	return tokens[0].isCapitalised() || tokens[0].kind == filled || strings.ContainsAny(tokens[0].text, "0123456789@/$._")
}

// value takes no bare word such as "gibberish", since a field accepts it as readily
// as what it describes.
func (r *reader) value(tokens, _ []token) []any {
	if len(tokens) == 1 && tokens[0].is("yes", "no", "true", "false") {
		return one(action.Value(tokens[0].text), true)
	}
	if values := r.stated(tokens); len(values) > 0 || !plain(tokens) {
		return values
	}
	last := tokens[len(tokens)-1]
	endsInNoun := last.isNoun() && !last.isCapitalised()
	// "300 characters" says how much to type; "1 Mill Lane" says what.
	measures := len(tokens) > 1 && (tokens[0].startsWithDigit() || tokens[0].kind == filled) && !looksLiteral(tokens[1:])
	return one(action.Written(r.source(tokens)), looksLiteral(tokens) && !endsInNoun && !measures && !hasWord(tokens, neverLiteral...))
}

// option may be a bare word, since the page must offer it.
func (r *reader) option(tokens, next []token) []any {
	if values := r.value(tokens, next); len(values) > 0 || len(tokens) != 1 {
		return values
	}
	return one(action.Written(tokens[0].text), plain(tokens) && !tokens[0].isNoun() && ordinal(tokens[0]) == 0)
}

func (r *reader) text(tokens, _ []token) []any {
	if values := r.stated(tokens); len(values) > 0 || !plain(tokens) {
		return values
	}
	scoped := hasWord(tokens, "in", "on", "within", "for", "as", "twice", "times", "first", "last")
	namesThing := nouns[singular(tokens[len(tokens)-1].lower)] != "" && !tokens[0].startsWithDigit()
	return one(action.Written(r.source(tokens)), looksLiteral(tokens) && !scoped && !namesThing)
}

// list is several quoted values.
type list struct {
	values []action.Value
	either bool // joined by "or"
}

func (r *reader) values(tokens, _ []token) []any {
	var l list
	for len(tokens) > 0 && tokens[0].isData() {
		l.values = append(l.values, action.Written(tokens[0].text))
		if len(tokens) == 1 {
			return one(l, true)
		}
		n := phraseAt(tokens[1:], ",", "and", ", and", "or", ", or", "nor")
		if n == 0 {
			break
		}
		l.either = l.either || tokens[n].is("or", "nor")
		tokens = tokens[1+n:]
	}
	return nil
}
