package run_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// stepsPage holds the examples of docs/steps.md. A step with a table has a line for each row.
type stepsPage struct {
	steps, refused []string
	// scenarios are the fenced blocks.
	scenarios []string
}

var (
	fencedBlock = regexp.MustCompile("(?ms)^```\\w*\n(.*?)^```$")
	codeSpan    = regexp.MustCompile("`([^`]+)`")
	command     = regexp.MustCompile(`^(rote |go |--)`)
)

func readStepsPage(t *testing.T) stepsPage {
	text, err := os.ReadFile("../../docs/steps.md")
	if err != nil {
		t.Fatal(err)
	}
	var page stepsPage
	for _, block := range fencedBlock.FindAllStringSubmatch(string(text), -1) {
		page.scenarios = append(page.scenarios, block[1])
	}
	prose := fencedBlock.ReplaceAllString(string(text), "")
	prose, refusals, _ := strings.Cut(prose, "\n## What is not understood\n")
	for line := range strings.Lines(refusals) {
		if strings.HasPrefix(line, "| `") {
			var firstCell string
			firstCell, line, _ = strings.Cut(line, " | ")
			page.refused = append(page.refused, stepsIn(firstCell)...)
		}
		prose += line
	}
	page.steps = slices.Compact(slices.Sorted(slices.Values(stepsIn(prose))))
	if len(page.steps) == 0 || len(page.refused) == 0 || len(page.scenarios) == 0 {
		t.Fatalf("docs/steps.md has %d steps, %d refused ones and %d scenarios", len(page.steps), len(page.refused), len(page.scenarios))
	}
	return page
}

// stepsIn takes all code of several words for a step, so that a new table or note cannot be overlooked.
func stepsIn(markdown string) (steps []string) {
	for _, span := range codeSpan.FindAllStringSubmatch(markdown, -1) {
		switch code := strings.NewReplacer(`\|`, "|", "\n", " ").Replace(span[1]); {
		case strings.HasPrefix(code, "|"):
			steps[len(steps)-1] += "\n" + code
		case strings.Contains(code, " ") && !command.MatchString(code):
			steps = append(steps, code)
		}
	}
	return steps
}
