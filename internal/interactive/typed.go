package interactive

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/suite"
)

var (
	typedKeyword = regexp.MustCompile(`(?i)^(given|when|then|and|but|\*)(\s+|$)`)
	expecting    = regexp.MustCompile(`(?i)\b(should|must)(n't)?\b`)
)

// readTyped reads a step as a feature's would be read. And takes the phase that comes before.
func readTyped(text string, before english.Phase) (suite.Step, error) {
	text = strings.TrimSpace(text)
	written := typedKeyword.FindString(text)
	text = text[len(written):]
	switch {
	case !utf8.ValidString(text) || strings.ContainsRune(text, 0):
		return suite.Step{}, errors.New("the step is not UTF-8 text\n  Send it as UTF-8")
	case text == "":
		return suite.Step{}, errors.New("the step is empty\n  Type one, such as: I click \"Save\"")
	case strings.HasPrefix(text, "|") || strings.HasPrefix(text, `"""`):
		return suite.Step{}, errors.New("a table or a doc string needs a step above it\n  End that step with a colon")
	}
	feature, err := suite.Parse("", "Feature: typed\nScenario: typed\n* "+text)
	if err != nil {
		return suite.Step{}, err
	}
	if len(feature.Scenarios) != 1 || len(feature.Scenarios[0].Steps) != 1 {
		return suite.Step{}, errors.New("this is more than one step\n  Give them one at a time")
	}
	step := feature.Scenarios[0].Steps[0]
	step.Opening = false // only the caller knows
	switch word := strings.ToLower(strings.TrimSpace(written)); word {
	case "":
		step.Phase = likelyPhase(step.Sentence)
	case "and", "but":
		step.Phase = before
	default:
		step.Phase = english.Phase(strings.ToUpper(word[:1]) + word[1:])
	}
	step.Keyword, step.Line = string(step.Phase), 0
	return step, nil
}

// likelyPhase is Then for a check. So it is for "I am on …", where going there would pass whatever the app had done.
func likelyPhase(s english.Sentence) english.Phase {
	if s.Introduced() != nil {
		return english.Given
	}
	read := func(phase english.Phase) meaning.Fragment {
		s.Phase = phase
		readings, _ := english.Read(s) // one that is not understood has no reading
		return append(readings, nil)[0]
	}
	onlyChecks := func(f meaning.Fragment) bool {
		return len(f) > 0 && !slices.ContainsFunc(f, func(a meaning.Action) bool { _, isCheck := a.(meaning.Check); return !isCheck })
	}
	switch acted := read(english.When); {
	case onlyChecks(acted),
		len(acted) == 0 && expecting.MatchString(english.ShapeOf(s)),
		len(acted) == 1 && meaning.NameOf(acted[0]) == "go_to" && onlyChecks(read(english.Then)):
		return english.Then
	}
	return english.When
}

// gherkinOf writes each sentence as a step, with And where the phase stays.
func gherkinOf(sentences []english.Sentence) []string {
	steps := make([]string, len(sentences))
	for i, s := range sentences {
		keyword := string(s.Phase)
		if i > 0 && s.Phase == sentences[i-1].Phase && s.Phase != english.Any {
			keyword = "And"
		}
		lines := append([]string{keyword + " " + s.Text}, tableLines(s.Table)...)
		if s.DocString != nil {
			escaped := strings.ReplaceAll(*s.DocString, `"""`, `\"\"\"`)
			lines = slices.Concat(lines, []string{`"""`}, strings.Split(escaped, "\n"), []string{`"""`})
		}
		steps[i] = strings.Join(lines, "\n  ")
	}
	return steps
}

var cellEscapes = strings.NewReplacer(`\`, `\\`, "|", `\|`, "\n", `\n`)

func tableLines(table [][]string) []string {
	widths := map[int]int{}
	for _, row := range table {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cellEscapes.Replace(cell)))
		}
	}
	lines := make([]string, len(table))
	for n, row := range table {
		lines[n] = "|"
		for i, cell := range row {
			lines[n] += fmt.Sprintf(" %-*s |", widths[i], cellEscapes.Replace(cell))
		}
	}
	return lines
}
