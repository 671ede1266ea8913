package launch

import (
	"context"
	"os"
	"os/exec"
	"strconv"
)

// killTree kills a process and its descendants. The open handle keeps its number from reuse.
func killTree(process *os.Process) {
	ctx, cancel := context.WithTimeout(context.Background(), killGrace)
	defer cancel()
	_ = exec.CommandContext(ctx, "taskkill", "/T", "/F", "/PID", strconv.Itoa(process.Pid)).Run()
	_ = process.Kill()
}
