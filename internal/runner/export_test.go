package runner_test

import (
	"os"
	"testing"

	"github.com/rote-dev/rote/internal/runner"
)

const compiled = `version: 2
steps:
  - step: Given I open "/cart"
    by: hand
    do:
      - go_to: {url: /cart}
    in: [Empty]
`

func TestAnExportNeedsEveryStepCompiled(t *testing.T) {
	_, err := runner.ExportPlaywright(inProject(t, nil), "e2e")
	wantRefusal(t, err, "cart.feature:3")
	if _, err := os.Stat("e2e"); err == nil {
		t.Error("it has written a part")
	}
}

func TestAnExportReplacesOnlyItsOwnFiles(t *testing.T) {
	s := inProject(t, map[string]string{"features/cart.feature.lock": compiled})
	for range 2 {
		_, err := runner.ExportPlaywright(s, "e2e")
		must(t, err)
	}
	const own = "// My own test"
	write(t, "e2e/cart.spec.ts", own)
	_, err := runner.ExportPlaywright(s, "e2e")
	wantRefusal(t, err, "rote did not write it")
	if text, _ := os.ReadFile("e2e/cart.spec.ts"); string(text) != own {
		t.Errorf("the user's file is now %q", text)
	}
}

func TestAProjectWithAConfigGetsNoSecond(t *testing.T) {
	s := inProject(t, map[string]string{"features/cart.feature.lock": compiled})
	hasConfig := func(dir string) bool {
		_, err := runner.ExportPlaywright(s, dir)
		must(t, err)
		_, err = os.Stat(dir + "/playwright.config.ts")
		return err == nil
	}
	if !hasConfig("first") {
		t.Error("a project with no config gets none")
	}
	if write(t, "playwright.config.js", ""); hasConfig("second") {
		t.Error("there is a second config")
	}
}
