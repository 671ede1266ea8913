package author

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// headed is a feature that was made of what a person has typed. It tells of each fault at its place in what was typed.
type headed struct {
	// typed has no blank line at either end.
	text, typed string
	// lower and deeper say by how many lines and bytes a place has moved.
	lower, deeper int
}

// withHeadings makes a feature of bare steps or scenarios.
func withHeadings(title, text string) headed {
	text = strings.Join(suite.Lines(strings.TrimPrefix(text, "\ufeff")), "\n")
	headings, indent := "Feature: "+title+"\n\n  Scenario: "+title+"\n", "    "
	switch {
	case featureLine.MatchString(text):
		headings, indent = "", ""
	case scenarioLine.MatchString(text):
		headings, indent = "Feature: "+title+"\n\n", "  "
	}
	typed, blankLines := strings.Trim(text, "\n"), len(text)-len(strings.TrimLeft(text, "\n"))
	return headed{
		text: headings + indent + strings.ReplaceAll(typed, "\n", "\n"+indent) + "\n", typed: typed,
		lower: strings.Count(headings, "\n") - blankLines, deeper: len(indent),
	}
}

// line takes a heading that was not typed for the first line.
func (h headed) line(n int) int { return max(n-h.lower, 1) }

func (h headed) place(p Place) Place {
	if p.Line <= h.lower {
		return Place{Line: 1}
	}
	return Place{h.line(p.Line), max(p.Start-h.deeper, 0), max(p.End-h.deeper, 0)}
}

// renumbered rewrites the number in each match of a pattern, which has it for its second group.
func (h headed) renumbered(message string, pattern *regexp.Regexp) string {
	return pattern.ReplaceAllStringFunc(message, func(match string) string {
		parts := pattern.FindStringSubmatch(match)
		n, _ := strconv.Atoi(parts[2]) // it is all digits
		return fmt.Sprint(parts[1], h.line(n))
	})
}

var otherLine = regexp.MustCompile(`(Examples on line )(\d+)`)

// asTyped returns a refusal of the feature at path with the lines of what was typed.
func (h headed) asTyped(err error, path string) error {
	if err == nil {
		return nil
	}
	ownLine := regexp.MustCompile(`(?m)^(` + regexp.QuoteMeta(path) + `:)(\d+)`)
	return &settings.InputError{Err: errors.New(h.renumbered(h.renumbered(err.Error(), ownLine), otherLine))}
}

// Diagnose says what is wrong with the text as Gherkin, by its own lines. It needs no name yet.
func (t NewTest) Diagnose(s settings.Settings, folder string) []Diagnostic {
	if strings.TrimSpace(t.Text) == "" {
		return nil
	}
	// A name that is taken must not bring in that test's lock file.
	path, err := UnusedFeature(folder, t.Name)
	if err != nil {
		path, _ = UnusedFeature(folder, "a test with no name yet") // with an error, it is the folder, which has no lock file either
	}
	h := withHeadings(cmp.Or(strings.Join(strings.Fields(t.Name), " "), "New test"), t.Text)
	all := Diagnose(s, path, h.text)
	for i, d := range all {
		all[i].Place, all[i].Cause = h.place(d.Place), h.renumbered(d.Cause, otherLine)
		for n, fix := range d.Fixes {
			d.Fixes[n].Place = h.place(fix.Place)
		}
	}
	return all
}
