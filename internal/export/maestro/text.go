package maestro

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/rote-dev/rote/internal/meaning"
)

// piece is a part of a text: either literal, or JavaScript that gives it.
type piece struct{ literal, code string }

// pieces splits a value at its references. A part that holds a secret becomes a variable.
func (c *scribe) pieces(v meaning.Value) ([]piece, error) {
	// No text of a feature holds this mark, which is not UTF-8.
	const mark = "\xff"
	var pieces []piece
	for i, part := range strings.Split(v.Expand(func(name string) string { return mark + name + mark }), mark) {
		switch {
		case i%2 == 1 && !meaning.IsVariable(part):
			return nil, cannot("be given ${"+part+"}", "Write the value in the step, or take it from a variable.")
		case i%2 == 1:
			pieces = append(pieces, c.variable(Variable{Name: variableFor(part), From: part}))
		case c.Secrets.Holds([]byte(part)) || slices.Contains(c.passwords, part):
			if !slices.Contains(c.hidden, part) {
				c.hidden = append(c.hidden, part)
			}
			pieces = append(pieces, c.variable(Variable{Name: fmt.Sprint("MAESTRO_ROTE_SECRET_", slices.Index(c.hidden, part)+1), Secret: part}))
		case part != "":
			pieces = append(pieces, piece{literal: part})
		}
	}
	return pieces, nil
}

// variableFor keeps clear of the names to which Maestro gives a value of its own.
func variableFor(name string) string {
	name = strings.TrimPrefix(name, "MAESTRO_")
	if slices.Contains([]string{"FILENAME", "DEVICE_UDID", "SHARD_ID", "SHARD_INDEX"}, name) {
		return "MAESTRO_ROTE_" + name
	}
	return "MAESTRO_" + name
}

func (c *scribe) variable(v Variable) piece {
	if v.Step = c.step; !slices.ContainsFunc(c.flow.Variables, func(known Variable) bool { return known.Name == v.Name }) {
		c.flow.Variables = append(c.flow.Variables, v)
	}
	return piece{code: v.Name}
}

// text returns what Maestro evaluates to the value.
func (c *scribe) text(v meaning.Value) (string, error) {
	pieces, err := c.pieces(v)
	return interpolation(pieces), err
}

// inert returns what Maestro evaluates to exactly this text.
func inert(text string) string { return interpolation([]piece{{literal: text}}) }

// escaped is what Maestro takes a backslash from, after it has evaluated a text.
var escaped = regexp.MustCompile(`\\\$\{[^$]*\}`)

// interpolation writes the whole text as one expression as soon as it needs any. Maestro's
// ${ runs to the last brace before the next dollar sign, so no text is safe beside one.
func interpolation(pieces []piece) string {
	var whole string
	var terms []string
	for _, p := range pieces {
		whole += p.literal
		if p.code != "" {
			terms = append(terms, p.code)
		} else {
			terms = append(terms, script(p.literal))
		}
	}
	expression := strings.Join(terms, " + ")
	switch computed := slices.ContainsFunc(pieces, func(p piece) bool { return p.code != "" }); {
	case !computed && !strings.Contains(whole, "${"):
		return whole
	case !computed:
		expression = script(escaped.ReplaceAllString(whole, `\$0`))
	case strings.Contains(whole, `\${`):
		expression = "(" + expression + `).replace(/\\(?=\x24\{[^\x24]*\})/g, '\\\\')`
	}
	return "${" + expression + "}"
}

// script writes a JavaScript string. Maestro does not evaluate an expression with a dollar sign in it.
func script(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '\\' || r == '"':
			out.WriteString(`\` + string(r))
		case r == '$' || !unicode.IsPrint(r):
			for _, unit := range utf16.Encode([]rune{r}) {
				fmt.Fprintf(&out, `\u%04x`, unit)
			}
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}
