package flaky

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/vary"
)

const (
	// firstControls is how often the scenario is run as it is to begin with, and moreControls how often if one of those fails.
	firstControls, moreControls = 3, 8
	// mostRuns ends an experiment on a scenario that fails so often that no change stands out.
	mostRuns = 200
)

var errTooManyRuns = errors.New("too many runs")

// observation is what has come of one run. The zero value has neither passed nor failed.
type observation struct {
	scenario event.Scenario
	// unanswered says that the app did not answer in time, which shows nothing about a change.
	unanswered bool
	exchanges  []vary.Exchange
}

func (o observation) passed() bool { return o.scenario.Status().Green() }
func (o observation) failed() bool { return o.scenario.Stopped() >= 0 && !o.unanswered }

// experiment looks for the causes of one scenario's failures.
type experiment struct {
	subject
	listener Listener
	try      func(Change) (observation, error)
	result   Result
	// err, once set, keeps anything more from running.
	err error
	// baseline counts the runs that no change has had a hand in, and passes holds the unchanged ones that passed.
	baseline Tally
	passes   []observation
	// spoilt says that the unchanged scenario has stopped passing.
	spoilt bool
	// hasAnswered says that the app has, in an unchanged run.
	hasAnswered bool
	excuses     []string
}

func (e *experiment) conduct(kinds []Kind) {
	switch e.begin(); {
	case len(e.passes) == 0 && e.hasAnswered && slices.Contains(kinds, Order):
		if e.seekNeeded(); len(e.result.Causes) == 0 && len(e.passes) > 0 {
			e.seekCauses(kinds)
		}
	case len(e.passes) > 0 && !e.spoilt:
		e.seekCauses(kinds)
	}
	if errors.Is(e.err, errTooManyRuns) {
		e.err = nil
		e.note("The experiment was ended after %d runs, with some changes not tried.", mostRuns)
	}
	if e.err == nil {
		e.result.Verdict = e.verdict()
	}
	if e.baseline.Failed == 0 {
		e.result.Notes = slices.Concat(e.excuses, e.result.Notes)
	}
}

// begin finds out how the scenario does by itself.
func (e *experiment) begin() {
	e.listener.Began("Running it as it is")
	recovered := false
	for runs := 0; e.err == nil && (runs < firstControls || e.baseline.Failed > 0 && runs < moreControls); runs++ {
		passed := e.control()
		recovered = recovered || passed && e.baseline.Failed > 0
		e.baseline.add(passed)
	}
	if e.baseline.Passed > 0 && e.baseline.Failed > 0 && !recovered {
		failures := e.baseline.Failed
		e.baseline.Failed = 0
		if !e.stillPasses() {
			e.note("It may use up the test data that it needs.")
		}
		e.baseline.Failed += failures
	}
}

func (e *experiment) seekCauses(kinds []Kind) {
	seekers := map[Kind]func(){Responses: e.varyResponses, Processor: e.varyProcessor, Clock: e.varyClock, Order: e.varyOrder}
	var untried []string
	for _, kind := range Kinds {
		// A plain delay may only stand in for a slow processor, so that is tried too.
		switch found := len(e.result.Causes) > 0 && (kind != Processor || e.result.Causes[0].isRace); {
		case !slices.Contains(kinds, kind) || e.isOver():
		case found:
			untried = append(untried, string(kind))
		default:
			seekers[kind]()
		}
	}
	if len(untried) > 0 {
		e.note("It may have other causes too. To look for them: --vary %s", strings.Join(untried, ","))
	}
	if len(e.result.Causes) == 0 && !e.isOver() {
		e.listener.Began("Running it as it is once more")
		e.stillPasses()
	}
}

func (e *experiment) verdict() Verdict {
	switch {
	case len(e.result.Causes) > 0:
		return Caused
	case e.baseline.Passed == 0:
		return Always
	case e.spoilt:
		return Spoilt
	case e.baseline.Failed > 0:
		return Random
	}
	return Stable
}

func (e *experiment) isOver() bool { return e.err != nil || e.spoilt }

func (e *experiment) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); e.err == nil && !slices.Contains(e.result.Notes, text) {
		e.result.Notes = append(e.result.Notes, text)
	}
}

func (e *experiment) run(c Change) (o observation) {
	if e.err == nil && e.result.Runs == mostRuns {
		e.err = errTooManyRuns
	}
	if e.err != nil {
		return observation{}
	}
	if o, e.err = e.try(c); e.err != nil {
		return observation{}
	}
	if e.result.Runs++; o.failed() {
		e.result.Failures++
	}
	e.listener.Ran(e.result.Runs, c, o.scenario)
	return o
}

// control runs the scenario as it is.
func (e *experiment) control() (passed bool) {
	o := e.run(Change{})
	if e.err != nil {
		return false
	}
	e.hasAnswered = e.hasAnswered || !o.unanswered
	if e.result.Unchanged.add(o.passed()); o.passed() {
		e.passes = append(e.passes, o)
	} else {
		e.result.Failed = o.scenario
	}
	return o.passed()
}

// stillPasses runs the scenario as it is until it passes, or until chance no longer explains that it does not.
func (e *experiment) stillPasses() bool {
	for failures := range min(max(e.baseline.streak(0.001), 5), longestStreak) {
		if e.control() {
			e.baseline.Passed, e.baseline.Failed = e.baseline.Passed+1, e.baseline.Failed+failures
			return true
		}
	}
	e.spoilt = e.err == nil
	return false
}

// batches leaves the first few items single, and shares the rest among some groups, so that a long list takes few runs.
func batches[T any](items []T, singles int) [][]T {
	const mostGroups, leastInGroup = 4, 8
	singles = min(singles, len(items))
	size := max((len(items)-singles+mostGroups-1)/mostGroups, leastInGroup)
	return slices.Concat(slices.Collect(slices.Chunk(items[:singles], 1)), slices.Collect(slices.Chunk(items[singles:], size)))
}

// narrow halves a group for as long as one half is enough.
func narrow[T any](group []T, isEnough func([]T) bool) []T {
	for len(group) > 1 {
		halves := [][]T{group[:len(group)/2], group[len(group)/2:]}
		at := slices.IndexFunc(halves, isEnough)
		if at < 0 {
			break
		}
		group = halves[at]
	}
	return group
}
