package launch

import (
	"io"
	"log/slog"
	"os"
	"sync"

	"github.com/mxschmitt/playwright-go"
)

const cliPathVariable = "PLAYWRIGHT_CLI_PATH"

// playwright-go takes its logger from a global and its paths from the environment.
// libraryMu guards both.
var libraryMu sync.Mutex

func quietOptions(dir string, stderr io.Writer) *playwright.RunOptions {
	return &playwright.RunOptions{
		DriverDirectory: dir,
		Stdout:          io.Discard,
		Stderr:          stderr,
		Logger:          slog.New(slog.DiscardHandler),
	}
}

func libraryDriver(dir string) (*playwright.PlaywrightDriver, error) {
	libraryMu.Lock()
	defer libraryMu.Unlock()
	return playwright.NewDriver(quietOptions(dir, io.Discard))
}

func usersCLIPath() string {
	libraryMu.Lock()
	defer libraryMu.Unlock()
	return os.Getenv(cliPathVariable)
}

// useNode tells the library which Node to run, and that it need not download one.
func useNode(path string) error { return os.Setenv(nodePathVariable, path) }

// runLibrary starts the driver in dir. The user's own cli.js is hidden from the library
// meanwhile, which would otherwise start it without supervisor.cjs around it.
func runLibrary(dir string, stderr io.Writer) (*playwright.Playwright, error) {
	libraryMu.Lock()
	defer libraryMu.Unlock()
	if cli := os.Getenv(cliPathVariable); cli != "" {
		_ = os.Unsetenv(cliPathVariable)
		defer func() { _ = os.Setenv(cliPathVariable, cli) }()
	}
	return playwright.Run(quietOptions(dir, stderr))
}
