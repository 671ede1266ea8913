package guard

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/rote-dev/rote/internal/pwtest"
)

type node = pwtest.Node

// nothing stands for a child that is not there, so that a path through a tree needs no checks.
var nothing = &node{}

func kid(n *node, field string) *node { return first(n.Kids[field]) }

func first(nodes []*node) *node {
	if len(nodes) == 0 {
		return nothing
	}
	return nodes[0]
}

func oneOf(word, words string) bool {
	for other := range strings.FieldsSeq(words) {
		if other == word {
			return true
		}
	}
	return false
}

func isCall(n *node) bool { return n.Type == "CallExpression" || n.Type == "OptionalCallExpression" }

func isMember(n *node) bool {
	return (n.Type == "MemberExpression" || n.Type == "OptionalMemberExpression") && n.Attrs["computed"] != "true"
}

func isFunction(n *node) bool {
	return oneOf(n.Type, "ArrowFunctionExpression FunctionExpression FunctionDeclaration ClassMethod ClassPrivateMethod ObjectMethod")
}

// nameOf is that of a variable or a key, or the last one of a.b.c.
func nameOf(n *node) string {
	switch {
	case isMember(n):
		return nameOf(kid(n, "property"))
	case n.Type == "PrivateName":
		return nameOf(kid(n, "id"))
	case n.Type == "StringLiteral":
		return n.Attrs["value"]
	}
	return n.Attrs["name"]
}

// call is receiver.method(arguments). It is all empty for any other node.
type call struct {
	receiver  *node
	method    string
	arguments []*node
}

func callOf(n *node) call {
	if callee := kid(n, "callee"); isCall(n) && isMember(callee) {
		return call{kid(callee, "object"), nameOf(callee), n.Kids["arguments"]}
	}
	return call{receiver: nothing}
}

// dotted spells a.b.c, and is empty for anything else.
func dotted(n *node) string {
	if !isMember(n) {
		return n.Attrs["name"]
	}
	if object := dotted(kid(n, "object")); object != "" {
		return object + "." + nameOf(n)
	}
	return ""
}

// awaited returns what is awaited, or else nothing.
func awaited(n *node) *node {
	if n.Type != "AwaitExpression" {
		return nothing
	}
	return kid(n, "argument")
}

func fieldsOf(n *node) []string { return slices.Sorted(maps.Keys(n.Kids)) }

// within yields a node and all below it.
func within(n *node) iter.Seq[*node] {
	return func(yield func(*node) bool) { visit(n, yield) }
}

func visit(n *node, yield func(*node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, field := range fieldsOf(n) {
		for _, k := range n.Kids[field] {
			if !visit(k, yield) {
				return false
			}
		}
	}
	return true
}

func contains(n *node, wanted func(*node) bool) bool {
	return !visit(n, func(n *node) bool { return !wanted(n) })
}

func same(a, b *node) bool {
	return a.Type == b.Type && maps.Equal(a.Attrs, b.Attrs) && maps.EqualFunc(a.Kids, b.Kids, allSame)
}

func allSame(a, b []*node) bool { return slices.EqualFunc(a, b, same) }

// Script is a file with its tree.
type Script struct {
	pwtest.Source
	tree *node
}

// NewScript takes over the tree, and rewrites it.
func NewScript(source pwtest.Source, tree *pwtest.Node) Script {
	for n := range within(tree) {
		spellOutLocator(n)
	}
	return Script{source, tree}
}

// Imports returns the modules that a script names.
func (s Script) Imports() (modules []string) {
	for n := range within(s.tree) {
		module := kid(n, "source")
		if callee := kid(n, "callee"); dotted(callee) == "require" || callee.Type == "Import" {
			module = first(n.Kids["arguments"])
		}
		if module.Type == "StringLiteral" {
			modules = append(modules, module.Attrs["value"])
		}
	}
	return modules
}

// quote returns a node's code on one line.
func (s Script) quote(n *node) string {
	return strings.Join(strings.Fields(string(utf16.Decode(utf16.Encode([]rune(s.Text))[n.Start:n.End]))), " ")
}

// spellOutLocator turns page.click(selector) into page.locator(selector).first().click(), which does the same.
func spellOutLocator(n *node) {
	c := callOf(n)
	if nameOf(c.receiver) != "page" || len(c.arguments) == 0 || !oneOf(c.method, actions+wholeReadings+stateReadings+"waitForSelector") {
		return
	}
	selector := c.arguments[0]
	member := func(object *node, name string) []*node {
		return []*node{{Type: "MemberExpression", Attrs: map[string]string{"computed": "false"}, Kids: map[string][]*node{
			"object": {object}, "property": {{Type: "Identifier", Attrs: map[string]string{"name": name}}},
		}}}
	}
	step := func(object *node, name string, arguments ...*node) *node {
		return &node{Type: "CallExpression", Line: selector.Line, Start: selector.Start, End: selector.End, Kids: map[string][]*node{"callee": member(object, name), "arguments": arguments}}
	}
	located := step(step(c.receiver, "locator", selector), "first")
	n.Kids["callee"], n.Kids["arguments"] = member(located, strings.TrimSuffix(c.method, "Selector")), c.arguments[1:]
}
