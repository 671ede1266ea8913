package failure

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

// WithFaults returns a run's scenarios, and a blocked one for each of its faults. It is
// for formats whose readers take a run for green if every test in it is.
func WithFaults(run event.Run) []event.Scenario {
	all := slices.Clone(run.Scenarios)
	for i, fault := range run.Faults {
		cause, seen, _ := strings.Cut(fault, "\n")
		step := event.Step{Keyword: event.AfterKeyword, Text: "the last scenario", Line: i + 1, Status: event.Blocked, Failure: &event.Failure{Cause: cause, Seen: strings.TrimSpace(seen)}}
		all = append(all, event.Scenario{File: "rote", Line: i + 1, Feature: "The run", FeatureLine: 1, Name: "Outside any scenario", Steps: []event.Step{step}})
	}
	return all
}

// WarningsFor returns the warnings about a feature, as lines. Those about no feature of the run go with its first.
func WarningsFor(run event.Run, file string) (lines []string) {
	for _, warning := range run.Warnings {
		about := slices.IndexFunc(run.Scenarios, func(s event.Scenario) bool { return strings.HasPrefix(warning, s.File+":") })
		if run.Scenarios[max(about, 0)].File == file {
			lines = append(lines, "warning: "+layout.Line(warning))
		}
	}
	return lines
}
