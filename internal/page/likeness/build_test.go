package likeness

import (
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

// set gives a node attributes, as pairs of name and value.
func set(n *page.Node, pairs ...string) *page.Node {
	n.Attributes = map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		n.Attributes[pairs[i]] = pairs[i+1]
	}
	return n
}

func button(name string, attributes ...string) *page.Node {
	return set(&page.Node{Tag: "button", Role: "button", Name: name, Control: true, Children: []*page.Node{{Run: name}}}, attributes...)
}

func link(name, href string) *page.Node {
	return set(&page.Node{Tag: "a", Role: "link", Name: name, Control: true, Children: []*page.Node{{Run: name}}}, "href", href)
}

func icon(classes string, attributes ...string) *page.Node {
	return set(&page.Node{Tag: "button", Role: "button", Control: true, Hints: strings.Fields(classes)}, attributes...)
}

func field(label string, attributes ...string) *page.Node {
	return set(&page.Node{Tag: "input", Role: "textbox", Name: label, Label: label, Control: true}, attributes...)
}

func hinted(label, placeholder string) *page.Node {
	n := field(label)
	n.Placeholder = placeholder
	return n
}

func toggle(role, label, group string) *page.Node {
	return set(&page.Node{Tag: "input", Role: role, Name: label, Control: true, Checked: new(false)}, "name", group)
}

func heading(text string) *page.Node {
	return &page.Node{Tag: "h1", Role: "heading", Name: text, Children: []*page.Node{{Run: text}}}
}

func box(role string, children ...*page.Node) *page.Node {
	return &page.Node{Tag: "div", Role: role, Children: children}
}

// target marks the control that the step is about, and on the later page its successor.
func target(n *page.Node) *page.Node {
	n.Focused = true
	return n
}

func treeOf(nodes []*page.Node) (tree *page.Tree, marked *page.Node) {
	root, ref := box("", nodes...), 0
	for n := range root.All() {
		ref++
		n.Ref = ref
	}
	return page.NewTree(root), root.Find(func(n *page.Node) bool { return n.Focused })
}

func anywhere(*page.Node) bool { return true }

func record(nodes []*page.Node, does ...string) *meaning.Seen {
	tree, n := treeOf(nodes)
	seen := Describe(tree, n, anywhere)
	seen.Was.Page, seen.Does = "/", does
	return seen
}

func search(seen *meaning.Seen, nodes []*page.Node) (s *Search, successor *page.Node) {
	tree, successor := treeOf(nodes)
	return NewSearch(seen, tree, "/", anywhere), successor
}

func nodes(all ...*page.Node) []*page.Node { return all }
