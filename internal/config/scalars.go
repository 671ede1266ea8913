package config

import (
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// textOf returns a single value as it was written: 1.50 keeps its zero, and 007 its own.
func textOf(node ast.Node) (text string, single bool) {
	if block, ok := node.(*ast.LiteralNode); ok {
		return block.Value.Value, true
	}
	if text, ok := node.(*ast.StringNode); ok {
		return text.Value, true
	}
	_, single = node.(ast.ScalarNode)
	return node.GetToken().Value, single
}

// isPlain reports whether a single value was written with no quotes, and not as a block.
func isPlain(node ast.Node) bool {
	kind := node.GetToken().Type
	return node.Type() != ast.LiteralType && kind != token.SingleQuoteType && kind != token.DoubleQuoteType
}

// curlyText also fits the start of one that YAML has cut short at a comma or a #.
var curlyText = regexp.MustCompile(`^([“”„][^“”]*[“”"]?|[‘’][^‘]*)$`)

// isCurly reports whether an editor has curled the quotes round a whole value.
func isCurly(text string) bool { return curlyText.MatchString(text) }

func (d decoder) curly(node ast.Node, name string) *Error {
	return d.at(node, name+" is in curly quotes, which YAML takes as part of the value", `Use straight quotes (").`)
}

func (d decoder) scalar(node ast.Node, into reflect.Value, name string) error {
	text, single := textOf(node)
	if !single {
		return d.at(node, name+" must be a single value", "Write it after the colon, in quotes if it holds brackets or a colon.")
	}
	if isPlain(node) && isCurly(text) {
		return d.curly(node, name)
	}
	if next := node.GetToken().Next; isPlain(node) && next != nil && next.Type == token.CommentType && next.Position.Line == node.GetToken().Position.Line &&
		(strings.Count(text, `"`)%2 == 1 || into.Type() == reflect.TypeFor[Sentence]() && !strings.HasPrefix(next.Value, " ")) {
		return d.at(node, name+" is cut short by a #, which starts a comment", "Put the whole value in single quotes.")
	}
	value, want := parseScalar(text, into.Interface(), node.GetToken().Position.Line)
	if want != "" {
		return d.at(node, name+" must be "+want, remedies[into.Type()])
	}
	into.Set(reflect.ValueOf(value))
	return nil
}

var remedies = map[reflect.Type]string{
	reflect.TypeFor[float64]():           "Write it with no unit, such as 2.50.",
	reflect.TypeFor[Latitude]():          "Write it as 59.91, with a minus for south.",
	reflect.TypeFor[Longitude]():         "Write it as 10.75, with a minus for west.",
	reflect.TypeFor[Permission]():        "Use one of " + strings.Join(Permissions, ", ") + ".",
	reflect.TypeFor[AccessibilityRule](): "Copy it from the failure that names it.",
	reflect.TypeFor[int]():               "Write it in digits.",
	reflect.TypeFor[bool]():              "Write one of the two.",
	reflect.TypeFor[time.Duration]():     "Write it as 10s, 1500ms or 2m.",
	reflect.TypeFor[time.Time]():         "Write it as 2030-01-31T09:00:00Z.",
}

// parseScalar says what it wants when the text is not that.
func parseScalar(text string, like any, line int) (value any, want string) {
	unless := func(ok bool, want string) string { return map[bool]string{false: want}[ok] }
	switch like.(type) {
	case float64:
		number, err := strconv.ParseFloat(text, 64)
		return number, unless(err == nil && number >= 0 && !math.IsInf(number, 0), "a number, 0 or more")
	case Latitude:
		degrees, err := strconv.ParseFloat(text, 64)
		return Latitude(degrees), unless(err == nil && math.Abs(degrees) <= 90, "a number from -90 to 90")
	case Longitude:
		degrees, err := strconv.ParseFloat(text, 64)
		return Longitude(degrees), unless(err == nil && math.Abs(degrees) <= 180, "a number from -180 to 180")
	case Permission:
		return Permission(text), unless(slices.Contains(Permissions, text), "a permission, such as "+Nearest(text, Permissions))
	case AccessibilityRule:
		return AccessibilityRule(text), unless(slices.Contains(AccessibilityRules, text), "the id of a rule that rote checks, such as "+Nearest(text, AccessibilityRules))
	case int:
		number, err := strconv.Atoi(text)
		return number, unless(err == nil && number >= 0, "a whole number, 0 or more")
	case bool:
		return strings.EqualFold(text, "true"), unless(strings.EqualFold(text, "true") || strings.EqualFold(text, "false"), "true or false")
	case time.Duration:
		d, err := time.ParseDuration(text)
		return d, unless(err == nil && d > 0, "a time with its unit")
	case time.Time:
		t, err := time.Parse(time.RFC3339, strings.Replace(text, " ", "T", 1))
		return t, unless(err == nil, "a date and a time with its zone")
	case Sentence:
		return Sentence{text, line}, ""
	}
	return text, ""
}
