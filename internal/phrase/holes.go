package phrase

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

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
		{"being", `the am, is or are of "I am clicking"`, (*reader).being},
		{"thing", "something on the page; see Naming things", (*reader).thing},
		{"subject", "a thing that a sentence starts with", (*reader).subject},
		{"scope", "a thing that holds others, or the page", (*reader).scope},
		{"things", `things in the plural: rows, "Delete" buttons, todos in the list`, (*reader).things},
		{"kinds", "a built-in noun in the plural: buttons, columns, error messages", (*reader).kinds},
		{"value", "what to type: quoted, plain words that start with a capital or a digit, a random email, the remembered order", (*reader).value},
		{"option", "what to choose: a value, or one plain word", (*reader).option},
		{"values", "quoted values joined by commas, and, or", (*reader).values},
		{"text", "what to expect: quoted, or plain words that start with a capital or a digit", (*reader).text},
		{"quote", "a quoted text, an Examples value or a doc string", (*reader).quote},
		{"name", "a name, quoted or of one word", (*reader).oneName},
		{"url", "an address that starts with / or http, or names an .html file", (*reader).url},
		{"file", "the name or the path of a file, with its extension", (*reader).file},
		{"fills", "two or more of: a thing, with, a value", (*reader).fills},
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

func (r *reader) thing(tokens, _ []token) []any {
	readings := r.describe(tokens, false)
	return one(readings, len(readings) > 0)
}

func (r *reader) subject(tokens, next []token) []any {
	if len(tokens) == 0 || tokens[0].is(pronouns...) || tokens[0].is("there", "every", "each", "all", "no", "not", "none", "neither", "only", "if") {
		return nil
	}
	if len(tokens) > 1 && tokens[0].isLower(gestures...) && tokens[1].is(articles...) {
		return nil
	}
	last := tokens[len(tokens)-1]
	if last.is("not", "do", "does", "is", "are", "be", "longer", "will", "to", "never") || isRole(tokens) && !last.is("editor") {
		return nil
	}
	return r.thing(tokens, next)
}

func (r *reader) scope(tokens, next []token) []any {
	if slices.Contains(pageWords, joined(tokens)) {
		return one([]action.Description(nil), true)
	}
	if isLook(tokens) {
		return nil
	}
	return r.thing(tokens, next)
}

func (r *reader) things(tokens, _ []token) []any {
	readings := r.describe(tokens, true)
	return one(readings, len(readings) > 0)
}

func (r *reader) kinds(tokens, _ []token) []any { return one(pluralNoun(tokens)) }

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

var address = regexp.MustCompile(`^(https?://[^\n]+|\.{0,2}/[^\n]*|[#?]\S+|\$\{\w+\}\S*|[\w./-]+\.(html?|php|aspx?|jsp)([?#]\S*)?|[a-z0-9][\w-]*(/[\w.-]*)+([?#]\S*)?)$`)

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
	if len(tokens) == 0 {
		return nil
	}
	last := len(tokens) - 1
	number, words := tokens[last:], tokens[:last]
	if last > 0 && tokens[1].is("or") {
		number, words = tokens[:1], tokens[1:]
	}
	bound, known := bounds[joined(words)]
	values := r.number(number, nil)
	if !known || len(values) == 0 || len(words) > 0 && joined(words) == "" {
		return nil
	}
	return one(action.Comparison{Is: bound, Number: values[0].(action.Value)}, true)
}

func (r *reader) nth(tokens, _ []token) []any {
	if len(tokens) != 1 {
		return nil
	}
	return one(ordinal(tokens[0]), ordinal(tokens[0]) != 0)
}

func (r *reader) state(tokens, _ []token) []any {
	written := joined(tokens)
	if len(tokens) == 1 && tokens[0].kind == filled {
		written = strings.ToLower(tokens[0].text)
	}
	s, ok := states[written]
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
