package phrase

import (
	"slices"
	"strings"
)

// examplesLike returns the examples that share the most telling words with the tokens.
func examplesLike(tokens []token) []string {
	telling := func(tokens []token) []string {
		var words []string
		for _, t := range tokens {
			if verb := t.verb; verb != "" {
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
