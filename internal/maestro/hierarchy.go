package maestro

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
)

// Node is a view on the screen.
type Node struct {
	Attributes map[string]any
	Children   []*Node
	Clickable  bool
}

// Element is a view that a selector can find.
type Element struct {
	// Texts are its text, its accessibility text and its hint, without repeats.
	Texts    []string
	ID       string
	Tappable bool
	Bounds   string
}

// parseHierarchy passes over what Maestro prints around the JSON. It returns nil if there is none.
func parseHierarchy(printed []byte) *Node {
	var root Node
	_, rest, found := bytes.Cut(append([]byte("\n"), printed...), []byte("\n{"))
	if !found || json.NewDecoder(bytes.NewReader(append([]byte("{"), rest...))).Decode(&root) != nil {
		return nil
	}
	return &root
}

func (n *Node) attribute(name string) string {
	text, _ := n.Attributes[name].(string)
	return strings.Join(strings.Fields(text), " ")
}

// Elements lists the views that have a text or an id, from the top of the tree.
func (n *Node) Elements() []Element {
	if n == nil {
		return nil
	}
	own := n.element()
	var all []Element
	if own.ID != "" || len(own.Texts) > 0 {
		all = append(all, own)
	}
	for _, child := range n.Children {
		all = append(all, child.Elements()...)
	}
	return all
}

// Innermost lists the views that fit and hold no other that does, which are those that Maestro chooses from.
func (n *Node) Innermost(fits func(Element) bool) (found []Element) {
	if n == nil {
		return nil
	}
	for _, child := range n.Children {
		found = append(found, child.Innermost(fits)...)
	}
	if own := n.element(); len(found) == 0 && fits(own) {
		return []Element{own}
	}
	return found
}

func (n *Node) element() Element {
	id := n.attribute("resource-id")
	own := Element{ID: id[strings.LastIndex(id, "/")+1:], Tappable: n.Clickable, Bounds: n.attribute("bounds")}
	for _, name := range []string{"text", "accessibilityText", "hintText"} {
		if text := n.attribute(name); text != "" && !slices.Contains(own.Texts, text) {
			own.Texts = append(own.Texts, text)
		}
	}
	return own
}
