package run_test

import (
	"bufio"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
)

// startDisplay returns the name of a virtual display.
func startDisplay(t *testing.T) string {
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) } // so that it removes its socket
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return ":" + strings.TrimSpace(number)
}

func TestHeadedRunsUseTheDisplay(t *testing.T) {
	display := startDisplay(t)
	t.Setenv("WAYLAND_DISPLAY", "")
	for _, engine := range []string{launch.Chromium, launch.Firefox} {
		dir := ownFolder(t)
		options := settings.Options{Dir: dir, BaseURL: serveOwn(t, ownSite(dir)), Timeout: patient, Workers: 1}
		options.Paths, options.Browser.Engine = []string{"board.feature:7", "board.feature:26"}, engine
		headed := resolved(t, options)
		headed.Browser.Headed = true

		t.Setenv("DISPLAY", display+"999")
		if result, err := run.Run(t.Context(), headed, silence{}); err == nil {
			t.Errorf("%s ran with no display: %+v", engine, result.Scenarios)
		}
		t.Setenv("DISPLAY", display)
		result, err := run.Run(t.Context(), headed, silence{})
		ran := slices.DeleteFunc(result.Scenarios, func(s event.Scenario) bool { return s.Status() == event.Skipped })
		if err != nil || len(ran) != 2 {
			t.Fatalf("%s ran %d scenarios: %v", engine, len(ran), err)
		}
		for _, s := range ran {
			wantVerdict(t, s, event.Passed)
		}
	}
}
