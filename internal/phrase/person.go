package phrase

import (
	"slices"
	"strings"
)

// person reads whoever acts or looks. Its value says whether that is a third person.
func (r *reader) person(tokens, next []token) []any {
	switch {
	case len(tokens) == 0:
		return one(false, true)
	case len(tokens) == 1 && tokens[0].is(pronouns...):
		return one(!tokens[0].is("i", "we", "you"), true)
	}
	return one(true, isRole(tokens) || r.isNamedPerson(tokens, next))
}

// isRole is true of "the user", "a returning customer" and "user Ada".
func isRole(tokens []token) bool {
	if tokens[0].is("the", "a", "an", "our") {
		tokens = tokens[1:]
	}
	if len(tokens) > 1 && (tokens[0].is(personModifiers...) || tokens[0].is(people...) && tokens[1].is(people...)) {
		tokens = tokens[1:]
	}
	if len(tokens) == 0 || !tokens[0].is(people...) {
		return false
	}
	return len(tokens) == 1 || len(tokens) == 2 && isProperName(tokens[1])
}

// humanVerbs are what no button or link does.
var humanVerbs = strings.Fields("see notice observe click double-click right-click tap press hit type enter land arrive end stay remain take send redirect expect")

// isNamedPerson takes a name alone for a subject only before "clicks" or "has", or
// "Double click" would have one. Under Then, "Reset clears the form" is about a button.
func (r *reader) isNamedPerson(tokens, next []token) bool {
	if len(tokens) > 2 || len(next) == 0 || next[0].verb == next[0].lower {
		return false
	}
	at := slices.IndexFunc(next, func(t token) bool { return t.verb != "" && t.verb != "have" })
	if r.Phase == Then && at >= 0 && !slices.Contains(humanVerbs, next[at].verb) {
		return false
	}
	return !slices.ContainsFunc(tokens, func(t token) bool { return !isProperName(t) })
}

// verbPrefixes start a verb, as in "Shift click", and so are nobody's name.
var verbPrefixes = strings.Fields("double right left middle long shift ctrl control alt cmd nobody triple auto re")

func isProperName(t token) bool {
	if !t.isCapitalised() {
		return false
	}
	return t.isData() || !t.isNoun() && t.verb == "" && !t.is(verbPrefixes...) && !isGrammarWord(t)
}

// being reads the "am" of "I am clicking". That of "I am returned to" tells what the
// app did, and so does that of "Then I am following".
func (r *reader) being(tokens, next []token) []any {
	if len(tokens) != 1 || !tokens[0].is("am", "is", "are", "was", "were") || r.Phase == Then {
		return nil
	}
	at := slices.IndexFunc(next, func(t token) bool { return t.verb != "" })
	return one(nil, at >= 0 && strings.HasSuffix(next[at].lower, "ing"))
}

// mayBeOutcome is true of "Then the user goes to the cart", which may tell what the app did.
func (m match) mayBeOutcome() bool {
	return m.Phase == Then && first[bool](m, "person") && m.said("go", "navigate", "return")
}
