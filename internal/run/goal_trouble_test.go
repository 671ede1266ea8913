package run_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model/modeltest"
	"github.com/rote-dev/rote/internal/settings"
)

// featureOf has one scenario for each step, each of which must add a chore.
func featureOf(steps ...string) string {
	feature := "Feature: Chores\n"
	for _, step := range steps {
		feature += fmt.Sprintf("Scenario: %[1]s\nGiven I open \"/chores\"\n%[1]s\nThen I should see \"1 left\"\n", step)
	}
	return feature
}

func wantBlocked(t *testing.T, s event.Scenario, cause string) {
	t.Helper()
	if f := s.Steps[1].Failure; s.Status() != event.Blocked || f == nil || !strings.Contains(f.Cause, cause) {
		t.Errorf("%s: %s with %+v, want blocked with %q", s.Name, s.Status(), f, cause)
	}
}

func TestAModelInTroubleBlocksAndEvictsNothing(t *testing.T) {
	spoilt := func(spoil func(*modeltest.Reply)) turns {
		return turns{func(r modeltest.Request) modeltest.Reply {
			good := jotDown[0](r)
			spoil(&good)
			return good
		}}
	}
	// The outage comes last, since no call follows one.
	troubles := []struct {
		step, cause string
		turns       turns
	}{
		{`When I jot down "Refusal"`, "Not for me", spoilt(func(r *modeltest.Reply) { r.Refusal = "Not for me" })},
		{`When I jot down "Length"`, "limit", spoilt(func(r *modeltest.Reply) { r.Finish = "length" })},
		{`When I jot down "Broken JSON"`, "Invalid arguments", turns{reply(modeltest.Tool("act", `{"moves": [`))}},
		{`When I jot down "Unknown field"`, "Invalid arguments", turns{finish(mv{"do": "click", "script": "1"})}},
		{`When I jot down "Cut"`, "4 tries", spoilt(func(r *modeltest.Reply) { r.Cut = true })},
		{`When I jot down "Outage"`, "wait of", turns{reply(modeltest.Reply{Status: http.StatusServiceUnavailable, RetryAfter: "600"})}},
	}
	var steps []string
	troubled := playbook{}
	for _, trouble := range troubles {
		steps, troubled[trouble.step] = append(steps, trouble.step), trouble.turns
	}
	p := newGoalProject(t, playbook{`When I jot down ".*"`: jotDown})
	for _, s := range p.run(featureOf(steps...)).Scenarios {
		wantVerdict(t, s, event.Passed)
	}
	good := p.lock()

	p.follow(troubled)
	p.options.Recompile, p.options.Workers = true, 1
	for i, s := range p.run(featureOf(steps...)).Scenarios {
		wantBlocked(t, s, troubles[i].cause)
	}
	if p.lock() != good {
		t.Errorf("the lock file was\n%s\nand is now\n%s", good, p.lock())
	}
}

func TestStrengthAndCostLimitTheTries(t *testing.T) {
	const step = `When I jot down "Sweep"`
	wrong := finish(mv{"do": "click", "element": "e9999"})
	p := newGoalProject(t, playbook{step: {wrong, wrong, jotDown[0]}})
	p.options.Model.Strength = settings.Medium
	wantBlocked(t, p.run(featureOf(step)).Scenarios[0], "made 2 mistakes")

	// Each call costs a dollar, so the third spends the budget.
	p.options.Workers, p.options.Model.Strength, p.options.Model.MaxCost = 1, settings.High, new(2.5)
	p.options.Model.Prices = map[string]config.Price{"scripted": {Input: 1e6 / modeltest.InputTokens, CacheRead: new(0.0)}}
	result := p.run(featureOf(step, `When I scribble down "Dust"`, `When I jot down "Iron"`))
	wantVerdict(t, result.Scenarios[0], event.Passed)
	wantBlocked(t, result.Scenarios[1], "its limit is $2.5")
	wantVerdict(t, result.Scenarios[2], event.Passed)
	requests := p.model.Requests()
	if len(requests) != 5 || result.Usage.ModelCalls != 3 || result.Usage.Dollars != 3 {
		t.Fatalf("there were %d calls in all, and the second run's usage is %+v", len(requests), result.Usage)
	}
	if told := requests[4].Last; !strings.Contains(told, `There is no element "e9999"`) {
		t.Errorf("the last try was told %q, and not what had gone wrong", told)
	}
}
