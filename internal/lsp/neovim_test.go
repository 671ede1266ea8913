package lsp_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const typo = `Feature: Account
  Scenario: Saving
    Given I open "/account"
    When I fill in "Town" with "Åre 🍵" and clik "Save"
    And I look after it
    Then I see "Saved"
`

// TestNeovim sets the editor up with the manual's own lines, and presses its keys.
func TestNeovim(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("nvim"); err != nil {
		t.Fatal("this test needs Neovim, which make test installs")
	}
	manual, err := os.ReadFile("../../docs/editors.md")
	must(t, err)
	_, setUp, _ := strings.Cut(string(manual), "```lua\n")
	setUp, _, _ = strings.Cut(setUp, "```")
	session, err := os.ReadFile("testdata/session.lua")
	must(t, err)
	settings, _ := serveApp(t)
	dir := newProject(t, "init.lua", setUp, "session.lua", string(session), featurePath, strings.ReplaceAll(typo, "\n", "\r\n"),
		project+"rote.yaml", settings+"timeout: 5s\nsteps:\n  - {phrase: I look after it, steps: [I reload the page]}\n")

	ctx, cancel := context.WithTimeout(t.Context(), 3*patience)
	defer cancel()
	nvim := exec.CommandContext(ctx, "nvim", "--headless", "-n", "-i", "NONE", "-u", "init.lua", "-c", "luafile session.lua", featurePath)
	nvim.Dir, nvim.Env = dir, append(os.Environ(), "NVIM_LOG_FILE="+filepath.Join(dir, "log"), "XDG_CONFIG_HOME="+dir, "XDG_DATA_HOME="+dir, "XDG_STATE_HOME="+dir)
	said, err := nvim.CombinedOutput()
	transcript, _ := os.ReadFile(filepath.Join(dir, "transcript"))
	if err != nil {
		t.Fatalf("%v\n%s\n%s", err, said, transcript)
	}
	wantIn(t, string(transcript),
		"underlined: clik\n",
		`fixed: When I fill in "Town" with "Åre 🍵" and click "Save"`+"\n",
		"definition: rote.yaml:5\n",
		`after the run: line 6: "Saving" failed here`,
		"Last result: passed",
		`completed: And I fill in "Town"`+"\n",
	)
}
