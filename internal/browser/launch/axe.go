package launch

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rote-dev/rote/internal/browser/inpage"
)

const (
	axePathVariable = "ROTE_AXE_PATH"
	axeFile         = "axe.min.js"
	// axeSum is the SHA-256 of that file.
	axeSum = "29348999450cdf2849a8e70b7912fc2da85a849da39c0d0d5394f51d4a9ed95c"
)

var errOtherAxe = errors.New("its checksum is not that of axe-core " + inpage.AxeVersion)

// Axe returns the source of axe-core. It installs that on first use, from the registry that the driver comes from.
func Axe(ctx context.Context, opts Options) (string, error) {
	source, path, err := findAxe()
	if err == nil || os.Getenv(axePathVariable) != "" || path == "" {
		return source, err
	}
	dir := filepath.Dir(filepath.Dir(path))
	lock, err := driverFiles{cache: filepath.Dir(dir), dir: dir}.lock(ctx)
	if err != nil {
		return "", setupFailure(ctx, fmt.Errorf("cannot write to the cache: %w", err), cacheRemedy)
	}
	defer func() { _ = lock.Unlock() }() // it goes with the process anyway
	if source, err = readAxe(path); err == nil {
		return source, nil // the run that held the lock has installed it
	}
	opts.announce("Installing axe-core " + inpage.AxeVersion + " (first accessibility check only)")
	if err = installPackage(ctx, "axe-core", inpage.AxeVersion, dir); err == nil {
		source, err = readAxe(path)
	}
	if err != nil {
		return "", setupFailure(ctx, fmt.Errorf("cannot install axe-core: %w", err), mirrorRemedy+", or "+axePathVariable+" to its "+axeFile)
	}
	return source, nil
}

// findAxe also returns where it has looked.
func findAxe() (source, path string, err error) {
	if path = os.Getenv(axePathVariable); path != "" {
		if source, err = readAxe(path); err != nil {
			err = &SetupError{Err: fmt.Errorf("cannot use %s: %w", axePathVariable, err), Remedy: "name the " + axeFile + " of axe-core " + inpage.AxeVersion + ", or unset it"}
		}
		return source, path, err
	}
	cache, err := cacheDir()
	if err != nil {
		return "", "", &SetupError{Err: fmt.Errorf("no cache folder: %w", err), Remedy: cacheRemedy}
	}
	path = filepath.Join(cache, "axe-core-"+inpage.AxeVersion, "package", axeFile)
	source, err = readAxe(path)
	return source, path, err
}

// readAxe checks the sum each time, since the source runs in the user's pages.
func readAxe(path string) (string, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	if fmt.Sprintf("%x", sha256.Sum256(source)) != axeSum {
		return "", errOtherAxe
	}
	return string(source), nil
}

func diagnoseAxe() Finding {
	const name = "axe-core"
	_, path, err := findAxe()
	if _, isSetup := errors.AsType[*SetupError](err); isSetup {
		finding := problem(name, err)
		finding.Optional = true
		return finding
	}
	if err != nil {
		return Finding{Name: name, Optional: true, Detail: "not installed yet", Remedy: "the first accessibility check installs it"}
	}
	return Finding{Name: name, OK: true, Optional: true, Detail: inpage.AxeVersion + " at " + path}
}
