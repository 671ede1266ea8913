package flaky

import (
	"fmt"
	"iter"
	"net/url"
	"slices"
	"sort"

	"github.com/rote-dev/rote/internal/secret"
)

const (
	// A cause fails at least shortestStreak times in a row, and more until the chance of that is below mostLuck.
	shortestStreak, longestStreak = 4, 20
	mostLuck                      = 0.001
	// patience is how many times the timeout a step gets, to show that it has not merely run out of time.
	patience = 3
)

// glance is how many runs it takes to tell a change from chance roughly, which will do while searching.
func (e *experiment) glance() int {
	if e.baseline.Failed == 0 {
		return 1
	}
	return min(e.baseline.streak(0.1), 5)
}

// fails reports whether a change seems to make the scenario fail.
func (e *experiment) fails(c Change) bool {
	for range e.glance() {
		if !e.run(c).failed() {
			return false
		}
	}
	return true
}

// canPass reports whether the scenario passes under a change at all.
func (e *experiment) canPass(c Change) bool {
	for range e.glance() + 1 {
		if e.run(c).passed() {
			return true
		}
	}
	return false
}

// suspects tries a change. It is suspected if the scenario fails again and again under it. It returns one of those runs.
func (e *experiment) suspects(c Change) (observation, bool) {
	o := e.run(c)
	switch {
	case o.passed():
		e.baseline.Passed++
	case o.unanswered:
		e.note("The app did not answer in time when %s. That shows nothing about the scenario.", c.Words)
	case o.failed() && e.fails(c):
		return o, true
	case o.failed():
		e.strayed(o)
	}
	return o, false
}

// excuse says why a failure is no cause. That holds only if the scenario never fails by chance.
func (e *experiment) excuse(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(e.excuses, text) {
		e.excuses = append(e.excuses, text)
	}
}

// strayed counts a failure that its change does not bring about every time.
func (e *experiment) strayed(o observation) {
	e.baseline.Failed++
	e.result.Failed = o.scenario
}

// convict blames the first of some changes that is confirmed. They are the forms of one suspect, from the smallest up.
func (e *experiment) convict(suspect Change, failure observation, forms iter.Seq[Change]) bool {
	if !e.stillPasses() {
		e.note("It has not passed since the runs in which %s, which may have left something behind.", suspect.Words)
		return false
	}
	for c := range forms {
		cause, excused := e.confirm(c)
		if cause != nil {
			e.result.Causes = append(e.result.Causes, *cause)
		}
		if cause != nil || excused || e.isOver() {
			return cause != nil
		}
	}
	e.strayed(failure)
	return false
}

// confirm returns a cause, or says that the change fails for a reason that would fail any test.
func (e *experiment) confirm(c Change) (cause *Cause, excused bool) {
	first := e.run(c)
	if !first.failed() {
		return nil, false
	}
	if c.twin != nil && !e.canPass(*c.twin) {
		if c.Kind == Clock {
			e.excuse("It fails under some clocks, but also on ordinary days. So any clock far from the server's breaks it, which does not explain the flakiness.")
		} else if !c.isRace {
			e.excuse("It fails when %s. That is not the cause, since it also fails when %s.", c.Words, c.twin.Words)
		}
		return nil, !c.isRace
	}
	if e.merelyTimesOut(c) {
		e.excuse("It fails when %s, but only by exceeding the timeout of %s, as any test would. With --timeout %s it passes.", c.Words, e.timeout, patience*e.timeout)
		return nil, true
	}
	contrast, isOpposed := &e.baseline, c.isRace && e.baseline.Failed > 0
	if isOpposed {
		contrast = &Tally{}
	}
	for times := 2; times <= longestStreak; times++ {
		if o := e.run(c); !o.failed() || o.scenario.Stopped() != first.scenario.Stopped() {
			return nil, false
		}
		if isOpposed {
			contrast.add(e.run(*c.twin).passed())
		}
		if isSure := func() bool { return times >= shortestStreak && contrast.luck(times) <= mostLuck }; isSure() || times%2 == 0 && !isOpposed {
			if !e.stillPasses() {
				return nil, false
			}
			if isSure() {
				return e.causeOf(c, first, times), false
			}
		}
	}
	return nil, false
}

// merelyTimesOut is true if more time cures a change. One pass could be the luck of a change that fails only mostly.
func (e *experiment) merelyTimesOut(c Change) bool {
	c.patient = true
	return (c.Kind == Responses || c.Kind == Processor) && e.run(c).passed() && e.canPass(c)
}

func (e *experiment) causeOf(c Change, failure observation, times int) *Cause {
	cause := &Cause{Change: c, Failed: failure.scenario, Times: times, Repeat: failure.scenario.Rerun}
	if c.isRace || c.Kind == Clock {
		cause.Details = append(cause.Details, fmt.Sprintf("It passes when %s.", c.twin.Words))
	}
	for _, d := range c.Delays {
		if found := d.Request.Among(failure.exchanges); d.Request.Nth > 0 && len(found) > 0 {
			address, _ := url.Parse(failure.exchanges[found[0]].URL) // it has been named
			cause.Details = append(cause.Details, fmt.Sprintf("The page sends several such requests, and #%d is %s.", d.Request.Nth, e.redact(secret.MaskFields(address.RequestURI()))))
		}
	}
	return cause
}

// least yields the sizes of a change from the least that fails, given that the last one does. It
// starts one size above that, since a command that only just fails here may not fail when it is pasted.
func least[T any](e *experiment, sizes []T, change func(T) Change) iter.Seq[Change] {
	return func(yield func(Change) bool) {
		last := len(sizes) - 1
		edge := sort.Search(last, func(i int) bool { return e.fails(change(sizes[i])) })
		for at := edge + 1; at < last; at += at - edge + 1 {
			if !yield(change(sizes[at])) {
				return
			}
		}
		yield(change(sizes[last]))
	}
}
