package english

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/meaning/words"
)

var (
	denials = strings.Fields(`not no never neither nor none nothing without unable cannot can't couldn't don't doesn't didn't
		isn't aren't wasn't weren't hasn't haven't shouldn't mustn't shan't won't wouldn't`)
	denyingPrefixes = []string{"un", "in", "de", "dis", "non"}
)

// mayBeMeant are the words that a slip may have been made in. The manual's examples have those that no list of the grammar has.
var mayBeMeant = sync.OnceValue(func() []string {
	all := slices.Concat(knownWords(), moreWords, denials, numberWords, ordinalWords, determiners, qualifiers, clauseWords, timeUnits,
		regexp.MustCompile(`[a-z]+`).FindAllString(strings.Join([]string{examples, checkingWords, conditionWords, withinWords, nearWords, emptyAdverbs}, " "), -1))
	slices.Sort(all)
	return slices.Compact(all)
})

// respelling puts a known word in the place of one that is a slip away from it.
type respelling struct {
	sentence Sentence
	slip     token
	word     string
	// own are a project's words, and defines, if set, knows its steps.
	own     []string
	defines func(Sentence) bool
}

func (r respelling) with(word string) Sentence {
	return Correction{r.slip.span, word}.Apply(r.sentence)
}

// meaningWith is empty if the word does not fit there. A project's step under Then counts as a check.
func (r respelling) meaningWith(word string) (said string, checks bool) {
	s := r.with(word)
	if r.defines != nil && r.defines(s) {
		return s.Text, s.Phase == Then
	}
	if f := usableReading(s); f != nil && (word == r.word || !holdsAsValue(f, word)) {
		return inWords(f), f.Checks()
	}
	return "", false
}

// doubt is nil if the slip can stand for nothing else. Otherwise only the author knows what was meant.
func (r respelling) doubt() error {
	typed := r.slip.lower
	doubt := func(other string) error {
		return fmt.Errorf("%q may be meant as %q or as %q", r.slip.text, r.word, other)
	}
	for _, prefix := range denyingPrefixes {
		if opposite := prefix + r.word; words.IsOneSlip(typed, opposite) && slices.Contains(mayBeMeant(), opposite) {
			return doubt(opposite)
		}
	}
	meant, checks := r.meaningWith(r.word)
	if !checks && r.sentence.Phase != Then {
		return nil
	}
	if checks && hasDenyingPrefix(typed) && !hasDenyingPrefix(r.word) {
		return doubt("not " + r.word)
	}
	for _, other := range slices.Concat(mayBeMeant(), r.own) {
		edits := min(words.Edits(typed, other), words.Edits(typed, strings.ReplaceAll(other, "'", "")))
		if edits > 2 || other == r.word || other == typed {
			continue
		}
		if checks && edits <= 1 && isDenial(other) && !isDenial(r.word) {
			return doubt(other)
		}
		if said, otherChecks := r.meaningWith(other); said != "" && said != meant && (checks || otherChecks) {
			return doubt(other)
		}
	}
	return nil
}

func hasDenyingPrefix(word string) bool {
	return slices.ContainsFunc(denyingPrefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) })
}

func isDenial(word string) bool { return slices.Contains(denials, word) }
