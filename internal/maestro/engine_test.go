//go:build unix && realmaestro

package maestro_test

import (
	"net/http/httptest"
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/rote-dev/rote/internal/demo"
)

// TestRealWebMode needs the `maestro` of scripts/with-maestro. In its scripts, $SHOP is the demo shop.
func TestRealWebMode(t *testing.T) {
	shop := httptest.NewServer(demo.Handler(demo.Options{}))
	t.Cleanup(shop.Close)
	runScripts(t, "testdata/real", func(env *testscript.Env) error {
		// Chromium needs a home, and a short path for its sockets.
		env.Vars = append(env.Vars, "SHOP="+shop.URL+"/", "HOME="+t.TempDir(), "TMPDIR="+os.TempDir())
		return nil
	})
}
