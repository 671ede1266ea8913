package phrase

import (
	"slices"

	"github.com/rote-dev/rote/internal/action"
)

var joiners = []string{"and", "then", "but", ",", "and then", ", and", ", then", ", but", ", and then"}

// leadIn is the clause before a joining word, from which the next may borrow its start.
type leadIn struct {
	tokens   []token
	reading  action.Fragment
	contrast bool // the joining word is "but"
}

// sentence reads one clause, or several joined by "and".
func (r *reader) sentence(tokens []token, before *leadIn) []action.Fragment {
	readings, _ := r.elliptic(tokens, before)
	readWhole := len(readings) > 0
	for at := 1; at < len(tokens)-1 && len(readings) < mostReadings && r.spend(1); at++ {
		n := phraseAt(tokens[at:], joiners...)
		if n == 0 || at+n >= len(tokens) || tokens[at-1].is(",", "and") {
			continue
		}
		// Taken apart, `"A" and "B" in the list` would lose the scope of "A".
		if readWhole && tokens[at-1].isData() && tokens[at+n].isData() {
			continue
		}
		lefts, whole := r.elliptic(tokens[:at], before)
		// What follows an "if" may or may not be under it.
		lefts = slices.DeleteFunc(lefts, func(f action.Fragment) bool { _, ok := f[0].(*action.If); return ok })
		if len(lefts) == 0 {
			continue
		}
		for _, right := range r.sentence(tokens[at+n:], &leadIn{whole, lefts[0], tokens[at+n-1].is("but")}) {
			for _, left := range lefts {
				readings = append(readings, slices.Concat(left, right))
			}
		}
		// The first place where the sentence comes apart covers all later ones,
		// unless an unquoted name runs across it.
		if tokens[at-1].isData() {
			break
		}
	}
	return readings[:min(len(readings), mostReadings)]
}

// elliptic reads a clause as it stands or, as in `tick "A" and "B"`, with the start
// of the clause before. It also returns the tokens that it read.
func (r *reader) elliptic(tokens []token, before *leadIn) ([]action.Fragment, []token) {
	readings := slices.Clone(r.clause(tokens, r.Phase))
	switch {
	case len(readings) > 0 || before == nil:
		return readings, tokens
	case tokens[0].is("not"):
		return r.denied(tokens[1:], before), tokens
	case before.contrast && hasWord(before.tokens, negations...):
		// In `not "A" but "B"`, the "not" is not shared.
		return nil, tokens
	}
	return r.borrowing(tokens, before)
}

// denied reads the end of `I see "A" but not "B"`.
func (r *reader) denied(tokens []token, before *leadIn) []action.Fragment {
	if len(tokens) == 0 || !onlyChecks(before.reading) || hasWord(slices.Concat(before.tokens, tokens), negations...) {
		return nil
	}
	readings, _ := r.borrowing(tokens, before)
	for i, f := range readings {
		readings[i] = opposite(f)
	}
	return readings
}

// borrowing reads tokens after the shortest start of the clause before that makes
// them a step of the same kind.
func (r *reader) borrowing(tokens []token, before *leadIn) ([]action.Fragment, []token) {
	_, isState := states[joined(tokens)]
	isState = isState || joined(tokens) == "visible"
	checks := onlyChecks(before.reading)
	// A scope at the very end may or may not reach back.
	loneScope := checks && hasWord(tokens, withinWords...) && !hasWord(before.tokens, withinWords...)
	// In `I enter "A" and "B"`, the two are for different fields.
	_, types := before.reading[0].(*action.Type)
	if loneScope || types || extendsDescription(tokens, before.tokens) || !isState && !standsApart(tokens, before.tokens) {
		return nil, tokens
	}
	for n := 1; n < len(before.tokens); n++ {
		start, dropped := before.tokens[:n], before.tokens[n:]
		fits := endsInVerb(start) && isState == start[n-1].is("be", "is", "are") && (checks || !hasData(start))
		if !fits || hasWord(dropped, negations...) || hasWord(before.tokens, "only") {
			continue
		}
		whole := slices.Concat(start, tokens)
		readings := slices.DeleteFunc(slices.Clone(r.clause(whole, r.Phase)), func(f action.Fragment) bool { return !sameKind(f, before.reading) })
		if len(readings) > 0 {
			return readings, whole
		}
	}
	return nil, tokens
}

// extendsDescription is true of the "B" of `the row with "A" and "B"` and of `"Edit" for "A" and "B"`,
// which says more of that thing and is not another.
func extendsDescription(tokens, before []token) bool {
	last := len(before) - 1
	alone := tokens[0].isData() && (len(tokens) == 1 || phraseAt(tokens[1:], joiners...) > 0)
	if !alone || !before[last].isData() {
		return false
	}
	for at := 1; at < last; at++ {
		followsThing := before[at-1].isData() || before[at-1].isNoun()
		if followsThing && at+max(phraseAt(before[at:], holdingWords...), phraseAt(before[at:], nearWords...)) == last {
			return true
		}
	}
	return false
}

// standsApart is false for bare words after "and", which are more likely the rest of a name.
func standsApart(tokens, before []token) bool {
	last := before[len(before)-1]
	return hasData(tokens) || tokens[0].is(articles...) && (last.isNoun() || last.isData())
}

// endsInVerb is false for the "Save" of "the Save button" and the "list" of "todo list".
func endsInVerb(tokens []token) bool {
	last := len(tokens) - 1
	if last > 0 && tokens[last].is("on", "off", "in", "over", "to") {
		last--
	}
	t := tokens[last]
	if t.is("list") || last > 0 && (t.isCapitalised() || tokens[last-1].is(determiners...)) {
		return false
	}
	return t.verb != "" || t.is("be", "is", "are")
}

func sameKind(a, b action.Fragment) bool {
	return onlyChecks(a) && onlyChecks(b) || action.NameOf(a[0]) == action.NameOf(b[0])
}
