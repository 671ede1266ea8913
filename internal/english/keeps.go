package english

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// Keeps returns nil if a rewording expects and types what the sentence does, and may at most name another
// thing to act on. Otherwise its error says what would be lost. No other rewording that rote has chosen
// may be written to a file. A line break parts two steps.
func (s Sentence) Keeps(rewording string) error { return s.KeepsRenamed(rewording, nil) }

// KeepsRenamed is Keeps for the words of a thing that a person has chosen, at which a positive check may then look.
func (s Sentence) KeepsRenamed(rewording string, renaming meaning.Renaming) error {
	steps := s.Reworded(rewording)
	if err := s.staysWith(steps); err != nil {
		return err
	}
	var now meaning.Fragment
	for _, step := range steps {
		reading, err := ReadBest(step)
		if err != nil {
			return fmt.Errorf("the new wording cannot be read: %w", err)
		}
		now = append(now, reading...)
	}
	if was, err := ReadBest(s); err == nil {
		if tokens, _ := tokenize(s); renaming != nil && countOf(tokens, denialWords) > 0 {
			renaming = func(string, string) error {
				return errors.New("the check is negative, so it would pass on the wrong element too")
			}
		}
		return meaning.Keeps(was, now, renaming)
	}
	return keepsWords(s, steps, now)
}

// Words that no rewording of an unread sentence may drop, even from an action.
const (
	denialWords    = negations + "|without|unable|nothing|nobody|fail|fails"
	checkingWords  = "should|must|shall|will|see|sees|verify|verifies|ensure|ensures|expect|expects|assert|asserts|is|are|shows|show|contains|appears|appear"
	conditionWords = "if|unless|until|till|when|whenever|while|except|only|or|once|twice|thrice|every|each|all|so"
)

// keepsWords is Keeps for a sentence whose meaning is not known, so that any of its words may carry the expectation.
func keepsWords(s Sentence, steps []Sentence, now meaning.Fragment) error {
	was, closed := tokenize(s)
	if !closed {
		return errors.New("a quote is opened and never closed, so rote cannot tell what the step expects")
	}
	var written run
	for _, step := range steps {
		tokens, _ := tokenize(step) // it has been read
		written = append(written, tokens...)
	}
	if lost := lostData(was, written); lost != nil {
		return fmt.Errorf("it would lose the value %q", lost.text)
	}
	if countOf(was, denialWords) != countOf(written, denialWords) {
		return errors.New("it would add or remove a negation")
	}
	wordsOf := plainWords
	if now.Checks() {
		wordsOf = allWords // an "i" may be what is left of "in"
	}
	dropped, added, respelt := wordChanges(wordsOf(was), wordsOf(written))
	dropped = withoutJoiners(dropped, len(steps)-1)
	checks := now.Checks() || s.Phase == Then
	types := slices.ContainsFunc(now, func(a meaning.Action) bool { return len(meaning.Entered(a)) > 0 })
	for _, t := range dropped {
		if checks || types && isPartOfValue(t, was, now) || mayCarryExpectation(t) {
			return fmt.Errorf("it would drop %q, which may be part of what the step expects", t.text)
		}
	}
	if checks && len(added) > 0 {
		return fmt.Errorf("it would add %q to what the step expects", added[0].text)
	}
	for _, r := range respelt {
		if checks && len(respelt)+len(steps) > 2 {
			return errors.New("it would change too much of what the step expects")
		}
		r.sentence = s
		if err := r.doubt(); err != nil {
			return err
		}
	}
	if quoted := newlyQuoted(was, written); len(quoted) > 0 && (now.Checks() || mayHideCheck(s.Phase, was, quoted, now)) {
		return fmt.Errorf("it would take %q for a name or a text, though it may say what the step expects", quoted[0].text)
	}
	return keepsEntered(was, now)
}

// newlyQuoted returns the words that a rewording has put into quotes.
func newlyQuoted(was, written run) (quoted run) {
	for _, t := range written {
		if t.isData() && !slices.ContainsFunc(was, func(w token) bool { return w.isData() && w.text == t.text }) {
			quoted = append(quoted, allWords(run{t})...)
		}
	}
	return quoted
}

// mayHideCheck is true where quotes make a name of a statement, as in: I click "Knock" and the door "is open".
func mayHideCheck(phase Phase, was, quoted run, now meaning.Fragment) bool {
	mayState := phase == Then || was.has(joiners) && len(now) > 1
	return slices.ContainsFunc(quoted, func(t token) bool {
		_, isState := states[t.lower]
		isState = isState && !t.is("on", "off")
		return !slices.Contains(enteredWords(now), t.lower) && t.text == t.lower && (mayState || isState || isOneOf(t, checkingWords+"|"+denialWords))
	})
}

// lostData returns the first quoted or filled value that the new words do not have in its turn.
func lostData(was, written run) *token {
	for _, t := range was {
		if !t.isData() {
			continue
		}
		at := slices.IndexFunc(written, func(w token) bool { return w.isData() && w.text == t.text })
		if at < 0 {
			return &t
		}
		written = written[at+1:]
	}
	return nil
}

func isOneOf(t token, choices string) bool { return t.is(strings.Split(choices, "|")...) }

func countOf(r run, choices string) (n int) {
	for _, t := range r {
		if isOneOf(t, choices) {
			n++
		}
	}
	return n
}

// plainWords returns the words that say something.
func plainWords(r run) run {
	return slices.DeleteFunc(allWords(r), func(t token) bool { return t.is(articles...) || t.is(pronouns...) || isOneOf(t, emptyAdverbs) })
}

// allWords has those in quotes too.
func allWords(r run) (all run) {
	for _, t := range r {
		switch {
		case t.isData():
			for text := range strings.FieldsSeq(t.text) {
				text = strings.TrimRight(text, ",;:.!")
				all = append(all, token{text: text, lower: strings.ToLower(text)})
			}
		case t.kind == word:
			all = append(all, t)
		}
	}
	return all
}

// wordChanges leaves out the words that a second step repeats.
func wordChanges(was, now run) (dropped, added run, respelt []respelling) {
	same := func(t token) func(token) bool { return func(other token) bool { return other.lower == t.lower } }
	left := slices.Clone(now)
	var missing run
	for _, t := range was {
		if at := slices.IndexFunc(left, same(t)); at >= 0 {
			left = slices.Delete(left, at, at+1)
		} else {
			missing = append(missing, t)
		}
	}
	for _, t := range missing {
		at := slices.IndexFunc(left, func(w token) bool {
			return mayBeMisspelt(t) && slices.Contains(knownWords(), w.lower) && words.IsOneSlip(t.lower, w.lower)
		})
		if at >= 0 {
			respelt = append(respelt, respelling{slip: t, word: left[at].lower})
			left = slices.Delete(left, at, at+1)
		} else {
			dropped = append(dropped, t)
		}
	}
	return dropped, slices.DeleteFunc(left, func(t token) bool { return slices.ContainsFunc(was, same(t)) }), respelt
}

// withoutJoiners forgives the "and" at each place where a sentence is split.
func withoutJoiners(dropped run, splits int) run {
	return slices.DeleteFunc(dropped, func(t token) bool {
		if splits == 0 || !t.is("and", "but") {
			return false
		}
		splits--
		return true
	})
}

func mayCarryExpectation(t token) bool {
	_, isState := states[t.lower]
	return strings.ContainsAny(t.text, "0123456789$") || t.is(numberWords...) || isState && !t.is("on", "off") && !t.is(colours...) ||
		isOneOf(t, checkingWords+"|"+conditionWords+"|"+visibleWords+"|"+hiddenWords+"|and|but")
}

// isPartOfValue reports whether a dropped word stands beside a bare word that is entered, as "world" does in: I type hello world.
func isPartOfValue(dropped token, was run, now meaning.Fragment) bool {
	if isGrammarWord(dropped) || dropped.verb != "" && dropped.at <= 1 {
		return false
	}
	return slices.ContainsFunc(was, func(t token) bool {
		return t.kind == word && (t.at == dropped.at-1 || t.at == dropped.at+1) && slices.Contains(enteredWords(now), t.lower)
	})
}

func enteredWords(f meaning.Fragment) (all []string) {
	for _, a := range f {
		for _, value := range meaning.Entered(a) {
			all = append(all, strings.Fields(strings.ToLower(string(value)))...)
		}
	}
	return all
}

// keepsEntered refuses a value that the sentence does not give.
func keepsEntered(was run, now meaning.Fragment) error {
	var given strings.Builder
	for _, t := range was {
		given.WriteString(t.text + " ")
	}
	for _, entered := range enteredWords(now) {
		if !strings.Contains(strings.ToLower(given.String()), strings.Trim(entered, ",;:.!$")) && !slices.ContainsFunc(was, func(t token) bool { return t.kind == table }) {
			return fmt.Errorf("it would enter %q, which the step does not give", entered)
		}
	}
	return nil
}
