package english

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// randomWording returns a wording and all the texts that it stands for.
func randomWording(random *rand.Rand, depth int) (wording string, texts []string) {
	texts = []string{""}
	for range 1 + random.IntN(3) {
		part := []string{"a", "b ", " c", "é "}[random.IntN(4)]
		ends := []string{part}
		if kind := random.IntN(3); depth > 0 && kind > 0 {
			one, ones := randomWording(random, depth-1)
			other, others := randomWording(random, 0)
			if part, ends = "("+one+"|"+other+")", slices.Concat(ones, others); kind == 2 {
				part, ends = "["+one+"|"+other+"]", append(ends, "")
			}
		}
		var longer []string
		for _, start := range texts {
			for _, end := range ends {
				longer = append(longer, start+end)
			}
		}
		wording, texts = wording+part, longer
	}
	return wording, texts
}

func (p *phrases) collect(words []string, into map[string]bool) {
	if p.grow().ends {
		into[strings.Join(words, " ")] = true
	}
	for word, next := range p.next {
		next.collect(append(slices.Clip(words), word), into)
	}
}

func TestAWordingStandsForEachOfItsPhrasesAndNoOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		wording, texts := randomWording(random, 2)
		want, got := map[string]bool{"or": true}, map[string]bool{}
		for _, text := range texts {
			want[strings.Join(strings.Fields(text), " ")] = true
		}
		if phrasesOf(wording+"|or").collect(nil, got); !maps.Equal(got, want) {
			t.Fatalf("%q stands for %v, want %v", wording, got, want)
		}
	}
}
