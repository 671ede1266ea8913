package launch

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
)

// emptyCache gives the test a cache of its own, to be filled from registry.
func emptyCache(t *testing.T, registry http.HandlerFunc) driverFiles {
	t.Helper()
	server := httptest.NewServer(registry)
	t.Cleanup(server.Close)
	t.Setenv("PLAYWRIGHT_GO_NPM_REGISTRY", server.URL)
	t.Setenv("NODE_MIRROR", server.URL)
	t.Setenv(cacheVariable, filepath.Join(t.TempDir(), "cache"))
	t.Setenv(cliPathVariable, "")
	t.Setenv(driverPathVariable, "")
	t.Setenv(nodePathVariable, os.Getenv(nodePathVariable))
	files, err := locateDriver(t.Context())
	must(t, err)
	return files
}

func servePackage(w http.ResponseWriter, source driverFiles) error {
	compressed, _ := gzip.NewWriterLevel(w, gzip.NoCompression)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(os.DirFS(source.dir)), archive.Close(), compressed.Close())
}

func TestTwoFirstRunsInstallOnce(t *testing.T) {
	source := installedDriver(t)
	t.Setenv(nodePathVariable, source.node.path)
	var downloads, lines atomic.Int32
	files := emptyCache(t, func(w http.ResponseWriter, _ *http.Request) {
		downloads.Add(1)
		if err := servePackage(w, source); err != nil {
			t.Error(err)
		}
	})
	killedInstall := cliIn(files.dir + ".partial")
	must(t, os.MkdirAll(filepath.Dir(killedInstall), 0o700))
	must(t, os.WriteFile(killedInstall, []byte("half a fi"), 0o600))

	var runs sync.WaitGroup
	for range 2 {
		runs.Go(func() {
			instance, err := Start(t.Context(), Options{Progress: func(string) { lines.Add(1) }})
			if err != nil {
				t.Error(err)
				return
			}
			instance.Close()
		})
	}
	runs.Wait()
	if downloads.Load() != 1 || lines.Load() != 1 {
		t.Errorf("%d downloads and %d progress lines, want one of each", downloads.Load(), lines.Load())
	}
}

func TestInstallThatFailsHalfWayLeavesNoDriver(t *testing.T) {
	source := installedDriver(t)
	t.Setenv("PATH", t.TempDir())
	t.Setenv(nodePathVariable, "")
	files := emptyCache(t, func(w http.ResponseWriter, r *http.Request) {
		if filepath.Ext(r.URL.Path) != ".tgz" || servePackage(w, source) != nil {
			http.NotFound(w, r)
		}
	})
	wantSetupError(t, files.install(t.Context(), Options{}), "could not download Node.js", "install Node.js 20")
	if left, _ := os.ReadDir(files.cache); len(left) != 1 || filepath.Ext(left[0].Name()) != ".lock" {
		t.Errorf("the cache holds %v, want only the lock", left)
	}
}

func TestCancelDoesNotWaitForADownload(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	returned := make(chan struct{})
	files := emptyCache(t, func(w http.ResponseWriter, r *http.Request) {
		cancel()
		<-returned
		http.NotFound(w, r)
	})
	if _, err := Start(ctx, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
	close(returned)
	lock, err := files.lock(t.Context()) // free once the abandoned download has ended
	must(t, err)
	must(t, lock.Unlock())
}
