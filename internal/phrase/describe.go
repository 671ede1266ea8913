package phrase

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/action"
)

// Words that join one description to another.
var (
	withinWords  = []string{"in", "within", "inside", "inside of", "on", "of", "from", "under", "at"}
	nearWords    = []string{"next to", "beside", "near", "alongside", "for", "belonging to"}
	namingWords  = []string{"called", "named", "labelled", "labeled", "titled", "entitled", "saying", "reading", "that says", "that reads", "which says", "with", "with text", "with the text", "with label", "with the label", "with title", "with the title", "with name", "with the name", "with placeholder", "with the placeholder", "with the message", "with message", "for", ":"}
	holdingWords = []string{"for", "of", "with", "containing", "that contains", "which contains", "that has", "showing", "mentioning", "with text", "with the text", "containing the text"}
	pageWords    = []string{"the page", "the screen", "screen", "page", "this page", "the current page"}
)

// describe returns the readings of the words for a thing, best first. Since an
// unquoted name may hold any word ("Sign in", "Last name"), the longest name
// comes first, and the page decides.
func (r *reader) describe(tokens []token, plural bool) []action.Description {
	if len(tokens) == 0 || links(tokens) > mostLinks {
		return nil
	}
	key := describeKey{&tokens[0], len(tokens), plural}
	readings, ok := r.described[key]
	if !ok && r.spend(len(tokens)*len(tokens)) {
		readings = r.describeAnew(tokens, plural)
		r.described[key] = readings
	}
	return readings
}

// mostLinks bounds a chain of scopes and neighbours, whose readings multiply.
const mostLinks = 5

func links(tokens []token) int {
	n := 0
	for at, t := range tokens {
		if t.is("'s") || linkAt(tokens[at:]) > 0 {
			n++
		}
	}
	return n
}

// linkAt returns the length of the "in" or "next to" that starts tokens, or 0.
func linkAt(tokens []token) int {
	return max(phraseAt(tokens, withinWords...), phraseAt(tokens, nearWords...))
}

type describeKey struct {
	start  *token
	length int
	plural bool
}

func (r *reader) describeAnew(tokens []token, plural bool) []action.Description {
	if byID := r.byID(tokens); len(byID) > 0 && !plural {
		return byID
	}
	readings := r.heads(tokens, plural)
	for at := 1; at < len(tokens)-1; at++ {
		if tokens[at].is("'s") {
			readings = append(readings, relate(r.describe(tokens[at+1:], plural), within(r.describe(tokens[:at], false)))...)
		}
		heads := r.heads(tokens[:at], plural)
		if n := phraseAt(tokens[at:], withinWords...); n > 0 && slices.Contains(pageWords, joined(tokens[at+n:])) {
			readings = append(readings, r.describe(tokens[:at], plural)...)
		} else if n > 0 && !isLook(tokens[at+n:]) {
			readings = append(readings, relate(heads, within(r.describe(tokens[at+n:], false)))...)
		}
		if n := phraseAt(tokens[at:], nearWords...); n > 0 {
			readings = append(readings, relate(heads, near(r.describe(tokens[at+n:], false)))...)
		}
	}
	return readings
}

// isLook is true of the "bold" of "in bold", which is no place.
func isLook(tokens []token) bool { return len(tokens) == 1 && tokens[0].isLower(looks...) }

type relation func(action.Description) (action.Description, bool)

func relate(heads []action.Description, with relation) []action.Description {
	var out []action.Description
	for _, head := range heads {
		if related, ok := with(head); ok {
			out = append(out, related)
		}
	}
	return out
}

// within puts a description into a scope, outside any that it has already.
func within(scope []action.Description) relation {
	return func(d action.Description) (action.Description, bool) {
		if len(d.Within) > 0 {
			d.Within = relate(d.Within, within(scope))
			return d, len(d.Within) > 0
		}
		d.Within = scope
		return d, len(scope) > 0
	}
}

func near(anchor []action.Description) relation {
	return func(d action.Description) (action.Description, bool) {
		d.Near = anchor
		// A row "for" something holds it.
		return d, len(anchor) > 0 && d.Noun != action.Row && d.Noun != action.Item
	}
}

// heads returns the readings of a description that has no scope.
func (r *reader) heads(tokens []token, plural bool) []action.Description {
	if len(tokens) > 1 && tokens[0].is("the", "a", "an", "my", "his", "her", "their", "our") {
		// With an article, "the Copy link" is a link; without, "Copy link" is a name.
		rest := tokens[1:]
		readings := slices.Concat(r.nounPhrases(rest, plural), r.bareName(rest, plural), r.positioned(rest, plural), r.bareName(tokens, plural))
		for i := range readings {
			readings[i].Article = true
		}
		return readings
	}
	if len(tokens) == 1 && tokens[0].text == tokens[0].lower {
		return slices.Concat(r.nounPhrases(tokens, plural), r.bareName(tokens, plural))
	}
	return slices.Concat(r.bareName(tokens, plural), r.nounPhrases(tokens, plural), r.positioned(tokens, plural))
}

func (r *reader) bareName(tokens []token, plural bool) []action.Description {
	if d, ok := r.name(tokens); ok && (!plural || d.Quoted) {
		return []action.Description{d}
	}
	return nil
}

// positioned reads "second X", "last X", "focused X" and "row 2".
func (r *reader) positioned(tokens []token, plural bool) []action.Description {
	if len(tokens) < 2 || plural {
		return nil
	}
	nth, rest := ordinal(tokens[0]), tokens[1:]
	if n := phraseAt(rest, "last", "to last", "from last"); n > 0 && nth > 1 {
		nth, rest = -nth, rest[n:]
	}
	if number := numbered(tokens); number > 0 {
		nth, rest = number, tokens[:1]
	}
	focused := tokens[0].is("focused", "focussed", "active", "current") && slices.Contains([]action.Noun{action.Field, action.Box, action.Element}, nouns[joined(rest)])
	if nth == 0 && !focused {
		return nil
	}
	readings := slices.Concat(r.nounPhrases(rest, false), r.bareName(rest, false), unknownNoun(rest))
	for i := range readings {
		readings[i].Nth, readings[i].Focused = nth, focused
	}
	return readings
}

// numbered returns the 2 of "row 2", or else 0.
func numbered(tokens []token) int {
	if len(tokens) != 2 || !tokens[0].is("row", "item", "entry") || tokens[1].kind == quoted {
		return 0
	}
	number, _ := strconv.Atoi(tokens[1].text)
	return number
}

// nounPhrases reads a noun with a name before it, after it, or with none.
func (r *reader) nounPhrases(tokens []token, plural bool) []action.Description {
	var readings []action.Description
	for n := min(3, len(tokens)); n >= 1; n-- {
		if noun, ok := nounOf(tokens[len(tokens)-n:], plural); ok {
			readings = append(readings, r.named(noun, tokens[:len(tokens)-n], false)...)
		}
		if noun, ok := nounOf(tokens[:n], plural); ok && n < len(tokens) && numbered(tokens) <= 0 {
			readings = append(readings, r.namedAfter(noun, tokens[n:])...)
		}
	}
	if len(readings) > 0 {
		return readings
	}
	if plural && len(tokens) == 1 {
		return unknownNoun(tokens)
	}
	return r.ownNounPhrases(tokens)
}

// ownNounPhrases reads `the todo "Buy milk"`, whose noun is the app's own word for one
// of its items. A word with a capital is a caption, and so is that of `the price of "Tea"`.
func (r *reader) ownNounPhrases(tokens []token) []action.Description {
	if len(tokens) < 2 {
		return nil
	}
	noun, name := tokens[:1], tokens[1:]
	if len(tokens) == 2 && tokens[0].isData() {
		noun, name = name, noun
	}
	own := unknownNoun(noun)
	isCaption := noun[0].isCapitalised() && noun[0].span.Start > 0 || name[0].is("of", "for")
	if len(own) == 0 || isCaption || !name[len(name)-1].isData() {
		return nil
	}
	// The "columns" of `the columns "A" and "B"` is no word of the app's.
	if kind, ok := pluralNoun(noun); ok {
		return r.namedAfter(kind, name)
	}
	return r.namedAfter(own[0], name)
}

func nounOf(tokens []token, plural bool) (action.Description, bool) {
	written := joined(tokens)
	noun, ok := nouns[written]
	if !ok && plural {
		noun, ok = nouns[singular(written)]
	}
	return action.Description{Noun: noun, Word: written}, ok
}

// pluralNoun reads "buttons" as one button.
func pluralNoun(tokens []token) (action.Description, bool) {
	word := singular(joined(tokens))
	noun, ok := nouns[word]
	return action.Description{Noun: noun, Word: word}, ok && word != joined(tokens)
}

var ownNoun = regexp.MustCompile(`^\pL[\pL-]*$`)

// unknownNoun reads a word such as "todo" as the app's own noun for its items.
func unknownNoun(tokens []token) []action.Description {
	if len(tokens) != 1 || tokens[0].kind != word {
		return nil
	}
	t := tokens[0]
	_, isState := states[t.lower]
	describes := isState || strings.HasSuffix(t.lower, "ed") || strings.HasSuffix(t.lower, "ly")
	if describes || t.isNoun() || isGrammarWord(t) || !ownNoun.MatchString(t.lower) {
		return nil
	}
	return []action.Description{{Noun: action.Item, Word: t.lower, OwnWord: true}}
}

// named gives a noun its name, or none when there are no tokens.
func (r *reader) named(noun action.Description, tokens []token, after bool) []action.Description {
	if len(tokens) == 0 {
		return []action.Description{noun}
	}
	d, ok := r.name(tokens)
	if !ok {
		return nil
	}
	if !d.Quoted && (holdsScope(tokens) || isPosition(tokens) || tokens[0].isLower(qualifiers...) || after && !looksLiteral(tokens)) {
		return nil
	}
	d.Noun, d.Word, d.OwnWord = noun.Noun, noun.Word, noun.OwnWord
	return []action.Description{d}
}

func (r *reader) namedAfter(noun action.Description, tokens []token) []action.Description {
	if n := phraseAt(tokens, holdingWords...); n > 0 && (noun.Noun == action.Row || noun.Noun == action.Item) {
		return relate(r.named(noun, tokens[n:], false), func(d action.Description) (action.Description, bool) {
			d.Holding, d.Name = d.Name, ""
			return d, d.Holding != ""
		})
	}
	n := phraseAt(tokens, namingWords...)
	if noun.Noun == action.Message || noun.Noun == action.Toast {
		n = max(n, phraseAt(tokens, "containing", "that contains", "stating"))
	}
	isField := slices.Contains([]action.Noun{action.Field, action.Dropdown, action.Box, action.Slider}, noun.Noun)
	if n == len(tokens) || tokens[0].is("for") && !isField {
		return nil
	}
	return r.named(noun, tokens[n:], true)
}

// holdsScope reports whether words such as "button in the first" run across a
// scope, and so cannot be one name.
func holdsScope(tokens []token) bool {
	for at := range tokens {
		n := linkAt(tokens[at:])
		if n == 0 {
			continue
		}
		rest := tokens[at+n:]
		_, afterNoun := nounOf(tokens[max(at-1, 0):at], true)
		if afterNoun || len(rest) > 0 && (at == 0 || rest[0].is(articles...)) {
			return true
		}
	}
	return tokens[len(tokens)-1].is(articles...)
}
