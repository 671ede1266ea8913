//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

const watchedApp = `require('fs').appendFileSync('starts.log', process.pid + '\n');
require('http').createServer((_, out) => out.end('<!doctype html><p>Tea and ' + process.env.EXTRA)).listen(process.env.PORT, '127.0.0.1');`

func TestWatchKeepsTheAppAndTheBrowserAndLeavesNoProcess(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("ps"); err != nil {
		t.Skip("there is no ps to list processes with")
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(err)
	must(free.Close())
	dir := t.TempDir()
	save := func(name, text string) {
		must(os.WriteFile(filepath.Join(dir, name+"~"), []byte(text), 0o644))
		must(os.Rename(filepath.Join(dir, name+"~"), filepath.Join(dir, name)))
	}
	feature := func(text string) string {
		return fmt.Sprintf("Feature: Shop\nScenario: Kept\n Given I open \"/\"\n Then I see \"Tea\"\nScenario: Edited\n Given I open \"/\"\n Then I see %q\n", text)
	}
	save("app.cjs", watchedApp)
	save("rote.yaml", "base_url: http://127.0.0.1:${PORT}\napp: {start: exec node app.cjs}\n")
	save(".env", "EXTRA=milk\nPORT="+portOf(free))
	save("a.feature", feature("Tea"))

	cmd := exec.CommandContext(t.Context(), "rote", "run", "--watch", "a.feature", "--no-history")
	cmd.Dir, cmd.SysProcAttr = dir, &syscall.SysProcAttr{Setpgid: true}
	out, err := cmd.StdoutPipe()
	must(err)
	cmd.Stderr = cmd.Stdout
	must(cmd.Start())
	lines := bufio.NewScanner(out)
	wantRun := func(wanted ...string) (apps, others []int) {
		t.Helper()
		var printed string
		for !strings.Contains(printed, "Ctrl-C ends") && lines.Scan() {
			printed += lines.Text() + "\n"
		}
		for _, want := range wanted {
			if !strings.Contains(printed, want) {
				t.Fatalf("the run lacks %q:\n%s", want, printed)
			}
		}
		starts, _ := os.ReadFile(filepath.Join(dir, "starts.log"))
		for field := range strings.FieldsSeq(string(starts)) {
			pid, _ := strconv.Atoi(field)
			apps = append(apps, pid)
		}
		return apps, browsersOf(t, cmd.Process.Pid)
	}

	apps, browsers := wantRun("Starting the app", "2 passed", "Watching 2 scenarios: 2 green.")
	save("a.feature", feature("Tea and"))
	if nowApps, nowBrowsers := wantRun("Running 1 scenario\n", "1 passed"); !slices.Equal(nowApps, apps) || !slices.Equal(nowBrowsers, browsers) || len(browsers) == 0 {
		t.Fatalf("the app %v and the browser %v have become %v and %v", apps, browsers, nowApps, nowBrowsers)
	}

	for _, pid := range slices.Concat(apps, browsers) {
		must(syscall.Kill(pid, syscall.SIGKILL))
	}
	survivors(t, slices.Concat(apps, browsers))
	save("a.feature", feature("Tea and milk"))
	wantRun("Starting the app", "1 passed")

	save(".env", "EXTRA=lemon\nPORT="+portOf(free))
	wantRun("Starting the app", "1 failed, 1 passed", "Watching 2 scenarios: 1 not green, 1 green.")

	children := descendants(processes(t), cmd.Process.Pid)
	must(syscall.Kill(-cmd.Process.Pid, syscall.SIGINT))
	rest, _ := io.ReadAll(out)
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != 130 || len(rest) > 0 {
		t.Errorf("the exit code is %d, want 130 and no more words\n%s", cmd.ProcessState.ExitCode(), rest)
	}
	if left := survivors(t, children); len(left) > 0 {
		t.Errorf("the processes %v outlived rote", left)
	}
}

// browsersOf returns the main process of each browser that a rote has started.
func browsersOf(t *testing.T, rote int) (browsers []int) {
	for _, pid := range descendants(processes(t), rote) {
		command, _ := exec.Command("ps", "-ww", "-o", "args=", "-p", strconv.Itoa(pid)).Output() // it may have just ended
		if strings.Contains(string(command), "--remote-debugging-pipe") && !strings.Contains(string(command), "--type=") {
			browsers = append(browsers, pid)
		}
	}
	slices.Sort(browsers)
	return browsers
}
