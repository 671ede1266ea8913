package guard

import "strings"

const (
	skips     = "skips a test, or expects it to fail"
	swallows  = "catches errors"
	forces    = "forces an action, which a user could not do"
	scripts   = "scripts the page or fakes the app's answers"
	branches  = "makes what follows depend on a condition"
	leaves    = "ends early"
	shadows   = "redefines expect or test"
	softens   = "makes an assertion soft"
	pauses    = "waits for a fixed time"
	unawaited = "does not await an assertion"
	constant  = "asserts on a constant, which cannot fail"
)

// isTest finds test(…), test.only(…) and their like, when they are given a title and a body.
func isTest(n *node) bool {
	arguments := n.Kids["arguments"]
	return isCall(n) && oneOf(dotted(kid(n, "callee")), "test test.only test.skip test.fixme test.fail it") && len(arguments) > 1 && isFunction(arguments[len(arguments)-1])
}

// hazardOf says how one node can turn a red test green, if it can.
func hazardOf(n *node) string {
	method, name := callOf(n).method, dotted(n)
	switch {
	case isMember(n) && oneOf(nameOf(n), "skip fixme fail only") && (strings.HasPrefix(name, "test") || strings.HasPrefix(name, "info.") || isCall(kid(n, "object"))):
		return skips
	case n.Type == "CatchClause", oneOf(method, "catch allSettled"), method == "then" && len(n.Kids["arguments"]) > 1:
		return swallows
	case n.Type == "ObjectProperty" && nameOf(kid(n, "key")) == "force":
		return forces
	case oneOf(method, "evaluate evaluateAll evaluateHandle $eval $$eval dispatchEvent addInitScript addScriptTag addStyleTag setContent route routeFromHAR"):
		return scripts
	case oneOf(n.Type, "IfStatement ConditionalExpression LogicalExpression SwitchStatement"):
		return branches
	case n.Type == "ReturnStatement":
		return leaves
	case oneOf(n.Type, "VariableDeclarator FunctionDeclaration") && nameOf(kid(n, "id")) == "expect":
		return shadows
	case name == "expect.soft":
		return softens
	case method == "waitForTimeout":
		return pauses
	}
	return ""
}

func hazardsIn(n *node) (hazards []string) {
	for n := range within(n) {
		if hazard := hazardOf(n); hazard != "" {
			hazards = append(hazards, hazard)
		}
	}
	return hazards
}

// Vet returns what keeps a new script's tests from failing when the app is wrong. Whether each
// test reaches an assertion at all shows only when it runs.
func Vet(script Script) (objections []Objection) {
	object := func(n *node, cause string) {
		objections = append(objections, Objection{Path: script.Path, Line: n.Line, Cause: cause, Now: script.quote(n)})
	}
	for n := range within(script.tree) {
		hazard := hazardOf(n)
		dropped, isStatement := assertionOf(kid(n, "expression"))
		a, ok := assertionOf(n)
		switch {
		case hazard == skips, hazard == swallows, hazard == forces, hazard == shadows, oneOf(callOf(n).method, "setContent dispatchEvent"):
			object(n, hazard)
		case n.Type == "StringLiteral" && strings.TrimPrefix(nameOf(n), "node:") == "child_process":
			object(n, "starts other programs")
		case hazard == branches && contains(n, isAssertion):
			object(n, "asserts only under a condition")
		case isStatement && dropped.waits():
			object(n, unawaited)
		case ok && (isConstant(a.subject) || same(a.subject, first(a.arguments))):
			object(n, constant)
		case ok && !a.waits() && oneOf(callOf(a.subject).method, finders+pickers+wholeReadings+stateReadings) && oneOf(a.matcher, "toBeTruthy toBeDefined toBeNull toBeFalsy"):
			object(n, "asserts on a locator or a promise itself, which is always there")
		}
	}
	return objections
}

func isConstant(n *node) bool {
	return !contains(n, func(n *node) bool { return n.Type == "Identifier" || n.Type == "ThisExpression" })
}
