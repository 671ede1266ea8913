package english

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// mostNameWords keeps the search for readings small. Longer names need quotes.
const mostNameWords = 10

// mostPlainWords bounds a name that has no capital.
const mostPlainWords = 4

// A name without quotes must not swallow the words that give a sentence its sense.
// With a capital, as in "Not now", they are taken as copied from the screen.
var (
	// clauseWords are in no name.
	clauseWords = strings.Fields(`should must shall can could may might would will am is are was were be been does did has
		if when while instead unless until whether except but than twice seldom rarely ascending descending where whose which that
		contains containing shows showing says saying displays displayed includes appears labelled labeled titled named called
		correctly successfully properly because so regarding together using via`)
	// qualifiers may be inside a name that starts with a capital, as in "Continue without saving".
	qualifiers = strings.Fields(`not no never neither nor none nothing anything everything something only without every each
		any both or as about between after before above below also still just all with by`)
	// openers start no name.
	openers = strings.Fields(`in into inside within on onto at to of for from with by over under that which and all least most
		fewer exactly same correct right wrong appropriate proper expected random valid this these those its some another
		then up following relevant corresponding respective desired specific`)
	// notNouns are more words that are never the app's own noun for its things.
	notNouns = strings.Fields("page screen url key left remaining available like per able see")
	// gestures start a clause of their own after "and".
	gestures = strings.Fields("click press hit tap type enter fill tick untick uncheck select choose pick hover expand check verify confirm see wait")
)

// name reads a run as a name: one quoted text, or plain words.
func (p *parser) name(r run) (meaning.Query, bool) {
	if v, ok := quote(r); ok {
		return meaning.Query{Called: v}, strings.TrimSpace(r[0].text) != ""
	}
	if !isPlainWords(r) || namesNothing(r) || swallowsGrammar(r) || describes(r) {
		return meaning.Query{}, false
	}
	return meaning.Query{Called: meaning.Written(p.source(r)), Unquoted: true}, true
}

func isPlainWords(r run) bool {
	if len(r) == 0 || len(r) > mostNameWords || r[0].kind != word || r.last().kind == mark {
		return false
	}
	return !slices.ContainsFunc(r, func(t token) bool { return t.kind == quoted || t.kind == table || t.is(":") })
}

// namesNothing is true of "it", "I", "the page" and "5 seconds".
func namesNothing(r run) bool {
	if len(r) == 1 {
		t := r[0]
		return t.is("it", "them", "anything", "nothing", "something", "everything") || t.is(articles...) || t.is(pronouns...) ||
			t.isLower("page", "screen", "my", "our", "their", "there", "following")
	}
	before := r[len(r)-2]
	return r.is(pageWords) || r[0].isLower(pronouns...) || r[0].is("i") && !r[1].isCapitalised() && r[0].at == 0 ||
		(before.startsWithDigit() || before.is(numberWords...)) && r.last().isLower(timeUnits...)
}

// describes is true of words in lower case that are too many for a name, or that hold a clause, as in "items sold today".
func describes(r run) bool {
	if r[0].isCopied() {
		return false
	}
	for i := 1; i < len(r)-1; i++ {
		if t := r[i]; !t.isCapitalised() && len(t.lower) > 4 && (strings.HasSuffix(t.lower, "ed") || t.is("available")) && r[i+1:].starts(placeWords+"|to|by|with|and") {
			return true
		}
	}
	if r[0].startsWithDigit() {
		return false
	}
	return len(r) > mostPlainWords && !slices.ContainsFunc(r[1:], token.isCapitalised) || slices.ContainsFunc(r, func(t token) bool { return t.kind == filled })
}

// isLabelled reports whether the query's name is quoted, or reads as copied from the screen.
func isLabelled(q *meaning.Query) bool {
	if q.Called == "" || !q.Unquoted {
		return q.Called != ""
	}
	first := []rune(q.Called)[0]
	return unicode.IsUpper(first) || unicode.IsDigit(first)
}

func swallowsGrammar(r run) bool {
	if r.hasLower(clauseWords...) || r.has("should|must") {
		return true
	}
	first, last := r[0], r.last()
	if first.isLower(openers...) && (len(r) > 1 || !first.is("all")) || first.isLower(determiners...) && len(r) > 1 {
		return true
	}
	dangles := last.isLower(qualifiers...) || last.isLower(determiners...) || last.isLower("and", "of", "for", "then")
	if len(r) > 1 && dangles && !last.is("all", "by", "with") {
		return true
	}
	for at, t := range r[1:] {
		afterNoun, rest := r[at].endsThing(), r[at+2:]
		switch {
		case t.isLower(qualifiers...) && (afterNoun || !first.isCopied() && !t.is("all", "by", "with") || rest.starts("a|an|the")):
			return true
		case t.is("i") && len(rest) > 0 && rest[0].verb != "":
			return true
		case afterNoun && (t.is(pronouns...) || t.isLower("to") || t.isLower(determiners...)):
			return true
		case t.is("and", ",", "then") && (afterNoun || startsClause(rest)):
			return true
		case t.isLower("to") && len(rest) > 1 && rest[0].verb != "" && !rest[0].isNoun() && !rest[0].isCapitalised():
			return true
		}
	}
	return first.isLower(qualifiers...) && len(r) > 1
}

// startsAction is true of the `type "Ada"` of `I clear "Name" and type "Ada"`.
func startsAction(r run) bool {
	r = r.skip("and|then|and then")
	return len(r) == 0 || r[0].is(pronouns...) || slices.Contains(gestures, r[0].verb) && (!r[0].isCopied() || len(r) > 1 && r[1].isData())
}

func startsClause(r run) bool {
	if len(r) < 2 {
		return len(r) == 1 && r[0].isLower("click", "wait")
	}
	acts := slices.Contains(gestures, r[0].verb) || r[1].is(determiners...) || r.starts("(log|logs|sign|signs) (in|out)")
	return r[0].is(pronouns...) || r[0].isLower(articles...) || acts && !r[0].isCapitalised()
}

// holdsScope reports whether words such as "button in the first" run across a scope, and so are hardly one name.
func holdsScope(r run) bool {
	for at := 1; at < len(r); at++ {
		rest, ok := r[at:].cut(withinWords + "|" + nearWords)
		if ok && (r[at-1].endsThing() && !r[at].is("of") || len(rest) > 0 && (rest[0].isLower(determiners...) || rest[0].isData())) {
			return true
		}
	}
	return false
}

// isGrammarWord reports whether a word cannot be part of the app's own noun for its things.
func isGrammarWord(t token) bool {
	lists := [][]string{clauseWords, qualifiers, openers, looks, vague, determiners, pronouns, timeUnits, notNouns}
	return slices.ContainsFunc(lists, func(words []string) bool { return t.is(words...) })
}

// ownNoun reads words such as "todo" or "search results" as the app's own noun for its things.
func ownNoun(r run) (noun meaning.Value, plural, ok bool) {
	if len(r) == 0 || len(r) > 3 {
		return "", false, false
	}
	for _, t := range r {
		_, isState := states[t.lower]
		isLetters := t.kind == word && !strings.ContainsFunc(t.lower, func(c rune) bool { return !unicode.IsLetter(c) && c != '-' })
		if !isLetters || isState || isGrammarWord(t) && (len(r) == 1 || !t.is("attribute", "class", "data", "new")) {
			return "", false, false
		}
	}
	last := r.last().lower
	isAdjective := len(last) > 4 && (strings.HasSuffix(last, "ed") || strings.HasSuffix(last, "ly") && last != "reply") || len(r) > 1 && strings.HasSuffix(last, "ing")
	written := r.words()
	return meaning.Value(strings.TrimSuffix(written, last) + words.Singular(last)), words.Singular(last) != last, !isAdjective
}

// IsLabel reports whether an unquoted name reads as copied from the screen, as in
// "the Logout button", and not as a description, as in "the blue button".
func IsLabel(name meaning.Value) bool {
	fields := strings.Fields(string(name))
	grammar := func(w string) bool {
		return slices.Contains(vague, strings.ToLower(w)) || slices.Contains(determiners, strings.ToLower(w))
	}
	return len(fields) > 0 && len(fields) <= 4 && (unicode.IsUpper([]rune(fields[0])[0]) || unicode.IsDigit([]rune(fields[0])[0])) && !slices.ContainsFunc(fields, grammar)
}

func lowerOf(v meaning.Value) string { return strings.ToLower(string(v)) }
