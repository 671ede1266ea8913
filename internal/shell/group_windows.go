package shell

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// strictly changes nothing, since cmd has no such mode.
func strictly(line string) string { return line }

// shellCommand turns on !NAME!, the one form in which cmd does not read a variable's value as a command.
func shellCommand(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "cmd")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /d /v:on /s /c "` + line + `"`}
	return cmd
}

// signalGroup always forces, since a console program takes no gentler hint.
func signalGroup(leader *os.Process, _ bool) error {
	return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run()
}

func startTethered(cmd *exec.Cmd) (release func(), err error) { return func() {}, cmd.Start() }

func groupLives(*os.Process) bool { return false }
