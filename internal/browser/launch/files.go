package launch

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
)

const (
	cacheVariable      = "ROTE_CACHE_DIR"
	driverPathVariable = "PLAYWRIGHT_DRIVER_PATH"
	cacheRemedy        = "set " + cacheVariable + " to a folder that you can write to"
)

// driverFiles says where the driver and its Node are, or will be once installed.
type driverFiles struct {
	version string
	cache   string
	dir     string
	cli     string
	node    node
	// ownNode is set when Node is downloaded into dir, for want of one on the machine.
	ownNode bool
}

func (f driverFiles) installed() bool    { return isFile(f.cli) }
func (f driverFiles) packageDir() string { return filepath.Dir(f.cli) }

func cacheDir() (string, error) {
	if dir := os.Getenv(cacheVariable); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "rote"), err
}

func locateDriver(ctx context.Context) (driverFiles, error) {
	cache, err := cacheDir()
	if err != nil {
		return driverFiles{}, &SetupError{Err: fmt.Errorf("no cache folder: %w", err), Remedy: cacheRemedy}
	}
	library, err := libraryDriver(cache)
	if err != nil {
		return driverFiles{}, &SetupError{Err: err, Remedy: cacheRemedy}
	}
	files := driverFiles{version: library.Version, cache: cache}
	if files.node, err = findNode(ctx); err != nil {
		return driverFiles{}, err
	}
	if cli := usersCLIPath(); cli != "" {
		return files.providedBy(cliPathVariable, filepath.Dir(cli), cli)
	}
	if dir := os.Getenv(driverPathVariable); dir != "" {
		return files.providedBy(driverPathVariable, dir, cliIn(dir))
	}
	return files.inCache(), nil
}

// inCache keeps a driver with its own Node in a separate folder, so that no install ever
// changes a folder that another run may be using.
func (f driverFiles) inCache() driverFiles {
	f.dir = filepath.Join(f.cache, "playwright-"+f.version)
	ownNode := filepath.Join(f.dir+"-node", nodeFileName())
	if f.node.path == "" || f.node.path == ownNode {
		f.dir, f.node.path, f.ownNode = filepath.Dir(ownNode), ownNode, true
	}
	f.cli = cliIn(f.dir)
	return f
}

// providedBy takes a driver that the user manages. rote never installs into it.
func (f driverFiles) providedBy(variable, dir, cli string) (driverFiles, error) {
	cli, err := filepath.Abs(cli)
	if err != nil || !isFile(cli) {
		return f, &SetupError{
			Err:    fmt.Errorf("%s names no Playwright driver: %s does not exist", variable, cli),
			Remedy: "unset " + variable + ", and rote installs its own",
		}
	}
	f.dir, f.cli = dir, cli
	if f.node.path == "" {
		f.node.path = filepath.Join(dir, nodeFileName())
	}
	if !isFile(f.node.path) {
		return f, &SetupError{Err: fmt.Errorf("no Node.js to run %s", cli), Remedy: installNodeRemedy}
	}
	return f, nil
}

func cliIn(dir string) string { return filepath.Join(dir, "package", "cli.js") }

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
