package launch

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// ExpectDir returns the folder of the playwright package, which has the expect that the driver
// lacks. It installs that on first use, from the registry that the driver comes from.
func (i *Instance) ExpectDir(ctx context.Context, opts Options) (string, error) {
	files := i.driver.files
	files.dir = filepath.Join(files.cache, "playwright-test-"+files.version)
	dir := filepath.Join(files.dir, "package")
	lock, err := files.lock(ctx)
	if err != nil {
		return "", setupFailure(ctx, fmt.Errorf("cannot write to the cache: %w", err), cacheRemedy)
	}
	defer func() { _ = lock.Unlock() }() // it goes with the process anyway
	if isFile(filepath.Join(dir, "test.js")) {
		return dir, nil
	}
	opts.announce("Installing Playwright's expect " + files.version + " (first script only)")
	if err := installPackage(ctx, "playwright", files.version, files.dir); err != nil {
		return "", setupFailure(ctx, fmt.Errorf("cannot install Playwright's expect: %w", err), mirrorRemedy)
	}
	return dir, nil
}

const mirrorRemedy = "check the network, or set PLAYWRIGHT_GO_NPM_REGISTRY to an npm mirror"

// installPackage puts an npm package into a folder, in one step.
func installPackage(ctx context.Context, name, version, dir string) error {
	registry := cmp.Or(os.Getenv("PLAYWRIGHT_GO_NPM_REGISTRY"), "https://registry.npmjs.org")
	partial := dir + ".partial"
	if err := errors.Join(os.RemoveAll(partial), os.RemoveAll(dir), os.MkdirAll(partial, 0o750)); err != nil {
		return err
	}
	if err := unpack(ctx, fmt.Sprintf("%s/%s/-/%[2]s-%s.tgz", strings.TrimRight(registry, "/"), name, version), partial); err != nil {
		return err
	}
	return os.Rename(partial, dir)
}

func unpack(ctx context.Context, address, dir string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the registry answered %s", response.Status)
	}
	unzipped, err := gzip.NewReader(response.Body)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for archive := tar.NewReader(unzipped); err == nil; {
		var header *tar.Header
		if header, err = archive.Next(); err == nil && header.Typeflag == tar.TypeReg {
			data, readErr := io.ReadAll(archive)
			err = errors.Join(readErr, root.MkdirAll(path.Dir(header.Name), 0o750), root.WriteFile(header.Name, data, 0o644))
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
