package config

import (
	"math"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/goccy/go-yaml/ast"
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

func (d decoder) scalar(node ast.Node, into reflect.Value, name string) error {
	text, single := textOf(node)
	if !single {
		return d.at(node, name+" must be a single value", "Write it after the colon, in quotes if it holds brackets or a colon.")
	}
	if curly := strings.TrimSpace(text); strings.HasPrefix(curly, "“") && strings.HasSuffix(curly, "”") && strings.Count(curly, "“") == 1 && node.GetToken().Origin != "" &&
		!strings.ContainsAny(strings.TrimSpace(node.GetToken().Origin)[:1], `"'`) {
		return d.at(node, name+" is in curly quotes, which YAML takes as part of the value", `Use straight quotes (").`)
	}
	value, want := parseScalar(text, into.Interface(), node.GetToken().Position.Line)
	if want != "" {
		return d.at(node, name+" must be "+want, remedies[into.Type()])
	}
	into.Set(reflect.ValueOf(value))
	return nil
}

var remedies = map[reflect.Type]string{
	reflect.TypeFor[float64]():       "Write it with no unit, such as 2.50.",
	reflect.TypeFor[int]():           "Write it in digits.",
	reflect.TypeFor[bool]():          "Write one of the two.",
	reflect.TypeFor[time.Duration](): "Write it as 10s, 1500ms or 2m.",
	reflect.TypeFor[time.Time]():     "Write it as 2030-01-31T09:00:00Z.",
}

// parseScalar says what it wants when the text is not that.
func parseScalar(text string, like any, line int) (value any, want string) {
	unless := func(ok bool, want string) string { return map[bool]string{false: want}[ok] }
	switch like.(type) {
	case float64:
		number, err := strconv.ParseFloat(text, 64)
		return number, unless(err == nil && number >= 0 && !math.IsInf(number, 0), "a number, 0 or more")
	case int:
		number, err := strconv.Atoi(text)
		return number, unless(err == nil && number >= 0, "a whole number, 0 or more")
	case bool:
		return strings.EqualFold(text, "true"), unless(strings.EqualFold(text, "true") || strings.EqualFold(text, "false"), "true or false")
	case time.Duration:
		d, err := time.ParseDuration(text)
		return d, unless(err == nil && d > 0, "a time with its unit")
	case time.Time:
		t, err := time.Parse(time.RFC3339, text)
		return t, unless(err == nil, "a date and a time with its zone")
	case Sentence:
		return Sentence{text, line}, ""
	}
	return text, ""
}
