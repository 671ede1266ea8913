package outline

import (
	"cmp"
	"slices"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

// topic is the words of a step that could point at something on the page.
type topic map[string]bool

func newTopic(about string) topic {
	t := topic{}
	for _, word := range words.Split(about) {
		first := []rune(word)[0]
		if len(word) > 2 && unicode.IsLetter(first) || unicode.IsDigit(first) {
			t[word] = true
		}
	}
	delete(t, "the")
	delete(t, "and")
	return t
}

func (t topic) wordsIn(text string) []string {
	shared := slices.DeleteFunc(words.Split(text), func(word string) bool { return !t[word] })
	slices.Sort(shared)
	return slices.Compact(shared)
}

func (t topic) touches(text string) bool { return len(t.wordsIn(text)) > 0 }

// scores counts a word for less the more texts have it, so "Order 4711" is found by its number.
func (t topic) scores(texts []string) []float64 {
	shared := make([][]string, len(texts))
	holders := map[string]int{}
	for i, text := range texts {
		shared[i] = t.wordsIn(text)
		for _, word := range shared[i] {
			holders[word]++
		}
	}
	scores := make([]float64, len(texts))
	for i := range texts {
		for _, word := range shared[i] {
			scores[i] += 1 / float64(holders[word])
		}
	}
	return scores
}

// weigh gives what lies in a relevant line, such as a row's buttons, that line's relevance.
func (t topic) weigh(lines []*line) {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	for i, score := range t.scores(texts) {
		if lines[i].relevance = score; lines[i].parent != nil && lines[i].control {
			lines[i].relevance = max(score, lines[i].parent.relevance)
		}
	}
}

// pick returns the items that the step speaks of most.
func (t topic) pick(items []*page.Node, most int) []*page.Node {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.Text()
	}
	score := map[*page.Node]float64{}
	for i, s := range t.scores(texts) {
		score[items[i]] = s
	}
	picked := slices.DeleteFunc(slices.Clone(items), func(n *page.Node) bool { return score[n] == 0 })
	slices.SortStableFunc(picked, func(a, b *page.Node) int { return cmp.Compare(score[b], score[a]) })
	return picked[:min(len(picked), most)]
}
