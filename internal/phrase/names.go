package phrase

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/action"
)

// mostNameWords keeps the search for readings small. Longer names need quotes.
const mostNameWords = 10

// A name without quotes must not swallow the words that give a sentence its sense.
// With a capital, as in "Not now", they are taken as copied from the screen.
var (
	// clauseWords are in no name.
	clauseWords = strings.Fields(`should must shall can could may might would will am is are was were be been does did
		if when while instead unless until whether except but than twice seldom rarely ascending descending`)
	// qualifiers may be inside a name that starts with a capital, as in "Continue without saving".
	qualifiers = strings.Fields(`not no never neither nor none nothing anything everything something only without every each
		any both or as after before also still just`)
	// openers start no name.
	openers = strings.Fields(`in into inside within on onto at to of for from with by over under that which and all least most
		fewer exactly same correct right wrong appropriate proper expected random`)
	// gestures start a clause of their own after "and".
	gestures = strings.Fields("click press hit tap type enter fill tick select choose check verify confirm see wait")
)

// name reads tokens as a name: one quoted text, or plain words.
func (r *reader) name(tokens []token) (action.Description, bool) {
	if len(tokens) == 1 && tokens[0].isData() {
		return action.Description{Name: action.Written(tokens[0].text), Quoted: true}, strings.TrimSpace(tokens[0].text) != ""
	}
	if !isPlainWords(tokens) || !r.adjoin(tokens) || namesNothing(tokens) || swallowsGrammar(tokens) {
		return action.Description{}, false
	}
	return action.Description{Name: action.Written(r.source(tokens))}, true
}

func isPlainWords(tokens []token) bool {
	if len(tokens) == 0 || len(tokens) > mostNameWords || tokens[0].kind != word || tokens[len(tokens)-1].kind == mark {
		return false
	}
	return !slices.ContainsFunc(tokens, func(t token) bool { return t.kind == quoted || t.kind == table })
}

// adjoin is false for words on both sides of what a clause has borrowed.
func (r *reader) adjoin(tokens []token) bool {
	for i := 1; i < len(tokens); i++ {
		end, start := tokens[i-1].span.End, tokens[i].span.Start
		if start < end || strings.TrimSpace(r.Text[end:start]) != "" {
			return false
		}
	}
	return true
}

// namesNothing is true of "it", "I", "the page" and "5 seconds".
func namesNothing(tokens []token) bool {
	if len(tokens) == 1 {
		t := tokens[0]
		return t.is("it", "them", "anything", "nothing", "something") || t.is(articles...) || t.is(pronouns...) || t.isLower("page", "screen", "my", "our", "their")
	}
	last := len(tokens) - 1
	isNumber := tokens[last-1].startsWithDigit() || tokens[last-1].is(numberWords...)
	return slices.Contains(pageWords, joined(tokens)) || isNumber && tokens[last].isLower(timeUnits...)
}

func swallowsGrammar(tokens []token) bool {
	if hasLowerWord(tokens, clauseWords...) || hasWord(tokens, "should", "must") {
		return true
	}
	first, last := tokens[0], tokens[len(tokens)-1]
	if first.isLower(openers...) && (len(tokens) > 1 || !first.is("all")) || last.isLower(qualifiers...) && len(tokens) > 1 {
		return true
	}
	if len(tokens) > 1 && first.isLower(articles...) {
		return swallowsGrammar(tokens[1:])
	}
	for at, t := range tokens {
		afterNoun := at > 0 && tokens[at-1].isNoun() && !tokens[at-1].isCapitalised()
		switch {
		case t.isLower(qualifiers...) && len(tokens) > 1 && (afterNoun || !first.isCapitalised()):
			return true
		case afterNoun && (t.is(pronouns...) || t.isLower("for", "of", "with") && at == len(tokens)-1):
			return true
		case t.is("and", ",", "then") && (afterNoun || startsClause(tokens[at+1:])):
			return true
		}
	}
	return false
}

func startsClause(tokens []token) bool {
	if len(tokens) == 1 {
		return tokens[0].isLower("click", "wait")
	}
	return len(tokens) > 1 && (tokens[0].is(pronouns...) || slices.Contains(gestures, tokens[0].verb) && !tokens[0].isCapitalised())
}

// isPosition is true of the "last" of "the last row", which is not the row that says "last".
func isPosition(tokens []token) bool {
	return ordinal(tokens[0]) != 0 && !tokens[0].isCapitalised() && (len(tokens) == 1 || tokens[1].is("to", "from", "last"))
}

// isGrammarWord reports whether a word cannot be the app's own noun for its items.
func isGrammarWord(t token) bool {
	lists := [][]string{clauseWords, qualifiers, openers, looks, vague, determiners, pronouns, timeUnits, {"page", "screen", "url", "key"}}
	return slices.ContainsFunc(lists, func(words []string) bool { return t.is(words...) })
}

// IsLabel reports whether an unquoted name reads as copied from the screen, as in
// "the Logout button", and not as a description, as in "the blue button".
func IsLabel(name action.Value) bool {
	fields := strings.Fields(string(name))
	grammar := func(w string) bool {
		return slices.Contains(vague, strings.ToLower(w)) || slices.Contains(determiners, strings.ToLower(w))
	}
	return len(fields) > 0 && len(fields) <= 4 && (unicode.IsUpper([]rune(fields[0])[0]) || unicode.IsDigit([]rune(fields[0])[0])) && !slices.ContainsFunc(fields, grammar)
}
