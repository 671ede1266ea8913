package suite

import (
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"

	"github.com/rote-dev/rote/internal/english"
)

// Keywords are the words that start a line in one of Gherkin's languages.
type Keywords struct {
	// Steps have the space after them, where the language takes one. Headings have no colon.
	Steps, Headings []string

	dialect *gherkin.Dialect
}

func keywordsOf(d *gherkin.Dialect) Keywords {
	k := Keywords{Headings: headingKeywords(d), dialect: d}
	for _, keyword := range d.StepKeywords() {
		if !slices.Contains(k.Steps, keyword) {
			k.Steps = append(k.Steps, keyword)
		}
	}
	return k
}

// StepStart returns where the words of a step start in its line, after the keyword.
func (k Keywords) StepStart(line string) (start int, isStep bool) {
	text := strings.TrimLeftFunc(line, isBlank)
	for _, keyword := range k.Steps {
		// A blank in a keyword may be any blank, and so have another length.
		if written := []rune(text); strings.HasPrefix(strings.Map(plainBlank, text), keyword) {
			start = max(start, len(line)-len(strings.TrimLeftFunc(string(written[len([]rune(keyword)):]), isBlank)))
		}
	}
	return start, start > 0
}

// PhaseAt returns that of the step in the last of some lines, which And and But take from the steps above.
func (k Keywords) PhaseAt(lines []string) english.Phase {
	phase := english.Given
	for _, line := range lines {
		if step, ok := likeStep(plain(line), k.dialect); ok {
			phase = phaseOf(step.kind, phase)
		} else if heading, _, _ := strings.Cut(plain(line), ":"); slices.Contains(k.Headings, heading) {
			phase = english.Given
		}
	}
	return phase
}

// Correction puts a keyword in the place of the text that a line starts with.
type Correction struct {
	Line         int
	Typed, Meant string
}

// corrections are for a fault that quotes its whole line, as those do that a keyword can cause.
func (k Keywords) corrections(e Error, lines []string) []Correction {
	if e.Line < 1 || e.Line > len(lines) {
		return nil
	}
	text := plain(lines[e.Line-1])
	step, isStep := likeStep(text, k.dialect)
	switch {
	case !strings.HasPrefix(e.Cause, excerpt(text)):
		return k.misspeltHeading(e.Line, text, k.dialect.FeatureKeywords())
	case isStep && step.spelling == exact:
		// A step is in no scenario when the heading above it is misspelt.
		above := e.Line - 1
		for above > 1 && isBlankOrComment(lines[above-1]) {
			above--
		}
		return k.misspeltHeading(above, plain(lines[max(above, 1)-1]), k.Headings)
	case isStep:
		typed := text[:len(text)-len(strings.TrimPrefix(text[len(step.keyword):], ":"))]
		return slices.DeleteFunc([]Correction{{e.Line, typed, step.keyword}}, func(c Correction) bool { return c.Typed == c.Meant })
	}
	if all := k.misspeltHeading(e.Line, text, k.Headings); len(all) > 0 {
		return all
	}
	return k.misspeltStep(e.Line, text)
}

func (k Keywords) misspeltHeading(line int, text string, headings []string) (all []Correction) {
	typed, _, hasColon := strings.Cut(text, ":")
	if slices.Contains(k.Headings, typed) && hasColon {
		return nil
	}
	for _, keyword := range headings {
		if hasColon && withinOneSlip(strings.ToLower(typed), strings.ToLower(keyword)) {
			all = append(all, Correction{line, typed, keyword})
		}
	}
	if keyword, ok := likeHeading(text, headings); ok && len(all) == 0 {
		return []Correction{{line, text[:len(keyword)], keyword + ":"}}
	}
	// The longer of "Example" and "Examples" is the likelier.
	slices.SortStableFunc(all, func(a, b Correction) int { return len(b.Meant) - len(a.Meant) })
	return all
}

func (k Keywords) misspeltStep(line int, text string) (all []Correction) {
	typed, _, _ := strings.Cut(text, " ")
	for _, keyword := range k.Steps {
		keyword = strings.TrimSpace(keyword)
		switch {
		case len([]rune(keyword)) < 3:
		case typed == keyword+"I":
			all = append(all, Correction{line, typed, keyword + " I"})
		case withinOneSlip(strings.ToLower(typed), strings.ToLower(keyword)):
			all = append(all, Correction{line, typed, keyword})
		}
	}
	return all
}
