package explore

import (
	"context"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/interactive"
)

// The tags of saved scenarios.
const (
	findingTag     = "@finding"
	unconfirmedTag = "@unconfirmed"
)

// script is a scenario that is left behind.
type script struct {
	interactive.SaveOptions
	steps     []interactive.Compiled
	rehearsal interactive.Rehearsal
	// doubt says why its replay did not go as it should.
	doubt string
}

// leaveTests replays the way and the findings, and saves them if that is asked for.
func (e *explorer) leaveTests(ctx context.Context) (x event.Exploration) {
	var scripts []script
	if e.ending.status == event.Passed && e.Save != "" {
		scripts, x.Unreplayed = append(scripts, e.reached.script), e.reached.doubt
	}
	for _, f := range e.findings {
		s := e.rehearse(ctx, f.Title, f.way, f.last, func(replayed event.Scenario, whole bool) string { return e.whyNotConfirmed(f, replayed, whole) })
		s.Tags, s.Comments = append(s.Tags, findingTag), []string{"Expected: " + f.Expected, "Seen: " + f.Seen}
		f.Confirmed, f.Doubt, f.Steps = s.doubt == "", s.doubt, interactive.Gherkin(s.steps)
		scripts, x.Findings = append(scripts, s), append(x.Findings, f.Finding)
	}
	for _, s := range scripts {
		if e.Save == "" {
			break
		}
		if s.doubt != "" {
			s.Tags = append(s.Tags, unconfirmedTag)
		}
		saved, err := e.page.Save(s.SaveOptions, s.steps, s.rehearsal)
		if e.faults = append(e.faults, err); saved.Path != "" {
			x.File, x.Variables = saved.Path, append(x.Variables, saved.Variables...)
		}
	}
	return x
}

// rehearse tries the way without its dead ends, and then the whole of it. doubt judges a replay.
func (e *explorer) rehearse(ctx context.Context, name string, w way, last []interactive.Compiled, doubt func(replayed event.Scenario, whole bool) string) script {
	s := script{SaveOptions: interactive.SaveOptions{Name: name}, steps: append(w.whole(), last...), doubt: "it was not replayed"}
	if e.NoReplay || ctx.Err() != nil {
		return s
	}
	e.emit(event.Notice{Text: "Replaying: " + name})
	tries := [][]interactive.Compiled{append(w.straight(), last...), s.steps}
	for _, steps := range slices.CompactFunc(slices.Clone(tries), func(a, b []interactive.Compiled) bool { return len(a) == len(b) }) {
		rehearsal, err := e.page.Rehearse(ctx, name, steps)
		if err != nil {
			s.doubt = err.Error()
			break
		}
		if s.steps, s.rehearsal, s.doubt = steps, rehearsal, doubt(rehearsal.Result, len(steps) == len(tries[1])); s.doubt == "" {
			break
		}
	}
	return s
}

func whyNotGreen(replayed event.Scenario) string {
	if replayed.Status().Green() {
		return ""
	}
	step := replayed.Steps[max(replayed.Stopped(), 0)]
	why := fmt.Sprintf("its replay stopped at `%s`: %s", step.Text, step.Failure.Cause)
	if step.Failure.Seen != "" {
		why += " It met: " + shorten(step.Failure.Seen, longestLine)
	}
	return why
}

// whyNotConfirmed demands a failure at the finding's own steps, and of an error that it came again.
// A shortened way may fail for what it has left out, so it must meet just the same.
func (e *explorer) whyNotConfirmed(f *finding, replayed event.Scenario, whole bool) string {
	if replayed.Status().Green() {
		return "its replay passed"
	}
	step := replayed.Steps[max(replayed.Stopped(), 0)]
	own := slices.ContainsFunc(f.last, func(p interactive.Compiled) bool { return e.redact(p.Text) == step.Text })
	recurs := slices.ContainsFunc(slices.Concat(step.Failure.Console, step.Failure.Network), func(line string) bool { return e.keyOf(line) == f.key })
	switch {
	case f.Kind != event.WrongBehaviour && own && recurs:
		return ""
	case f.Kind != event.WrongBehaviour && own:
		return "the error did not happen again"
	case !whole && step.Failure.Seen != f.saw:
		return "its replay had a different result"
	// A check's target that is missing shows only that the replay has gone another way.
	case step.Text == e.redact(f.last[len(f.last)-1].Text) && step.Status == event.Failed && step.Failure.Expected != "" && isLastOwn(replayed):
		return ""
	}
	return whyNotGreen(replayed)
}

// isLastOwn reports whether a scenario has stopped where only clean-up follows. The same check may have held earlier on.
func isLastOwn(s event.Scenario) bool {
	return !slices.ContainsFunc(s.Steps, func(step event.Step) bool { return step.Status == event.Skipped })
}
