package lineup

import (
	"fmt"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/suite"
)

// IsUnwritten reports whether the job is a feature's scenario that has no steps yet.
func (j Job) IsUnwritten() bool {
	return len(j.Shown) == 1 && j.Shown[0].Keyword == event.UnwrittenKeyword
}

// headingOf gives a scenario with no steps its own heading to be blocked at, since a status comes from steps alone.
func headingOf(scenario *suite.Scenario) []project.Step {
	heading := suite.Step{Keyword: event.UnwrittenKeyword, Line: scenario.Line}
	heading.Text = scenario.Name
	return []project.Step{{Step: heading}}
}

// BlockedAsUnwritten gives such a job's result its verdict.
func BlockedAsUnwritten(result event.Scenario) event.Scenario {
	result.Steps[0].Status = event.Blocked
	result.Steps[0].Failure = &event.Failure{Cause: "This scenario has no steps, so it checks nothing.", Try: "adding its steps, or leaving it out with a tag and --tags"}
	return result
}

func unwrittenDoubt(j Job) *suite.Error {
	cause := fmt.Sprintf("%q has no steps, so a run blocks it and an export leaves it out", j.Name)
	return &suite.Error{File: j.Feature.Path, Line: j.Line, Cause: cause, Remedy: "Add its steps."}
}
