//go:build !windows

package shell

import (
	"context"
	"os"
	"os/exec"
	"syscall"
)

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

func groupLives(leader *os.Process) bool { return syscall.Kill(-leader.Pid, 0) == nil }
