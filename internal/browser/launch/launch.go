// Package launch finds or installs Node, the Playwright driver and a browser, starts them,
// and makes sure that they end.
package launch

import (
	"cmp"
	"context"
	"fmt"

	"github.com/mxschmitt/playwright-go"
)

// The engines that Options.Engine may name.
const (
	Chromium = "chromium"
	Firefox  = "firefox"
	WebKit   = "webkit"
)

// Options says which browser to start.
type Options struct {
	// Engine is Chromium (the default), Firefox or WebKit.
	Engine string
	Headed bool
	// Endpoint, if set, is the URL of a browser to use in place of starting one.
	Endpoint string
	// Progress, if set, gets one line before each download.
	Progress func(line string)
}

func (o Options) announce(line string) {
	if o.Progress != nil {
		o.Progress(line)
	}
}

// SetupError says that this machine lacks something that rote needs.
type SetupError struct {
	Err error
	// Remedy is what the user can do about it. Error does not include it.
	Remedy string
}

func (e *SetupError) Error() string { return e.Err.Error() }
func (e *SetupError) Unwrap() error { return e.Err }

// Instance is a running driver and its browser.
type Instance struct {
	Playwright *playwright.Playwright
	Browser    playwright.Browser
	// Node and PackageDir are the Node binary and the playwright-core package in use.
	Node, PackageDir string
	// Executable is the browser's path, or empty for Playwright's own build.
	Executable string

	// Server names where a remote browser is, with nothing secret in it. It is empty for a local one.
	Server string
	// Relayed says that a Playwright server drives the browser, and the local driver only passes messages on.
	Relayed bool

	driver *driver
}

// Start starts a browser, first installing what is missing. ctx bounds only the start:
// the browser outlives it, so that an interrupted run can still save its evidence.
// The error is ctx's or a *SetupError.
func Start(ctx context.Context, opts Options) (*Instance, error) {
	opts.Engine = cmp.Or(opts.Engine, Chromium)
	executable, err := chooseBrowser(opts)
	if err != nil {
		return nil, err
	}
	files, err := locateDriver(ctx)
	if err != nil {
		return nil, err
	}
	if err := files.install(ctx, opts); err != nil {
		return nil, err
	}
	server := remoteFor(opts)
	isLocalFirefox := opts.Engine == Firefox && server == nil
	running, err := startDriver(ctx, files, isLocalFirefox)
	if err != nil {
		return nil, err
	}
	var browser playwright.Browser
	if isLocalFirefox {
		executable, err = running.findFirefox()
	}
	if server != nil {
		browser, err = running.connect(ctx, opts, server)
	} else if err == nil {
		browser, err = running.launchOrDownload(ctx, opts, executable)
	}
	if err != nil {
		running.stop()
		return nil, err
	}
	return &Instance{
		Playwright: running.playwright, Browser: browser, Executable: executable,
		Node: files.node.path, PackageDir: files.packageDir(), driver: running,
		Server: server.name(), Relayed: server != nil && server.kind == playwrightServer,
	}, nil
}

// Close ends the browser and the driver, by force after a second, and removes their
// temporary files. Calls in flight then fail. It may be called more than once.
func (i *Instance) Close() {
	if i.Server != "" {
		i.hangUp()
	}
	i.driver.stop()
}

// chooseBrowser refuses what cannot work before anything is downloaded or started.
// An empty path stands for Playwright's own build.
func chooseBrowser(opts Options) (string, error) {
	if opts.Engine != Chromium && opts.Engine != Firefox && opts.Engine != WebKit {
		return "", &SetupError{Err: fmt.Errorf("unknown browser %q", opts.Engine), Remedy: "use chromium, firefox or webkit"}
	}
	if server := remoteFor(opts); server != nil {
		return "", server.check(opts.Engine)
	}
	if opts.Headed {
		if err := requireDisplay(); err != nil {
			return "", err
		}
	}
	if opts.Engine != Chromium {
		return "", nil
	}
	return findChromium(opts.Headed)
}

// await runs a library call, which takes no context, and stops waiting when ctx ends.
func await[T any](ctx context.Context, call func() (T, error)) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	done := make(chan outcome, 1)
	go func() {
		value, err := call()
		done <- outcome{value, err}
	}()
	select {
	case result := <-done:
		return result.value, result.err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}

// setupFailure blames ctx when it has ended: Ctrl-C also kills a child that is just starting.
func setupFailure(ctx context.Context, err error, remedy string) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return &SetupError{Err: err, Remedy: remedy}
}
