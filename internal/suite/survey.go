package suite

import (
	"errors"
	"slices"
	"strings"
)

// Survey is what can be made of a feature while it is being written.
type Survey struct {
	// Feature holds the scenarios as they would be with the faults mended, or with their lines left out.
	Feature
	Faults, Doubts []Fault
	// Keywords are those of the file's language.
	Keywords Keywords
	// Headings are the lines of the Feature, its Rules and its scenarios that have something to run.
	Headings []Heading
}

// Fault is an Error with the corrections that may end it.
type Fault struct {
	Error
	Corrections []Correction
}

// Heading is a line that file:line can select, with how many scenarios that runs.
type Heading struct {
	Line, Scenarios int
	OfFeature       bool
}

// mostRounds bounds how often a file is read again with its faulty lines put right.
const mostRounds = 4

// SurveyText reads a feature that need not be saved, nor finished. Its first faults are those of Load.
// Where these keep the parser from going on, it reads the text again without them, to find the rest.
func SurveyText(path, text string) Survey {
	s := Survey{Feature: Feature{Path: path}, Keywords: keywordsOf(defaultDialect())}
	lines, err := decodeLines(path, []byte(text))
	if fault, ok := errors.AsType[*Error](err); ok {
		s.Faults = []Fault{{Error: *fault}}
		return s
	}
	var leftOut []int
	for range mostRounds {
		found := &findings{path: path}
		flat := readFeature(lines, found)
		s.Keywords = keywordsOf(flat.dialect)
		// Leaving a line out may cause faults of its own in the same scenario.
		keep := func(list *[]Fault, all []Error) {
			for _, e := range all {
				induced := slices.ContainsFunc(leftOut, func(line int) bool { return !flat.parsed || flat.sectionAt(line) == flat.sectionAt(e.Line) })
				if !induced && !slices.ContainsFunc(*list, func(f Fault) bool { return f.Error == e }) {
					*list = append(*list, Fault{e, s.Keywords.corrections(e, lines)})
				}
			}
		}
		keep(&s.Faults, found.errors)
		s.Doubts = nil // those of an earlier round may come from a keyword that is now right
		keep(&s.Doubts, found.warnings)
		if flat.parsed {
			s.Feature, s.Headings = flat.Feature, flat.headings
		}
		again := !flat.parsed
		for _, e := range found.errors {
			if corrections := s.Keywords.corrections(e, lines); len(corrections) > 0 {
				c := corrections[0]
				lines[c.Line-1], again = strings.Replace(lines[c.Line-1], c.Typed, c.Meant, 1), true
			} else if !flat.parsed && e.Line > 0 {
				lines[e.Line-1], leftOut = "", append(leftOut, e.Line)
			}
		}
		if !again {
			break
		}
	}
	selectAll(s.Scenarios)
	return s
}

// sectionAt returns the first line of the Feature, Rule or scenario that a line is in.
func (f *flatFeature) sectionAt(line int) int {
	for _, b := range slices.Backward(f.blocks) {
		if b.kind == section && b.firstLine <= line {
			return b.firstLine
		}
	}
	return 0
}

// Lines splits a text where a feature's lines end: at LF, CRLF or CR. A final line end starts an empty line.
func Lines(text string) []string { return strings.Split(lineEnds.Replace(text), "\n") }
