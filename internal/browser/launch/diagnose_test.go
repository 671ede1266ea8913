package launch

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func findings(t *testing.T) map[string]Finding {
	byName := map[string]Finding{}
	for _, finding := range Diagnose(t.Context()) {
		byName[finding.Name] = finding
	}
	return byName
}

func TestDiagnoseStartsChromium(t *testing.T) {
	installedDriver(t)
	t.Setenv("PLAYWRIGHT_BROWSERS_PATH", t.TempDir())
	got := findings(t)
	for _, finding := range got {
		if !finding.OK && (!finding.Optional || finding.Remedy == "") {
			t.Errorf("%+v", finding)
		}
	}
	if !regexp.MustCompile(`^\d+\.[\d.]+ at `).MatchString(got["Chromium"].Detail) || got["WebKit"].OK {
		t.Errorf("%+v", got)
	}
}

func TestDiagnoseInstallsNothing(t *testing.T) {
	files := emptyCache(t, func(_ http.ResponseWriter, r *http.Request) { t.Errorf("asked for %s", r.URL) })
	t.Setenv(browserPathVariable, filepath.Join(t.TempDir(), "missing"))
	got := findings(t)
	if driver, chromium := got["Playwright driver"], got["Chromium"]; driver.OK || !driver.Optional || chromium.OK || chromium.Optional {
		t.Errorf("%+v", got)
	}
	if left, _ := os.ReadDir(filepath.Dir(files.cache)); len(left) > 0 || !got["Cache folder"].OK {
		t.Errorf("left %v, and found %+v", left, got["Cache folder"])
	}
}
