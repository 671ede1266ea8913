package launch

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

const (
	browserPathVariable   = "ROTE_BROWSER_PATH"
	installChromiumRemedy = "install Chrome, Edge or Chromium, or set " + browserPathVariable + " to one"
)

// findChromium returns an empty path when the machine has no browser of that family.
func findChromium(headed bool) (string, error) {
	if path, err := namedProgram(browserPathVariable, "Chrome, Edge or Chromium"); path != "" || err != nil {
		return path, err
	}
	return firstProgram(chromiumCandidates(runtime.GOOS, headed)), nil
}

// namedProgram returns an empty path when the variable is not set.
func namedProgram(variable, browser string) (string, error) {
	named := os.Getenv(variable)
	if named == "" {
		return "", nil
	}
	path, err := exec.LookPath(named)
	if err != nil {
		return "", &SetupError{
			Err:    fmt.Errorf("%s names no program: %w", variable, err),
			Remedy: "set " + variable + " to the executable of " + browser + ", or unset it",
		}
	}
	return path, nil
}

func firstProgram(candidates []string) string {
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	return ""
}

// chromiumCandidates lists names on PATH and full paths, best first.
func chromiumCandidates(goos string, headed bool) []string {
	var candidates []string
	if !headed { // the shell starts and runs much faster than the whole browser
		candidates = []string{"chromium-headless-shell", "chrome-headless-shell"}
	}
	switch goos {
	case "darwin":
		for _, app := range []string{"Google Chrome", "Microsoft Edge", "Chromium"} {
			inside := filepath.Join("Applications", app+".app", "Contents", "MacOS", app)
			candidates = append(candidates, filepath.Join("/", inside))
			candidates = append(candidates, under(inside, "HOME")...)
		}
	case "windows":
		for _, inside := range []string{
			`Google\Chrome\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`, `Chromium\Application\chrome.exe`,
		} {
			candidates = append(candidates, under(inside, "ProgramFiles", "ProgramFiles(x86)", "LocalAppData")...)
		}
	}
	return append(candidates,
		"google-chrome-stable", "google-chrome", "microsoft-edge-stable", "microsoft-edge", "chromium", "chromium-browser")
}

// under joins path to the folder that each variable names.
func under(path string, variables ...string) []string {
	var paths []string
	for _, variable := range variables {
		if root := os.Getenv(variable); root != "" {
			paths = append(paths, filepath.Join(root, path))
		}
	}
	return paths
}

func requireDisplay() error {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" || os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "" {
		return nil
	}
	return &SetupError{
		Err:    errors.New("--headed needs a display, but neither DISPLAY nor WAYLAND_DISPLAY is set"),
		Remedy: "leave out --headed, or run rote under xvfb-run",
	}
}
