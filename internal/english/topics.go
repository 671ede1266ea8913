package english

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
)

//go:generate go run ./manual ../../docs/steps.md

//go:embed examples.txt
var examples string

// Topic is a group of example steps, as the manual shows them.
type Topic struct {
	Title, Note string
	// Examples are for Example to read. A line that starts with | is a row of the step's table.
	Examples []string
	// Phone is true of steps that only ReadForPhone reads.
	Phone bool
}

// States returns the words for what state a thing is in, sorted.
func States() []string { return slices.Sorted(maps.Keys(states)) }

// EmptyWords returns the words that a reading may leave out, sorted.
func EmptyWords() []string {
	return slices.Compact(slices.Sorted(strings.SplitSeq(emptyAdverbs+"|"+emptyEndings, "|")))
}

// Topics returns the examples of the manual.
func Topics() []Topic {
	var all []Topic
	for block := range strings.SplitSeq(strings.TrimSpace(examples), "\n\n") {
		lines := strings.Split(block, "\n")
		topic := Topic{Title: strings.TrimPrefix(lines[0], "# "), Phone: lines[0] == "# Phones"}
		for _, line := range lines[1:] {
			switch {
			case strings.HasPrefix(line, "> "):
				topic.Note = line[2:]
			case strings.HasPrefix(line, "|"):
				topic.Examples[len(topic.Examples)-1] += "\n" + line
			default:
				topic.Examples = append(topic.Examples, line)
			}
		}
		all = append(all, topic)
	}
	return all
}
