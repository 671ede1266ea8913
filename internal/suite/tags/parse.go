package tags

import (
	"fmt"
	"strings"
)

// SyntaxError says why a text is not a tag expression.
type SyntaxError struct{ Reason string }

func (e *SyntaxError) Error() string { return e.Reason }

func syntaxErrorf(format string, args ...any) error {
	return &SyntaxError{Reason: fmt.Sprintf(format, args...)}
}

// Parse reads a tag expression. "not" binds tightest, then "and", then "or".
// An empty expression matches everything. Its errors are of type *SyntaxError.
func Parse(text string) (Expression, error) {
	tokens, err := tokenize(text)
	if err != nil {
		return nil, err
	}
	if len(tokens) == 0 {
		return everything{}, nil
	}
	p := parser{rest: tokens}
	expression, err := p.disjunction()
	if err != nil {
		return nil, err
	}
	if len(p.rest) > 0 {
		return nil, p.leftOver()
	}
	return expression, nil
}

type parser struct{ rest []string }

func (p *parser) accept(token string) bool {
	if len(p.rest) == 0 || p.rest[0] != token {
		return false
	}
	p.rest = p.rest[1:]
	return true
}

func (p *parser) disjunction() (Expression, error) {
	left, err := p.conjunction()
	for err == nil && p.accept("or") {
		var right Expression
		right, err = p.conjunction()
		left = or{left, right}
	}
	return left, err
}

func (p *parser) conjunction() (Expression, error) {
	left, err := p.operand()
	for err == nil && p.accept("and") {
		var right Expression
		right, err = p.operand()
		left = and{left, right}
	}
	return left, err
}

func (p *parser) operand() (Expression, error) {
	switch {
	case p.accept("not"):
		operand, err := p.operand()
		return not{operand}, err
	case p.accept("("):
		inner, err := p.disjunction()
		if err == nil && !p.accept(")") {
			err = p.leftOver()
		}
		return inner, err
	default:
		return p.tag()
	}
}

func (p *parser) tag() (Expression, error) {
	if len(p.rest) == 0 {
		return nil, syntaxErrorf("a tag is missing at the end")
	}
	word := p.rest[0]
	p.rest = p.rest[1:]
	if word == ")" || word == "and" || word == "or" {
		return nil, syntaxErrorf(`a tag is missing before "%s"`, word)
	}
	// No scenario can have such a tag, so "not wip" would quietly select all.
	if strings.LastIndex(word, "@") != 0 || word == "@" {
		return nil, syntaxErrorf(`"%s" is not a tag, which is one @ and then a name`, word)
	}
	return tag(unescape(word)), nil
}

// leftOver explains why a complete expression cannot go on as it does.
func (p *parser) leftOver() error {
	switch {
	case len(p.rest) == 0:
		return syntaxErrorf(`a "(" is never closed`)
	case p.rest[0] == ")":
		return syntaxErrorf(`a ")" has no "("`)
	default:
		return syntaxErrorf(`"and" or "or" is missing before "%s"`, p.rest[0])
	}
}
