package likeness

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
)

// relation is what a new name says of an old one's meaning.
type relation int

const (
	contrary  relation = iota // it means something else
	unrelated                 // there is no telling
	reworded                  // they share some words
	extended                  // one has a few words more, which may or may not matter
	dressed                   // one has only harmless words more
	same
)

// givens holds the words that go without saying.
type givens struct {
	// topic is from the headings: "Approve claim" on a claim's page is "Approve".
	topic []string
	// implied is from the old markup: the field "Name" that was sent as "company" may become "Company name".
	implied []string
}

// relateControls lets any name of one stand for the main name of the other, unless the main names clash.
func relateControls(was, is *meaning.Fingerprint, topic []string) relation {
	if isIcon(was) || isIcon(is) {
		return relateIcons(was, is, topic)
	}
	around := givens{topic, slices.DeleteFunc(codeTerms(was.ID, was.TestID, was.Field, was.Href), isVerb)}
	best := relate(was.Name, is.Name, around)
	for _, name := range is.Also {
		if r := relate(was.Name, name, around); r >= dressed && (best != contrary || r == same && family(is.Role) != pressable) {
			best = max(best, r)
		}
	}
	for _, name := range was.Also {
		if r := relate(name, is.Name, around); r >= dressed && best != contrary {
			best = max(best, r)
		}
	}
	return best
}

func isVerb(term string) bool { return isKnown(term) && !things[term] }

func negates(a, b string) bool {
	return slices.ContainsFunc([]string{"un", "dis", "de", "in", "non", "re"}, func(prefix string) bool { return a == prefix+b || b == prefix+a })
}

// relate compares two names.
func relate(old, now string, around givens) relation {
	was, is := terms(old), terms(now)
	lost, gained := without(was, is), without(is, was)
	switch {
	case len(was) == 0 || len(is) == 0:
		return unrelated
	case isReversed(old, now), changesCurrency(old, now):
		return contrary
	case len(lost)+len(gained) == 0 || strings.Join(was, "") == strings.Join(is, ""):
		return same
	case contradicts(lost, gained, len(lost) < len(was)):
		return contrary
	case len(lost) == len(was):
		return unrelated
	}
	kept := without(was, lost)
	telling := func(some []string, understood ...[]string) []string {
		return slices.DeleteFunc(slices.Clone(some), func(word string) bool {
			return goesWithoutSaying(word, kept, slices.Concat(understood...))
		})
	}
	oneSided := len(telling(lost)) == 0 || len(telling(gained)) == 0
	changed := slices.Concat(telling(lost), telling(gained))
	if oneSided {
		changed = slices.Concat(telling(lost, around.topic), telling(gained, around.topic, around.implied))
	}
	isNoun := func(word string) bool { return !prompts[word] }
	switch {
	case slices.ContainsFunc(changed, isKnown) && oneSided:
		return contrary
	case len(kept) == 1 && (leavers[kept[0]] || kept[0] == "continue") && slices.ContainsFunc(changed, isNoun):
		// The object makes another action of it: "Cancel order", "Continue shopping".
		return reworded
	case slices.ContainsFunc(lost, isNoun) && slices.ContainsFunc(gained, isNoun):
		// One noun for another: "Add item" and "Add address".
		return reworded
	case slices.ContainsFunc(lost, isNoun) && !slices.ContainsFunc(kept, isNoun) && len(changed) > 0:
		// Nothing is left of what it was about: "Choose Pro" and "Choose".
		return reworded
	case len(changed) == 0 && slices.ContainsFunc(kept, isNoun):
		return dressed
	case oneSided && len(changed) <= 3:
		return extended
	}
	return reworded
}

// asksForAnotherThing goes by the last word of a field's name: "Contact email" is an email, and "Email subject" is none.
func asksForAnotherThing(old, now string) bool {
	head := func(name string) []string {
		name, _, _ = strings.Cut(name, "(")
		telling := slices.DeleteFunc(terms(name), isHarmless)
		if len(telling) == 0 || isVerb(telling[0]) {
			return nil
		}
		return telling[len(telling)-1:]
	}
	was, is := head(old), head(now)
	return was != nil && is != nil && len(without(was, is)) > 0
}

// goesWithoutSaying reports whether a word can come or go beside those that are kept.
func goesWithoutSaying(word string, kept, understood []string) bool {
	switch {
	case prompts[word] || ownObjects[word]:
		return true
	case slices.ContainsFunc(kept, func(verb string) bool { return leavers[verb] }):
		return false
	case slices.ContainsFunc(kept, func(verb string) bool { return wipers[verb] }):
		return word == "item" || slices.Contains(understood, word)
	}
	return vague[word] || slices.Contains(understood, word)
}

// isReversed tells "Oslo to Lund" from "Lund to Oslo", which have the same words.
func isReversed(old, now string) bool {
	sides := func(name string) (before, after []string) {
		first, second, _ := strings.Cut(strings.ToLower(name), " to ")
		return terms(first), terms(second)
	}
	oldFrom, oldTo := sides(old)
	from, to := sides(now)
	return len(without(oldTo, to)) > 0 && len(without(to, oldTo)) > 0 && len(without(oldTo, from))+len(without(to, oldFrom)) == 0
}

// changesCurrency tells "Pay $10" from "Pay €10", whose signs are no terms.
func changesCurrency(old, now string) bool {
	signs := func(name string) string {
		return string(slices.Compact(slices.DeleteFunc([]rune(name), func(r rune) bool { return !unicode.Is(unicode.Sc, r) })))
	}
	was, is := signs(old), signs(now)
	return was != "" && is != "" && was != is
}

// contradicts lets a name that is replaced whole lose a changer: "New York" may become "NYC".
func contradicts(lost, gained []string, sharesWords bool) bool {
	changes := func(word string) bool { return changers[word] || strings.ContainsFunc(word, unicode.IsDigit) }
	return slices.ContainsFunc(gained, changes) || sharesWords && slices.ContainsFunc(lost, changes) ||
		slices.ContainsFunc(lost, isKnown) && slices.ContainsFunc(gained, isKnown) ||
		slices.ContainsFunc(lost, func(a string) bool { return slices.ContainsFunc(gained, func(b string) bool { return negates(a, b) }) })
}
