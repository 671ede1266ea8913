package outline

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

// topic is the words of a step that could point at something on the page.
type topic struct {
	words map[string]bool
	// sought is the whole text of a search, which may have no word long enough to count, as in "A - Z".
	sought string
}

func newTopic(about string, isSearch bool) topic {
	t := topic{words: map[string]bool{}}
	if all := words.Split(strings.Trim(about, `" `)); isSearch && len(all) > 0 {
		t.sought = spaced(all)
	}
	for _, word := range words.Split(about) {
		first := []rune(word)[0]
		if len(word) > 2 && unicode.IsLetter(first) || unicode.IsDigit(first) {
			t.words[word] = true
		}
	}
	delete(t.words, "the")
	delete(t.words, "and")
	return t
}

func spaced(all []string) string { return " " + strings.Join(all, " ") + " " }

func (t topic) isSearch() bool { return t.sought != "" }

// soughtIn returns what a search finds besides whole words: its whole text, and "name" in "Lastname".
func (t topic) soughtIn(text string) (found []string) {
	if strings.Contains(text, t.sought) {
		found = append(found, t.sought)
	}
	for word := range t.words {
		if unicode.IsLetter([]rune(word)[0]) && strings.Contains(text, word) {
			found = append(found, word)
		}
	}
	return found
}

func (t topic) wordsIn(text string) []string {
	all := words.Split(text)
	var shared []string
	if t.isSearch() {
		shared = t.soughtIn(spaced(all))
	}
	shared = append(shared, slices.DeleteFunc(all, func(word string) bool { return !t.words[word] })...)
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

// weigh gives the controls in a relevant line, such as a row's buttons, that line's relevance.
// A search brings up all that a found line holds, but ranks it below any line that it has found.
func (t topic) weigh(lines []*line) {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	for i, score := range t.scores(texts) {
		l := lines[i]
		switch l.relevance = score; {
		case l.parent == nil:
		case t.isSearch():
			l.relevance = max(score, min(l.parent.relevance, 1/float64(len(lines)+1)))
		case l.control:
			l.relevance = max(score, l.parent.relevance)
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
