package pwtest_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/pwtest"
)

func TestAnOldReleaseIsNamed(t *testing.T) {
	for version, old := range map[string]bool{"1.45.3": true, "1.9.0": true, "1.50.0": false, "1.100.0-beta": false, "2.0.0": false} {
		dir := t.TempDir()
		installed := filepath.Join(dir, "node_modules", "@playwright", "test")
		if err := errors.Join(os.MkdirAll(installed, 0o755), os.WriteFile(filepath.Join(installed, "cli.js"), nil, 0o644),
			os.WriteFile(filepath.Join(installed, "package.json"), []byte(`{"version": "`+version+`"}`), 0o644)); err != nil {
			t.Fatal(err)
		}
		_, findErr := pwtest.FindRecent(dir)
		_, parseErr := pwtest.Parse(t.Context(), dir, []pwtest.Source{{Path: "a.ts"}})
		_, runErr := pwtest.Run(t.Context(), pwtest.Options{Dir: dir})
		for _, err := range []error{findErr, parseErr, runErr} {
			if named := err != nil && strings.Contains(err.Error(), "1.50 or newer, and the project has "+version); named != old {
				t.Errorf("%s: %v", version, err)
			}
		}
	}
}
