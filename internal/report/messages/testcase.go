package messages

import (
	"slices"

	cucumber "github.com/cucumber/messages/go/v34"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

// testCase is one scenario. planned has a test step for each step of its result.
type testCase struct {
	result  event.Scenario
	pickle  *cucumber.Pickle
	planned *cucumber.TestCase
}

// hookTypes has the keywords of the steps that are in no feature. A scenario with no steps needs
// one too, since tools take a test case with none for passed.
var hookTypes = map[string]cucumber.HookType{
	event.BeforeKeyword:    cucumber.HookType_BEFORE_TEST_CASE,
	event.AfterKeyword:     cucumber.HookType_AFTER_TEST_CASE,
	event.UnwrittenKeyword: cucumber.HookType_BEFORE_TEST_CASE,
}

func isHook(step event.Step) bool { return hookTypes[step.Keyword] != "" }

func writtenSteps(scenario event.Scenario) []event.Step {
	return slices.DeleteFunc(slices.Clone(scenario.Steps), isHook)
}

// plan gives a case its test steps, and tells of the hooks among them.
func (s *stream) plan(c *testCase) {
	c.planned = &cucumber.TestCase{Id: s.newID(), PickleId: c.pickle.Id, TestRunStartedId: s.runID, TestSteps: []*cucumber.TestStep{}}
	written := c.pickle.Steps
	for _, step := range c.result.Steps {
		planned := &cucumber.TestStep{Id: s.newID()}
		if isHook(step) {
			planned.HookId = s.hookID(hook{hookTypes[step.Keyword], layout.Line(step.Text)})
		} else {
			planned.PickleStepId, written = written[0].Id, written[1:]
		}
		c.planned.TestSteps = append(c.planned.TestSteps, planned)
	}
}

type hook struct {
	kind cucumber.HookType
	name string
}

// hookID tells of a hook at its first use.
func (s *stream) hookID(h hook) string {
	if s.hooks[h] == "" {
		s.hooks[h] = s.newID()
		s.add(cucumber.Envelope{Hook: &cucumber.Hook{Id: s.hooks[h], Name: h.name, Type: h.kind, SourceReference: &cucumber.SourceReference{}}})
	}
	return s.hooks[h]
}
