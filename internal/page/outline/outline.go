// Package outline writes a page tree as short text for a model. It is pure.
package outline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/page"
)

// Limit is the most bytes that an outline has. At two bytes a token, which rows of
// figures come near to, that is 8,000 tokens.
const Limit = 16000

// Options says what matters on the page.
type Options struct {
	// About is the text of the step. What it mentions is the last to be left out.
	About string
	// Before is the page ahead of the last action. Lines that it lacked get a "+".
	Before *page.Tree
	// Within keeps to one element, and shows the hidden controls in it.
	Within *page.Node
	// Only makes About a search, which keeps to the lines that mention it and to what those hold.
	Only  bool
	Shape Shape
}

// Write returns one line for each control, container and block of text, in page order.
func Write(tree *page.Tree, options Options) string {
	lines := linesOf(tree, options)
	if options.Before != nil {
		markNew(lines, linesOf(options.Before, Options{About: options.About, Shape: options.Shape}))
	}
	kept, dropped := fit(lines, options.Only)
	var out strings.Builder
	for _, l := range lines {
		if kept[l] {
			out.WriteString(l.String())
		}
	}
	if dropped > 0 {
		fmt.Fprintf(&out, "(%d more lines are left out)\n", dropped)
	}
	return out.String()
}

// Ref returns the name by which an outline calls an element.
func Ref(n *page.Node) string {
	if n.Frame == 0 {
		return fmt.Sprintf("e%d", n.Ref)
	}
	return fmt.Sprintf("f%de%d", n.Frame, n.Ref)
}

// Find returns the element of that name, or nil.
func Find(tree *page.Tree, ref string) *page.Node {
	return tree.Root.Find(func(n *page.Node) bool { return Ref(n) == ref })
}

type line struct {
	ref, text string
	node      *page.Node
	parent    *line
	depth     int
	control   bool
	inModal   bool
	// relevance is above 0 when the step mentions the line.
	relevance float64
	isNew     bool
	// crowded marks one of very many like controls.
	crowded bool
}

func (l *line) String() string {
	text := strings.TrimSpace(l.ref + " " + l.text)
	if l.isNew {
		text = "+" + text
	}
	return strings.Repeat(" ", l.depth) + text + "\n"
}

// markNew marks nothing on a page that is mostly new, where marks would only be noise.
func markNew(now, before []*line) {
	had := map[string]int{}
	for _, l := range before {
		had[l.text]++
	}
	var added []*line
	for _, l := range now {
		if had[l.text]--; had[l.text] < 0 {
			added = append(added, l)
		}
	}
	for _, l := range added {
		l.isNew = len(added) <= max(len(now)/2, 12)
	}
}

// fit keeps the lines that matter most, each with its containers, until the limit is reached.
func fit(lines []*line, onlyRelevant bool) (kept map[*line]bool, dropped int) {
	weight := func(l *line) float64 {
		if onlyRelevant {
			return l.relevance
		}
		if l.crowded && l.isNameless() {
			return 8*l.relevance - 1
		}
		return 8*l.relevance + 4*flag(l.isNew) + 2*flag(l.inModal) + flag(l.control && !l.crowded)
	}
	ranked := slices.Clone(lines)
	slices.SortStableFunc(ranked, func(a, b *line) int { return cmp.Compare(weight(b), weight(a)) })
	kept = map[*line]bool{}
	room := Limit - len("(1000000 more lines are left out)\n")
	for _, l := range ranked {
		size := 0
		for above := l; above != nil && !kept[above]; above = above.parent {
			size += len(above.String())
		}
		if size > room || onlyRelevant && l.relevance == 0 {
			continue
		}
		room -= size
		for above := l; above != nil; above = above.parent {
			kept[above] = true
		}
	}
	for _, l := range lines {
		if !kept[l] && (!onlyRelevant || l.relevance > 0) {
			dropped++
		}
	}
	return kept, dropped
}

func flag(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
