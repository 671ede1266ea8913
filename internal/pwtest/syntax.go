package pwtest

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"os/exec"
)

//go:embed syntax.cjs
var syntaxScript string

// Source is a script. The ending of its path tells TypeScript from JavaScript.
type Source struct{ Path, Text string }

// Syntax is a script's tree, or else the fault that keeps it from having one.
type Syntax struct {
	Tree  *Node
	Fault string
	Line  int
}

// Node is a node of Babel's tree, with no comments or types.
type Node struct {
	Type string
	// Start and End count UTF-16 units.
	Line, Start, End int
	// Attrs holds its plain fields, and Kids those that are one node or several.
	Attrs map[string]string
	Kids  map[string][]*Node
}

// Parse reads scripts with the parser of the Playwright Test in dir, and so as that does. It runs none of them.
func Parse(ctx context.Context, dir string, sources []Source) ([]Syntax, error) {
	if len(sources) == 0 {
		_, err := Find(dir)
		return nil, err
	}
	cli, err := FindRecent(dir)
	if err != nil {
		return nil, err
	}
	input, _ := json.Marshal(sources) // texts always encode
	var complaint bytes.Buffer
	cmd := exec.CommandContext(ctx, "node", "--input-type=commonjs", "--eval", syntaxScript, cli)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &complaint
	output, err := cmd.Output()
	var parsed []Syntax
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return nil, errNoNode
	case err != nil || json.Unmarshal(output, &parsed) != nil || len(parsed) != len(sources):
		return nil, &Error{Cause: "Playwright Test's parser cannot be used:\n" + firstLines(complaint.String(), 12), Remedy: "Use @playwright/test 1.50 or newer."}
	}
	return parsed, nil
}
