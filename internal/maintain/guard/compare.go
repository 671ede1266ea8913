package guard

import (
	"maps"
	"slices"
)

// comparison walks two versions of a script side by side.
type comparison struct {
	*Guard
	old, now   Script
	objections []Objection
	moves      []move
}

// nodes reports whether b is a, but for allowed changes and for those in inner statements, which it has objected to.
func (c *comparison) nodes(a, b *node) bool {
	switch {
	case same(a, b):
		return true
	case b.Type == "AwaitExpression" && a.Type != "AwaitExpression":
		return c.retried(a, awaited(b)) || c.nodes(a, awaited(b))
	case c.uses.isLocator(a):
		if a.Type != b.Type || !isInert(b) {
			return false
		}
		c.moves = append(c.moves, move{Move{c.now.Path, b.Line, c.old.quote(a), c.now.quote(b)}, a, b, c.uses.byNode[a]})
		return true
	case a.Type != b.Type || !maps.Equal(a.Attrs, b.Attrs) || !slices.Equal(fieldsOf(a), fieldsOf(b)):
		return false
	case a.Type == "ImportDeclaration":
		return importsMore(a, b)
	case a.Type == "Program" || a.Type == "BlockStatement":
		c.statements(a.Kids["body"], b.Kids["body"])
		return allSame(a.Kids["directives"], b.Kids["directives"])
	}
	return !slices.ContainsFunc(fieldsOf(a), func(field string) bool { return !slices.EqualFunc(a.Kids[field], b.Kids[field], c.nodes) })
}

func (c *comparison) retried(a, b *node) bool {
	old, wasAssertion := assertionOf(a)
	now, isAssertion := assertionOf(b)
	if !wasAssertion || !isAssertion {
		return false
	}
	subject, ok := old.retriedAs(now)
	return ok && c.nodes(subject, now.subject)
}

// importsMore allows a forgotten import of Playwright Test's own, under its own name.
func importsMore(a, b *node) bool {
	if nameOf(kid(a, "source")) != "@playwright/test" || !same(kid(a, "source"), kid(b, "source")) {
		return false
	}
	_, lost := lacking(a.Kids["specifiers"], b.Kids["specifiers"], same)
	return !lost && !slices.ContainsFunc(b.Kids["specifiers"], func(s *node) bool {
		return nameOf(kid(s, "imported")) != nameOf(kid(s, "local")) && !has(a.Kids["specifiers"], s)
	})
}

func has(nodes []*node, n *node) bool {
	return slices.ContainsFunc(nodes, func(other *node) bool { return same(n, other) })
}

// statements pairs two lists in order. A poor pairing can only bring more objections, since every
// statement that has no partner must be one that may come or go.
func (c *comparison) statements(old, now []*node) {
	for len(old) > 0 || len(now) > 0 {
		a, b := first(old), first(now)
		switch {
		case same(a, b):
			old, now = old[1:], now[1:]
		case c.neverIdle && waitsForIdle(a):
			old = old[1:]
		case len(now) > len(old) && mayBeAdded(b) && (has(now, a) || !c.fits(a, b)):
			now = now[1:]
		case len(old) == 0 || len(now) > len(old) && has(now, a):
			c.object(nothing, b)
			now = now[1:]
		case len(now) == 0 || len(old) > len(now) && has(old, b):
			c.object(a, nothing)
			old = old[1:]
		default:
			if !c.nodes(a, b) {
				c.object(a, b)
			}
			old, now = old[1:], now[1:]
		}
	}
}

func (c *comparison) fits(a, b *node) bool {
	trial := comparison{Guard: c.Guard, old: c.old, now: c.now}
	return trial.nodes(a, b)
}

func (c *comparison) object(a, b *node) {
	line := b.Line
	if b == nothing {
		line = a.Line
	}
	c.objections = append(c.objections, Objection{c.now.Path, line, causeOf(a, b), c.old.quote(a), c.now.quote(b)})
}

// causeOf only words a refusal. It never decides one.
func causeOf(a, b *node) string {
	if hazard, added := lacking(hazardsIn(b), hazardsIn(a), func(a, b string) bool { return a == b }); added {
		return hazard
	}
	acts := func(n *node) bool { return oneOf(callOf(n).method, actions+"goto reload goBack") }
	switch {
	case b == nothing && contains(a, isTest):
		return "removes a test"
	case b == nothing && contains(a, isAssertion):
		return "removes an assertion"
	case b == nothing:
		return "removes a step"
	case a == nothing && contains(b, acts):
		return "adds a step, which could work round a fault of the app"
	case a == nothing:
		return "adds code that is neither a wait for an element nor an assertion"
	case contains(a, isTest):
		return "changes a test's title, options or fixtures"
	case contains(a, isAssertion):
		return "changes an assertion, or the value that it expects"
	case contains(a, acts):
		return "changes what a step does"
	}
	return "changes code or a value that is no locator"
}
