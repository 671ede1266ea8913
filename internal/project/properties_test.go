package project_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/suite"
)

func some(random *rand.Rand, pool []string, most int) []string {
	words := make([]string, 1+random.IntN(most))
	for i := range words {
		words[i] = pool[random.IntN(len(pool))]
	}
	return words
}

// Each definition's command is its phrase, so that a match can be put together again.
func TestAMatchLosesNoWordAndDoesNotDependOnTheOrder(t *testing.T) {
	phrases := []string{"move {a}", "move {a} to {b}", "move tea to {a}", "{a} to cart", "move {a} {b} cart", "move tea to cart"}
	random := rand.New(rand.NewPCG(1, 2))
	pool := []string{"move", "move", "to", "to", "tea", "cart", "Bo", "-5", `"and"`, `"x y"`, "not", "and"}
	var steps []string
	for range 1000 {
		steps = append(steps, "move "+strings.Join(some(random, pool, 5), " "))
	}
	first := map[string]string{}
	for range 5 {
		random.Shuffle(len(phrases), func(i, j int) { phrases[i], phrases[j] = phrases[j], phrases[i] })
		text := "steps:\n"
		for _, written := range phrases {
			text += fmt.Sprintf("- {phrase: %q, shell: %[1]q}\n", written)
		}
		p, err := open(t, text)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range steps {
			got := "refused"
			if step, err := p.Expand(suite.Step{Sentence: english.Example(text)}); err == nil {
				got = outcome(p, step.Sentence)
				wantEveryWord(t, text, step.Units[0].Do)
			}
			if want, seen := first[text]; seen && got != want {
				t.Fatalf("%s is %s in one order and %s in another", text, want, got)
			}
			first[text] = got
		}
	}
	if matched := slices.DeleteFunc(steps, func(text string) bool { return !strings.HasPrefix(first[text], "run ") }); len(matched) < 100 {
		t.Errorf("only %d steps matched", len(matched))
	}
}

func wantEveryWord(t *testing.T, text string, actions meaning.Fragment) {
	for _, action := range actions {
		whole := action.(*meaning.Shell).Command
		for _, a := range meaning.ErrandOf(action).With {
			whole = strings.Replace(whole, "{"+a.Name+"}", string(a.Value), 1)
		}
		if whole != strings.ReplaceAll(text, `"`, "") || strings.Contains(text+" ", " not ") || strings.Contains(text+" ", " and ") {
			t.Fatalf("%s was taken for %s", text, whole)
		}
	}
}

func TestAValuePassesThroughSentencesUnchanged(t *testing.T) {
	p, err := open(t, `steps:
- {phrase: "outer {a}", steps: ['middle "${a}" too']}
- {phrase: "middle {b} too", steps: ['inner ${b}']}
- {phrase: "inner {c}", shell: x}`)
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(3, 4))
	pool := []string{`"`, "'", "”", " ", " and ", " not ", " too", "$(id)", "${a}", "${b}", "$", "&", "\n", "|", `\`, ",", ".", "é", "Then ", "I"}
	for range 1000 {
		value := strings.Join(some(random, pool, 6), "")
		s := english.Sentence{Phase: english.When, Text: "outer " + value, Passed: true, Filled: []english.Span{{Start: len("outer "), End: len("outer ") + len(value)}}}
		if got, want := outcome(p, s), "run x c=<"+string(meaning.Written(value))+">"; got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}
