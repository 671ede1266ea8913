package laws

import (
	"fmt"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/oracle/claim"
)

const (
	loadTimeout   = 30 * time.Second
	actionTimeout = 2 * time.Second
	// doomedTimeout is for an action whose target may be missing, which would use all its time.
	doomedTimeout = 400 * time.Millisecond
	// The page is at rest before each check, so a longer wait would bring nothing up.
	checkTimeout = time.Millisecond
)

// The statuses that the laws tell apart from blocked.
const (
	green  = "green"
	failed = "failed"
)

// outcome is what rote made of a claim.
type outcome struct{ status, cause, seen string }

func (o outcome) String() string {
	text := o.status + ": " + o.cause
	if o.seen != "" {
		text += " Seen: " + o.seen
	}
	if runes := []rune(strings.Join(strings.Fields(text), " ")); len(runes) > 240 {
		return string(runes[:240]) + "…"
	}
	return strings.Join(strings.Fields(text), " ")
}

type step struct {
	keyword, text string
	table         [][]string
	timeout       time.Duration
}

// stepsOf returns a claim's actions and its check.
func stepsOf(s claim.Sentence, truth claim.Truth) (steps []step) {
	timeout := doomedTimeout
	if truth == claim.True {
		timeout = actionTimeout
	}
	for _, action := range s.Actions {
		steps = append(steps, step{keyword: "When", text: action, timeout: timeout})
	}
	return append(steps, step{"Then", s.Text, s.Table, checkTimeout})
}

// gherkinOf returns the lines of a claim's steps.
func gherkinOf(s claim.Sentence) (lines []string) {
	for _, step := range stepsOf(s, claim.True) {
		lines = append(lines, step.keyword+" "+step.text)
		for _, row := range step.table {
			lines = append(lines, "| "+strings.Join(row, " | ")+" |")
		}
	}
	return lines
}

func scenarioOf(name, path string, s claim.Sentence) string {
	return fmt.Sprintf("\n  Scenario: %s\n    Given I open %q\n    %s\n", name, path, strings.Join(gherkinOf(s), "\n    "))
}
