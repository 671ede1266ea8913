package flaky

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/vary"
)

// mostAlone is how many other scenarios get a run each. One that spoils the app for good can be named only if it ran alone.
const mostAlone = 16

const noReset = `To have each run start afresh, give rote.yaml a "before_run" hook that resets the app's data.`

func after(scenarios []string) Change {
	c := Change{Kind: Order, Variation: vary.Variation{After: scenarios}, Words: "it runs after " + strings.Join(scenarios, " and ")}
	if len(scenarios) > 2 {
		c.Words = fmt.Sprintf("it runs after %s and %d others", scenarios[0], len(scenarios)-1)
	}
	return c
}

// forerunners ends with all that are above the scenario in its file, since it may take several together.
func (e *experiment) forerunners() [][]string {
	groups := batches(e.others, mostAlone)
	if len(e.earlier) > 1 {
		groups = append(groups, e.earlier)
	}
	if len(groups) > 0 {
		e.listener.Began(fmt.Sprintf("Running it after %s: %s", layout.Count(len(e.others), "other scenario"), layout.Count(len(groups), "run")))
	}
	return groups
}

// varyOrder looks for a scenario that leaves something behind.
func (e *experiment) varyOrder() {
	for _, group := range e.forerunners() {
		before := e.result.Unchanged
		o, suspected := e.suspects(after(group))
		fewest := func(yield func(Change) bool) {
			yield(after(narrow(group, func(half []string) bool { return e.fails(after(half)) })))
		}
		if suspected && e.convict(after(group), o, fewest) {
			return
		}
		if e.spoilt && e.result.Unchanged.Passed == before.Passed {
			e.blameLasting(group, o, e.result.Unchanged.Failed-before.Failed)
		}
		if e.isOver() {
			return
		}
	}
}

// blameLasting is for a scenario that had passed up to a group, and has failed ever since.
func (e *experiment) blameLasting(group []string, failure observation, failuresAlone int) {
	if e.result.Failed.Stopped() != failure.scenario.Stopped() || e.result.Failed.Status() != failure.scenario.Status() {
		return
	}
	cause := e.causeOf(after(group), failure, 1+e.glance())
	cause.Details = []string{fmt.Sprintf("What that leaves behind could not be undone: the scenario passed until then, and has since failed all of %d runs by itself. "+
		"So this was seen once, and the app is still in that state. %s", failuresAlone, noReset)}
	e.result.Causes = append(e.result.Causes, *cause)
	e.result.Notes = slices.DeleteFunc(e.result.Notes, func(note string) bool { return strings.Contains(note, cause.Words) })
}

// seekNeeded looks for a scenario without which this one, which has never passed alone, cannot.
func (e *experiment) seekNeeded() {
	alone := observation{scenario: e.result.Failed}
	for _, group := range e.forerunners() {
		if !e.run(after(group)).passed() {
			continue
		}
		cause := e.causeOf(Change{Kind: Order}, alone, e.baseline.Failed)
		// Each passes or each fails, or else it is chance.
		passed := e.control()
		if !passed {
			group = narrow(group, func(half []string) bool { return e.run(after(half)).passed() })
		}
		for range shortestStreak {
			if !e.run(after(group)).passed() || e.control() != passed {
				e.baseline = Tally{Passed: e.result.Unchanged.Passed + 1, Failed: e.result.Unchanged.Failed}
				e.stillPasses()
				e.spoilt = false // it has always failed that often
				return
			}
		}
		cause.Words = strings.Replace(after(group).Words, "runs after", "runs without", 1)
		cause.Details = []string{fmt.Sprintf("It passes when %s, so it needs what that leaves behind.", after(group).Words)}
		if passed {
			cause.Details = append(cause.Details, "That could not be undone: it now passes by itself too, and the command fails only once the app's data is as it was. "+noReset)
		} else {
			cause.Times = e.result.Unchanged.Failed
		}
		e.result.Causes = append(e.result.Causes, *cause)
		return
	}
}
