//go:build !windows

package launch

import (
	"os"
	"syscall"
)

// killTree kills a process and the group that it leads. Playwright gives each browser a
// group; the driver leads none.
func killTree(process *os.Process) {
	if process.Signal(syscall.Signal(0)) == nil {
		_ = syscall.Kill(-process.Pid, syscall.SIGKILL)
		_ = process.Kill()
	}
}
