package junit

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// Marshal returns the report of a run, with one suite for each feature file.
func Marshal(run event.Run) ([]byte, error) {
	run.Scenarios = failure.WithFaults(run)
	root := testsuites{Name: "rote", counts: count(run.Scenarios), Time: seconds(run.Duration)}
	for _, scenarios := range layout.ByFile(run.Scenarios) {
		suite := newSuite(scenarios)
		suite.Timestamp = run.Started.UTC().Format("2006-01-02T15:04:05")
		if warnings := failure.WarningsFor(run, scenarios[0].File); len(warnings) > 0 {
			suite.Warnings = &output{Text: layout.Join(warnings)}
		}
		root.Suites = append(root.Suites, suite)
	}
	data, err := xml.MarshalIndent(root, "", "  ")
	if err != nil {
		return nil, err
	}
	return slices.Concat([]byte(xml.Header), data, []byte("\n")), nil
}

func count(scenarios []event.Scenario) counts {
	part := event.Run{Scenarios: scenarios}
	return counts{
		Tests:    len(scenarios),
		Failures: part.Count(event.Failed),
		Errors:   part.Count(event.Blocked),
		Skipped:  part.Count(event.Skipped),
	}
}

func newSuite(scenarios []event.Scenario) testsuite {
	file := layout.Line(filepath.ToSlash(scenarios[0].File))
	suite := testsuite{Name: cmp.Or(layout.Line(scenarios[0].Feature), file), File: file, counts: count(scenarios)}
	uses := map[string]int{}
	for _, scenario := range scenarios {
		c := newCase(scenario, file)
		// CI tools keep one case for each class and name, so a passing row of an
		// Outline could hide a failing one.
		if uses[c.Name]++; uses[c.Name] > 1 {
			c.Name += fmt.Sprintf(" (#%d)", uses[c.Name])
		}
		suite.Cases = append(suite.Cases, c)
		suite.Time += c.Time
	}
	return suite
}

func newCase(s event.Scenario, file string) testcase {
	c := testcase{
		Name:      failure.Title(event.Scenario{Name: s.Name, Line: s.Line}),
		Classname: strings.TrimSuffix(file, ".feature"), // Jenkins splits it at dots
		File:      file,
		Line:      s.Line,
		Time:      seconds(s.Duration),
	}
	stop, stopped := failure.Find(s)
	switch {
	case s.Status() == event.Skipped:
		c.Skipped = &struct{}{}
		return c
	case s.Status() == event.Failed:
		c.Failure = newProblem(s, stop)
	case stopped:
		c.Error = newProblem(s, stop)
	}
	c.Output = &output{Text: layout.Join(append(stepLog(s), attachments(s, stop)...))}
	return c
}

func newProblem(s event.Scenario, stop failure.Stop) *problem {
	return &problem{
		Message: layout.Line(layout.Cut(stop.Cause)),
		Type:    string(s.Status()),
		Text:    failure.Render(s, failure.Options{}),
	}
}

func stepLog(s event.Scenario) []string {
	var lines []string
	for _, step := range s.Steps {
		lines = append(lines, fmt.Sprintf("%-7s  %s", layout.Line(string(step.Status)), failure.Sentence(step)))
		for _, heal := range step.Heals {
			lines = append(lines, "heal: "+layout.Line(failure.Moved(heal, s.Status().Green())))
		}
	}
	for i, earlier := range s.Earlier {
		stop, _ := failure.Find(earlier)
		lines = append(lines, fmt.Sprintf("attempt %d: %s", i+1, layout.Line(layout.Cut(stop.Cause))))
	}
	for _, step := range s.Steps {
		for _, picture := range step.Pictures {
			if remark := picture.Remark(); remark != "" {
				lines = append(lines, layout.Line(picture.Path)+": "+remark)
			}
		}
	}
	for _, note := range s.Notes {
		lines = append(lines, "note: "+layout.Line(note))
	}
	return lines
}

// attachments names files in the way that Jenkins and GitLab pick up. GitLab
// takes only the first, so the failure's screenshot leads.
func attachments(s event.Scenario, stop failure.Stop) []string {
	paths := []string{stop.Screenshot}
	for _, step := range s.Steps {
		paths = append(paths, step.Screenshots...)
		for _, picture := range step.Pictures {
			paths = append(paths, picture.Images()...)
		}
		for _, heal := range step.Heals {
			paths = append(paths, heal.Screenshot)
		}
	}
	var lines []string
	for _, path := range append(paths, s.Trace, s.Video) {
		if path != "" {
			lines = append(lines, "[[ATTACHMENT|"+layout.Line(path)+"]]")
		}
	}
	return lines
}
