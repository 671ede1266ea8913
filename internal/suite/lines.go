package suite

import (
	"slices"

	messages "github.com/cucumber/messages/go/v34"
)

type blockKind int

const (
	section       blockKind = iota // a Feature, a Rule or a scenario
	partOfOutline                  // Examples, or one of their rows
)

// block is a part of a file that file:line can select. It owns the lines from
// its first to the next block's.
type block struct {
	kind      blockKind
	firstLine int
	from, to  int // the scenarios under it
}

// openBlock starts a block, which holds the scenarios added until it is closed.
func (f *flatFeature) openBlock(kind blockKind, at *messages.Location, tags []*messages.Tag) (closeBlock func()) {
	heading := Heading{Line: int(at.Line), OfFeature: len(f.blocks) == 0}
	if len(tags) > 0 {
		at = tags[0].Location
	}
	i := len(f.blocks)
	f.blocks = append(f.blocks, block{kind: kind, firstLine: int(at.Line), from: len(f.Scenarios)})
	return func() {
		f.blocks[i].to = len(f.Scenarios)
		if heading.Scenarios = f.blocks[i].to - f.blocks[i].from; kind == section && heading.Scenarios > 0 {
			f.headings = append(f.headings, heading)
		}
	}
}

func (f *flatFeature) selectLines(file *namedFile, text []string, found *findings) {
	if file.whole {
		selectAll(f.Scenarios)
	}
	for _, line := range file.lines {
		scenarios := f.scenariosAt(line, text)
		if len(scenarios) == 0 {
			found.refuse(line, "there is no scenario at this line", "Give a line of a scenario, of an Examples row, or of a Rule or the Feature.")
		}
		selectAll(scenarios)
	}
}

func (f *flatFeature) scenariosAt(line int, text []string) []Scenario {
	if line < 1 || line > len(text) || f.isBetweenSections(line, text) {
		return nil
	}
	for _, b := range slices.Backward(f.blocks) {
		if b.firstLine <= line {
			return f.Scenarios[b.from:b.to]
		}
	}
	return nil
}

// isBetweenSections spots a blank or a comment that could be meant for the
// scenario above it as well as for the one below.
func (f *flatFeature) isBetweenSections(line int, text []string) bool {
	skipped := slices.IndexFunc(text[line-1:], func(s string) bool { return !isBlankOrComment(s) })
	return skipped < 0 || skipped > 0 && slices.ContainsFunc(f.blocks, func(b block) bool {
		return b.kind == section && b.firstLine == line+skipped
	})
}

func selectAll(scenarios []Scenario) {
	for i := range scenarios {
		scenarios[i].Selected = true
	}
}
