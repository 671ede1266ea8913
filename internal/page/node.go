// Package page is a plain tree of what is on screen, and the ways to store
// a query for one of its elements. It is pure.
package page

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// ID names an element for as long as its document lives.
type ID struct{ Frame, Ref int }

// Option is a choice of a native dropdown.
type Option struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// Node is an element or, when it has no tag, a run of text.
type Node struct {
	Frame int    `json:"frame,omitempty"`
	Ref   int    `json:"ref,omitempty"`
	Tag   string `json:"tag,omitempty"`
	Run   string `json:"text,omitempty"`

	Role        string `json:"role,omitempty"`
	Name        string `json:"name,omitempty"`
	Label       string `json:"label,omitempty"`
	Placeholder string `json:"placeholder,omitempty"`
	// Beside holds the texts by a field that has no label, nearest first, or the
	// heading of a container.
	Beside []string `json:"beside,omitempty"`
	// Hints are the words in the element's class and id, and in those of its icon.
	Hints      []string          `json:"hints,omitempty"`
	Attributes map[string]string `json:"attributes,omitempty"`
	// Value is never that of a password field.
	Value   string   `json:"value,omitempty"`
	Options []Option `json:"options,omitempty"`
	// Gap is what parts the element's text from its neighbours': a newline, a space or nothing.
	Gap string `json:"gap,omitempty"`

	Control  bool `json:"control,omitempty"`
	Editor   bool `json:"editor,omitempty"`
	Password bool `json:"password,omitempty"`
	// Concealed says that its value is a secret that a step has typed.
	Concealed bool `json:"concealed,omitempty"`
	Message   bool `json:"message,omitempty"`
	Floating  bool `json:"floating,omitempty"`
	// Modal marks the dialog in front, if it shuts off the page.
	Modal bool `json:"modal,omitempty"`
	// Hidden marks a control that is in the page but cannot be seen now.
	Hidden   bool  `json:"hidden,omitempty"`
	Disabled bool  `json:"disabled,omitempty"`
	ReadOnly bool  `json:"read_only,omitempty"`
	Focused  bool  `json:"focused,omitempty"`
	Checked  *bool `json:"checked,omitempty"`
	Selected *bool `json:"selected,omitempty"`
	Expanded *bool `json:"expanded,omitempty"`

	// Abridged marks a long list of which some items are left out.
	Abridged bool `json:"abridged,omitempty"`

	Children []*Node `json:"children,omitempty"`

	parent *Node
	text   *string
	// shapes counts the children of each shape.
	shapes map[string]int
}

// Tree is a page with its frames in place.
type Tree struct {
	Root *Node
	byID map[ID]*Node
}

// NewTree links the nodes under a root.
func NewTree(root *Node) *Tree {
	t := &Tree{root, map[ID]*Node{}}
	for n := range root.All() {
		t.byID[n.ID()] = n
		for _, child := range n.Children {
			child.parent = n
		}
	}
	return t
}

// Node returns the node of an element, or nil when the tree does not show it.
func (t *Tree) Node(id ID) *Node { return t.byID[id] }

// ID names the node's element.
func (n *Node) ID() ID { return ID{n.Frame, n.Ref} }

// Parent is nil for the root.
func (n *Node) Parent() *Node { return n.parent }

// All yields the element and those under it, in order.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if n.Tag == "" {
		return true
	}
	return yield(n) && !slices.ContainsFunc(n.Children, func(child *Node) bool { return !child.walk(yield) })
}

// Find returns the first of the element and those under it that passes, or nil.
func (n *Node) Find(test func(*Node) bool) *Node {
	for inner := range n.All() {
		if test(inner) {
			return inner
		}
	}
	return nil
}

// Closest returns the node or its nearest ancestor that passes, or nil.
func (n *Node) Closest(test func(*Node) bool) *Node {
	for n != nil && !test(n) {
		n = n.parent
	}
	return n
}

// Is reports whether the node has one of the roles.
func (n *Node) Is(roles ...string) bool { return slices.Contains(roles, n.Role) }

// Text returns what a person reads in the node, on one line.
func (n *Node) Text() string { return strings.Join(strings.Fields(n.rawText()), " ") }

func (n *Node) rawText() string {
	if n.text == nil {
		var text strings.Builder
		text.WriteString(n.Run)
		for _, child := range n.Children {
			if !child.Editor {
				text.WriteString(child.Gap + child.rawText() + child.Gap)
			}
		}
		n.text = new(text.String())
	}
	return *n.text
}

func (n *Node) hasLetters() bool { return strings.ContainsFunc(n.rawText(), unicode.IsLetter) }

// IsWhole reports whether nothing under the node is left out.
func (n *Node) IsWhole() bool { return n.Find(func(inner *Node) bool { return inner.Abridged }) == nil }

// IsToggle reports whether the node is ticked or not.
func (n *Node) IsToggle() bool {
	return n.Is("checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio")
}

// IsField reports whether the node holds a value.
func (n *Node) IsField() bool {
	return n.IsToggle() || n.TakesText() || n.Is("combobox", "listbox", "slider", "file", "radiogroup")
}

// TakesText reports whether one types into the node.
func (n *Node) TakesText() bool {
	return n.Is("textbox", "searchbox", "spinbutton") || n.Role == "combobox" && n.Tag == "input" && !n.ReadOnly
}

func (n *Node) isPressable() bool { return n.Control && !n.IsField() }

// Title returns the words by which a person would know the node.
func (n *Node) Title() string {
	title := cmp.Or(n.Name, n.Placeholder, append(slices.Clip(n.Beside), "")[0])
	if title == "" && len(n.rawText()) < 200 {
		return n.Text()
	}
	return title
}

// String describes the node for a message.
func (n *Node) String() string {
	text := cmp.Or(n.Role, "text")
	if title := n.Title(); title != "" {
		text += ` "` + title + `"`
	} else if len(n.Hints) > 0 {
		text += " marked " + strings.Join(n.Hints[:min(4, len(n.Hints))], " ")
	}
	if n.Hidden {
		text += " (hidden)"
	}
	return text
}

// Outermost drops each node that lies inside another.
func Outermost(nodes []*Node) []*Node {
	all := setOf(nodes)
	return slices.DeleteFunc(slices.Clone(nodes), func(n *Node) bool {
		return n.parent.Closest(func(above *Node) bool { return all[above] }) != nil
	})
}

// Under returns the elements under some nodes, without the nodes themselves.
func Under(nodes ...*Node) []*Node {
	var pool []*Node
	for _, n := range Outermost(nodes) {
		pool = append(pool, slices.Collect(n.All())[1:]...)
	}
	return pool
}

func setOf(nodes []*Node) map[*Node]bool {
	set := make(map[*Node]bool, len(nodes))
	for _, n := range nodes {
		set[n] = true
	}
	return set
}
