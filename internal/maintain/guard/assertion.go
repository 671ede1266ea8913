package guard

import "slices"

// Playwright's methods, by what they do with a locator.
const (
	actions       = "click dblclick tap fill clear type press pressSequentially check uncheck setChecked selectOption setInputFiles hover focus blur dragTo scrollIntoViewIfNeeded "
	wholeReadings = "textContent innerText inputValue allTextContents allInnerTexts count "
	stateReadings = "isVisible isHidden isChecked isEnabled isDisabled isEditable getAttribute "
	finders       = "locator frameLocator getByRole getByText getByLabel getByPlaceholder getByAltText getByTitle getByTestId filter and or "
	pickers       = "first last nth contentFrame "
)

// assertion is expect(subject).matcher(arguments), with or without a not.
type assertion struct {
	head, subject *node
	matcher       string
	arguments     []*node
	negated       bool
}

func assertionOf(n *node) (assertion, bool) {
	c := callOf(n)
	a := assertion{head: c.receiver, matcher: c.method, arguments: c.arguments}
	for isMember(a.head) && oneOf(nameOf(a.head), "not resolves rejects") {
		a.negated = a.negated || nameOf(a.head) == "not"
		a.head = kid(a.head, "object")
	}
	a.subject = first(a.head.Kids["arguments"])
	return a, isCall(a.head) && oneOf(dotted(kid(a.head, "callee")), "expect expect.soft expect.poll test.expect")
}

func isAssertion(n *node) bool {
	_, ok := assertionOf(n)
	return ok
}

// use says what an assertion can tell about the element that it is given.
func (a assertion) use() use {
	expected := first(a.arguments)
	value := expected.Attrs["value"]
	none := expected.Type == "NumericLiteral" && value == "0" || expected.Type == "NullLiteral" ||
		expected.Type == "ArrayExpression" && len(expected.Kids["elements"]) == 0 ||
		contains(expected, func(n *node) bool { return n.Type == "BooleanLiteral" && n.Attrs["value"] == "false" })
	vague := expected.Type == "BooleanLiteral" || expected.Type == "NumericLiteral" && value == "1" || expected.Type == "StringLiteral" && value == "" ||
		contains(expected, func(n *node) bool { return n.Type == "RegExpLiteral" })
	switch {
	case a.matcher == "toBeGreaterThan" && !a.negated:
		return present
	case a.negated || none || oneOf(a.matcher, "toBeHidden toBeFalsy toBeNull toBeUndefined toBeLessThan toBeLessThanOrEqual"):
		return absent
	case !vague && oneOf(a.matcher, "toHaveText toHaveValue toHaveValues toHaveCount toBe toEqual toStrictEqual"):
		return valued
	}
	return present
}

// retrying gives the matcher that waits for what a reading looks at once.
var retrying = map[string]string{
	"textContent": "toHaveText", "inputValue": "toHaveValue", "count": "toHaveCount",
	"isVisible": "toBeVisible", "isChecked": "toBeChecked", "isEnabled": "toBeEnabled", "isDisabled": "toBeDisabled",
}

// retriedAs reports whether b is a, made to wait: expect(await x.count()).toBe(2) as expect(x).toHaveCount(2).
// It returns the x of a.
func (a assertion) retriedAs(b assertion) (*node, bool) {
	read := callOf(awaited(a.subject))
	// A negative check that waits would sit out an error that shows for a while.
	if a.negated || b.use() == absent || len(read.arguments) > 0 || !same(kid(a.head, "callee"), kid(b.head, "callee")) || !allSame(a.remark(), b.remark()) {
		return nil, false
	}
	matcher, equal := retrying[read.method], oneOf(a.matcher, "toBe toEqual toStrictEqual")
	if oneOf(read.method, stateReadings) {
		isTrue := first(a.arguments).Type == "BooleanLiteral" && first(a.arguments).Attrs["value"] == "true"
		return read.receiver, b.matcher == matcher && len(b.arguments) == 0 && (equal && isTrue || a.matcher == "toBeTruthy")
	}
	if read.method == "textContent" && a.matcher == "toContain" {
		matcher, equal = "toContainText", true
	}
	return read.receiver, equal && b.matcher == matcher && allSame(a.arguments, b.arguments)
}

func (a assertion) remark() []*node {
	arguments := a.head.Kids["arguments"]
	return arguments[min(1, len(arguments)):]
}

// waits reports whether a matcher is one of Playwright's that must be awaited.
func (a assertion) waits() bool {
	return dotted(kid(a.head, "callee")) == "expect.poll" || oneOf(a.matcher, "toPass toBeOK toBeAttached toBeChecked toBeDisabled toBeEditable toBeEmpty toBeEnabled "+
		"toBeFocused toBeHidden toBeInViewport toBeVisible toContainText toContainClass toHaveAccessibleDescription toHaveAccessibleName toHaveAttribute toHaveClass "+
		"toHaveCount toHaveCSS toHaveId toHaveRole toHaveScreenshot toHaveText toHaveTitle toHaveURL toHaveValue toHaveValues toMatchAriaSnapshot")
}

// isInert reports whether an expression does nothing but name a value or an element.
func isInert(n *node) bool {
	return !contains(n, func(n *node) bool {
		if isCall(n) {
			return !oneOf(callOf(n).method, finders+pickers)
		}
		return !oneOf(n.Type, "Identifier ThisExpression MemberExpression PrivateName StringLiteral NumericLiteral BooleanLiteral RegExpLiteral "+
			"TemplateLiteral TemplateElement ObjectExpression ObjectProperty ArrayExpression")
	})
}

// mayBeAdded allows the statements that neither change the app nor sit out a wrong state: a wait for
// something to be there, a hover, and a further assertion.
func mayBeAdded(statement *node) bool {
	done := awaited(kid(statement, "expression"))
	hasOptions := func(n *node) bool { return n.Type == "ObjectExpression" || !isInert(n) }
	if a, ok := assertionOf(done); ok {
		return a.use() != absent && a.waits() && dotted(kid(a.head, "callee")) == "expect" && isInert(a.subject) && len(a.remark()) == 0 &&
			len(a.arguments) <= 1 && !slices.ContainsFunc(a.arguments, hasOptions) && !oneOf(a.matcher, "toPass toHaveScreenshot")
	}
	c := callOf(done)
	if !isInert(c.receiver) || slices.ContainsFunc(c.arguments, hasOptions) {
		return false
	}
	return oneOf(c.method, "waitFor hover scrollIntoViewIfNeeded") && len(c.arguments) == 0 ||
		oneOf(c.method, "waitForURL waitForLoadState waitForResponse") && len(c.arguments) <= 1
}

// waitsForIdle finds the wait that a polling page never ends.
func waitsForIdle(statement *node) bool {
	c := callOf(awaited(kid(statement, "expression")))
	return c.method == "waitForLoadState" && nameOf(first(c.arguments)) == "networkidle"
}
