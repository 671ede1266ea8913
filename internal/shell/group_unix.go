//go:build !windows

package shell

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"time"
)

var pipe = regexp.MustCompile(`(^|[^|])\|([^|]|$)`)

// strictly keeps a last line that succeeds, the end of a pipeline or a misspelt variable from making a command pass.
// Debian's sh has no pipefail, so bash stands in for it.
func strictly(line string) string {
	if !pipe.MatchString(line) {
		return "set -eu; " + line
	}
	quoted := "'" + strings.ReplaceAll(line, "'", `'\''`) + "'"
	return "if (set -o pipefail) 2>/dev/null; then set -o pipefail; elif command -v bash >/dev/null; then exec bash --posix -O xpg_echo -euo pipefail -c " + quoted + "; fi; set -eu; " + line
}

// shellCommand gives the shell a process group of its own, so that its children can be ended with it.
func shellCommand(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", line)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

func signalGroup(leader *os.Process, force bool) error {
	if force {
		return syscall.Kill(-leader.Pid, syscall.SIGKILL)
	}
	return syscall.Kill(-leader.Pid, syscall.SIGTERM)
}

// startTethered holds a shell back until its watcher is there, so that at no moment could it be left behind.
func startTethered(cmd *exec.Cmd) (release func(), err error) {
	gate, opener, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _, _ = gate.Close(), opener.Close() }()
	cmd.ExtraFiles = []*os.File{gate}
	cmd.Args = []string{cmd.Args[0], "-c", `read rote_gate <&3 && exec "$0" -c "$1" 3<&-`, cmd.Args[0], cmd.Args[2]}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	release = tether(cmd.Process)
	_, _ = opener.WriteString("\n") // a shell that has ended shows in Wait
	return release, nil
}

// tether ends a group if this process dies before it can. The watcher's input closes then, even on SIGKILL.
func tether(leader *os.Process) (release func()) {
	ctx, cancel := context.WithCancel(context.Background())
	watcher := shellCommand(ctx, fmt.Sprintf("read line; kill -TERM -%[1]d; sleep %[2]d; kill -KILL -%[1]d", leader.Pid, grace/time.Second))
	if _, err := watcher.StdinPipe(); err != nil || watcher.Start() != nil {
		return cancel // the usual way to stop still works
	}
	return func() {
		cancel()
		_ = watcher.Wait() // it has been killed
	}
}

func groupLives(leader *os.Process) bool { return syscall.Kill(-leader.Pid, 0) == nil }
