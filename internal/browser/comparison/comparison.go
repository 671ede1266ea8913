// Package comparison tells whether two pictures look the same.
package comparison

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"image/png"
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

// Of returns nil for PNGs that look the same. Unless they are Indistinct, it starts node, with the playwright-core that is in a folder.
func Of(ctx context.Context, node, playwrightCore string, before, after []byte) (difference *Difference, err error) {
	if Indistinct(before, after) {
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

// faintest is in levels of 255. Colours that are no further apart in any channel are within the threshold of Source.
const faintest = 2

// Indistinct is true of PNGs that differ at most as two paintings of one round corner do. It needs no Node.
func Indistinct(a, b []byte) bool {
	if bytes.Equal(a, b) {
		return true
	}
	first, err := png.Decode(bytes.NewReader(a))
	second, other := png.Decode(bytes.NewReader(b))
	if err != nil || other != nil || first.Bounds() != second.Bounds() {
		return false
	}
	isNear := func(p, q uint32) bool { return max(p, q)-min(p, q) <= faintest*0x101 }
	for y := range first.Bounds().Dy() {
		for x := range first.Bounds().Dx() {
			r1, g1, b1, a1 := first.At(x, y).RGBA()
			r2, g2, b2, a2 := second.At(x, y).RGBA()
			if !isNear(r1, r2) || !isNear(g1, g2) || !isNear(b1, b2) || a1 != a2 {
				return false
			}
		}
	}
	return true
}
