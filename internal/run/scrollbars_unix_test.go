//go:build unix

package run_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/runner"
)

// showScrollbars starts the browser without the switch by which Playwright hides them when there is no window.
// Which browser is installed is the machine's to say and no setting, so this test cannot be parallel.
func showScrollbars(t *testing.T) {
	for _, name := range []string{os.Getenv("ROTE_BROWSER_PATH"), "chromium-headless-shell", "chromium", "google-chrome"} {
		if browser, err := exec.LookPath(name); err == nil {
			t.Setenv("REAL_BROWSER", browser)
			break
		}
	}
	if os.Getenv("REAL_BROWSER") == "" {
		t.Skip("no Chromium is on the PATH")
	}
	const script = `#!/bin/sh
for word; do shift; [ "$word" = --hide-scrollbars ] || set -- "$@" "$word"; done
exec "$REAL_BROWSER" "$@"
`
	path := filepath.Join(t.TempDir(), "chromium")
	if err := os.WriteFile(path, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("ROTE_BROWSER_PATH", path)
}

func TestWhatLiesBehindAScrollbarIsNotSeen(t *testing.T) {
	showScrollbars(t)
	dir := ownFolder(t)
	for _, s := range runOwn(t, dir, runner.Rote, "scrollbars.feature", serveOwn(t, ownSite(dir)), record.Off) {
		wantVerdict(t, s, verdictsOf(s.Tags)...)
	}
}
