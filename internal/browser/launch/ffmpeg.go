package launch

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// FindFFmpeg returns Playwright's ffmpeg if that is installed, else the one on PATH.
// The error is a *SetupError.
func FindFFmpeg() (string, error) {
	builds, _ := filepath.Glob(filepath.Join(buildsDir(), "ffmpeg-*", "ffmpeg-*"))
	slices.Reverse(builds) // newest first
	for _, candidate := range append(builds, "ffmpeg") {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", &SetupError{
		Err:    errors.New("ffmpeg was not found"),
		Remedy: "put ffmpeg on PATH (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg)",
	}
}

// buildsDir is where Playwright keeps what it downloads.
func buildsDir() string {
	if dir := os.Getenv("PLAYWRIGHT_BROWSERS_PATH"); dir != "" {
		return dir
	}
	cache, _ := os.UserCacheDir()
	return filepath.Join(cache, "ms-playwright")
}
