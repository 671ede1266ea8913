package english

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// Bounds on the search for readings.
const (
	mostWords    = 60 // a quoted text counts as one
	mostReadings = 12
	mostNamings  = 7      // readings of one noun phrase
	mostEffort   = 40_000 // runs tried
)

// Read returns the fragments that a sentence could mean, best first. Each one accounts for every
// word. It is for the page to show which reading is meant.
func Read(s Sentence) ([]meaning.Fragment, error) { return read(s, false, mostReadings) }

// ReadBest returns the first of Read's fragments, at less cost.
func ReadBest(s Sentence) (meaning.Fragment, error) {
	all, err := read(s, false, 1)
	return append(all, nil)[0], err
}

// ReadForPhone is Read with the verbs that only a phone has as well.
func ReadForPhone(s Sentence) ([]meaning.Fragment, error) { return read(s, true, mostReadings) }

// NeedsPhone reports whether a sentence can be read only as something that a browser cannot do.
func NeedsPhone(s Sentence) bool {
	onPhone := parse(s, true)
	return len(onPhone) > 0 && onPhone[0].NeedsPhone() && len(parse(s, false)) == 0
}

// readings are the meanings of some words, best first.
type readings = []meaning.Fragment

// parser holds one sentence, and what has been worked out about its parts. Queries and actions are
// shared between readings, so none is changed once it has been returned.
type parser struct {
	Sentence
	tokens  run
	phone   bool
	phrases map[runKey]*phrase
	steps   map[runKey]readings
	effort  int
	// subjects are those of the clauses that have been read as a person's.
	subjects []run
}

type runKey struct {
	first, second, length int
	phase                 Phase
}

func keyOf(r run, phase Phase) runKey { return runKey{r[0].at, r[min(1, len(r)-1)].at, len(r), phase} }

func newParser(s Sentence, phone bool) (*parser, error) {
	tokens, closed := tokenize(s)
	if !closed {
		return nil, &NotUnderstoodError{Cause: "A quote is opened and never closed."}
	}
	if len(tokens) > mostWords {
		return nil, &NotUnderstoodError{Cause: fmt.Sprintf("The step has more than %d words outside quotes.", mostWords)}
	}
	_, tokens = s.subjectOf(tokens)
	return s.parserOf(tokens, phone), nil
}

func (s Sentence) parserOf(tokens run, phone bool) *parser {
	uncapitalise(tokens)
	return &parser{Sentence: s, tokens: unquoteNouns(s, tokens), phone: phone, phrases: map[runKey]*phrase{}, steps: map[runKey]readings{}}
}

// parse returns a sentence's readings unchecked, and spends nothing on saying why there are none.
func parse(s Sentence, phone bool) readings {
	p, err := newParser(s, phone)
	if err != nil {
		return nil
	}
	return p.sentence()
}

func (p *parser) sentence() readings {
	// In "Given that I…" and "And when I…", the first word only goes with the keyword.
	if rest, ok := p.tokens.cut("that|when|given|and"); ok && len(rest) > 0 && !rest[0].isNoun() {
		return p.step(rest)
	}
	return p.step(p.tokens)
}

func read(s Sentence, phone bool, most int) (readings, error) {
	all, err := readWords(s, phone, most)
	if all = withDates(s, all, phone, most); len(all) > 0 {
		return all, nil
	}
	return nil, err
}

func readWords(s Sentence, phone bool, most int) (readings, error) {
	p, err := newParser(s, phone)
	if err != nil {
		return nil, err
	}
	all, err := p.readings(most)
	if err == nil || p.effort > mostEffort {
		return all, err
	}
	for _, plainer := range p.paraphrased() {
		again, refused := newParser(plainer, phone)
		if refused != nil || len(again.sentence()) == 0 {
			continue
		}
		if all, refused = again.readings(most); refused == nil && p.ownsItsNames(all[0]) {
			return all, nil
		}
	}
	return nil, err
}

func (p *parser) readings(most int) (readings, error) {
	all := p.sentence()
	switch {
	case p.effort > mostEffort:
		// The readings found so far may lack the best one.
		return nil, &NotUnderstoodError{Cause: "The step has too many possible meanings. Split it, or quote its names."}
	case len(all) == 0:
		return nil, p.withTopic(p.refusal())
	}
	// A later reading is no remedy, since it is a less likely use of the same words.
	if e := p.unearned(all[0]); e != nil {
		return nil, p.withTopic(e)
	}
	return usable(all[:min(len(all), most)])
}

// spend counts work, and reports whether the search may go on.
func (p *parser) spend() bool {
	p.effort++
	return p.effort <= mostEffort
}

// usable returns copies of the readings that could be chosen and run.
func usable(all readings) (readings, error) {
	var kept readings
	for _, reading := range all {
		err := validate(reading)
		if err != nil && len(kept) == 0 {
			return nil, &NotUnderstoodError{Cause: fmt.Sprintf("The step cannot be used: %v.", err)}
		}
		if err == nil {
			kept = append(kept, clone(reading))
		}
		if !slices.ContainsFunc(reading, dependsOnPage) {
			break
		}
	}
	return kept, nil
}

func clone(f meaning.Fragment) meaning.Fragment {
	return f.Rewrite(func(v meaning.Value) meaning.Value { return v })
}

func validate(reading meaning.Fragment) error {
	for _, a := range reading {
		switch a := a.(type) {
		case *meaning.Select: // with no options, the page tells what is to be done
		case *meaning.If:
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

// dependsOnPage reports whether the page can rule an action out, so that a later reading gets its turn.
func dependsOnPage(a meaning.Action) bool {
	if mark := meaning.AboutMail(a); mark != nil {
		return mark.Tentative
	}
	switch a := a.(type) {
	case *meaning.GoTo:
		return a.First
	case *meaning.Response:
		return a.Tentative
	case *meaning.DownloadHolds:
		return a.Tentative
	case *meaning.DialogText:
		return a.Tentative
	case *meaning.AnswerDialog, *meaning.If:
		return true
	}
	return len(meaning.Targets(a)) > 0
}

// source returns the sentence's own text for a run.
func (p *parser) source(r run) string {
	return strings.Join(strings.Fields(p.Text[r[0].outer.Start:max(r.last().outer.End, r[0].outer.Start)]), " ")
}

func do(actions ...meaning.Action) meaning.Fragment { return actions }

// when returns the actions if the condition holds.
func when(condition bool, actions ...meaning.Action) meaning.Fragment {
	if !condition {
		return nil
	}
	return actions
}

// just returns a fragment as the one reading, or none for an empty one.
func just(f meaning.Fragment) readings {
	if len(f) == 0 {
		return nil
	}
	return readings{f}
}

// sequence returns each reading of one part followed by each of the next.
func sequence(firsts, seconds readings) readings {
	var all readings
	for _, second := range seconds {
		for _, first := range firsts {
			if len(all) < mostReadings {
				all = append(all, slices.Concat(first, second))
			}
		}
	}
	return all
}

// each changes every reading, and drops those that come to nothing.
func each(all readings, change func(meaning.Fragment) meaning.Fragment) readings {
	var out readings
	for _, f := range all {
		out = append(out, just(change(f))...)
	}
	return out
}

// firstOf returns the readings of the first part of the grammar that has any.
func firstOf(r run, parts ...func(run) readings) readings {
	for _, part := range parts {
		if all := part(r); len(all) > 0 {
			return all
		}
	}
	return nil
}

func isCheck(a meaning.Action) bool { _, ok := a.(meaning.Check); return ok }

func onlyChecks(f meaning.Fragment) bool {
	return !slices.ContainsFunc(f, func(a meaning.Action) bool { return !isCheck(a) })
}
