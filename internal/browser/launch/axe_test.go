package launch

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/rote-dev/rote/internal/browser/inpage"
)

func serveAxe(t *testing.T, source []byte) *atomic.Int32 {
	var asked atomic.Int32
	t.Setenv(axePathVariable, "")
	emptyCache(t, func(w http.ResponseWriter, r *http.Request) {
		if asked.Add(1); r.URL.Path != "/axe-core/-/axe-core-"+inpage.AxeVersion+".tgz" {
			t.Errorf("asked for %s", r.URL)
		}
		compressed := gzip.NewWriter(w)
		archive := tar.NewWriter(compressed)
		_ = errors.Join(archive.AddFS(fstest.MapFS{"package/" + axeFile: {Data: source}}), archive.Close(), compressed.Close()) // the install would fail
	})
	return &asked
}

func TestAxeIsInstalledOnceAndAgainWhenSpoilt(t *testing.T) {
	pinned, err := os.ReadFile("../../../node_modules/axe-core/" + axeFile)
	must(t, err)
	asked := serveAxe(t, pinned)
	wantAxe := func(downloads int32) {
		t.Helper()
		if source, err := Axe(t.Context(), Options{}); source != string(pinned) || asked.Load() != downloads || !diagnoseAxe().OK {
			t.Fatalf("%d bytes after %d downloads, want %d: %v", len(source), asked.Load(), downloads, err)
		}
	}
	wantAxe(1)
	wantAxe(1)
	_, path, _ := findAxe()
	must(t, os.WriteFile(path, pinned[:100], 0o600))
	wantAxe(2)
}

func TestAnotherAxeIsRefused(t *testing.T) {
	serveAxe(t, []byte("window.axe = {}"))
	if source, err := Axe(t.Context(), Options{}); source != "" || !errors.Is(err, errOtherAxe) || diagnoseAxe().OK {
		t.Errorf("from the registry: %q, %v", source, err)
	}
	t.Setenv(axePathVariable, filepath.Join(t.TempDir(), axeFile))
	if _, err := Axe(t.Context(), Options{}); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("from %s: %v", axePathVariable, err)
	}
}
