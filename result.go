package rote

import (
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
)

// Status is the verdict on a step, a scenario or a run.
type Status string

// The statuses.
const (
	Passed      Status = "passed"      // every step ran and every check held
	Healed      Status = "healed"      // as Passed, after a target was found again
	Flaky       Status = "flaky"       // failed, and then passed on a retry
	Failed      Status = "failed"      // the app did not do what a step says
	Blocked     Status = "blocked"     // rote could not tell
	Skipped     Status = "skipped"     // filtered out, or not reached
	Interrupted Status = "interrupted" // of a run whose context has ended
)

// Green reports whether every step ran and every check held.
func (s Status) Green() bool { return event.Status(s).Green() }

// Result is the outcome of a run. Secrets are masked in all its texts.
type Result struct {
	// ID is the run's number in history, or 0 if it is not there.
	ID       int64
	Status   Status
	Duration time.Duration
	// Scenarios are in source order, with those that were Skipped.
	Scenarios []Scenario
	// Replayed counts the steps that came from the lock file, and Compiled those that were worked out.
	Replayed, Compiled int
	Usage              Usage
}

// Usage is what a run has asked of a model.
type Usage struct {
	// InputTokens takes in the cached ones.
	ModelCalls, InputTokens, OutputTokens int
	// Dollars leaves out the UnpricedCalls.
	Dollars       float64
	UnpricedCalls int
}

// Scenario is the outcome of a scenario, or of one row of an Outline.
type Scenario struct {
	File     string
	Line     int
	Name     string
	Tags     []string
	Status   Status
	Duration time.Duration
	Steps    []Step
	// Explanation is all that the command would print of why it failed or was blocked.
	Explanation string
	// Trace and Video are paths, if those were kept.
	Trace, Video string
}

// Source says where a step's actions came from.
type Source string

// The sources. A step that was never worked out has none.
const (
	FromLock    Source = "lock"
	FromProject Source = "project"
	FromGrammar Source = "grammar"
	FromModel   Source = "model"
)

// Step is the outcome of a step.
type Step struct {
	Keyword, Text string
	Line          int
	Status        Status
	Source        Source
	Duration      time.Duration
	// Code is what it did, as lines for Playwright Test.
	Code []string
	// Inferred says that a model chose what a check of this step expects.
	Inferred bool
	Heals    []Heal
	// Cause is one sentence on why it failed or was blocked.
	Cause string
	// Screenshots are paths: of those that it asked for, and last of its failure.
	Screenshots []string
	Pictures    []Picture
}

// Heal is a target that was found again, in words.
type Heal struct{ Was, Now string }

// Picture is what a step has made of the stored look of a thing.
type Picture struct {
	// Path is that of its file beside the feature.
	Path string
	// Outcome is "same", "different", "missing", "stored", "updated" or "unstored".
	Outcome string
	// Before, After and Diff are paths of PNGs. Each may be empty.
	Before, After, Diff string
}

func resultOf(ran event.Run, status event.Status) Result {
	u := ran.Usage
	result := Result{ID: ran.ID, Status: Status(status), Duration: ran.Duration, Usage: Usage{
		ModelCalls: u.ModelCalls, InputTokens: u.InputTokens + u.CachedTokens + u.CacheWriteTokens, OutputTokens: u.OutputTokens,
		Dollars: u.Dollars, UnpricedCalls: u.UnpricedCalls,
	}}
	for _, s := range ran.Scenarios {
		result.Scenarios = append(result.Scenarios, scenarioOf(s))
		for _, step := range s.Steps {
			switch step.Source {
			case event.FromLock:
				result.Replayed++
			case event.FromGrammar, event.FromModel:
				result.Compiled++
			}
		}
	}
	return result
}

func scenarioOf(s event.Scenario) Scenario {
	scenario := Scenario{
		File: s.File, Line: s.Line, Name: s.Name, Tags: slices.Clone(s.Tags), Status: Status(s.Status()), Duration: s.Duration,
		Explanation: failure.Render(s, failure.Options{}), Trace: s.Trace, Video: s.Video,
	}
	for _, step := range s.Steps {
		scenario.Steps = append(scenario.Steps, stepOf(step))
	}
	return scenario
}

func stepOf(s event.Step) Step {
	step := Step{
		Keyword: s.Keyword, Text: s.Text, Line: s.Line, Status: Status(s.Status), Source: Source(s.Source), Duration: s.Duration,
		Code: slices.Clone(s.Code), Inferred: s.Inferred, Screenshots: slices.Clone(s.Screenshots),
	}
	for _, heal := range s.Heals {
		step.Heals = append(step.Heals, Heal{heal.Was, heal.Now})
	}
	for _, picture := range s.Pictures {
		step.Pictures = append(step.Pictures, Picture{picture.Path, string(picture.Outcome), picture.Before, picture.After, picture.Diff})
	}
	if s.Failure != nil {
		if step.Cause = s.Failure.Cause; s.Failure.Screenshot != "" {
			step.Screenshots = append(step.Screenshots, s.Failure.Screenshot)
		}
	}
	return step
}
