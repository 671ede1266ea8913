package suite

import (
	"errors"

	"github.com/rote-dev/rote/internal/workdir"
)

// Selection says which scenarios to run. A scenario must meet all three parts.
type Selection struct {
	Paths []string // files, folders and file:line; none means "features"
	Tags  string   // a Cucumber tag expression
	Name  string   // a regular expression, for the name with placeholders filled in
	// Inside, if set, is a folder out of which no link may lead.
	Inside string
}

// Suite is every file that a Selection names.
type Suite struct {
	Features []Feature
	Filtered bool     // tags, a name or a file:line was given
	Warnings []string // one line each, starting with the file
}

// Load reads the selected files. It reports all faults at once, as *Error
// values joined with errors.Join. Selecting no scenario is a fault.
func Load(dir workdir.Dir, sel Selection) (*Suite, error) {
	filter, errs := newFilter(sel)
	found := findFiles(dir, sel)
	errs = append(errs, found.errs...)
	suite := &Suite{Filtered: filter.narrows() || found.hasLines, Warnings: found.warnings}
	for _, file := range found.files {
		errs = append(errs, suite.add(dir, file)...)
	}
	if len(errs) == 0 {
		errs = append(errs, filter.apply(suite.Features, found.roots))
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return suite, nil
}

// Salvage returns the files of a selection that can be read, for a caller that has Load's
// faults already and looks for more.
func Salvage(dir workdir.Dir, sel Selection) *Suite {
	suite := &Suite{}
	found := findFiles(dir, sel)
	for _, file := range found.files {
		suite.add(dir, file)
	}
	if filter, errs := newFilter(sel); len(errs) == 0 {
		_ = filter.apply(suite.Features, found.roots) // Load has told of it
	}
	return suite
}

// add reads one file and selects the scenarios that its path asks for.
func (s *Suite) add(dir workdir.Dir, file *namedFile) []error {
	lines, err := readLines(dir, file.path)
	if err != nil {
		return []error{err}
	}
	found := &findings{path: file.path}
	if flat := readFeature(lines, found); len(found.errors) == 0 {
		flat.selectLines(file, lines, found)
		if len(flat.Scenarios) > 0 {
			s.Features = append(s.Features, flat.Feature)
		}
	}
	for _, doubt := range found.warnings {
		s.Warnings = append(s.Warnings, doubt.Warning())
	}
	return found.inLineOrder()
}

func readFeature(lines []string, found *findings) *flatFeature {
	flat := newFlatFeature(found)
	doc, parsed := parse(lines, found)
	flat.lines, flat.dialect, flat.parsed = lines, doc.dialect, parsed
	switch {
	case !parsed:
	case doc.feature == nil:
		found.warn(0, "the file is empty or holds only comments", "Add a Feature, or delete the file.")
	default:
		flat.addFeature(doc)
		if len(flat.Scenarios) == 0 {
			found.warn(flat.Line, "the feature has no scenario", "Add one, or delete the file.")
		}
	}
	return flat
}
