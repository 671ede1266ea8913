package likeness

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

const mostMarks = 8

var unstable = regexp.MustCompile(`\d{2}|[a-z]\d[a-z]|^[:«]|^(active|open|show|selected|focus(ed)?|hover|disabled|checked|current|visible)$`)

// marksOf keeps the words that say most, since an icon's class comes after a button's many own.
func marksOf(n *page.Node) string {
	marks := slices.DeleteFunc(slices.Clone(n.Hints), unstable.MatchString)
	rank := func(mark string) float64 {
		term := iconTerm(mark)
		return flag(depicts(term)) + flag(isSignificant(term))
	}
	for len(marks) > mostMarks {
		least := 0
		for i := range marks {
			if rank(marks[i]) < rank(marks[least]) {
				least = i
			}
		}
		marks = slices.Delete(marks, least, least+1)
	}
	return strings.Join(marks, " ")
}

func iconTerm(word string) string { return cmp.Or(pictureOf[word], pictureOf[stem(word)], stem(word)) }

// depicts reports whether a term says what an icon shows or does.
func depicts(term string) bool { return isKnown(term) || directions[term] || pictureOf[term] == term }

// isSignificant takes a short unknown word for an icon set's prefix, or a piece of a generated class.
func isSignificant(term string) bool {
	return depicts(term) || changers[term] || len(term) > 3 && !scaffolding[term]
}

func significant(words []string) []string {
	var all []string
	for _, word := range words {
		if term := iconTerm(word); isSignificant(term) {
			all = append(all, term)
		}
	}
	return all
}

// isIcon is also true of a "×" whose class says what it does. A style sheet draws such a sign, and only while it shows.
func isIcon(f *meaning.Fingerprint) bool {
	return f.Name == "" || isSign(f.Name) && slices.ContainsFunc(significant(strings.Fields(f.Marks)), isKnown)
}

func iconTerms(f *meaning.Fingerprint) []string {
	if isIcon(f) {
		return significant(strings.Fields(f.Marks))
	}
	var all []string
	for _, term := range terms(f.Name) {
		all = append(all, cmp.Or(pictureOf[term], term))
	}
	return all
}

// relateIcons compares by the words in the markup, where one of the two has no name.
func relateIcons(was, is *meaning.Fingerprint, topic []string) relation {
	if isIcon(was) && isIcon(is) && was.Name != "" && is.Name != "" && relate(was.Name, is.Name, givens{}) < same {
		return relate(was.Name, is.Name, givens{})
	}
	old, now := iconTerms(was), iconTerms(is)
	lost, gained := without(old, now), without(now, old)
	kept := without(old, lost)
	if slices.ContainsFunc(kept, func(verb string) bool { return wipers[verb] }) {
		// An icon never said what it wipes, so the page's topic cannot be taken for that.
		topic = nil
	}
	// Words that a label adds to its icon, or takes with it, may go without saying.
	understood := func(word string) bool { return goesWithoutSaying(word, kept, topic) && !directions[word] }
	if !isIcon(is) {
		gained = slices.DeleteFunc(gained, understood)
	}
	if !isIcon(was) {
		lost = slices.DeleteFunc(lost, understood)
	}
	// Links are classed "link" for their looks, so the word counts only where it is all that there is.
	tells := func(word string) bool {
		return depicts(word) && (word != "link" || len(slices.DeleteFunc(slices.Clone(old), func(other string) bool { return !depicts(other) })) == 1)
	}
	lostMeaning, gainedMeaning := slices.ContainsFunc(lost, tells), slices.ContainsFunc(gained, tells)
	oldMarks, marks := significant(strings.Fields(was.Marks)), significant(strings.Fields(is.Marks))
	sameMarks := len(without(oldMarks, marks))+len(without(marks, oldMarks)) == 0
	switch {
	case lostMeaning && gainedMeaning:
		return contrary
	case slices.ContainsFunc(kept, tells) && !lostMeaning && len(gained) == 0 && (isIcon(was) || len(lost) == 0):
		return dressed
	case len(kept) > 0 && len(lost)+len(gained) == 0:
		return dressed
	case slices.ContainsFunc(kept, tells):
		return extended
	case isIcon(was) && isIcon(is) && family(was.Role) != pressable && !lostMeaning && !gainedMeaning:
		return extended
	case sameMarks && !gainedMeaning && (len(marks) > 0 || isIcon(was) && isIcon(is) && was.Marks == is.Marks):
		return extended
	}
	return unrelated
}
