package guard

import (
	"regexp"
	"slices"
	"strings"
)

// locator is what a chain such as page.getByRole(…).first() says about its element.
type locator struct {
	// base is what the chain starts from.
	base *node
	// texts are all that it spells out. A whole one is printed as it is in Playwright's errors.
	texts []text
	// scope and target are words that a person reads on the page, in the outer steps and in the last one.
	scope, target []string
	// byText says that the last step goes by its element's text, and not by a label.
	byText bool
	// marks are the words of its ids, classes, attributes and roles.
	marks []string
	// handles are its ids, classes and test ids in full.
	handles []string
	// data are the variables that it is made of.
	data []*node
	// exact counts the words that must match in full.
	exact int
	// conditions narrow it, such as checked: true. widenings let it match more.
	conditions, widenings []string
}

type text struct {
	letters string
	whole   bool
}

// locatorOf reads a chain, or a text that is used as a selector or a test id.
func locatorOf(n *node, as use) locator {
	l := locator{base: nothing}
	if n.Type == "StringLiteral" {
		l.step(call{method: map[bool]string{true: "locator", false: "getByTestId"}[as&selector != 0], arguments: []*node{n}})
	} else {
		l.chain(n)
	}
	return l
}

func (l *locator) chain(n *node) {
	c := callOf(n)
	if !oneOf(c.method, finders+pickers) {
		l.base = n
		return
	}
	l.chain(c.receiver)
	l.step(c)
}

func (l *locator) step(c call) {
	if oneOf(c.method, "first last nth or") {
		l.widenings = append(l.widenings, "."+c.method+"("+first(c.arguments).Attrs["value"]+")")
	} else if !oneOf(c.method, "filter and contentFrame") {
		l.scope, l.target, l.byText = append(l.scope, l.target...), nil, false
	}
	for _, argument := range c.arguments {
		if argument.Type != "ObjectExpression" {
			l.argument(c.method, argument)
			continue
		}
		for _, property := range argument.Kids["properties"] {
			l.option(property)
		}
	}
}

func (l *locator) option(property *node) {
	key, given := nameOf(kid(property, "key")), kid(property, "value")
	setting := key + ": " + given.Attrs["value"]
	switch {
	case property.Attrs["computed"] != "false":
		l.data = append(l.data, property)
	case oneOf(key, "name hasText has"):
		l.argument(key, given)
	case setting == "exact: false":
	case setting == "exact: true":
		l.exact++
	case !oneOf(given.Type, "BooleanLiteral NumericLiteral"), oneOf(key, "hasNot hasNotText"):
		l.data = append(l.data, property)
	case oneOf(key, "includeHidden visible"):
		l.widenings = append(l.widenings, setting)
	default:
		l.conditions = append(l.conditions, setting)
	}
}

// argument takes what a method or an option is given.
func (l *locator) argument(of string, n *node) {
	letters := n.Attrs["value"]
	switch {
	case oneOf(of, "has and or") && oneOf(callOf(n).method, finders+pickers):
		inner := locatorOf(n, 0)
		l.texts, l.target, l.marks = append(l.texts, inner.texts...), slices.Concat(l.target, inner.scope, inner.target), append(l.marks, inner.marks...)
		l.data, l.conditions, l.widenings = append(l.data, inner.data...), append(l.conditions, inner.conditions...), append(l.widenings, inner.widenings...)
		l.byText, l.exact, l.handles = l.byText || inner.byText, l.exact+inner.exact, append(l.handles, inner.handles...)
		return
	case n.Type == "StringLiteral":
		for part := range strings.SplitSeq(letters, ">>") {
			l.texts = append(l.texts, text{part, part == letters})
		}
	case n.Type == "RegExpLiteral":
		letters = n.Attrs["pattern"]
		l.texts, l.widenings = append(l.texts, text{letters, false}), append(l.widenings, "the pattern /"+letters+"/"+n.Attrs["flags"])
	case n.Type == "TemplateLiteral":
		l.data = append(l.data, n.Kids["expressions"]...)
		for _, part := range n.Kids["quasis"] {
			l.texts, letters = append(l.texts, text{part.Attrs["value"], false}), letters+part.Attrs["value"]
		}
	default:
		l.data = append(l.data, n)
		return
	}
	switch of {
	case "locator", "frameLocator":
		l.selector(letters)
	case "getByTestId":
		l.handles = append(l.handles, testIDSign+letters)
		l.mark(letters)
	case "getByRole":
		l.mark(letters)
	default:
		l.target, l.byText = append(l.target, letters), l.byText || oneOf(of, "getByText hasText")
		if n.Type != "TemplateLiteral" && strings.TrimSpace(letters) == "" {
			l.widenings = append(l.widenings, "an empty text")
		}
	}
}

var (
	textInSelector  = regexp.MustCompile(`(?:^|>>)\s*(?:text\s*=([^>]*)|["'](.*?)["'])|(?:text(?:-is)?\(|text\(\)\s*[=,]|\.\s*[=,]|space\(\.?\)\s*=)\s*(?:"(.*?)"|'(.*?)')`)
	labelInSelector = regexp.MustCompile(`\[\s*@?(?:aria-label|title|alt|placeholder|(?:data-)?value)\s*=\s*["']?(.*?)["']?\s*\]`)
	exactText       = regexp.MustCompile(`text-is|=\s*["']|^\W*["']`)
	// wideSelector finds lists, wildcards, positions, parents, partial attributes, and the engines that can hide any of them.
	wideSelector = regexp.MustCompile(`(?i)[,*|\\]|\.\.|[\^$]=|^\W*//|xpath|internal:|nth|=\s*/|:(?:first|last|is|where|not|visible|root|scope|light|text-matches|near|above|below|left-of|right-of)`)
	wholePage    = regexp.MustCompile(`(?i)(?:^|[\s>=])(?:html|body|main|document|[#.]?(?:app|root|__next|__nuxt))\s*$`)
	wordInCode   = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+|\pL+|\d+`)
)

func (l *locator) selector(letters string) {
	for _, pattern := range []*regexp.Regexp{textInSelector, labelInSelector} {
		for _, found := range pattern.FindAllStringSubmatch(letters, -1) {
			words := strings.Trim(strings.Join(found[1:], ""), ` "'`)
			l.target, l.byText = append(l.target, words), l.byText || pattern == textInSelector
			if exactText.MatchString(found[0]) || pattern == labelInSelector {
				l.exact++
			}
			if words == "" || strings.HasPrefix(words, "/") {
				l.widenings = append(l.widenings, "the text "+found[0])
			}
		}
		letters = pattern.ReplaceAllString(letters, " ")
	}
	for _, wide := range wideSelector.FindAllString(letters, -1) {
		l.widenings = append(l.widenings, `"`+wide+`" in a selector`)
	}
	l.handles = append(l.handles, handlesIn(letters)...)
	l.mark(letters)
}

func (l *locator) mark(letters string) {
	if wholePage.MatchString(letters) {
		l.widenings = append(l.widenings, "the whole page")
	}
	for _, word := range wordInCode.FindAllString(letters, -1) {
		if word = strings.ToLower(word); !oneOf(word, "div span p css data test testid id class role has") {
			l.marks = append(l.marks, word)
		}
	}
}

func (l locator) words() []string { return slices.Concat(l.scope, l.target) }

// lacking returns the first of wanted that is not in have. Each of have counts once.
func lacking[T any](wanted, have []T, equal func(a, b T) bool) (T, bool) {
	have = slices.Clone(have)
	for _, item := range wanted {
		at := slices.IndexFunc(have, func(other T) bool { return equal(item, other) })
		if at < 0 {
			return item, true
		}
		have = slices.Delete(have, at, at+1)
	}
	var none T
	return none, false
}
