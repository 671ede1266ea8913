package phrase

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
)

// Bounds on the search for readings.
const (
	mostWords    = 60 // a quoted text counts as one
	mostReadings = 24
	mostEffort   = 200_000 // steps of matching
)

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
func Read(s Sentence) ([]action.Fragment, error) { return read(s, theGrammar()) }

// ReadBest returns the first of Read's fragments, at less cost.
func ReadBest(s Sentence) (action.Fragment, error) {
	readings, err := allReadings(s, theGrammar())
	if err == nil {
		readings, err = usable(readings[:1])
	}
	return append(readings, nil)[0], err
}

func read(s Sentence, g *grammar) ([]action.Fragment, error) {
	readings, err := allReadings(s, g)
	if err != nil {
		return nil, err
	}
	return usable(readings)
}

func allReadings(s Sentence, g *grammar) ([]action.Fragment, error) {
	tokens, closed := tokenize(s)
	if !closed {
		return nil, &NotUnderstoodError{Cause: "A quote is opened and never closed."}
	}
	if len(tokens) > mostWords {
		return nil, &NotUnderstoodError{Cause: fmt.Sprintf("The step has more than %d words outside quotes.", mostWords)}
	}
	tokens = unquoteNouns(s, tokens)
	if len(tokens) > 1 && tokens[0].is("that") {
		tokens = tokens[1:]
	}
	r := g.reader(s, tokens)
	readings := r.sentence(tokens, nil)
	switch {
	case r.effort > mostEffort:
		// The readings found so far may lack the best one.
		return nil, &NotUnderstoodError{Cause: "The step can be taken in too many ways. Split it, or quote its names."}
	case len(readings) == 0:
		return nil, &NotUnderstoodError{Cause: "No built-in rule reads the whole of this step.", Like: examplesLike(tokens)}
	}
	return readings, nil
}

// usable returns copies of the readings that could be chosen and run.
func usable(readings []action.Fragment) ([]action.Fragment, error) {
	var kept []action.Fragment
	for _, reading := range readings {
		err := validate(reading)
		if err != nil && len(kept) == 0 {
			return nil, &NotUnderstoodError{Cause: fmt.Sprintf("The step cannot be used: %v.", err)}
		}
		if err == nil {
			kept = append(kept, clone(reading))
		}
		if alwaysApplies(reading) {
			break
		}
	}
	return kept, nil
}

func clone(f action.Fragment) action.Fragment {
	return f.Rewrite(func(v action.Value) action.Value { return v })
}

// validate checks all but the targets, which are still to be found.
func validate(reading action.Fragment) error {
	for _, a := range reading {
		switch a := a.(type) {
		case *action.Select: // with no options, the page tells what is to be done
		case *action.If:
			if err := validate(slices.Concat(a.Check, a.Then, a.Else)); err != nil {
				return err
			}
		default:
			if err := do(a).Validate(); err != nil {
				return err
			}
		}
	}
	return nil
}

func alwaysApplies(f action.Fragment) bool { return !slices.ContainsFunc(f, dependsOnPage) }

// dependsOnPage reports whether the page can rule an action out, so that a later
// reading gets its turn.
func dependsOnPage(a action.Action) bool {
	switch a := a.(type) {
	case *action.GoTo:
		return a.First
	case *action.Response:
		return a.Tentative
	case *action.DialogText:
		return a.Tentative
	case *action.AnswerDialog, *action.If:
		return true
	}
	return len(action.Targets(a)) > 0
}

// reader holds one sentence, and what has been worked out about its parts.
type reader struct {
	Sentence
	*narrowed
	described map[describeKey][]action.Description
	filled    map[fillKey]*[]filling
	clauses   map[clauseKey][]action.Fragment
	effort    int
}

// spend counts work, and reports whether the search may go on.
func (r *reader) spend(effort int) bool {
	r.effort += effort
	return r.effort <= mostEffort
}

func (g *grammar) reader(s Sentence, tokens []token) *reader {
	return &reader{
		Sentence: s, narrowed: g.narrowedTo(tokens),
		described: map[describeKey][]action.Description{}, filled: map[fillKey]*[]filling{}, clauses: map[clauseKey][]action.Fragment{},
	}
}

// narrowed holds the rules that a sentence has the words for.
type narrowed struct {
	key        string
	vocabulary map[string]bool
	wordings   map[string]pattern
	rules      []Rule
	patterns   []pattern
}

// narrowedTo keeps its last answers, since a suite says the same things of other values.
func (g *grammar) narrowedTo(tokens []token) *narrowed {
	words := make([]string, 0, 2*len(tokens))
	for _, t := range tokens {
		words = append(words, t.lower, t.verb)
	}
	key := strings.Join(words, " ")
	slot := &g.recent[crc32.ChecksumIEEE([]byte(key))%uint32(len(g.recent))]
	if known := slot.Load(); known != nil && known.key == key {
		return known
	}
	n := &narrowed{key: key, vocabulary: map[string]bool{}, wordings: map[string]pattern{}}
	for _, word := range words {
		n.vocabulary[word] = true
	}
	for i, p := range g.patterns {
		if kept, ok := n.narrow(p); ok {
			n.rules, n.patterns = append(n.rules, g.rules[i]), append(n.patterns, kept)
		}
	}
	slot.Store(n)
	return n
}

type fillKey struct {
	hole  string
	start *token
	phase Phase
}

// filling is what some tokens could mean in a hole.
type filling struct {
	values []any
	known  bool
}

type clauseKey struct {
	start  *token
	length int
	phase  Phase
}

// fillings returns what is known of a hole at the start of tokens, by the number that it takes.
func (r *reader) fillings(hole string, tokens []token) *[]filling {
	key := fillKey{hole: hole, phase: r.Phase}
	if len(tokens) > 0 {
		key.start = &tokens[0]
	}
	all := r.filled[key]
	if all == nil {
		all = new([]filling)
		r.filled[key] = all
	}
	*all = append(*all, make([]filling, max(len(tokens)+1-len(*all), 0))...)
	return all
}

// fill returns what the first n tokens could mean in a hole.
func (r *reader) fill(all *[]filling, hole string, tokens []token, n int) []any {
	if !(*all)[n].known && r.spend(n) {
		values := theGrammar().holes[hole].read(r, tokens[:n], tokens[n:]) // this may move the slice
		(*all)[n] = filling{values, true}
	}
	return (*all)[n].values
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
	var seen distinct
	start := match{reader: r, words: make([]string, 0, len(tokens)), captures: make([]capture, 0, 6)}
	for i := range r.rules {
		for _, f := range r.byRule(i, start, tokens) {
			// What reads best as a check must not fall back on changing the page.
			acts := len(readings) > 0 && onlyChecks(readings[0]) && !onlyChecks(f)
			if !acts && len(readings) < mostReadings && seen.add(f) {
				readings = append(readings, f)
			}
		}
	}
	// A reading that needs nothing of the page always wins.
	if at := slices.IndexFunc(readings, alwaysApplies); at >= 0 {
		readings = readings[:at+1]
	}
	r.clauses[key] = readings
	return readings
}

// byRule returns the readings that one of the reader's rules gives.
func (r *reader) byRule(i int, start match, tokens []token) []action.Fragment {
	var readings, shortened []action.Fragment
	start.fit(r.patterns[i], tokens, func(m match, rest []token) {
		if len(rest) > 0 || len(readings) >= mostReadings || !r.spend(10*len(tokens)) {
			return
		}
		switch f := negate(r.rules[i].Means(m), m); {
		case len(f) == 0:
		case !m.endingFollowsName(tokens):
			readings = append(readings, f)
		case !m.said("now"):
			shortened = append(shortened, f)
		}
	})
	return append(readings, shortened...)
}

// endingFollowsName reports whether a closing "again" or "now" could be the end of
// a name, as in "Try again" and "Buy now".
func (m match) endingFollowsName(tokens []token) bool {
	last := len(tokens) - 1
	if len(m.captures) == 0 || last == 0 || !tokens[last].is("again", "now", "too") {
		return false
	}
	name := m.captures[len(m.captures)-1]
	if name.hole != "thing" || &name.tokens[len(name.tokens)-1] != &tokens[last-1] {
		return false
	}
	return !tokens[last-1].isData() && (!tokens[last-1].isNoun() || tokens[last-1].isCapitalised())
}

// distinct is a set of readings. Their words mostly tell them apart, which spares encoding them.
type distinct struct {
	all   []action.Fragment
	words []string
}

// add reports whether the reading is new.
func (d *distinct) add(f action.Fragment) bool {
	words := strings.Join(f.Strings(), ";")
	for i, other := range d.all {
		if d.words[i] == words && (reflect.DeepEqual(f, other) || encoded(f) == encoded(other)) {
			return false
		}
	}
	d.all, d.words = append(d.all, f), append(d.words, words)
	return true
}

func encoded(f action.Fragment) string {
	stored, _ := json.Marshal(f)
	return string(stored)
}

func onlyChecks(f action.Fragment) bool {
	return !slices.ContainsFunc(f, func(a action.Action) bool { _, ok := a.(action.Check); return !ok })
}
