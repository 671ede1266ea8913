package likeness

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

// namesOf returns a node's names, the one that a person would read first.
func namesOf(n *page.Node) []string {
	candidates := []string{n.Name, n.Placeholder}
	if n.IsField() && len(n.Beside) > 0 {
		candidates = append(candidates, n.Beside[0])
	}
	if !n.IsField() || n.IsToggle() {
		candidates = append([]string{n.Text()}, candidates...)
	}
	var names []string
	for _, name := range candidates {
		name = strings.TrimSpace(strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Co, r) {
				return -1
			}
			return r
		}, name))
		if name != "" && !slices.ContainsFunc(names, func(have string) bool { return words.Label(have) == words.Label(clip(name)) }) {
			names = append(names, clip(name))
		}
	}
	// A sign such as "×" says less than the label that stands for it.
	if len(names) > 1 && isSign(names[0]) {
		names[0], names[1] = names[1], names[0]
	}
	return names
}

func clip(text string) string {
	if runes := []rune(text); len(runes) > 60 {
		cut := string(runes[:60])
		return cut[:max(strings.LastIndex(cut, " "), 0)] + "…"
	}
	return text
}

// topicOf returns the words of the page's main headings, and of the node's dialog, form and group.
func topicOf(root, n *page.Node) []string {
	var texts []string
	if heading := root.Find(func(h *page.Node) bool { return h.Tag == "h1" }); heading != nil {
		texts = append(texts, heading.Text())
	}
	for _, roles := range [][]string{{"dialog"}, {"form"}, {"group", "radiogroup"}} {
		if around := n.Closest(func(above *page.Node) bool { return above.Is(roles...) }); around != nil {
			texts = append(append(texts, around.Name), around.Beside...)
		}
	}
	return slices.DeleteFunc(terms(strings.Join(texts, " ")), isVerb)
}

// Name returns the name that a person would read first on a node.
func Name(n *page.Node) string { return append(namesOf(n), "")[0] }

// IsCalled reports whether a node bears a name that a fingerprint holds.
func IsCalled(n *page.Node, name string) bool {
	return slices.ContainsFunc(namesOf(n), func(own string) bool { return words.Label(own) == words.Label(name) })
}
