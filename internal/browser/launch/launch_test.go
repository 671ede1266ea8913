package launch

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// installedDriver returns the machine's real driver, and undoes at the end of the test
// what starting it does to the environment.
func installedDriver(t *testing.T) driverFiles {
	t.Helper()
	t.Setenv(nodePathVariable, os.Getenv(nodePathVariable))
	files, err := locateDriver(t.Context())
	must(t, err)
	must(t, files.install(t.Context(), Options{}))
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantSetupError(t *testing.T, err error, message, remedy string) {
	t.Helper()
	setup, ok := errors.AsType[*SetupError](err)
	if !ok {
		t.Fatalf("got %v, want a SetupError", err)
	}
	if !strings.Contains(setup.Error(), message) || !strings.Contains(setup.Remedy, remedy) {
		t.Errorf("got %q with remedy %q, want %q with remedy %q", setup, setup.Remedy, message, remedy)
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	for variable, want := range map[string]struct{ message, remedy string }{
		browserPathVariable: {"ROTE_BROWSER_PATH names no program", "unset it"},
		nodePathVariable:    {"PLAYWRIGHT_NODEJS_PATH", "install Node.js 20"},
		cliPathVariable:     {"names no Playwright driver", "unset PLAYWRIGHT_CLI_PATH"},
		driverPathVariable:  {"names no Playwright driver", "unset PLAYWRIGHT_DRIVER_PATH"},
	} {
		t.Run(variable, func(t *testing.T) {
			t.Setenv(variable, missing)
			_, err := Start(t.Context(), Options{})
			wantSetupError(t, err, want.message, want.remedy)
		})
	}
}

func TestUnknownEngineIsRefused(t *testing.T) {
	_, err := Start(t.Context(), Options{Engine: "safari"})
	wantSetupError(t, err, `unknown browser "safari"`, "webkit")
}

func TestHeadedNeedsADisplay(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this system always has a display")
	}
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	_, err := Start(t.Context(), Options{Headed: true})
	wantSetupError(t, err, "needs a display", "xvfb-run")
}

func TestHeadlessShellComesFirstButOnlyWhenHeadless(t *testing.T) {
	isShell := func(name string) bool { return strings.HasSuffix(name, "headless-shell") }
	for _, goos := range []string{"linux", "darwin", "windows"} {
		if got := chromiumCandidates(goos, false); !isShell(got[0]) {
			t.Errorf("headless on %s: %q", goos, got)
		}
		if got := chromiumCandidates(goos, true); slices.ContainsFunc(got, isShell) {
			t.Errorf("headed on %s: %q", goos, got)
		}
	}
}

func TestUsersOwnDriverIsRun(t *testing.T) {
	files := installedDriver(t)
	t.Setenv(cacheVariable, t.TempDir())
	t.Setenv(cliPathVariable, files.cli)
	t.Setenv(nodePathVariable, files.node.path)
	instance, err := Start(t.Context(), Options{Progress: func(line string) { t.Errorf("progress: %s", line) }})
	must(t, err)
	defer instance.Close()
	if instance.PackageDir != files.packageDir() || len(instance.driver.processes.known) != 2 {
		t.Errorf("runs %s, and supervises %v", instance.PackageDir, instance.driver.processes.known)
	}
}

func TestBrokenDriverSaysWhy(t *testing.T) {
	files := installedDriver(t)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "package.json"), []byte(`{"version":"`+files.version+`"}`), 0o600))
	must(t, os.WriteFile(filepath.Join(dir, "cli.js"), []byte(`require("./lost")`), 0o600))
	t.Setenv(cliPathVariable, filepath.Join(dir, "cli.js"))
	_, err := Start(t.Context(), Options{})
	wantSetupError(t, err, "Cannot find module './lost'", "playwright-core "+files.version)
}

func TestBrowserThatCrashesAsItStartsGetsOneMoreTry(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in is a shell script")
	}
	installedDriver(t)
	browser, err := chooseBrowser(Options{Engine: Chromium})
	must(t, err)
	if browser == "" {
		t.Skip("the machine has no browser of its own")
	}
	t.Setenv("REAL_BROWSER", browser)
	for crashes, starts := range map[string]bool{"1": true, "2": false} {
		script := filepath.Join(t.TempDir(), "browser")
		must(t, os.WriteFile(script, []byte(`#!/bin/sh
echo >>"$0.tries"
[ "$(wc -l <"$0.tries")" -gt `+crashes+` ] || kill -SEGV $$
exec "$REAL_BROWSER" "$@"`), 0o700))
		t.Setenv(browserPathVariable, script)
		instance, err := Start(t.Context(), Options{})
		if !starts {
			wantSetupError(t, err, "cannot start "+script, "starts by hand")
			continue
		}
		must(t, err)
		instance.Close()
	}
}

func TestFailedBrowserDownloadGivesAFix(t *testing.T) {
	installedDriver(t)
	mirror := httptest.NewServer(http.NotFoundHandler())
	defer mirror.Close()
	t.Setenv("PLAYWRIGHT_WEBKIT_DOWNLOAD_HOST", mirror.URL)
	t.Setenv("PLAYWRIGHT_DOWNLOAD_HOST", mirror.URL)
	t.Setenv("PLAYWRIGHT_BROWSERS_PATH", t.TempDir())
	var lines []string
	_, err := Start(t.Context(), Options{Engine: WebKit, Progress: func(line string) { lines = append(lines, line) }})
	wantSetupError(t, err, "404", "install webkit")
	if len(lines) != 1 {
		t.Errorf("progress: %q", lines)
	}
}

func TestFirefoxIsTheNamedOneOrPlaywrightsOrAnInstalledOne(t *testing.T) {
	t.Setenv("PLAYWRIGHT_BROWSERS_PATH", t.TempDir())
	t.Setenv(firefoxPathVariable, "")
	running, err := startDriver(t.Context(), installedDriver(t), true)
	must(t, err)
	defer running.stop()
	installed, err := running.findFirefox()
	if err != nil || installed == "" {
		t.Fatalf("no installed Firefox is found: %v", err)
	}
	own := running.playwright.Firefox.ExecutablePath()
	must(t, os.MkdirAll(filepath.Dir(own), 0o700))
	must(t, os.WriteFile(own, nil, 0o600))
	for named, want := range map[string]string{"": "", installed: installed} {
		t.Setenv(firefoxPathVariable, named)
		if got, err := running.findFirefox(); got != want || err != nil {
			t.Errorf("with %q named: %q, %v", named, got, err)
		}
	}
	t.Setenv(firefoxPathVariable, own+"-missing")
	_, err = running.findFirefox()
	wantSetupError(t, err, "names no program", firefoxPathVariable)
}

func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		instance, err := Start(b.Context(), Options{})
		if err != nil {
			b.Fatal(err)
		}
		b.StopTimer()
		instance.Close()
		b.StartTimer()
	}
}
