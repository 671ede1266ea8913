package config_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/config"
)

func TestAMisspeltRuleIsAnError(t *testing.T) {
	_, err := load(t, "accessibility:\n  known:\n    - image-alt\n    - rule: colour-contrast\n")
	if err == nil || !strings.Contains(err.Error(), "rote.yaml:4") || !strings.Contains(err.Error(), "such as color-contrast") {
		t.Error(err)
	}
}

func TestTheRulesAreThoseOfAxe(t *testing.T) {
	listed, err := exec.CommandContext(t.Context(), "node", "-p", `require('axe-core').getRules(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
		.filter(({ tags }) => !tags.includes('experimental') && !tags.includes('deprecated')).map(({ ruleId }) => ruleId).sort().join(' ')`).Output()
	if err != nil || !slices.Equal(strings.Fields(string(listed)), config.AccessibilityRules) {
		t.Errorf("axe-core has: %s%v", listed, err)
	}
}
