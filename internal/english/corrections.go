package english

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"

	"github.com/rote-dev/rote/internal/meaning/words"
)

// Correction puts other text in the place of a part of a sentence.
type Correction struct {
	Span
	Text string
}

// Apply returns the sentence as corrected.
func (c Correction) Apply(s Sentence) Sentence {
	s.Text, s.Filled = s.Text[:c.Start]+c.Text+s.Text[c.End:], slices.Clone(s.Filled)
	for i, span := range s.Filled {
		if shift := len(c.Text) - (c.End - c.Start); span.Start >= c.End {
			s.Filled[i] = Span{span.Start + shift, span.End + shift}
		}
	}
	return s
}

const mostCorrections = 3

// Corrections returns the small changes that make the sentence readable. Unlike Rewordings they need no page to
// vouch for them: none drops a word, touches a quoted text, changes what a check expects, or loses a denial.
// A project has words of its own, and defines reports whether a sentence is one of its steps.
func (e *NotUnderstoodError) Corrections(words []string, defines func(Sentence) bool) (all []Correction) {
	// With a stray quote, there is no telling where a value starts.
	if slices.ContainsFunc(e.tokens, func(t token) bool { return t.kind == word && strings.ContainsAny(t.text, `"“”`) }) {
		return nil
	}
	for _, t := range e.tokens {
		all = append(all, e.respellings(t, words, defines)...)
	}
	if len(all) == 0 {
		all = e.quotings()
	}
	return all[:min(len(all), mostCorrections)]
}

var (
	// moreWords are the grammar's that knownWords lacks.
	moreWords   = strings.Fields("the and see be is are has page have does titled labelled named called")
	onlyLetters = regexp.MustCompile(`^[a-z][a-z'-]+$`)
)

func (e *NotUnderstoodError) respellings(t token, own []string, defines func(Sentence) bool) (all []Correction) {
	if t.kind != word || t.isCopied() || !onlyLetters.MatchString(t.lower) || isKnown(t) {
		return nil
	}
	near := wordsNear(t.lower, denials, knownWords(), moreWords, own)
	if slices.ContainsFunc(near, isDenial) {
		near = slices.DeleteFunc(near, func(word string) bool { return !isDenial(word) })
	}
	var meanings []string
	for _, word := range near {
		if e.mayBeMisplacedSpace(t, word) {
			return nil
		}
		// With one letter changed, a short word is as likely to be meant as it stands: "sits" is no slip for "hits".
		if e.sentence.Phase == Then && len(word) < 5 && len(word) == len(t.lower) && !isAnagram(word, t.lower) {
			continue
		}
		if (respelling{e.sentence, t, word, own, defines}).doubt() != nil {
			continue
		}
		if t.isCapitalised() {
			word = strings.ToUpper(word[:1]) + word[1:]
		}
		c := Correction{t.span, word}
		corrected := c.Apply(e.sentence)
		if defines(corrected) {
			all = append(all, c)
		} else if f := usableReading(corrected); f != nil && !holdsAsValue(f, word) && !slices.Contains(meanings, inWords(f)) {
			all, meanings = append(all, c), append(meanings, inWords(f))
		}
	}
	return all
}

func isKnown(t token) bool {
	return t.kind != word || t.verb != "" || t.endsThing() || isGrammarWord(t) || t.is(moreWords...) || t.is(knownWords()...)
}

// mayBeMisplacedSpace is true of "dialo gappears", where mending one word would leave the other to pass for a name.
func (e *NotUnderstoodError) mayBeMisplacedSpace(t token, meant string) bool {
	for i, other := range e.tokens {
		rest, joins := strings.CutSuffix(other.lower+t.lower, meant)
		if i > t.at {
			rest, joins = strings.CutPrefix(t.lower+other.lower, meant)
		}
		if joins && (i == t.at-1 || i == t.at+1) && (!isKnown(other) || isKnown(token{text: rest, lower: rest})) {
			return true
		}
	}
	return false
}

func isAnagram(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

func inWords(f meaning.Fragment) string { return strings.Join(f.Strings(), "; ") }

// wordsNear returns the known words that are one slip away, or none for a word that is known itself.
func wordsNear(typed string, known ...[]string) (near []string) {
	for _, list := range known {
		for _, word := range list {
			if word == typed {
				return nil
			}
			if words.IsOneSlip(typed, word) && !strings.Contains(word, " ") && !slices.Contains(near, word) {
				near = append(near, word)
			}
		}
	}
	return near
}

// holdsAsValue reports whether a word has landed in a name or a value, and not in the grammar.
func holdsAsValue(f meaning.Fragment, word string) (holds bool) {
	var nouns []meaning.Value
	for _, a := range f.Flat() {
		for _, q := range meaning.Queries(a) {
			nouns = append(nouns, q.Word)
		}
	}
	f.Rewrite(func(v meaning.Value) meaning.Value {
		holds = holds || !slices.Contains(nouns, v) && slices.Contains(strings.Fields(string(v)), word)
		return v
	})
	return holds
}

// quotings are for actions alone: in a check, quotes would turn a description into a text to expect.
func (e *NotUnderstoodError) quotings() (all []Correction) {
	if e.Word == "" || e.sentence.Phase == Then || slices.ContainsFunc(e.tokens, func(t token) bool { return t.is(denials...) }) {
		return nil
	}
	for _, words := range e.quotable() {
		span := Span{words[0].outer.Start, words.last().outer.End}
		c := Correction{span, `"` + e.sentence.Text[span.Start:span.End] + `"`}
		if words.has(joiners + "|" + lookingWords) {
			continue
		}
		if f := usableReading(c.Apply(e.sentence)); f != nil && !f.Checks() && e.sentence.Keeps(c.Apply(e.sentence).Text) == nil {
			return []Correction{c}
		}
	}
	return nil
}
