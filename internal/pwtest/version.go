package pwtest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// oldestMinor is that of the first 1.x release with all that rote uses.
const oldestMinor = 50

// FindRecent is Find, but refuses a release that is too old for an export or for Parse.
func FindRecent(dir string) (string, error) {
	cli, err := Find(dir)
	if err != nil {
		return "", err
	}
	return cli, tooOld(cli)
}

// tooOld is nil also for a version that cannot be told.
func tooOld(cli string) error {
	var manifest struct{ Version string }
	data, _ := os.ReadFile(filepath.Join(filepath.Dir(cli), "package.json"))
	_ = json.Unmarshal(data, &manifest)
	var minor int
	if n, _ := fmt.Sscanf(manifest.Version, "1.%d", &minor); n == 0 || minor >= oldestMinor {
		return nil
	}
	return &Error{
		Cause:  fmt.Sprintf("this needs Playwright Test 1.%d or newer, and the project has %s", oldestMinor, manifest.Version),
		Remedy: "Upgrade it: npm install --save-dev @playwright/test@latest",
	}
}
