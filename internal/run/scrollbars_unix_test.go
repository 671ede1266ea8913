//go:build unix

package run_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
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
	own := resolved(t, settings.Options{Dir: dir, Features: "scrollbars.feature", BaseURL: serveOwn(t, ownSite(dir)), Timeout: patient / 4, Trace: record.Off})
	own.Browser.Pool = nil // the shared browsers hide theirs
	result, err := run.Run(t.Context(), own, silence{})
	if err != nil || len(result.Scenarios) == 0 {
		t.Fatal("nothing ran: ", err)
	}
	for _, s := range result.Scenarios {
		wantVerdict(t, s, verdictsOf(s.Tags)...)
	}
}
