package messages

import (
	"cmp"
	"slices"

	cucumber "github.com/cucumber/messages/go/v34"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

func (s *stream) addAttempts(c testCase) {
	for n, attempt := range slices.Concat(c.result.Earlier, []event.Scenario{c.result}) {
		// Every message needs a time, also of a scenario that has not run.
		started := cmp.Or(attempt.Started, s.run.Started)
		id, now := s.newID(), started
		s.add(cucumber.Envelope{TestCaseStarted: &cucumber.TestCaseStarted{Id: id, Attempt: int64(n), TestCaseId: c.planned.Id, Timestamp: timestamp(now)}})
		attempt = withSteps(attempt, len(c.planned.TestSteps))
		for i, planned := range c.planned.TestSteps {
			s.add(cucumber.Envelope{TestStepStarted: &cucumber.TestStepStarted{TestCaseStartedId: id, TestStepId: planned.Id, Timestamp: timestamp(now)}})
			now = now.Add(attempt.Steps[i].Duration)
			for _, attachment := range attachmentsOf(attempt, i) {
				attachment.TestCaseStartedId, attachment.TestStepId, attachment.Timestamp = id, planned.Id, timestamp(now)
				s.add(cucumber.Envelope{Attachment: attachment})
			}
			s.add(cucumber.Envelope{TestStepFinished: &cucumber.TestStepFinished{
				TestCaseStartedId: id, TestStepId: planned.Id, TestStepResult: resultOf(attempt, i), Timestamp: timestamp(now),
			}})
		}
		ended := started.Add(max(attempt.Duration, now.Sub(started)))
		s.add(cucumber.Envelope{TestCaseFinished: &cucumber.TestCaseFinished{TestCaseStartedId: id, Timestamp: timestamp(ended), WillBeRetried: n < len(c.result.Earlier)}})
	}
}

// withSteps fits an attempt to its test case, whose steps a pause may have changed since. One of them bears its stop.
func withSteps(attempt event.Scenario, count int) event.Scenario {
	steps := slices.Repeat([]event.Step{{Status: event.Skipped}}, count)
	copy(steps, attempt.Steps)
	if stop, stopped := failure.Find(attempt); stopped && count > 0 {
		step := &steps[min(stop.Step, count-1)]
		step.Status, step.Failure = attempt.Status(), &stop.Failure
	}
	attempt.Steps = steps
	return attempt
}

// resultOf makes a blocked step FAILED: tools can be set to let UNDEFINED and PENDING pass.
func resultOf(attempt event.Scenario, i int) *cucumber.TestStepResult {
	step := attempt.Steps[i]
	result := &cucumber.TestStepResult{Status: cucumber.TestStepResultStatus_FAILED, Duration: new(cucumber.GoDurationToDuration(step.Duration))}
	stop, stopped := failure.Find(attempt)
	switch {
	case stopped && stop.Step == i:
		explain(result, attempt.Status(), stop.Cause, failure.Render(attempt, failure.Options{}))
	case step.Status.Green():
		result.Status = cucumber.TestStepResultStatus_PASSED
	case step.Status == event.Skipped:
		result.Status = cucumber.TestStepResultStatus_SKIPPED
	default: // it has stopped too, as a hook that cleans up can
		own, _ := failure.Find(event.Scenario{Steps: []event.Step{step}})
		explain(result, step.Status, own.Cause, failure.RenderStep(step, failure.Options{}))
	}
	return result
}

// explain has the whole text twice, since a formatter that finds an exception shows only that.
func explain(result *cucumber.TestStepResult, status event.Status, cause, whole string) {
	result.Message = whole
	result.Exception = &cucumber.Exception{Type: layout.Line(string(status)), Message: layout.Line(layout.Cut(cause)), StackTrace: whole}
}
