package guard

// use is a set of the things that tests do with a locator.
type use int

const (
	// acted is the target of an action, and around what such a target is looked for in.
	acted use = 1 << iota
	around
	// valued has its whole text, value or count compared.
	valued
	// present is only asked whether it is there, or has some state or some part of a text.
	present
	// absent is in an assertion that would hold if it matched nothing.
	absent
	// unknown is handed to other code.
	unknown
	// selector and testID mark a text that a locator is made of.
	selector
	testID
	// value marks a text that is used as anything else.
	value
)

// uses follows locators through variables, fields and functions. It goes by names alone, across
// all files, so two things of one name count as one.
type uses struct {
	byName map[string]use
	// byNode has the outermost call of each locator, and each text that a name stands for.
	byNode map[*node]use
	grown  bool
}

func usesIn(scripts []Script) *uses {
	u := &uses{byName: map[string]use{}, byNode: map[*node]use{}, grown: true}
	for u.grown {
		u.grown = false
		for _, script := range scripts {
			u.walk(script.tree, unknown|value, "")
		}
	}
	return u
}

func (u *uses) note(name string, as use) {
	if as&(selector|testID) == 0 {
		as |= value
	}
	u.grown = u.grown || u.byName[name]|as != u.byName[name]
	u.byName[name] |= as
}

// walk notes that n is used in some way. function names the one that it stands in.
func (u *uses) walk(n *node, as use, function string) {
	c := callOf(n)
	if a, ok := assertionOf(n); ok {
		u.walk(a.subject, a.use()|value, function)
		u.walkAll(a.arguments, function)
		return
	}
	switch {
	case oneOf(c.method, finders+pickers):
		u.byNode[n] |= as
		u.walkLocator(n, as, function)
	case isCall(n):
		u.walkCall(n, as, function)
	case n.Type == "Identifier":
		u.note(nameOf(n), as)
	case isMember(n):
		u.note(nameOf(n), as)
		u.walk(kid(n, "object"), unknown|value, function)
	case n.Type == "StringLiteral":
		u.byNode[n] |= as
	case n.Type == "AwaitExpression":
		u.walk(kid(n, "argument"), as, function)
	case n.Type == "ReturnStatement":
		u.walk(kid(n, "argument"), u.byName[function], function)
	case n.Type == "VariableDeclarator":
		u.bind(kid(n, "id"), kid(n, "init"), function)
	case oneOf(n.Type, "AssignmentExpression AssignmentPattern"):
		u.bind(kid(n, "left"), kid(n, "right"), function)
	case oneOf(n.Type, "ObjectProperty ClassProperty ClassPrivateProperty"):
		u.bind(kid(n, "key"), kid(n, "value"), function)
	case isFunction(n):
		u.walkFunction(n, nameOf(kid(n, "id"))+nameOf(kid(n, "key")))
	case oneOf(n.Type, "ImportDeclaration ExportSpecifier"):
	default:
		for _, kids := range n.Kids {
			u.walkAll(kids, function)
		}
	}
}

func (u *uses) walkAll(nodes []*node, function string) {
	for _, n := range nodes {
		u.walk(n, unknown|value, function)
	}
}

func (u *uses) bind(target, bound *node, function string) {
	if isFunction(bound) {
		u.walkFunction(bound, nameOf(target))
	} else {
		u.walk(bound, u.byName[nameOf(target)], function)
	}
}

func (u *uses) walkFunction(n *node, name string) {
	u.walk(kid(n, "body"), u.byName[name], name)
}

func (u *uses) walkCall(n *node, as use, function string) {
	switch c := callOf(n); {
	case oneOf(c.method, actions):
		u.walk(c.receiver, acted, function)
	case oneOf(c.method, wholeReadings):
		u.walk(c.receiver, as&^value, function)
	case c.method == "waitFor" && !contains(first(c.arguments), func(n *node) bool { return oneOf(nameOf(n), "hidden detached") }):
		u.walk(c.receiver, present, function)
	case c.method == "waitFor", c.method == "isHidden":
		u.walk(c.receiver, absent, function)
	case oneOf(c.method, stateReadings) && as&valued != 0:
		u.walk(c.receiver, as&^(valued|value)|present, function)
	case oneOf(c.method, stateReadings):
		u.walk(c.receiver, as&^value, function)
	default:
		u.walk(kid(n, "callee"), as, function)
	}
	u.walkAll(n.Kids["arguments"], function)
}

func (u *uses) walkLocator(n *node, as use, function string) {
	as &^= value
	for c := callOf(n); oneOf(c.method, finders+pickers); c = callOf(n) {
		for i, argument := range c.arguments {
			kind := map[string]use{"locator": selector, "getByTestId": testID}[c.method]
			if i > 0 || kind == 0 {
				kind = value
			}
			u.walk(argument, as|kind, function)
		}
		if n = c.receiver; as&acted != 0 && oneOf(c.method, finders) {
			as = as&^acted | around
		}
	}
	u.walk(n, as, function)
}

// isLocator reports whether a node of the old code is a locator, or a text that serves only as one.
func (u *uses) isLocator(n *node) bool {
	as, known := u.byNode[n]
	if n.Type == "StringLiteral" {
		return as&(selector|testID) != 0 && as&value == 0
	}
	// An array has a filter too.
	return known && isInert(n)
}
