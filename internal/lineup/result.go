package lineup

import (
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/shell"
)

// NotRun is its result before any of its steps has run.
func (j Job) NotRun() event.Scenario {
	result := event.Scenario{File: j.Feature.Path, Line: j.Line, Feature: j.Feature.Name, FeatureLine: j.Feature.Line, Name: j.Name, Tags: j.Tags}
	for _, step := range j.Shown {
		result.Steps = append(result.Steps, StepNotRun(step))
	}
	return result
}

// NotRun is that of the job, with the command that runs it again.
func (l *Lineup) NotRun(j Job) event.Scenario {
	result := j.NotRun()
	result.Rerun = l.rerunOf(j)
	return result
}

// StepNotRun is a step's result before it has run.
func StepNotRun(step project.Step) event.Step {
	s := event.Step{Keyword: step.Keyword, Text: step.Text, Line: step.Line, Table: step.Table, Status: event.Skipped}
	if step.DocString != nil {
		s.DocString = *step.DocString
	}
	return s
}

// rerunOf leaves the command and its path whole. A flag may hold a secret, as in the query of a base URL.
func (l *Lineup) rerunOf(j Job) string {
	command := l.Settings.Rerun(j.Feature.Path, j.Line) + j.Profile.Flags
	if l.Settings.Trial != nil {
		for _, word := range l.Settings.Trial.Arguments() {
			command += " " + shell.Quote(word)
		}
	}
	if at := strings.Index(command, " --"); at >= 0 {
		return command[:at] + l.Secrets.RedactStored(command[at:])
	}
	return command
}
