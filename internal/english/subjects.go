package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// Where several people have a browser each, the words that say whose a step is are taken out before it is read.
// So all of the grammar serves each of them, whatever their names.

const (
	browserWords = "browser|browser (window|session)|window|session|screen|page|side|end"
	// leadIns may stand before a subject, and have no say in whose the step is.
	leadIns  = "if|that|when|given|and|[i|we] ((verify|check|ensure|confirm|assert|expect|make sure) [that]|wait (until|till))"
	thePair  = "both|both of them|they both|the two of them|both (users|people)"
	theGroup = "they all|they each|each of them|all of them"
	everyone = thePair + "|" + theGroup + "|all (three|four|five) [of them]|everyone|everybody|all (users|people)"
)

// Subject says whose a step is.
type Subject struct {
	// Names are as the scenario has first written them. Me may be among them.
	Names []string
	// Pronoun stands in for Names: "I", "he", "she", "user", "they", "both", "them" or "all". With neither, the step names nobody.
	Pronoun string
	// acts says that the names are the sentence's own subject, and not those of a place.
	acts bool
}

func (s Subject) isGiven() bool { return len(s.Names) > 0 || s.Pronoun != "" }

func (s Subject) equals(other Subject) bool {
	return slices.Equal(s.Names, other.Names) && s.Pronoun == other.Pronoun
}

func pronounOf(r run) string {
	switch {
	case r.starts(thePair):
		return "both"
	case r.starts(theGroup):
		return "them"
	case r.starts(everyone):
		return "all"
	case r.starts("they|their|we|our"):
		return "they"
	case r.starts("i|my"):
		return meaning.Me
	case r.starts("he|his"):
		return "he"
	case r.starts("she|her"):
		return "she"
	case r.starts("[the] [same] user"):
		return "user"
	}
	return ""
}

// subjectOf returns whose some words are, and the words as the grammar is to read them.
func (s Sentence) subjectOf(r run) (who Subject, rest run) {
	if len(s.People) == 0 {
		return Subject{}, r
	}
	r = slices.Clone(r.skip("meanwhile [,]").skipEnd("[,] (without (reloading|refreshing|a reload|a refresh) [the page]|in real time)"))
	who.Names, r = s.withoutPlace(r)
	for _, at := range []int{r.lead(leadIns), r.lead("(" + emptyAdverbs + "|next) [,]"), 0} {
		names, n, standIn := s.leadingPeople(r[at:])
		if n == 0 || names != nil && who.Names != nil && !slices.Equal(names, who.Names) {
			continue
		}
		if names != nil {
			who.Names, who.acts = names, true
		} else if who.Names == nil {
			who.Pronoun = pronounOf(r[at:])
		}
		return who, renumbered(slices.Concat(r[:at], inPlaceOf(r[at:at+n], standIn), r[at+n:]))
	}
	if who.Names == nil {
		who.Pronoun = pronounOf(r.skip("if|that|when|given|and|" + emptyAdverbs))
	}
	return who, renumbered(r)
}

func renumbered(r run) run {
	for i := range r {
		r[i].at = i
	}
	return r
}

// inPlaceOf returns words that cover the same part of the sentence as a run.
func inPlaceOf(r run, words string) (standIns run) {
	whole := Span{r[0].outer.Start, r.last().outer.End}
	for word := range strings.FieldsSeq(words) {
		standIns = append(standIns, token{text: word, lower: word, span: whole, outer: whole})
	}
	return standIns
}

// leadingPeople reads `Ann`, `Ann and Bo both`, `everyone` or `Bo's page` before a verb. standIn is what the grammar gets for those n tokens.
func (s Sentence) leadingPeople(r run) (names []string, n int, standIn string) {
	names, rest := s.cutPeople(r)
	if page, ok := rest.cut("'s (" + browserWords + ")[s]"); ok && names != nil {
		return names, len(r) - len(page), "the page"
	}
	if names == nil {
		rest = r.skip(everyone)
	} else {
		rest = rest.skip("both|all|each")
	}
	n = len(r) - len(rest)
	if n == 0 || !mayStartVerb(rest) || r[0].isData() && s.speaksOfText(r, n) {
		return nil, 0, ""
	}
	return names, n, map[bool]string{true: "she", false: "they"}[len(names) == 1]
}

// speaksOfText is true of `"Ann" is in the table`, which reads as it stands and not of a person.
func (s Sentence) speaksOfText(r run, n int) bool {
	reads := func(r run) bool { return len(s.parserOf(renumbered(slices.Clone(r)), false).sentence()) > 0 }
	return reads(r) && !reads(slices.Concat(inPlaceOf(r[:n], "she"), r[n:]))
}

func mayStartVerb(r run) bool {
	if len(r) == 0 || r[0].kind != word || r[0].isCapitalised() || r[0].is("'s") {
		return false
	}
	return r.starts(auxiliaries+"|"+emptyAdverbs+"|never|no longer|only|again|just") || r[0].verb != "" || !r[0].isNoun() && !isGrammarWord(r[0]) && !r.starts(placeWords)
}

const auxiliaries = "is|are|am|was|were|has|have|do|does|did|should|must|shall|will|would|can|cannot|could"

// cutPeople reads one of the scenario's people, or a list of them. With none, rest is the whole run.
func (s Sentence) cutPeople(r run) (names []string, rest run) {
	for next := r.skip("both"); ; next = rest.skip("[,] and|,") {
		name, n := s.personAt(next)
		// In `As Bo, I click`, the comma ends the list.
		if n == 0 || names != nil && (len(next) == len(rest) || name == meaning.Me && !rest.starts("[,] and")) {
			break
		}
		names, rest = append(names, name), next[n:]
	}
	if names == nil || slices.Equal(names, []string{meaning.Me}) {
		return nil, r
	}
	return names, rest
}

// personAt returns the longest name that starts a run, and its length.
func (s Sentence) personAt(r run) (name string, n int) {
	if r.starts("i|me") {
		return meaning.Me, 1
	}
	for end := 1; end <= min(len(r), mostPersonWords+1); end++ {
		if at := slices.IndexFunc(s.People, func(p string) bool { return strings.EqualFold(p, nameIn(r[:end])) }); at >= 0 {
			name, n = s.People[at], end
		}
	}
	return name, n
}

// withoutPlace cuts `in Bo's browser` or `as Bo` from the start of some words, or the like from their end.
func (s Sentence) withoutPlace(r run) (names []string, rest run) {
	if names, rest := s.cutBrowser(r.skip("in|on|from|using")); names != nil && r.starts("in|on|from|using") && len(rest) > 1 {
		return names, rest.skip(",")
	}
	if names, rest := s.cutPeople(r.skip("as|for")); names != nil && r.starts("as|for") && len(rest) > 1 && !rest.starts("'s") {
		return names, rest.skip(",")
	}
	if names, _ := s.cutPeople(r); names != nil {
		r = r.skipEnd(inOwnBrowser)
	}
	for at := 1; at < len(r)-1; at++ {
		if names, rest := s.cutBrowser(r[at+1:]); names != nil && (len(rest) == 0 || mayStartVerb(rest) && r.starts("the") && !r[:at].has(joiners)) && r[at].is("in", "on", "from") {
			return names, slices.Concat(r[:at].skipEnd(","), rest)
		}
		names, rest := s.cutPeople(r[at+1:])
		if names != nil && len(rest) == 0 && r[at].is("to", "for", "from") && r[at-1:].starts(visibleWords+"|shown|displayed|hidden|enabled|disabled|appear|disappear") {
			return names, r[:at]
		}
	}
	return nil, r
}

// cutBrowser reads `Bo's browser`, `my browser` or `both browsers`.
func (s Sentence) cutBrowser(r run) (names []string, rest run) {
	if rest, ok := r.cut("(both|all|each|every) (browser|window|session)[s]"); ok {
		return s.People, rest
	}
	if rest, ok := r.cut("my [own] (browser|browser (window|session)|window|session)"); ok {
		return []string{meaning.Me}, rest
	}
	names, rest = s.cutPeople(r)
	if rest, ok := rest.cut("'s (" + browserWords + ")[s]"); ok && names != nil {
		return names, rest
	}
	return nil, r
}
