package run

import (
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/project"
)

// notRun is a scenario's result before any of its steps has run.
func (r *runner) notRun(j job) event.Scenario {
	result := event.Scenario{
		File: j.feature.Path, Line: j.Line, Feature: j.feature.Name, FeatureLine: j.feature.Line,
		Name: j.Name, Tags: j.Tags, Rerun: r.rerunOf(j),
	}
	for _, step := range j.shown {
		result.Steps = append(result.Steps, stepNotRun(step))
	}
	return result
}

func stepNotRun(step project.Step) event.Step {
	s := event.Step{Keyword: step.Keyword, Text: step.Text, Line: step.Line, Table: step.Table, Status: event.Skipped}
	if step.DocString != nil {
		s.DocString = *step.DocString
	}
	return s
}

func usageOf(scenarios []event.Scenario) (total event.Usage) {
	for _, scenario := range scenarios {
		total.Add(usageOf(scenario.Earlier))
		for _, step := range scenario.Steps {
			total.Add(step.Usage)
		}
	}
	return total
}
