package phrase

import (
	"slices"
	"testing"
)

func TestEachTouchRuleReadsItsOwnExamples(t *testing.T) {
	for _, rule := range TouchRules().Rules {
		for _, example := range rule.Examples {
			tokens, _ := tokenize(Example(example))
			r := touchGrammar().reader(Example(example), tokens)
			at := slices.IndexFunc(r.rules, func(own Rule) bool { return own.Pattern == rule.Pattern })
			if at < 0 || len(r.byRule(at, match{reader: r}, tokens)) == 0 {
				t.Errorf("%q is not read by %s", example, rule.Pattern)
			}
		}
	}
}

func TestOnlyWhatNoBrowserCanDoNeedsAPhone(t *testing.T) {
	for step, want := range map[string]bool{
		`I swipe left`: true, `I long-press "Sencha"`: true, `I tap "Edit" and hide the keyboard`: true, `I restart the app`: true,
		`I launch the app`: false, `I scroll up to "Sencha"`: false, `I tap "Swipe"`: false, `I log in as "ada"`: false,
	} {
		if NeedsPhone(Example(step)) != want {
			t.Errorf("%s: want %t", step, want)
		}
	}
}
