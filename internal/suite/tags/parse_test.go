package tags

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestParseGroups(t *testing.T) {
	for text, want := range map[string]string{
		" \t":                          "",
		"@a":                           "@a",
		"@a or @b and @c":              "(@a or (@b and @c))",
		"@a and @b or @c":              "((@a and @b) or @c)",
		"not @a and @b":                "(not @a and @b)",
		"not(@a or @b)and(not not @c)": "(not (@a or @b) and not not @c)",
		`((@x\(1\))) or @y\\ or @a\ b`: `((@x\(1\) or @y\\) or @a\ b)`,
	} {
		got, err := Parse(text)
		if err != nil || got.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		text, tags string
		want       bool
	}{
		{"", "", true},
		{"@a", "@A @ab", false},
		{"not @a", "", true},
		{"@a and not @b", "@a @b", false},
		{`@bug\(12\)`, "@bug(12)", true},
		{`@a\\\(`, `@a\(`, true},
	} {
		expression, err := Parse(c.text)
		if err != nil || expression.Match(strings.Fields(c.tags)) != c.want {
			t.Errorf("%q on %q: want %v, error %v", c.text, c.tags, c.want, err)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"@a and":    "a tag is missing at the end",
		"not":       "a tag is missing at the end",
		"or @a":     `a tag is missing before "or"`,
		"()":        `a tag is missing before ")"`,
		"@a @b":     `"and" or "or" is missing before "@b"`,
		"@a AND @b": `"and" or "or" is missing before "AND"`,
		"@a not @b": `"and" or "or" is missing before "not"`,
		"(@a":       `a "(" is never closed`,
		"@a)":       `a ")" has no "("`,
		"not wip":   `"wip" is not a tag, which is one @ and then a name`,
		"@a,@b":     `"@a,@b" is not a tag, which is one @ and then a name`,
		"~@a":       `"~@a" is not a tag, which is one @ and then a name`,
		`@a\b`:      `a backslash cannot escape "b", only a parenthesis, a space or a backslash`,
		`@a\`:       "it ends with a backslash",
	} {
		_, err := Parse(text)
		if syntax, ok := errors.AsType[*SyntaxError](err); !ok || syntax.Reason != want {
			t.Errorf("Parse(%q): got %v, want %s", text, err, want)
		}
	}
}

// drawCondition writes an expression with only the parentheses that it needs,
// and works out its value with Go's operators.
func drawCondition(t *rapid.T, present []string, depth int) (text string, holds bool) {
	var alternatives []string
	for range rapid.IntRange(1, 3).Draw(t, "alternatives") {
		var terms []string
		all := true
		for range rapid.IntRange(1, 3).Draw(t, "terms") {
			name := rapid.SampledFrom(tagNames).Draw(t, "tag")
			term, value := tag(name).String(), slices.Contains(present, name)
			if depth > 0 && rapid.Bool().Draw(t, "nested") {
				term, value = drawCondition(t, present, depth-1)
				term = "(" + term + ")"
			}
			if rapid.Bool().Draw(t, "negated") {
				term, value = "not "+term, !value
			}
			terms, all = append(terms, term), all && value
		}
		alternatives, holds = append(alternatives, strings.Join(terms, " and ")), holds || all
	}
	return strings.Join(alternatives, " or "), holds
}

var tagNames = []string{"@a", "@and", "@é(1)", `@c\`, "@d e"}

func TestMatchAgreesWithBooleanLogic(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		present := rapid.SliceOf(rapid.SampledFrom(tagNames)).Draw(t, "present")
		text, want := drawCondition(t, present, 2)
		expression, err := Parse(text)
		if err != nil || expression.Match(present) != want {
			t.Fatalf("%s on %q: want %v, error %v", text, present, want, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"", "@a and not (@b or @c)", `@a\(\ \\`, "(@a", "not", "@\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, err := Parse(text)
		if err != nil {
			if _, ok := errors.AsType[*SyntaxError](err); !ok {
				t.Fatalf("error of type %T", err)
			}
			return
		}
		if second, err := Parse(first.String()); err != nil || second != first {
			t.Fatalf("%q prints as %q, which reads as %v, %v", text, first, second, err)
		}
	})
}
