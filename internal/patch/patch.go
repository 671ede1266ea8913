// Package patch writes diffs that git apply takes. It is pure.
package patch

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// Diff returns the change of one file, which is named from the top of its repository. It is empty if there is none.
func Diff(name string, old, now []byte) []byte {
	text, _ := Withholding(name, old, now, func(string) bool { return false })
	return text
}

// Withholding is Diff without the unchanged lines that must not be shown. Where that leaves a change
// with no line after it, git takes the diff only with --unidiff-zero, and bare says so.
func Withholding(name string, old, now []byte, withheld func(line string) bool) (text []byte, bare bool) {
	_, hunks, differ := bytes.Cut(diff.Diff("a", old, "b", now), []byte("\n@@ "))
	if !differ {
		return nil, false
	}
	// The tab ends a name that has spaces.
	text = fmt.Appendf(nil, "diff --git a/%[1]s b/%[1]s\n--- a/%[1]s%[2]s\n+++ b/%[1]s%[2]s\n", name, map[bool]string{true: "\t"}[strings.Contains(name, " ")])
	var h hunk
	end := func() { text = h.appendTo(text) }
	shown := true
	for line := range strings.Lines("@@ " + string(hunks)) {
		switch {
		case line[0] == '@':
			end()
			h = hunkAt(line)
		case line[0] == '\\' && !shown: // it says that a withheld line has no line end
		case line[0] == ' ' && withheld(line[1:]):
			end()
			bare = bare || len(h.lines) > 0 && h.lines[len(h.lines)-1][0] != ' '
			h, shown = hunk{old: h.old + h.count('-') + 1, now: h.now + h.count('+') + 1}, false
		default:
			h.lines, shown = append(h.lines, line), true
		}
	}
	end()
	return text, bare
}

// hunk is some lines of a diff, with the numbers of the first in the old file and in the new.
type hunk struct {
	old, now int
	lines    []string
}

func hunkAt(header string) (h hunk) {
	var oldCount, nowCount int
	_, _ = fmt.Sscanf(header, "@@ -%d,%d +%d,%d @@", &h.old, &oldCount, &h.now, &nowCount) // package diff always writes all four
	// An empty range is numbered by the line before it.
	if oldCount == 0 {
		h.old++
	}
	if nowCount == 0 {
		h.now++
	}
	return h
}

// count returns how many lines it has of the file whose own are marked with a sign.
func (h hunk) count(sign byte) (n int) {
	for _, line := range h.lines {
		if line[0] == ' ' || line[0] == sign {
			n++
		}
	}
	return n
}

func (h hunk) appendTo(text []byte) []byte {
	if !slices.ContainsFunc(h.lines, func(line string) bool { return line[0] == '-' || line[0] == '+' }) {
		return text
	}
	span := func(first, count int) string { return fmt.Sprintf("%d,%d", first+min(count, 1)-1, count) }
	return fmt.Appendf(text, "@@ -%s +%s @@\n%s", span(h.old, h.count('-')), span(h.now, h.count('+')), strings.Join(h.lines, ""))
}
