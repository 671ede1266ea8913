// Package tags reads Cucumber tag expressions, such as "@smoke and not @slow".
package tags

import (
	"slices"
	"strings"
	"unicode"
)

// Expression is a condition on the tags of a scenario.
type Expression interface {
	// Match reports whether the tags, each with its @, meet the condition.
	Match(tags []string) bool
	// String gives a form that Parse accepts, with all grouping spelled out.
	String() string
}

type (
	everything struct{}
	tag        string
	not        struct{ operand Expression }
	and        struct{ left, right Expression }
	or         struct{ left, right Expression }
)

func (everything) Match([]string) bool { return true }
func (t tag) Match(tags []string) bool { return slices.Contains(tags, string(t)) }
func (n not) Match(tags []string) bool { return !n.operand.Match(tags) }
func (a and) Match(tags []string) bool { return a.left.Match(tags) && a.right.Match(tags) }
func (o or) Match(tags []string) bool  { return o.left.Match(tags) || o.right.Match(tags) }

func (everything) String() string { return "" }
func (n not) String() string      { return "not " + n.operand.String() }
func (a and) String() string      { return "(" + a.left.String() + " and " + a.right.String() + ")" }
func (o or) String() string       { return "(" + o.left.String() + " or " + o.right.String() + ")" }

func (t tag) String() string {
	var escaped strings.Builder
	for _, r := range t {
		if needsEscape(r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

func needsEscape(r rune) bool {
	return r == '(' || r == ')' || r == '\\' || unicode.IsSpace(r)
}
