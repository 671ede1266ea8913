package runjson

import (
	"bytes"
	"encoding/json"
	"math"
	"path/filepath"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
)

// Marshal returns the report of a run.
func Marshal(result event.Run) ([]byte, error) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(newRun(result))
	return b.Bytes(), err
}

func newRun(r event.Run) run {
	return run{
		Version:     version,
		ID:          r.ID,
		Started:     r.Started.UTC().Truncate(time.Millisecond),
		DurationMS:  r.Duration.Milliseconds(),
		ExitCode:    r.ExitCode(),
		Interrupted: r.Interrupted,
		FailOnHeal:  r.FailOnHeal,
		FailOnFlaky: r.FailOnFlaky,
		Shard:       newShard(r),
		Warnings:    r.Warnings,
		Faults:      r.Faults,
		Patch:       filepath.ToSlash(r.Patch),
		Summary: summary{
			Total:   len(r.Scenarios),
			Passed:  r.Count(event.Passed),
			Healed:  r.Count(event.Healed),
			Flaky:   r.Count(event.Flaky),
			Failed:  r.Count(event.Failed),
			Blocked: r.Count(event.Blocked),
			Skipped: r.Count(event.Skipped),
		},
		Usage:       newUsage(r.Usage),
		Scenarios:   convert(r.Scenarios, newScenario),
		Exploration: newExploration(r),
	}
}

func newShard(r event.Run) *shard {
	s := r.Shard
	if s == nil {
		return nil
	}
	features := convert(r.FeatureFiles, func(f event.FeatureFile) featureFile { return featureFile{filepath.ToSlash(f.Path), f.Text} })
	return &shard{Index: s.Index, Total: s.Total, Digest: s.Digest, Selected: s.Selected, Own: s.Own, Batch: s.Batch, Faults: r.Faults, Features: features}
}

func newScenario(s event.Scenario) scenario {
	steps := convert(s.Steps, newStep)
	if stop, stopped := failure.Find(s); stopped {
		steps[stop.Step].Failure = newExplanation(stop.Failure)
	}
	return scenario{
		File:        filepath.ToSlash(s.File),
		Line:        s.Line,
		Feature:     s.Feature,
		FeatureLine: s.FeatureLine,
		Name:        s.Name,
		Tags:        append([]string{}, s.Tags...),
		Status:      s.Status(),
		Started:     s.Started.UTC().Truncate(time.Millisecond),
		DurationMS:  s.Duration.Milliseconds(),
		Rerun:       s.Rerun,
		Notes:       s.Notes,
		Artifacts:   artifacts{Trace: s.Trace, Video: s.Video},
		Steps:       steps,
		Earlier:     convert(s.Earlier, newScenario),
	}
}

func newStep(s event.Step) step {
	converted := step{
		Line:        s.Line,
		Keyword:     s.Keyword,
		Text:        s.Text,
		Table:       s.Table,
		DocString:   s.DocString,
		Status:      s.Status,
		Source:      s.Source,
		DurationMS:  s.Duration.Milliseconds(),
		Actions:     s.Actions,
		Code:        s.Code,
		Inferred:    s.Inferred,
		Heals:       convert(s.Heals, func(h event.Heal) heal { return heal(h) }),
		Screenshots: s.Screenshots,
		Pictures:    convert(s.Pictures, func(p event.Picture) picture { return picture(p) }),
	}
	if s.Usage.ModelCalls > 0 {
		converted.Usage = new(newUsage(s.Usage))
	}
	return converted
}

func newUsage(u event.Usage) usage {
	converted := usage{
		ModelCalls:       u.ModelCalls,
		InputTokens:      u.InputTokens,
		CachedTokens:     u.CachedTokens,
		CacheWriteTokens: u.CacheWriteTokens,
		OutputTokens:     u.OutputTokens,
	}
	if u.UnpricedCalls == 0 {
		// Rounded, so that the order in which workers were added up does not show.
		converted.CostUSD = new(math.Round(u.Dollars*1e10) / 1e10)
	}
	return converted
}

func newExplanation(f event.Failure) *explanation {
	return &explanation{
		Cause:      f.Cause,
		Expected:   f.Expected,
		Seen:       f.Seen,
		Page:       f.Page,
		Person:     f.Person,
		Candidates: f.Candidates,
		Violations: f.Violations,
		WaitedMS:   f.Waited.Milliseconds(),
		Waits:      convert(f.Waits, newWait),
		Console:    f.Console,
		Network:    f.Network,
		NotHealed:  f.NotHealed,
		Try:        f.Try,
		Rewordings: f.Rewordings,
		Screenshot: f.Screenshot,
	}
}

func newWait(w event.Wait) wait {
	return wait{AfterMS: w.After.Milliseconds(), State: w.State, Checks: w.Checks}
}

// convert never returns nil, which JSON would write as null.
func convert[From, To any](items []From, one func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = one(item)
	}
	return converted
}
