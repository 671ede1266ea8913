package run

import (
	"fmt"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/suite"
)

// isUnwritten reports whether the job is a feature's scenario that has no steps yet.
func (j job) isUnwritten() bool { return len(j.shown) == 1 && j.shown[0].Keyword == unwrittenKeyword }

const unwrittenKeyword = "Scenario:"

// standInFor gives a scenario with no steps its own heading to be blocked at, since a status comes from steps alone.
func standInFor(scenario *suite.Scenario) []project.Step {
	heading := suite.Step{Keyword: unwrittenKeyword, Line: scenario.Line}
	heading.Text = scenario.Name
	return []project.Step{{Step: heading}}
}

func (r *runner) blockedAsUnwritten(j job) event.Scenario {
	result := r.notRun(j)
	result.Steps[0].Status = event.Blocked
	result.Steps[0].Failure = &event.Failure{Cause: "This scenario has no steps, so it checks nothing.", Try: "adding its steps, or leaving it out with a tag and --tags"}
	return result
}

func unwrittenWarning(j job) string {
	return fmt.Sprintf("%s:%d: %q has no steps, so a run blocks it and an export leaves it out. Add its steps.", j.feature.Path, j.Line, j.Name)
}
