package run

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/runlog"
)

// withRunLog adds the log that a steps file has beside its other reports.
func (p *plan) withRunLog(reporter event.Reporter) event.Reporter {
	if p.pack == nil {
		return reporter
	}
	config := runlog.Config{Mock: p.Pack.Mock, Strength: string(cmp.Or(p.Model.Strength, Medium)), Cache: !p.Recompile && !p.Pack.Mock}
	if p.pack.Name != "" {
		config.Pack = &p.pack.Name
	}
	if p.Pack.HTMLReport {
		reporter = report.All(reporter, report.HTML(filepath.Join(p.pack.Output, "report.html")))
	}
	return report.All(reporter, report.RunLog{Folder: p.pack.Output, Config: config, Prompts: p.prompts})
}

// findFile returns how a scenario finds the files that it uploads, if not just beside its own.
func (a *attempt) findFile() func(string) string {
	if a.pack == nil || a.index < 0 {
		return nil
	}
	return a.pack.File
}

// promptOf returns the index of the prompt that a step is, or is an expectation of. It is -1 for any other step.
func (a *attempt) promptOf(step int) int {
	at := -1
	for i, prompt := range a.prompts {
		if a.index >= 0 && prompt.Step <= step {
			at = i
		}
	}
	return at
}

// carriesOn reports whether the scenario goes on after a step that has stopped, as a steps file does.
func (a *attempt) carriesOn(ctx context.Context, step int) bool {
	prompt := a.promptOf(step)
	// A report explains only one stop.
	if prompt >= 0 && a.result.Stopped() < step {
		a.noteStop(a.result.Stopped())
		a.noteStop(step)
	}
	return prompt >= 0 && !a.FailFast && !a.broken && a.interfere == nil && ctx.Err() == nil
}

func (a *attempt) noteStop(i int) {
	step := a.result.Steps[i]
	a.note(fmt.Sprintf("Line %d, %s: %s", step.Line, step.Status, step.Failure.Cause))
}

// doubtAfterBlocked does not hold a failure against the app if rote has left an earlier prompt undone.
func (a *attempt) doubtAfterBlocked(step int) {
	result := &a.result.Steps[step]
	for _, prompt := range a.prompts[:max(a.promptOf(step), 0)] {
		if undone := a.result.Steps[prompt.Step]; undone.Status == event.Blocked && result.Status == event.Failed {
			result.Status = event.Blocked
			result.Failure.Cause += fmt.Sprintf(" That may be because line %d was not carried out.", undone.Line)
		}
	}
}

// isMoot is true of an expectation whose prompt was not carried out.
func (a *attempt) isMoot(step int) bool {
	prompt := a.promptOf(step)
	return prompt >= 0 && a.result.Steps[a.prompts[prompt].Step].Failure != nil
}

// threwVerdict reports whether a steps file has said itself that the test failed. A retry must not talk it round.
func (a *attempt) threwVerdict() bool {
	return a.pack != nil && slices.ContainsFunc(a.result.Steps, func(s event.Step) bool {
		return s.Failure != nil && strings.Contains(s.Failure.Cause, "Test failed:")
	})
}

// sawPage returns what keeps the pages that a model is shown for a unit, by the path of their debug copies.
func (a *attempt) sawPage(unit int) func(whole, shaped string) {
	step := 0
	for ; unit >= len(a.shown[step].Units); step++ {
		unit -= len(a.shown[step].Units)
	}
	prompt := a.promptOf(step)
	if prompt < 0 {
		return nil
	}
	return func(whole, shaped string) {
		if a.views == nil {
			a.views = map[string]string{}
		}
		name := fmt.Sprintf("%d.html", prompt+1)
		a.views[filepath.Join("pre-clean", name)] += whole
		a.views[filepath.Join("post-clean", name)] += shaped
	}
}

// asHTML leaves quotes alone, since the copies are as often read in a terminal.
var asHTML = strings.NewReplacer("&", "&amp;", "<", "&lt;")

// saveViews waits for the end of the scenario, by when all its secrets are known.
func (a *attempt) saveViews() {
	for _, path := range slices.Sorted(maps.Keys(a.views)) {
		page := "<!doctype html>\n<meta charset=\"utf-8\">\n<pre>\n" + asHTML.Replace(a.secrets.Redact(a.views[path])) + "</pre>\n"
		if _, err := a.artifacts.save(filepath.Join(a.pack.Output, "debug", filepath.Dir(path)), filepath.Base(path), []byte(page)); err != nil {
			a.note("What the model saw was not saved: " + err.Error())
		}
	}
}
