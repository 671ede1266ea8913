//go:build !windows

package launch

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// On macOS TMPDIR has 49 characters, and Playwright allows a socket's path 103.
func TestABrowserCanBeSharedFromALongTemporaryFolder(t *testing.T) {
	installedDriver(t)
	short, err := os.MkdirTemp("/tmp", "")
	must(t, err)
	defer os.RemoveAll(short)
	long := filepath.Join(short, strings.Repeat("t", 52-len(short)))
	must(t, os.Mkdir(long, 0o700))
	t.Setenv("TMPDIR", long)
	instance, err := Start(t.Context(), Options{})
	must(t, err)
	defer instance.Close()
	bound, err := instance.Browser.Bind("test")
	must(t, err)
	if !strings.HasPrefix(bound.Endpoint, long) {
		t.Errorf("the socket is at %s, outside the run's own folder", bound.Endpoint)
	}
}
