package launch

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

const (
	nodePathVariable = "PLAYWRIGHT_NODEJS_PATH"
	// The "engines" field of playwright-core.
	minNodeMajor = 20
)

var installNodeRemedy = fmt.Sprintf("install Node.js %d or newer, or set %s to one", minNodeMajor, nodePathVariable)

type node struct{ path, version string }

// findNode returns the zero node when there is none to use, and one has to be downloaded.
func findNode(ctx context.Context) (node, error) {
	if path := os.Getenv(nodePathVariable); path != "" {
		found, err := probeNode(ctx, path)
		if err != nil {
			return node{}, setupFailure(ctx, fmt.Errorf("%s: %w", nodePathVariable, err), installNodeRemedy)
		}
		return found, nil
	}
	found, _ := probeNode(ctx, "node") // an old Node is as good as none
	return found, ctx.Err()
}

func probeNode(ctx context.Context, name string) (node, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return node{}, err
	}
	probe := exec.CommandContext(ctx, path, "--version")
	probe.WaitDelay = killGrace
	output, err := probe.Output()
	if err != nil {
		return node{}, fmt.Errorf("%s does not run: %w", path, err)
	}
	version := strings.TrimSpace(string(output))
	var major int
	if _, err := fmt.Sscanf(version, "v%d.", &major); err != nil || major < minNodeMajor {
		return node{}, fmt.Errorf("%s is not Node.js %d or newer: its version is %q", path, minNodeMajor, version)
	}
	return node{path, version}, nil
}

func nodeFileName() string {
	if runtime.GOOS == "windows" {
		return "node.exe"
	}
	return "node"
}
