package attempt

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
)

// instructionOf returns the index of the instruction that a step is part of. It is -1 for any other step.
func (a *attempt) instructionOf(step int) int {
	at, isFirst := slices.BinarySearch(a.job.Starts, step)
	if isFirst {
		return at
	}
	return at - 1
}

// carriesOn reports whether the scenario goes on after a step that has stopped, as a procedure does.
func (a *attempt) carriesOn(ctx context.Context, step int) bool {
	instruction := a.instructionOf(step)
	// A report explains only one stop.
	if instruction >= 0 && a.result.Stopped() < step {
		a.noteStop(a.result.Stopped())
		a.noteStop(step)
	}
	return instruction >= 0 && !a.kit.Policy.FailFast && !a.broken && a.options.Interference == nil && ctx.Err() == nil
}

func (a *attempt) noteStop(i int) {
	step := a.result.Steps[i]
	a.note(fmt.Sprintf("Line %d, %s: %s", step.Line, step.Status, step.Failure.Cause))
}

// doubtAfterBlocked does not hold a failure against the app if rote has left an earlier instruction undone.
func (a *attempt) doubtAfterBlocked(step int) {
	result := &a.result.Steps[step]
	for _, start := range a.job.Starts[:max(a.instructionOf(step), 0)] {
		if undone := a.result.Steps[start]; undone.Status == event.Blocked && result.Status == event.Failed {
			result.Status = event.Blocked
			result.Failure.Cause += fmt.Sprintf(" That may be because line %d was not carried out.", undone.Line)
		}
	}
}

// isMoot is true of an expectation whose instruction was not carried out.
func (a *attempt) isMoot(step int) bool {
	instruction := a.instructionOf(step)
	return instruction >= 0 && a.result.Steps[a.job.Starts[instruction]].Failure != nil
}

// threwVerdict reports whether a procedure has said itself that the test failed. A retry must not talk it round.
func (a *attempt) threwVerdict() bool {
	return a.job.Procedure != nil && slices.ContainsFunc(a.result.Steps, func(s event.Step) bool {
		return s.Failure != nil && strings.Contains(s.Failure.Cause, a.job.Procedure.OwnVerdict)
	})
}

// sawPage returns what keeps the pages that a model is shown for a unit, by the path of their debug copies.
func (a *attempt) sawPage(unit int) func(whole, shaped string) {
	step := 0
	for ; unit >= len(a.job.Shown[step].Units); step++ {
		unit -= len(a.job.Shown[step].Units)
	}
	instruction := a.instructionOf(step)
	if instruction < 0 {
		return nil
	}
	return func(whole, shaped string) {
		if a.views == nil {
			a.views = map[string]string{}
		}
		name := fmt.Sprintf("%d.html", instruction+1)
		a.views[filepath.Join("pre-clean", name)] += whole
		a.views[filepath.Join("post-clean", name)] += shaped
	}
}

// asHTML leaves quotes alone, since the copies are as often read in a terminal.
var asHTML = strings.NewReplacer("&", "&amp;", "<", "&lt;")

// saveViews waits for the end of the scenario, by when all its secrets are known.
func (a *attempt) saveViews() {
	for _, path := range slices.Sorted(maps.Keys(a.views)) {
		page := "<!doctype html>\n<meta charset=\"utf-8\">\n<pre>\n" + asHTML.Replace(a.kit.Secrets.Redact(a.views[path])) + "</pre>\n"
		if _, err := a.kit.Artifacts.Save(filepath.Join(a.job.Procedure.ViewsFolder, filepath.Dir(path)), filepath.Base(path), []byte(page)); err != nil {
			a.note("What the model saw was not saved: " + err.Error())
		}
	}
}
