package pwtest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/pwtest"
)

// failedPage is as Playwright 1.64 writes it after a failed expect.
const failedPage = `- table:
  - rowgroup:
    - row "Tea 4":
      - cell "Tea 4"
    - row "Password canary1":
      - cell "Password"
      - cell "canary1":
        - textbox: canary1
- form "Sign in":
  - heading "Pin can\"ary2" [level=2]:
    - textbox "Pin":
      - /placeholder: x
      - text: can"ary2
  - 'textbox "A: b"': canary3
  - button "Go"`

func TestAPageHasNothingThatWasTyped(t *testing.T) {
	path := filepath.Join(t.TempDir(), "error-context.md")
	if err := os.WriteFile(path, []byte("# Error details\n```yaml\n"+failedPage+"\n```\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	page := pwtest.Test{Attempts: []pwtest.Attempt{{Attachments: []pwtest.Attachment{{Name: "error-context", Path: path}}}}}.Page()
	if strings.Contains(page, "ary") {
		t.Errorf("typed text is in\n%s", page)
	}
	for _, kept := range []string{`row "Tea 4"`, `cell "Password"`, `form "Sign in"`, `textbox "Pin"`, `button "Go"`} {
		if !strings.Contains(page, kept) {
			t.Errorf("%s is not in\n%s", kept, page)
		}
	}
}
