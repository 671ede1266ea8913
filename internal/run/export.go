package run

import (
	"cmp"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/project"
)

func (j job) exported() []export.Step {
	var steps []export.Step
	var before antecedents
	next := 0
	for _, shown := range j.shown {
		step := export.Step{
			Keyword: shown.Keyword, Text: shown.Text, Line: shown.Line, Background: shown.Background,
			CleansUp: shown.Own && shown.Keyword == project.After, Source: event.FromLock,
		}
		for _, unit := range shown.Units {
			exported := export.Unit{Sentence: unit.Sentence, Do: unit.Do, By: event.FromProject, Timeout: unit.Timeout}
			if hit, ok := j.lookup(next); ok && weakness(unit.Sentence, hit) == nil {
				sometimes, always := before.fit(unit.Sentence, hit)
				if sometimes {
					exported.Do, exported.By, exported.Inferred = withSlots(hit.Do, hit.Slots), hit.By, hit.Inferred
				}
				if exported.Inferred {
					exported.News = goal.Inferences(unit.Sentence, hit.Do)
				}
				if !always {
					exported.Doubt = `What this step refers to depends on whether an earlier "if" has held. Name the thing in its place.`
				}
			}
			before.follow(exported.Do, unit.Table, false)
			step.Units, next = append(step.Units, exported), next+1
		}
		if shown.Own {
			step.Source = event.FromProject
		}
		steps = append(steps, step)
	}
	return steps
}

func (p *plan) exportSetting(t *setting) export.Profile {
	around, _ := p.surroundings(t.environment) // the setting was made from it
	s := export.Profile{
		Timeout: t.timeout, Workers: p.Workers, Retries: t.retries, Engine: p.Browser.Engine, Device: t.in.Device, Locale: around.Locale,
		TimeZone: around.TimeZone, Proxy: around.Proxy, Clock: around.Clock, Variables: merged(around.Variables, p.planFile.Variables),
		Headers: around.Headers, BlockHosts: around.BlockHosts, Access: t.exportedAccess(around),
	}
	if t.baseURL != nil {
		s.BaseURL = t.address()
	}
	if t.app != nil {
		s.AppStart, s.AppReady = t.app.Start, cmp.Or(t.app.ReadyURL, s.BaseURL)
	}
	for _, overlay := range p.file.Overlays {
		s.Overlays = append(s.Overlays, [2]string{overlay.See, overlay.Click})
	}
	return s
}
