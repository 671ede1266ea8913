package outline_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/page/outline"
)

// maker makes trees that are wide, deep, and full of text that grows when it is quoted.
type maker struct {
	*rand.Rand
	left int
}

func (m *maker) pick(all ...string) string { return all[m.IntN(len(all))] }

func (m *maker) words() string {
	var out strings.Builder
	for range []int{0, 1, 3, 60}[m.IntN(4)] {
		out.WriteString(m.pick("order ", "ship ", fmt.Sprint(m.IntN(999), " "), "\x01\x02\"", "注文", "\n", "🙂"))
	}
	return out.String()
}

func (m *maker) node(depth, deepest int) *page.Node {
	m.left--
	n := block(m.pick("", "", "list", "listitem", "table", "row", "cell", "dialog", "form", "heading", "button", "textbox", "combobox"), &page.Node{Run: m.words()})
	n.Name, n.Control = m.words(), n.Is("button", "textbox", "combobox")
	n.Hidden, n.Message, n.Modal = n.Control && m.IntN(5) == 0, m.IntN(20) == 0, n.Role == "dialog"
	if n.IsField() {
		n.Value = m.words()
		for range m.IntN(30) {
			n.Options = append(n.Options, page.Option{Label: m.words(), Value: m.words()})
		}
	}
	for more := []int{0, 1, 2, 50}[m.IntN(4)]; more > 0 && m.left > 0 && depth < deepest; more-- {
		n.Children = append(n.Children, m.node(depth+1, deepest))
	}
	return n
}

func (m *maker) tree() *page.Tree {
	var top []*page.Node
	for m.left = 200 + m.IntN(600); m.left > 0; {
		top = append(top, m.node(0, []int{1, 2, 3, 40}[m.IntN(4)]))
	}
	return treeOf(top...)
}

func TestNoOutlinePassesTheLimit(t *testing.T) {
	lineStart := regexp.MustCompile(`^ *\+?(e\d+) |^\(\d+ more lines`)
	full := 0
	for seed := range uint64(60) {
		m := &maker{Rand: rand.New(rand.NewPCG(seed, 1))}
		tree, options := m.tree(), outline.Options{About: m.words(), Only: m.IntN(8) == 0}
		if m.IntN(3) == 0 {
			options.Before = m.tree()
		}
		if m.IntN(4) == 0 {
			options.Within = tree.Root
		}
		got := outline.Write(tree, options)
		if len(got) > outline.Limit {
			t.Fatalf("seed %d: the outline has %d bytes", seed, len(got))
		}
		for line := range strings.Lines(got) {
			if found := lineStart.FindStringSubmatch(line); found == nil || found[1] != "" && outline.Find(tree, found[1]) == nil {
				t.Fatalf("seed %d: %q stands for no element", seed, line)
			}
		}
		if len(got) > outline.Limit*9/10 {
			full++
		}
	}
	if full < 20 {
		t.Errorf("only %d outlines came near the limit, so the trees are too small to test it", full)
	}
}
