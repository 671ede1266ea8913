package phrase

import (
	"slices"
	"testing"
)

func TestEachRuleReadsItsOwnExamples(t *testing.T) {
	for _, rule := range theGrammar().rules {
		if len(rule.Examples) == 0 {
			t.Errorf("%s has no example", rule.Pattern)
		}
		for _, example := range rule.Examples {
			if !readsItself(rule, example) {
				t.Errorf("%q is not read by %s", example, rule.Pattern)
			}
		}
	}
}

func readsItself(rule Rule, example string) bool {
	s := Example(example)
	tokens, _ := tokenize(s)
	r := theGrammar().reader(s, tokens)
	for i, candidate := range r.rules {
		if slices.Equal(candidate.Examples, rule.Examples) {
			return len(r.byRule(i, match{reader: r}, tokens)) > 0
		}
	}
	return false
}

func TestPatternsNameOnlyKnownHolesAndWordings(t *testing.T) {
	g := theGrammar()
	var check func(p pattern)
	check = func(p pattern) {
		for _, e := range p {
			if e.hole != "" && g.holes[e.hole].read == nil || e.wording != "" && g.wordings[e.wording] == nil {
				t.Errorf("%s%s is not defined", e.hole, e.wording)
			}
			for _, choice := range e.choices {
				check(choice)
			}
		}
	}
	for _, p := range g.patterns {
		check(p)
	}
	for _, p := range g.wordings {
		check(p)
	}
}
