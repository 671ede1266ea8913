// Package apps serves the corpus and the traps for the benchmarks.
package apps

import (
	"bufio"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"strings"
)

// Serve starts a folder's own server on a free port of loopback. The variant is base, drift or bug.
func Serve(ctx context.Context, dir, variant string) (address *url.URL, stop func(), err error) {
	server := exec.CommandContext(ctx, "node", "serve.mjs", "--port", "0", "--variant", variant)
	server.Dir, server.Stderr = dir, os.Stderr
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return nil, nil, fmt.Errorf("could not serve %s: %w", dir, err)
	}
	stop = func() {
		_ = server.Process.Kill() // it may have ended already
		_ = server.Wait()
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if err == nil {
		address, err = url.Parse(strings.TrimSpace(strings.TrimPrefix(line, "listening ")))
	}
	if err != nil {
		stop()
		return nil, nil, fmt.Errorf("could not serve %s: %w", dir, err)
	}
	return address, stop, nil
}
