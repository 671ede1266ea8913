package author

import (
	"slices"

	"github.com/rote-dev/rote/internal/event"
)

// StepResult is what a run has to say of the step on a line.
type StepResult struct {
	Line   int
	Status event.Status
	Text   string
}

// Results stay on their steps until those are changed or run again.
type Results []StepResult

// Follow returns them after an edit: moved with their lines, and without those whose line has changed.
func (all Results) Follow(before, after []string) (moved Results) {
	for _, result := range all {
		if result.Line = lineAfter(result.Line, before, after); result.Line > 0 {
			moved = append(moved, result)
		}
	}
	return moved
}

// After returns them with a run's in the place of those that it has made old. The text may have been edited while it ran.
func (all Results) After(ran Ran, asRun, now []string) Results {
	for _, line := range ran.Lines {
		line = lineAfter(line, asRun, now)
		all = slices.DeleteFunc(all, func(result StepResult) bool { return result.Line == line })
	}
	return append(all, ran.Results.Follow(asRun, now)...)
}

// lineAfter returns 0 for a line that is gone, or that cannot be told from others like it.
func lineAfter(line int, before, after []string) int {
	if line < 1 || line > len(before) {
		return 0
	}
	shift := len(after) - len(before)
	switch {
	case line <= len(after) && slices.Equal(before[:line], after[:line]):
		return line
	case line+shift >= 1 && slices.Equal(before[line-1:], after[line+shift-1:]):
		return line + shift
	}
	// The edits were on both sides of it.
	isOnce := func(lines []string) bool {
		at := slices.Index(lines, before[line-1])
		return at >= 0 && !slices.Contains(lines[at+1:], lines[at])
	}
	if isOnce(before) && isOnce(after) {
		return slices.Index(after, before[line-1]) + 1
	}
	return 0
}
