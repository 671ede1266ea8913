// Package comparison tells whether two pictures look the same.
package comparison

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os/exec"
)

// Source is a CommonJS module whose export is the comparing function.
//
//go:embed comparison.cjs
var Source string

const driver = `
const [before, after] = JSON.parse(require('node:fs').readFileSync(0, 'utf8')).map((png) => Buffer.from(png, 'base64'));
console.log(JSON.stringify(differenceOf((name) => require(require('node:path').join(process.argv.at(-1), name)), before, after)));`

// Difference is how one picture is unlike another.
type Difference struct {
	// Seen says it in words, and Diff as a PNG.
	Seen string
	Diff []byte
}

// Of returns nil for PNGs that look the same. Unless they are the same bytes, it starts node, with the playwright-core that is in a folder.
func Of(ctx context.Context, node, playwrightCore string, before, after []byte) (difference *Difference, err error) {
	if bytes.Equal(before, after) {
		return nil, nil
	}
	input, _ := json.Marshal([][]byte{before, after}) // bytes always encode
	cmd := exec.CommandContext(ctx, node, "--input-type=commonjs", "--eval", Source+driver, playwrightCore)
	cmd.Stdin = bytes.NewReader(input)
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("the pictures could not be compared in Node: %w", err)
	}
	err = json.Unmarshal(output, &difference)
	return difference, err
}
