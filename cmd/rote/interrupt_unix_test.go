//go:build unix

package main

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

const interruptedFeature = `Feature: Interrupted
  Scenario: Before
    Given I open "/"
    Then I should see "Tea shop"

  Scenario: During
    Given I open "/"
    When I send a GET request to "/hang"
    Then the response status is 200

  Scenario: After
    Given I open "/"
    Then I should see "Tea shop"
`

// Ctrl-C signals the whole process group, so the driver gets it too.
func TestInterruptWritesTheReportsAndLeavesNoProcess(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("ps"); err != nil {
		t.Skip("there is no ps to list processes with")
	}
	hanging := make(chan struct{})
	signalHanging := sync.OnceFunc(func() { close(hanging) })
	mux := appHandler()
	mux.HandleFunc("/hang", func(_ http.ResponseWriter, r *http.Request) {
		signalHanging()
		<-r.Context().Done()
	})
	app := httptest.NewServer(mux)
	t.Cleanup(app.Close)

	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.feature"), []byte(interruptedFeature), 0o644); err != nil {
		t.Fatal(err)
	}
	var output bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "rote", "run", "a.feature", "--base-url", app.URL, "--workers", "1", "--timeout", "5m",
		"--report", "json=run.json", "--report", "junit=run.xml", "--report", "cucumber=cucumber.json")
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = dir, &output, &output, &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	select {
	case <-hanging:
	case err := <-ended:
		t.Fatalf("rote ended before the interrupt: %v\n%s", err, &output)
	}

	children := descendants(processes(t), cmd.Process.Pid)
	if len(children) < 2 {
		t.Fatalf("rote has the children %v, want at least a driver and a browser", children)
	}
	signalled := time.Now()
	if err := syscall.Kill(-cmd.Process.Pid, syscall.SIGINT); err != nil {
		t.Fatal(err)
	}
	exit := <-ended
	t.Logf("rote ended %v after the signal: %v", time.Since(signalled), exit)

	if code := cmd.ProcessState.ExitCode(); code != 130 {
		t.Errorf("the exit code is %d, want 130\n%s", code, &output)
	}
	wantInterruptedReports(t, dir)
	if left := survivors(t, children); len(left) > 0 {
		t.Errorf("the processes %v outlived rote", left)
	}
}

func wantInterruptedReports(t *testing.T, dir string) {
	for _, name := range []string{"run.json", "run.xml", "cucumber.json"} {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err == nil {
			err = parse(name, data)
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if got, _ := statusesIn(data); name == "run.json" && got != "passed blocked skipped" {
			t.Errorf("the scenarios are %s, want passed blocked skipped", got)
		}
	}
}

// processes maps each living process to its parent.
func processes(t *testing.T) map[int]int {
	listing, err := exec.Command("ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "stat=").Output()
	if err != nil {
		t.Fatal(err)
	}
	parents := map[int]int{}
	for line := range strings.Lines(string(listing)) {
		var pid, parent int
		var state string
		if _, err := fmt.Sscan(line, &pid, &parent, &state); err == nil && !strings.HasPrefix(state, "Z") {
			parents[pid] = parent
		}
	}
	return parents
}

func descendants(parents map[int]int, root int) []int {
	var found []int
	for pid, parent := range parents {
		if parent == root {
			found = append(append(found, pid), descendants(parents, pid)...)
		}
	}
	return found
}

// survivors allows for the moment that a killed process takes to go.
func survivors(t *testing.T, pids []int) []int {
	for deadline := time.Now().Add(10 * time.Second); ; time.Sleep(50 * time.Millisecond) {
		living := processes(t)
		pids = slices.DeleteFunc(pids, func(pid int) bool { _, alive := living[pid]; return !alive })
		if len(pids) == 0 || time.Now().After(deadline) {
			return pids
		}
	}
}
