package page

import (
	"slices"
	"strings"
)

// IsCollection reports whether the node is a list or a table.
func (n *Node) IsCollection() bool { return n.Is("list", "table", "listbox") }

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

// Names is Texts, with each text first without the controls that stand in it: "Assam" before "Assam Add".
func (n *Node) Names() (names []string) {
	for inner := range n.All() {
		if !inner.ownsText() {
			continue
		}
		plain := Node{Children: filter(inner.Children, func(child *Node) bool { return !child.Control })}
		names = append(names, plain.Text(), inner.Text())
	}
	return slices.Compact(names)
}

// TextsAround returns the short texts outside the node in its smallest wrappers, nearest first. It goes no further than the node's item.
func (n *Node) TextsAround() (texts []string) {
	const most = 8
	for inner := n; inner.parent != nil && !inner.Is("row", "listitem", "article") && len(texts) < most; inner = inner.parent {
		siblings := inner.parent.Children
		at := slices.Index(siblings, inner)
		before := slices.Clone(siblings[max(at-most, 0):at])
		slices.Reverse(before)
		for _, sibling := range append(before, siblings[at+1:min(at+1+most, len(siblings))]...) {
			own := sibling.Texts()
			if sibling.Tag == "" {
				own = []string{sibling.Text()}
			}
			texts = append(texts, slices.DeleteFunc(own, func(text string) bool { return text == "" || len(text) > 100 })...)
		}
	}
	return texts[:min(len(texts), most)]
}
