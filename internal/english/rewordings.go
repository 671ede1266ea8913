package english

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/meaning/words"

	"github.com/rote-dev/rote/internal/meaning"
)

// Rewordings returns other wordings of the sentence that the grammar does read, likeliest first. An action's need
// not mean the same, and it is for the page to show which could work. A check loses no word, and has none
// respelt that may stand for another. A line break parts two steps.
func (e *NotUnderstoodError) Rewordings() []string {
	if len(e.tokens) == 0 {
		return nil
	}
	var found []string
	quoted := e.quoted()
	for _, text := range slices.Concat(e.withoutPurpose(), e.respelled(), quoted, e.shortened(), e.split()) {
		if len(found) < mostRewordings && text != e.sentence.Text && !slices.Contains(found, text) && e.reads(text) && e.sentence.staysWith(e.sentence.Reworded(text)) == nil &&
			(slices.Contains(quoted, text) || !e.touchesCheck(text) || e.sentence.Keeps(text) == nil) {
			found = append(found, text)
		}
	}
	return found
}

// touchesCheck reports whether a rewording is a check, or has lost the verb of one.
func (e *NotUnderstoodError) touchesCheck(text string) bool {
	verbs := countOf(e.tokens, checkingWords)
	for _, s := range e.sentence.Reworded(text) {
		if usableReading(s).Checks() {
			return true
		}
		tokens, _ := tokenize(s) // it has been read
		verbs -= countOf(tokens, checkingWords)
	}
	return verbs > 0
}

func (e *NotUnderstoodError) reads(text string) bool {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		s := Sentence{Phase: e.sentence.Phase, Text: line}
		if i == len(lines)-1 {
			s.Table, s.DocString = e.sentence.Table, e.sentence.DocString
		}
		// Two pictures that each leave out one part are not one that leaves out both.
		if reading := usableReading(s); reading == nil || len(lines) > 1 && reading.HasPicture() {
			return false
		}
	}
	return true
}

// usableReading is nil where Read would fail, and spends nothing on saying why.
func usableReading(s Sentence) meaning.Fragment {
	p, err := newParser(s, false)
	if err != nil {
		return nil
	}
	if all := p.sentence(); len(all) > 0 && validate(all[0]) == nil && p.unearned(all[0]) == nil {
		return all[0]
	}
	return nil
}

func (e *NotUnderstoodError) replaced(r run, with string) string {
	text := e.sentence.Text
	return strings.TrimSpace(text[:r[0].outer.Start] + with + text[r.last().outer.End:])
}

var knownWords = sync.OnceValue(func() []string {
	all := slices.Concat(strings.Fields("should into with from"), strings.Split(visibleWords+"|"+hiddenWords, "|"), slices.Sorted(maps.Keys(states)), slices.Sorted(maps.Keys(nouns)))
	for _, verb := range slices.Compact(slices.Sorted(maps.Values(verbs))) {
		all = append(all, verb, verb+"s")
	}
	return all
})

// respelled mends a word that is one slip away from a known one.
func (e *NotUnderstoodError) respelled() []string {
	var all []string
	for i, t := range e.tokens {
		if !mayBeMisspelt(t) {
			continue
		}
		for _, known := range knownWords() {
			if words.IsOneSlip(t.lower, known) && (len(known) > 3 || len(t.lower) > 3 || known == "see") &&
				(respelling{sentence: e.sentence, slip: t, word: known}).doubt() == nil {
				all = append(all, e.replaced(e.tokens[i:i+1], known))
			}
		}
	}
	return all
}

func mayBeMisspelt(t token) bool {
	return t.kind == word && len(t.lower) >= 3 && t.verb == "" && !t.endsThing() && !slices.Contains(knownWords(), t.lower) && !isGrammarWord(t)
}

// quoted puts plain words round the one at fault into quotes, as a name or a value.
func (e *NotUnderstoodError) quoted() (all []string) {
	for _, words := range e.quotable() {
		all = append(all, e.replaced(words, `"`+e.sentence.Text[words[0].outer.Start:words.last().outer.End]+`"`))
	}
	return all
}

func (e *NotUnderstoodError) quotable() (all []run) {
	r := e.tokens
	for start := min(e.at, len(r)-1); start > 0 && start >= e.at-3 && r[start].kind == word && len(all) < 40; start-- {
		if r[start].isLower(articles...) || r[start-1].isData() {
			continue
		}
		for end := max(start, e.at) + 1; end <= len(r) && r[end-1].kind == word; end++ {
			if end == len(r) || r[end].endsThing() || r[end:].starts(intoWords+"|from|with|to|as|for|is|should|and") {
				all = append(all, r[start:end])
			}
			if r[end:].starts("into|("+intoWords+"|from) the") || end+1 < len(r) && r[end+1].isData() {
				break
			}
		}
	}
	return all
}

// shortened drops the word at fault, or all from there on, unless that would lose a denial or a value.
func (e *NotUnderstoodError) shortened() []string {
	var all []string
	r := e.tokens
	for _, from := range []int{e.at, len(r[:e.at].skipEnd("(" + joiners + "|" + intoWords + ") [the|a|an]"))} {
		for _, to := range []int{len(r), e.at + 1} {
			if from <= 0 || from >= to || to > len(r) {
				continue
			}
			if dropped := r[from:to]; !dropped.has(negations+"|without|unable") && !dropped.hasData() && !dropped.endsInTable() {
				all = append(all, strings.TrimSpace(strings.TrimRight(e.sentence.Text[:r[from].outer.Start], ", ")+e.sentence.Text[r[to-1].outer.End:]))
			}
		}
	}
	return all
}

// withoutPurpose drops what an action is for, and keeps the place or the name that is in those words.
func (e *NotUnderstoodError) withoutPurpose() []string {
	text := e.sentence.Text
	for action, purpose := range e.tokens.splits("[,] (to|in order to|so as to)") {
		if !action.last().endsThing() || !mayBeVerb(purpose) || !isPurpose(purpose) {
			continue
		}
		start := text[:action.last().outer.End]
		for at, t := range purpose {
			switch {
			case t.isData():
				return []string{start + " next to " + text[t.outer.Start:], start}
			case purpose[at:].starts(purposeScopes + "|from"):
				return []string{start + " " + text[t.outer.Start:], start}
			}
		}
	}
	return nil
}

// split makes two steps of one, the second with the verb of the first.
func (e *NotUnderstoodError) split() []string {
	var all []string
	text := e.sentence.Text
	for left, right := range e.tokens.splits(joiners) {
		first, second := text[:left.last().outer.End], text[right[0].outer.Start:]
		all = append(all, first+"\n"+second)
		for at := len(left) - 1; at > 0 && !left.has(negations); at-- {
			if left[at].isData() || left[at].is(articles...) {
				all = append(all, first+"\n"+text[:left[at].outer.Start]+second)
			}
		}
	}
	return all
}
