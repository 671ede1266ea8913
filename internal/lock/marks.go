package lock

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// When two branches add lines in one place, git's union merge keeps both, but writes only once
// what they start with, what they end with, and any run of more than three lines that they share.
// That would shuffle two scenarios with a step in common. So each scenario has a mark, which
// its first and last line hold, and which ends enough of those between.
const longestSharedRun = 3

const markLength = 5

// markComment matches a mark at the start of a comment. An action's has its number.
var markComment = regexp.MustCompile(`^#~[a-z2-7]{5}(\.\d+)?(\s+|$)`)

var validMark = regexp.MustCompile(`^[a-z2-7]{5}$`)

// marker hands out the marks of one runner's headings.
type marker map[string]bool

// give leaves a heading the mark that it has, if that is free.
func (taken marker) give(h *heading) {
	for h.Mark == "" || taken[h.Mark] {
		h.Mark = digest(markLength, h.Name, h.Runner, h.Sum, h.Mark)
	}
	taken[h.Mark] = true
}

// mark is also for a heading of an older file, which has none yet.
func (h *heading) mark() string {
	return cmp.Or(h.Mark, digest(markLength, h.Name, h.Runner, h.Sum, ""))
}

// marksFor returns what ends each line of an entry. Actions are numbered, so that one that a merge has doubled is found.
func marksFor(lines []string, mark string) []string {
	ends := make([]string, len(lines))
	field, actions, run := "", 0, 0
	for i, line := range lines {
		if !strings.HasPrefix(line, "      ") {
			field = strings.TrimSpace(line)
		}
		switch run++; {
		case field == "do:" && strings.HasPrefix(line, "      "):
			actions++
			ends[i], run = " #~"+mark+"."+strconv.Itoa(actions), 0
		case run > longestSharedRun && i < len(lines)-1:
			ends[i], run = " #~"+mark, 0
		}
	}
	return ends
}
