package lineup

import (
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/project"
)

func (j Job) exported() []export.Step {
	var steps []export.Step
	var before antecedents
	next := 0
	for _, shown := range j.Shown {
		step := export.Step{
			Keyword: shown.Keyword, Text: shown.Text, Line: shown.Line, Background: shown.Background,
			CleansUp: shown.Own && shown.Keyword == project.After, Source: event.FromLock,
		}
		for _, unit := range shown.Units {
			exported := export.Unit{Sentence: unit.Sentence, Do: unit.Do, By: event.FromProject, Timeout: unit.Timeout, Person: unit.Person, Doubt: unit.Doubt}
			if hit, ok := j.Lookup(next); ok && Weakness(unit.Sentence, hit) == nil {
				sometimes, always := before.fit(unit.Sentence, hit)
				if sometimes {
					exported.Do, exported.By, exported.Inferred = hit.Filled(), hit.By, hit.Inferred
				}
				if exported.Inferred {
					exported.News = goal.Inferences(unit.Sentence, hit.Do)
				}
				if !always {
					exported.Doubt = `What this step refers to depends on whether an earlier "if" was true. Name the element instead.`
				}
			}
			before.follow(exported.Do, unit.Table, false)
			step.Units, next = append(step.Units, exported), next+1
		}
		if shown.Own && !shown.Shared {
			step.Source = event.FromProject
		}
		steps = append(steps, step)
	}
	return steps
}
