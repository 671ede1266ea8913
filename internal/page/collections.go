package page

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
)

// IsCollection reports whether the node is a list or a table.
func (n *Node) IsCollection() bool { return n.Is("list", "table", "listbox") }

func (n *Node) inChrome() bool {
	return n.Closest(func(above *Node) bool {
		return above.Is("navigation", "banner", "contentinfo", "menu", "menubar", "tablist", "toolbar") || above.hinted("pagination") || above.hinted("breadcrumb")
	}) != nil
}

// Collections returns the lists and tables whose items a noun could mean, when a
// sentence does not say which list. An app's own noun needs a list that bears it,
// unless the sentence has named the place.
func Collections(pool []*Node, d action.Description, placed bool) []*Node {
	all := Outermost(filter(pool, func(n *Node) bool { return n.IsCollection() && !n.Hidden && (placed || !n.inChrome()) }))
	if inModal := filter(all, func(n *Node) bool { return n.Closest(func(above *Node) bool { return above.Modal }) != nil }); len(inModal) > 0 {
		all = inModal
	}
	switch {
	case d.Noun == action.Suggestion:
		return filter(all, func(n *Node) bool {
			return n.Role == "listbox" || n.Floating || slices.ContainsFunc([]string{"autocomplete", "suggestion", "typeahead"}, n.says)
		})
	case d.OwnWord && !placed:
		return filter(all, func(n *Node) bool {
			firstHead := n.Find(func(inner *Node) bool { return inner.Role == "columnheader" })
			return n.says(d.Word) || n.parent.says(d.Word) || firstHead != nil && firstHead.says(d.Word)
		})
	}
	if tables := filter(all, func(n *Node) bool { return n.Role == "table" }); d.Noun == action.Row && len(tables) > 0 {
		return tables
	}
	return all
}

// Repeated returns the elements that the markup calls by a noun, such as each
// "product" of a grid, and the class that they share.
func Repeated(pool []*Node, noun string) (nodes []*Node, class string) {
	word := singular(noun)
	classOf := func(n *Node) string {
		for _, class := range classes(n) {
			parts := codeWords(class)
			if at := slices.Index(parts, word); at >= 0 && (at == len(parts)-1 || at == len(parts)-2 && slices.Contains([]string{"card", "item", "row", "tile"}, parts[at+1])) {
				return class
			}
		}
		return ""
	}
	nodes = Outermost(filter(pool, func(n *Node) bool { return !n.Hidden && !n.IsField() && !n.inChrome() && classOf(n) != "" }))
	if len(nodes) == 0 || slices.ContainsFunc(nodes, func(n *Node) bool { return classOf(n) != classOf(nodes[0]) }) {
		return nil, ""
	}
	return nodes, classOf(nodes[0])
}

// HasItems reports whether some nodes hold things of one template, though no list.
func HasItems(pool []*Node) bool {
	return slices.ContainsFunc(pool, func(n *Node) bool {
		own := classes(n)
		twin := func(other *Node) bool { return other != n && other.Tag == n.Tag && slices.Equal(classes(other), own) }
		return n.Role == "article" || n.hinted("item") || n.hinted("card") || n.Tag == "div" && len(own) > 0 && len(n.Children) > 1 && slices.ContainsFunc(n.parent.Children, twin)
	})
}

func filter(nodes []*Node, keep func(*Node) bool) []*Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *Node) bool { return !keep(n) })
}

// IsItem reports whether the node is one of several like things: a row, a list item or a card.
func (n *Node) IsItem() bool { return n.Is("row", "listitem", "article") || n.IsCard() }

// IsCard reports whether the node has no role, but text, a control and a sibling of its own shape.
func (n *Node) IsCard() bool {
	if n.Role != "" || n.Gap != "\n" || n.Control || n.parent == nil || n.Attributes["class"] == "" && n.Tag != "div" {
		return false
	}
	if n.parent.shapes == nil {
		n.parent.shapes = map[string]int{}
		for _, sibling := range n.parent.Children {
			n.parent.shapes[sibling.shape()]++
		}
	}
	return n.parent.shapes[n.shape()] > 1 && n.Find((*Node).isPressable) != nil &&
		n.Find(func(inner *Node) bool {
			return inner.ownsText() && inner.Closest(func(above *Node) bool { return above.Control }) == nil
		}) != nil
}

func (n *Node) shape() string { return n.Tag + "." + strings.Join(classes(n), ".") }

func (n *Node) ownsText() bool {
	return slices.ContainsFunc(n.Children, func(child *Node) bool { return strings.TrimSpace(child.Run) != "" })
}

// Twins returns the visible elements of a tree that look like a node of another tree, but for their text.
func (t *Tree) Twins(n *Node) []*Node {
	return filter(slices.Collect(t.Root.All()), func(other *Node) bool {
		return !other.Hidden && other.Role == n.Role && other.Tag == n.Tag && other.Label == n.Label && other.Placeholder == n.Placeholder && other.shape() == n.shape()
	})
}

// Texts returns the whole text of each innermost element under the node that has any.
func (n *Node) Texts() []string {
	var texts []string
	for inner := range n.All() {
		if inner.ownsText() {
			texts = append(texts, inner.Text())
		}
	}
	return texts
}
