package phrase

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/action"
)

// Hole is a part of a sentence that a rule captures.
type Hole struct {
	Name, Help string
	// read returns what the tokens could mean; next is what follows them.
	read func(r *reader, tokens, next []token) []any
}

// Holes are referred to in rules as {name}.
func Holes() []Hole {
	return []Hole{
		{"person", "I, the user, a visitor, she, Maya, or nobody at all", (*reader).person},
		{"thing", "something on the page; see Naming things", (*reader).thing},
		{"subject", "a thing that a sentence starts with", (*reader).subject},
		{"scope", "a thing that holds others, or the page", (*reader).scope},
		{"things", `things in the plural: rows, "Delete" buttons, todos in the list`, (*reader).things},
		{"value", "what to type or choose: quoted, a few plain words, a random email, the remembered order", (*reader).value},
		{"values", "quoted values joined by commas, and, or", (*reader).values},
		{"text", "what to expect: quoted, or plain words that start with a capital or hold a digit", (*reader).text},
		{"quote", "a quoted text, an Examples value or a doc string", (*reader).quote},
		{"name", "a name, quoted or of one word", (*reader).oneName},
		{"url", "an address that starts with / or http, or names an .html file", (*reader).url},
		{"key", "Enter, Escape, Tab, the down arrow, Ctrl+A and the like", (*reader).key},
		{"number", "digits, or a word up to twenty", (*reader).number},
		{"amount", "a number, with at least, at most, more than, fewer than or exactly", (*reader).amount},
		{"nth", "first, second, 3rd, last", (*reader).nth},
		{"state", strings.Join(slices.Sorted(maps.Keys(states)), ", "), (*reader).state},
		{"method", "GET, POST, PUT, PATCH, DELETE or HEAD", (*reader).method},
		{"size", "a width and a height, as in 390x844", (*reader).size},
		{"regexp", "a regular expression between slashes", (*reader).regexp},
		{"table", "the step's data table", (*reader).table},
		{"step", "any step", (*reader).step},
		{"check", "any step that only checks", (*reader).check},
	}
}

func one(value any, ok bool) []any {
	if !ok {
		return nil
	}
	return []any{value}
}

func (r *reader) person(tokens, next []token) []any {
	if len(tokens) == 0 || len(tokens) == 1 && tokens[0].is(pronouns...) {
		return one(nil, true)
	}
	rest := tokens
	if rest[0].is("the", "a", "an", "our") {
		rest = rest[1:]
	}
	if len(rest) > 1 && (rest[0].is(personModifiers...) || rest[0].is(people...) && rest[1].is(people...)) {
		rest = rest[1:]
	}
	if len(rest) > 0 && rest[0].is(people...) {
		return one(nil, len(rest) == 1 || len(rest) == 2 && isProperName(rest[1]))
	}
	// A name alone is a subject only before "clicks" or "has", or "Double click" would
	// have one. Under Then it may as well be a link that "opens" a page.
	inflected := len(next) > 0 && verbOf(next[0]) != next[0].lower
	navigates := len(next) > 0 && slices.Contains([]string{"open", "go", "load", "navigate", "return", "switch", "close"}, verbOf(next[0]))
	named := len(tokens) <= 2 && !slices.ContainsFunc(tokens, func(t token) bool { return !isProperName(t) })
	return one(nil, named && inflected && (r.Phase != Then || !navigates))
}

var modifierKeys = strings.Fields("double right left middle long shift ctrl control alt cmd nobody never none triple auto re")

func isProperName(t token) bool {
	if t.text == "" || !unicode.IsUpper([]rune(t.text)[0]) {
		return false
	}
	_, isNoun := nouns[t.lower]
	return t.isData() || !isNoun && verbOf(t) == "" && !t.is(modifierKeys...) && !t.is(determiners...) && !t.is(vague...) && !t.is(pronouns...)
}

func (r *reader) thing(tokens, _ []token) []any {
	readings := r.describe(tokens, false)
	return one(readings, len(readings) > 0)
}

func (r *reader) subject(tokens, next []token) []any {
	if len(tokens) == 0 || tokens[0].is(pronouns...) || tokens[0].is("there", "every", "each", "all", "no", "only", "if") ||
		tokens[len(tokens)-1].is("not", "do", "does", "is", "are", "be", "longer", "will", "to", "never") || len(r.person(tokens, nil)) > 0 && tokens[len(tokens)-1].lower != "editor" {
		return nil
	}
	return r.thing(tokens, next)
}

func (r *reader) scope(tokens, next []token) []any {
	if slices.Contains(pageWords, joined(tokens)) {
		return one([]action.Description(nil), true)
	}
	return r.thing(tokens, next)
}

func (r *reader) things(tokens, _ []token) []any {
	readings := r.describe(tokens, true)
	return one(readings, len(readings) > 0)
}

// source returns the sentence's own text for some of its tokens.
func (r *reader) source(tokens []token) string {
	return strings.Join(strings.Fields(r.Text[tokens[0].span.Start:tokens[len(tokens)-1].span.End]), " ")
}

func (r *reader) quote(tokens, _ []token) []any {
	if len(tokens) != 1 || !tokens[0].isData() {
		return nil
	}
	return one(action.Written(tokens[0].text), true)
}

func (r *reader) oneName(tokens, _ []token) []any {
	if len(tokens) != 1 || tokens[0].kind == table || tokens[0].kind == mark || tokens[0].is(determiners...) {
		return nil
	}
	return one(action.Written(tokens[0].text), true)
}

// Generated lists what ${random.KIND} can make.
var Generated = []string{"email", "name", "word", "text", "number", "password", "phone", "uuid"}

// stated reads a value that cannot be mistaken: quoted, remembered or generated.
func (r *reader) stated(tokens []token) []any {
	if n := phraseAt(tokens, "the text", "text", "the value", "value", "the word", "the words", "the number", "the string", "the following", "the following text", "this text", "the message"); n > 0 && n < len(tokens) && tokens[n].isData() {
		tokens = tokens[n:]
	}
	if n := phraseAt(tokens, "the remembered", "the saved", "the stored", "the noted"); n > 0 && n < len(tokens) {
		name := memoryName(r.source(tokens[n:]))
		return one(action.Ref(name), action.IsVariable(name) && (len(tokens) == n+1 || joined(tokens) != "" && len(tokens) <= n+3))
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
	return len(tokens) > 0 && len(tokens) <= 6 && !tokens[0].is(determiners...) && !tokens[0].is(looks...) && !tokens[len(tokens)-1].is(looks...) &&
		!slices.ContainsFunc(tokens, func(t token) bool {
			return t.kind == quoted || t.kind == table || t.kind == mark || t.is(vague...) && t.text == t.lower || t.is("the", "'s", "into", "if", "when", "after")
		})
}

// looksLiteral reports whether plain words read as copied from the screen.
func looksLiteral(tokens []token) bool {
	text := []rune(tokens[0].text + " ")
	return unicode.IsUpper(text[0]) || tokens[0].kind == filled || strings.ContainsAny(tokens[0].text, "0123456789@/$")
}

func (r *reader) value(tokens, _ []token) []any {
	if values := r.stated(tokens); len(values) > 0 || !plain(tokens) {
		return values
	}
	_, isNoun := nouns[tokens[len(tokens)-1].lower]
	return one(action.Written(r.source(tokens)), (looksLiteral(tokens) || len(tokens) == 1) && (!isNoun || tokens[len(tokens)-1].text != tokens[len(tokens)-1].lower))
}

func (r *reader) text(tokens, _ []token) []any {
	if values := r.stated(tokens); len(values) > 0 || !plain(tokens) {
		return values
	}
	scoped := slices.ContainsFunc(tokens, func(t token) bool { return t.is("in", "on", "within", "for", "as", "twice", "times", "first", "last") })
	_, isNoun := nouns[singular(tokens[len(tokens)-1].lower)]
	return one(action.Written(r.source(tokens)), looksLiteral(tokens) && !scoped && (!isNoun || unicode.IsDigit([]rune(tokens[0].text + " ")[0])))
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

var address = regexp.MustCompile(`^(https?://\S+|\.{0,2}/[^\n]*|[#?]\S+|\$\{\w+\}\S*|[\w./-]+\.(html?|php|aspx?|jsp)([?#]\S*)?|[\w-]+(/[\w.-]*)+([?#]\S*)?)$`)

func (r *reader) url(tokens, _ []token) []any {
	if n := phraseAt(tokens, "the", "the page", "page", "the url", "url", "the address", "the path", "the page at"); n < len(tokens) {
		tokens = tokens[n:]
	}
	if len(tokens) == 2 && tokens[1].is("page", "url") {
		tokens = tokens[:1]
	}
	if len(tokens) != 1 {
		return nil
	}
	return one(action.Written(tokens[0].text), address.MatchString(tokens[0].text))
}

var digits = regexp.MustCompile(`^(-?(0|[1-9]\d{0,2}(,\d{3})+|[1-9]\d*)(\.\d+)?|\$\{\w+\})$`)

func (r *reader) number(tokens, _ []token) []any {
	if len(tokens) != 1 {
		return nil
	}
	if n := slices.Index(numberWords, tokens[0].lower); n >= 0 {
		return one(action.Value(strconv.Itoa(n)), true)
	}
	return one(action.Value(tokens[0].text), digits.MatchString(tokens[0].text))
}

var bounds = map[string]string{
	"": action.Exactly, "exactly": action.Exactly, "only": action.Exactly, "just": action.Exactly, "a total of": action.Exactly, "equal to": action.Exactly,
	"at least": action.AtLeast, "no fewer than": action.AtLeast, "no less than": action.AtLeast, "greater than or equal to": action.AtLeast, "or more": action.AtLeast,
	"at most": action.AtMost, "no more than": action.AtMost, "up to": action.AtMost, "less than or equal to": action.AtMost, "or fewer": action.AtMost, "or less": action.AtMost,
	"more than": action.MoreThan, "greater than": action.MoreThan, "over": action.MoreThan, "above": action.MoreThan, "higher than": action.MoreThan,
	"fewer than": action.LessThan, "less than": action.LessThan, "under": action.LessThan, "below": action.LessThan, "lower than": action.LessThan,
}

func (r *reader) amount(tokens, _ []token) []any {
	if joined(tokens) == "a single" {
		return one(action.Comparison{Is: action.Exactly, Number: "1"}, true)
	}
	for at := range tokens {
		words := slices.Concat(tokens[:at], tokens[at+1:])
		bound, known := bounds[joined(words)]
		after := at < len(tokens)-1
		if number := r.number(tokens[at:at+1], nil); known && len(number) > 0 && (len(words) == 0 || words[0].kind == word && after == words[0].is("or") && (!after || at == 0)) && (len(words) == 0 || joined(words) != "") {
			return one(action.Comparison{Is: bound, Number: number[0].(action.Value)}, true)
		}
	}
	return nil
}

func (r *reader) nth(tokens, _ []token) []any {
	if len(tokens) != 1 {
		return nil
	}
	return one(ordinal(tokens[0]), ordinal(tokens[0]) != 0)
}

func (r *reader) state(tokens, _ []token) []any {
	s, ok := states[joined(tokens)]
	return one(s, ok)
}

func (r *reader) method(tokens, _ []token) []any {
	if len(tokens) != 1 {
		return nil
	}
	method := strings.ToUpper(tokens[0].text)
	return one(method, slices.Contains([]string{"GET", "POST", "PUT", "PATCH", "DELETE", "HEAD"}, method))
}

var size = regexp.MustCompile(`^([1-9]\d{1,3}) ?(?:x|×|by) ?([1-9]\d{1,3})(?: ?px| pixels)?$`)

func (r *reader) size(tokens, _ []token) []any {
	if len(tokens) == 0 {
		return nil
	}
	parts := size.FindStringSubmatch(r.source(tokens))
	if parts == nil {
		return nil
	}
	width, _ := strconv.Atoi(parts[1])
	height, _ := strconv.Atoi(parts[2])
	return one(action.Viewport{Width: width, Height: height}, true)
}

func (r *reader) regexp(tokens, _ []token) []any {
	if len(tokens) == 0 {
		return nil
	}
	text := r.source(tokens)
	if len(text) < 3 || text[0] != '/' || text[len(text)-1] != '/' {
		return nil
	}
	return one(action.Written(text[1:len(text)-1]), true)
}

func (r *reader) table(tokens, _ []token) []any {
	if len(tokens) != 1 || tokens[0].kind != table {
		return nil
	}
	rows := make([][]action.Value, len(r.Table))
	for i, row := range r.Table {
		for _, cell := range row {
			rows[i] = append(rows[i], action.Written(cell))
		}
	}
	return one(rows, len(rows[0]) > 0)
}

func (r *reader) step(tokens, _ []token) []any { return boxed(r.clause(tokens, r.Phase)) }

func (r *reader) check(tokens, _ []token) []any {
	return boxed(slices.DeleteFunc(slices.Clone(r.clause(tokens, Then)), func(f action.Fragment) bool { return !onlyChecks(f) }))
}

func boxed(fragments []action.Fragment) []any {
	out := make([]any, len(fragments))
	for i, f := range fragments {
		out[i] = f
	}
	return out
}
