package phrase

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/action"
)

// mostWords bounds the search for readings. Quoted texts count as one word.
const mostWords = 60

// NotUnderstoodError says that no rule reads the whole sentence.
type NotUnderstoodError struct {
	Cause string
	// Like holds sentences that rote does understand and that come near.
	Like []string
}

func (e *NotUnderstoodError) Error() string { return e.Cause }

// Read returns the fragments that a sentence could mean, best first. Each one
// accounts for every word. Its targets are described, and it is for the page to
// show which reading is meant.
func Read(s Sentence) ([]action.Fragment, error) {
	tokens, closed := tokenize(s)
	if !closed {
		return nil, &NotUnderstoodError{Cause: "A quote is opened and never closed."}
	}
	if len(tokens) > mostWords {
		return nil, &NotUnderstoodError{Cause: fmt.Sprintf("The step has more than %d words outside quotes.", mostWords)}
	}
	r := newReader(s, tokens)
	if len(tokens) > 1 && tokens[0].is("that") {
		tokens = tokens[1:]
	}
	readings := r.sentence(tokens, nil)
	if len(readings) == 0 {
		return nil, &NotUnderstoodError{Cause: "No built-in rule reads the whole of this step.", Like: examplesLike(tokens)}
	}
	for i, reading := range readings {
		readings[i] = reading.Rewrite(func(v action.Value) action.Value { return v })
	}
	return readings, nil
}

// reader holds one sentence, and what has been worked out about its parts.
type reader struct {
	Sentence
	vocabulary map[string]bool
	wordings   map[string]pattern
	rules      []Rule // those that the sentence has the words for
	patterns   []pattern
	described  map[describeKey][]action.Description
	filled     map[fillKey][]any
	clauses    map[clauseKey][]action.Fragment
}

func newReader(s Sentence, tokens []token) *reader {
	r := &reader{
		Sentence: s, vocabulary: map[string]bool{}, wordings: map[string]pattern{},
		described: map[describeKey][]action.Description{}, filled: map[fillKey][]any{}, clauses: map[clauseKey][]action.Fragment{},
	}
	for _, t := range tokens {
		r.vocabulary[t.lower], r.vocabulary[t.verb] = true, true
	}
	for i, p := range theGrammar().patterns {
		if narrowed, ok := r.narrow(p); ok {
			r.rules, r.patterns = append(r.rules, theGrammar().rules[i]), append(r.patterns, narrowed)
		}
	}
	return r
}

type fillKey struct {
	hole   string
	start  *token
	length int
	phase  Phase
}

type clauseKey struct {
	start  *token
	length int
	phase  Phase
}

type grammar struct {
	rules    []Rule
	patterns []pattern
	holes    map[string]Hole
	wordings map[string]pattern
}

// Words that may end any sentence without changing what is to be done.
const ending = " [again|now|too|as well|instead|anymore|any more|any longer]"

var (
	built     grammar
	buildOnce sync.Once
)

func theGrammar() *grammar {
	buildOnce.Do(func() {
		built.holes, built.wordings = map[string]Hole{}, map[string]pattern{}
		for _, wording := range Wordings {
			built.wordings[wording.Name] = parsePattern(wording.Pattern)
		}
		for _, hole := range Holes() {
			built.holes[hole.Name] = hole
		}
		for _, topic := range Topics() {
			for _, rule := range topic.Rules {
				built.rules = append(built.rules, rule)
				built.patterns = append(built.patterns, parsePattern("("+rule.Pattern+")"+ending))
			}
		}
	})
	return &built
}

// fill returns what the first n tokens could mean in a hole.
func (r *reader) fill(hole string, tokens []token, n int) []any {
	key := fillKey{hole: hole, length: n, phase: r.Phase}
	if len(tokens) > 0 {
		key.start = &tokens[0]
	}
	values, ok := r.filled[key]
	if !ok {
		values = theGrammar().holes[hole].read(r, tokens[:n], tokens[n:])
		r.filled[key] = values
	}
	return values
}

// mostReadings keeps a long sentence of many clauses from multiplying out.
const mostReadings = 24

// sentence reads one clause, or several joined by "and". A clause may borrow its
// start from the one before it.
func (r *reader) sentence(tokens, before []token) []action.Fragment {
	readings, _ := r.elliptic(tokens, before)
	for at := 1; at < len(tokens)-1 && len(readings) < mostReadings; at++ {
		n := phraseAt(tokens[at:], "and", "then", "but", ",", "and then", ", and", ", then", ", but", ", and then")
		if n == 0 || at+n >= len(tokens) || tokens[at-1].is(",", "and") {
			continue
		}
		lefts, whole := r.elliptic(tokens[:at], before)
		// What follows an "if" may or may not be under it.
		lefts = slices.DeleteFunc(slices.Clone(lefts), func(f action.Fragment) bool { _, ok := f[0].(*action.If); return ok })
		if len(lefts) == 0 {
			continue
		}
		for _, right := range r.sentence(tokens[at+n:], whole) {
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
func (r *reader) elliptic(tokens, before []token) ([]action.Fragment, []token) {
	readings := slices.Clone(r.clause(tokens, r.Phase))
	if len(readings) > 0 || len(before) == 0 {
		return readings, tokens
	}
	// Bare words after "and" are more likely the rest of a name.
	last := before[len(before)-1]
	_, endsInNoun := nouns[last.lower]
	_, isState := states[joined(tokens)]
	distinct := slices.ContainsFunc(tokens, token.isData) || tokens[0].is(articles...) && (endsInNoun || last.isData())
	for n := len(before) - 1; n > 0 && (distinct || isState || joined(tokens) == "visible"); n-- {
		if t := before[n-1]; verbOf(t) != "" || t.is("be", "is", "are", "should", "on", "in") {
			whole := slices.Concat(before[:n], tokens)
			if readings = r.clause(whole, r.Phase); len(readings) > 0 && !slices.ContainsFunc(before[:n], token.isData) || len(readings) > 0 && onlyChecks(readings[0]) {
				return slices.Clone(readings), whole
			}
		}
	}
	return nil, tokens
}

// clause returns the readings that single rules give.
func (r *reader) clause(tokens []token, phase Phase) []action.Fragment {
	if len(tokens) == 0 {
		return nil
	}
	key := clauseKey{&tokens[0], len(tokens), phase}
	if readings, ok := r.clauses[key]; ok {
		return readings
	}
	r.clauses[key] = nil // a rule that starts with {step} comes back here
	defer func(outer Phase) { r.Phase = outer }(r.Phase)
	r.Phase = phase
	var readings []action.Fragment
	seen := map[string]bool{}
	for i, rule := range r.rules {
		match{reader: r}.fit(r.patterns[i], tokens, func(m match, rest []token) {
			if len(rest) > 0 || len(readings) >= mostReadings {
				return
			}
			if f := negate(rule.Means(m), m); len(f) > 0 && !seen[identity(f)] {
				seen[identity(f)] = true
				readings = append(readings, f)
			}
		})
	}
	r.clauses[key] = readings
	return readings
}

func identity(f action.Fragment) string {
	stored, _ := json.Marshal(f)
	return string(stored) + strings.Join(f.Strings(), ";")
}

func (m match) negations() int {
	n := 0
	for _, w := range m.words {
		if slices.Contains(negations, w) {
			n++
		}
	}
	return n
}

// negate applies the "not" that a match has used. It does so for every rule, so
// that none can forget to.
func negate(f action.Fragment, m match) action.Fragment {
	if m.negations() == 0 || len(f) == 0 {
		return f
	}
	if m.negations() > 1 || !onlyChecks(f) {
		return nil
	}
	out := make(action.Fragment, len(f))
	for i, a := range f {
		check := action.Clone(a).(action.Check)
		check.Negate()
		if text, ok := check.(*action.Text); ok && m.said("longer", "anymore", "more") {
			text.Among = action.AmongNow
		}
		out[i] = check
	}
	return out
}

func onlyChecks(f action.Fragment) bool {
	return !slices.ContainsFunc(f, func(a action.Action) bool { _, ok := a.(action.Check); return !ok })
}

// examplesLike returns the examples that share the most telling words with the tokens.
func examplesLike(tokens []token) []string {
	telling := func(tokens []token) []string {
		var words []string
		for _, t := range tokens {
			if verb := verbOf(t); verb != "" {
				words = append(words, verb, verb)
			} else if _, ok := nouns[singular(t.lower)]; ok || t.is("not", "url", "should") {
				words = append(words, singular(t.lower))
			}
		}
		return words
	}
	wanted := telling(tokens)
	var examples []string
	score := map[string]int{}
	for _, rule := range theGrammar().rules {
		for _, example := range rule.Examples {
			own, _ := tokenize(Sentence{Text: example})
			for _, w := range telling(own) {
				if slices.Contains(wanted, w) {
					score[example]++
				}
			}
			if score[example] >= 2 && !strings.Contains(example, "\n") {
				examples = append(examples, example)
			}
		}
	}
	slices.SortStableFunc(examples, func(a, b string) int { return score[b] - score[a] })
	return examples[:min(len(examples), 2)]
}
