package run_test

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/rote-dev/rote/internal/browser/browsertest"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

var anyEngine = flag.String("browser", "", "run the scenarios in this `browser`, in place of Chromium")

func TestMain(m *testing.M) {
	axe, _ := filepath.Abs("../../node_modules/axe-core/axe.min.js")
	_ = os.Setenv("ROTE_AXE_PATH", axe) // make test has installed it
	if flag.Parse(); *anyEngine != "" {
		bothRunners = bothRunners[:1] // the export needs Playwright's own build
	}
	browsertest.Main(m)
}

// resolved returns settings for a shared browser. A run with no folder gets an empty one, or it would read each lock file of testdata.
func resolved(t *testing.T, options settings.Options) settings.Settings {
	t.Helper()
	engine := cmp.Or(options.Browser.Engine, *anyEngine)
	options.Dir, options.Browser = cmp.Or(options.Dir, workdir.Dir(t.TempDir())), browsertest.Shared()
	options.Browser.Engine = engine
	s, err := settings.Resolve(options)
	if err != nil {
		t.Fatal(err)
	}
	return s
}
