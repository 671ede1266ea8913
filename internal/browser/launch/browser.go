package launch

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"

	"github.com/mxschmitt/playwright-go"
)

var errNotDownloaded = errors.New("not downloaded")

func (d *driver) launchOrDownload(ctx context.Context, opts Options, executable string) (playwright.Browser, error) {
	browser, err := d.launch(ctx, opts, executable)
	if !errors.Is(err, errNotDownloaded) {
		return browser, err
	}
	if err := d.downloadBrowser(ctx, opts); err != nil {
		return nil, err
	}
	return d.launch(ctx, opts, executable)
}

func (d *driver) launch(ctx context.Context, opts Options, executable string) (playwright.Browser, error) {
	settings := playwright.BrowserTypeLaunchOptions{
		Headless: new(!opts.Headed),
		// Playwright would close the browser on these, before rote has saved its traces.
		HandleSIGINT: new(false), HandleSIGTERM: new(false), HandleSIGHUP: new(false),
	}
	if executable != "" {
		settings.ExecutablePath = &executable
	}
	if opts.Engine == Firefox && executable != "" {
		useInstalledFirefox(&settings)
	}
	if opts.Engine == Chromium {
		settings.Args = quietChromium
		if !opts.Headed && runtime.GOOS == "linux" {
			settings.Args, settings.Env = slices.Concat(quietChromium, thriftyChromium), chromiumEnvironment()
		}
	}
	start := func() (playwright.Browser, error) { return d.engine(opts.Engine).Launch(settings) }
	browser, err := await(ctx, start)
	// A browser that dies as it starts has done nothing yet, and seldom does so twice.
	if errors.Is(err, playwright.ErrTargetClosed) {
		browser, err = await(ctx, start)
	}
	if err != nil {
		return nil, d.launchFailure(ctx, err, opts.Engine, executable)
	}
	d.processes.adopt()
	return browser, nil
}

// nowhere is never looked up or dialled: Chromium refuses port 1 outright.
const nowhere = "https://rote.invalid:1"

// quietChromium stops the background traffic that Playwright's own switches leave. These
// services have no off switch but --disable-features, which would replace Playwright's
// list, and blocking their hosts would also block a page that signs in with Google.
var quietChromium = []string{
	"--component-updater=url-source=" + nowhere,
	"--gaia-url=" + nowhere,
	"--autofill-server-url=" + nowhere,
	"--gcm-checkin-url=" + nowhere,
}

// thriftyChromium saves processor time, and changes nothing that a page can do. Frames are drawn in software
// here, so a process for that only adds copying. And a test's page ends before the work of V8's
// middle compiler has paid off; the top one still takes hot code.
var thriftyChromium = []string{"--in-process-gpu", "--js-flags=--no-maglev"}

// chromiumEnvironment already has the variables that Chromium sets as it starts. To add one, the C library
// moves the environment, and another thread that is reading it then crashes the browser.
func chromiumEnvironment() map[string]string {
	return environmentWith(map[string]string{"VK_ICD_FILENAMES": os.DevNull, "FC_FONTATIONS": "1"})
}

func environmentWith(defaults map[string]string) map[string]string {
	all := map[string]string{}
	maps.Copy(all, defaults)
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		all[name] = value
	}
	return all
}

func (d *driver) engine(name string) playwright.BrowserType {
	switch name {
	case Firefox:
		return d.playwright.Firefox
	case WebKit:
		return d.playwright.WebKit
	default:
		return d.playwright.Chromium
	}
}

func (d *driver) launchFailure(ctx context.Context, err error, engine, executable string) error {
	if executable != "" {
		other := browserPathVariable + " to another Chrome, Edge or Chromium"
		if engine == Firefox {
			other = firefoxPathVariable + " to a newer Firefox"
		}
		return setupFailure(ctx, fmt.Errorf("cannot start %s: %w", executable, launchError{err}), "check that it starts by hand, or set "+other)
	}
	// Playwright says this only in words, and does not expose the headless shell's path.
	if strings.Contains(err.Error(), "Executable doesn't exist") {
		return setupFailure(ctx, fmt.Errorf("%s: %w", engine, errNotDownloaded), d.downloadRemedy(engine))
	}
	return setupFailure(ctx, fmt.Errorf("cannot start %s: %w", engine, launchError{err}),
		"install the libraries that it needs: "+d.files.command("install-deps", engine))
}

// launchError cuts Playwright's pages of launch log down to the cause and the browser's last words.
type launchError struct{ cause error }

func (e launchError) Unwrap() error { return e.cause }

func (e launchError) Error() string {
	text := e.cause.Error()
	summary, _, _ := strings.Cut(text, "\n")
	const stderrMark = "][err] "
	if at := strings.LastIndex(text, stderrMark); at >= 0 {
		last, _, _ := strings.Cut(text[at+len(stderrMark):], "\n")
		return summary + ": " + last
	}
	return summary
}

func (d *driver) downloadBrowser(ctx context.Context, opts Options) error {
	opts.announce("Downloading Playwright's " + opts.Engine + " (first run only)")
	args := []string{d.files.cli, "install", opts.Engine}
	if opts.Engine == Chromium && !opts.Headed {
		args = append(args, "--only-shell")
	}
	download := exec.CommandContext(ctx, d.files.node.path, args...)
	// The folder of builds is shared with the user's other projects: remove nothing from it.
	download.Env = append(os.Environ(), "PLAYWRIGHT_SKIP_BROWSER_GC=1")
	download.WaitDelay = killGrace
	if output, err := download.CombinedOutput(); err != nil {
		return setupFailure(ctx, fmt.Errorf("cannot download %s: %w", opts.Engine, withOutput(err, string(output))), d.downloadRemedy(opts.Engine))
	}
	return nil
}

func (d *driver) downloadRemedy(engine string) string {
	switch engine {
	case Chromium:
		return installChromiumRemedy
	case Firefox:
		return installFirefoxRemedy + ", or run " + d.files.command("install", engine)
	}
	return "only Playwright's build works: check the network or set PLAYWRIGHT_DOWNLOAD_HOST to a mirror, then run " +
		d.files.command("install", engine)
}

// command spells a Playwright command for the user to run.
func (f driverFiles) command(args ...string) string {
	return fmt.Sprintf("npx playwright-core@%s %s", f.version, strings.Join(args, " "))
}
