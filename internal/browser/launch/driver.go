package launch

import (
	"cmp"
	"context"
	_ "embed" // for supervisor.cjs
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/mxschmitt/playwright-go"
)

//go:embed supervisor.cjs
var supervisor []byte

const (
	// browserGrace is how long the driver waits for the browser to close.
	browserGrace = 700 * time.Millisecond
	// driverGrace is how long rote waits for the driver to end.
	driverGrace = time.Second
	// killGrace is how long rote waits for what it has killed.
	killGrace = 400 * time.Millisecond
)

// driver is a Playwright driver process, run through supervisor.cjs.
type driver struct {
	files   driverFiles
	scratch string
	// started is closed once playwright and startErr are set.
	started    chan struct{}
	playwright *playwright.Playwright
	startErr   error
	processes  processes
	stopOnce   sync.Once
}

func startDriver(ctx context.Context, files driverFiles, forFirefox bool) (*driver, error) {
	scratch, err := os.MkdirTemp("", "rote-")
	d := &driver{files: files, scratch: scratch, started: make(chan struct{}), processes: processes{dir: scratch}}
	if err == nil {
		err = d.writeSupervisor(forFirefox)
	}
	if err != nil {
		_ = os.RemoveAll(scratch)
		return nil, &SetupError{Err: err, Remedy: "set TMPDIR to a folder that you can write to, and that has room"}
	}
	go func() {
		defer close(d.started)
		d.playwright, d.startErr = d.run()
	}()
	select {
	case <-d.started:
		err = d.startErr
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		d.stop()
		return nil, setupFailure(ctx, fmt.Errorf("cannot start the Playwright driver: %w", err), files.repairRemedy())
	}
	d.processes.adopt()
	return d, nil
}

func (d *driver) run() (*playwright.Playwright, error) {
	if err := useNode(d.files.node.path); err != nil {
		return nil, err
	}
	// A file, not a pipe: waiting for the driver must not depend on who inherited its stderr.
	log, err := os.CreateTemp(d.scratch, "stderr-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = log.Close() }()
	running, err := runLibrary(d.scratch, log)
	if err != nil {
		_, _ = log.Seek(0, io.SeekStart) // not by name: the driver has removed the folder
		output, _ := io.ReadAll(log)
		return nil, withOutput(err, string(output))
	}
	return running, nil
}

func (d *driver) writeSupervisor(forFirefox bool) error {
	cli := cliIn(d.scratch)
	settings, err := json.Marshal(map[string]any{
		"type":         "commonjs",
		"cli":          d.files.cli,
		"compileCache": filepath.Join(d.files.cache, "node-compile-cache"),
		"forFirefox":   forFirefox,
		"graceMs":      browserGrace.Milliseconds(),
	})
	return cmp.Or(err,
		os.Mkdir(filepath.Dir(cli), 0o700),
		os.WriteFile(cli, supervisor, 0o600),
		os.WriteFile(filepath.Join(filepath.Dir(cli), "bidi.cjs"), bidiAdapter, 0o600),
		os.WriteFile(filepath.Join(filepath.Dir(cli), "package.json"), settings, 0o600))
}

func (d *driver) stop() {
	d.stopOnce.Do(func() {
		stopped := make(chan struct{})
		go func() {
			defer close(stopped)
			<-d.started
			if d.playwright != nil {
				_ = d.playwright.Stop() // closes the driver's input, and waits for it to exit
			}
		}()
		waitFor(stopped, driverGrace)
		d.processes.kill() // even after an exit: a driver that crashed has closed nothing
		waitFor(stopped, killGrace)
		_ = os.RemoveAll(d.scratch)
	})
}

func waitFor(done <-chan struct{}, limit time.Duration) {
	select {
	case <-done:
	case <-time.After(limit):
	}
}

func (f driverFiles) repairRemedy() string {
	if filepath.Dir(f.dir) == f.cache {
		return "delete " + f.dir + ", and rote installs it again"
	}
	return fmt.Sprintf("provide playwright-core %s, or unset %s and %s", f.version, cliPathVariable, driverPathVariable)
}

// withOutput adds to err the line in which a Node program said what went wrong.
func withOutput(err error, output string) error {
	for line := range strings.Lines(output) {
		if strings.Contains(line, "Error: ") {
			return fmt.Errorf("%w: %s", err, strings.TrimSpace(line))
		}
	}
	return err
}
