package maestro

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	androidDevice   = regexp.MustCompile(`(?m)^(\S+)\tdevice\r?$`)
	bootedSimulator = regexp.MustCompile(`\(([0-9A-F-]{36})\) \(Booted\)`)
)

// CheckDevice refuses to let Maestro choose among several devices, since a flow wipes the app's data on the one that it takes.
// Its error is an *Error.
func (c *CLI) CheckDevice(ctx context.Context) error {
	if c.Device != "" {
		return nil
	}
	ids := append(listed(ctx, androidDevice, findADB(), "devices"), listed(ctx, bootedSimulator, "xcrun", "simctl", "list", "devices", "booted")...)
	if len(ids) < 2 {
		return nil
	}
	return &Error{
		Cause:   "Several devices are connected, and a scenario wipes the app's data on the one that it runs on.",
		Printed: strings.Join(ids, ", "), Remedy: "naming one, as in --device " + ids[0],
	}
}

func findADB() string {
	for _, variable := range []string{"ANDROID_HOME", "ANDROID_SDK_ROOT"} {
		if path, err := exec.LookPath(filepath.Join(os.Getenv(variable), "platform-tools", "adb")); err == nil && filepath.IsAbs(path) {
			return path
		}
	}
	return "adb"
}

// listed returns the ids that a platform's own tool prints. A machine need not have the tool.
func listed(ctx context.Context, id *regexp.Regexp, program string, arguments ...string) (ids []string) {
	cmd := exec.CommandContext(ctx, program, arguments...)
	cmd.WaitDelay = grace // adb may start a daemon, which keeps the pipe open
	printed, _ := cmd.Output()
	for _, found := range id.FindAllSubmatch(printed, -1) {
		ids = append(ids, string(found[1]))
	}
	return ids
}
