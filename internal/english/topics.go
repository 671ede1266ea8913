package english

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
)

//go:generate go run ./manual ../../docs/steps.md

// In examples.txt, # starts a topic, ## says what the steps below it are for, and > starts a line of the topic's note.
//
//go:embed examples.txt
var examples string

// Topic is a group of example steps, as the manual shows them.
type Topic struct {
	// Note is Markdown, which follows the examples.
	Title, Note string
	// Examples are for Example to read. A line that starts with | is a row of the step's table.
	Examples []string
	// Purposes says for each of the examples what it is for. Neighbours may have the same.
	Purposes []string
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
		purpose := ""
		for _, line := range lines[1:] {
			switch {
			case strings.HasPrefix(line, "## "):
				purpose = line[len("## "):]
			case strings.HasPrefix(line, ">"):
				topic.Note += strings.TrimPrefix(line[1:], " ") + "\n"
			case strings.HasPrefix(line, "|"):
				topic.Examples[len(topic.Examples)-1] += "\n" + line
			default:
				topic.Examples, topic.Purposes = append(topic.Examples, line), append(topic.Purposes, purpose)
			}
		}
		all = append(all, topic)
	}
	return all
}
