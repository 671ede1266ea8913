package phrase

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/rote-dev/rote/internal/action"
)

//go:generate go run ./manual ../../docs/steps.md

// Rule is one way to word a step.
type Rule struct {
	Pattern string
	// Means builds the fragment, or returns nil to refuse the match. It builds the
	// positive form: the reader applies any "not".
	Means func(match) action.Fragment
	// Examples go into the manual, and each must be read by this rule. A line that
	// starts with | is a row of the step's table.
	Examples []string
}

// Topic is a group of rules, as the manual shows them.
type Topic struct {
	Title, Note string
	Rules       []Rule
}

// Topics returns the grammar. Where several rules read a sentence, the earlier
// one is tried on the page first.
func Topics() []Topic {
	return []Topic{
		wrapperRules(), navigationRules(), dialogRules(), keyRules(), fieldRules(), mouseRules(), otherRules(),
		pageCheckRules(), countRules(), listRules(), stateRules(), presenceRules(), textRules(),
	}
}

func rule(pattern string, means func(match) action.Fragment, examples ...string) Rule {
	return Rule{pattern, means, examples}
}

func do(actions ...action.Action) action.Fragment { return actions }

// always is the meaning of a rule with nothing to capture.
func always(a action.Action) func(match) action.Fragment {
	return func(match) action.Fragment { return do(a) }
}

// target makes a target still to be found. No readings means the page.
func target(readings []action.Description) *action.Target {
	if len(readings) == 0 {
		return nil
	}
	return &action.Target{Said: readings}
}

func (m match) readings() []action.Description {
	return first[[]action.Description](m, "thing", "subject", "things")
}

// thing is the target that the sentence is about, within its scope if it has one.
func (m match) thing() *action.Target {
	if scope := m.scopeReadings(); len(scope) > 0 {
		return target(relate(m.readings(), within(scope)))
	}
	return target(m.readings())
}

func (m match) scopeReadings() []action.Description { return first[[]action.Description](m, "scope") }

func (m match) scope() *action.Target { return target(m.scopeReadings()) }

func (m match) value() action.Value {
	return first[action.Value](m, "value", "option", "text", "quote", "url", "name", "number", "regexp")
}

func (m match) rows() [][]action.Value { return first[[][]action.Value](m, "table") }

// only keeps the readings of a target that pass a test, or returns nil.
func only(t *action.Target, keep func(action.Description) bool) *action.Target {
	if t == nil {
		return nil
	}
	return target(slices.DeleteFunc(slices.Clone(t.Said), func(d action.Description) bool { return !keep(d) }))
}

func nounIn(nouns ...action.Noun) func(action.Description) bool {
	return func(d action.Description) bool { return slices.Contains(nouns, d.Noun) }
}

// withNoun gives a noun to each reading that has none.
func withNoun(t *action.Target, noun action.Noun) *action.Target {
	return target(relate(t.Said, func(d action.Description) (action.Description, bool) {
		if d.Noun == "" {
			d.Noun = noun
		}
		return d, true
	}))
}

// isIndefinite is true of "a country", which leaves the choice to whoever acts.
func (m match) isIndefinite() bool {
	tokens := m.wrote("thing")
	return len(tokens) > 0 && tokens[0].is("a", "an", "some", "another", "one") && !hasData(tokens)
}

// when returns the actions if the condition holds, and else refuses the match.
func when(condition bool, actions ...action.Action) action.Fragment {
	if !condition {
		return nil
	}
	return actions
}

type grammar struct {
	rules    []Rule
	patterns []pattern
	holes    map[string]Hole
	wordings map[string]pattern
	recent   [256]atomic.Pointer[narrowed]
}

// Words that may end any sentence without changing what is to be done.
const ending = " [again|once more|now|too|as well|instead|anymore|any more|any longer]"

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
