package event

import (
	"slices"
	"strings"
	"time"
)

// Source says where a step's fragment came from.
type Source string

// The sources of a fragment.
const (
	FromLock    Source = "lock"
	FromProject Source = "project"
	FromGrammar Source = "grammar"
	FromModel   Source = "model"
)

// Run is the result of a whole run. Scenarios are in source order, and include
// those that were filtered out or not reached.
type Run struct {
	// ID is the run's number in history, or 0 if it is not there.
	ID          int64
	Started     time.Time
	Duration    time.Duration
	Scenarios   []Scenario
	Usage       Usage
	Interrupted bool
	// FailOnHeal and FailOnFlaky make those two cost the run its green exit code.
	FailOnHeal, FailOnFlaky bool
	// Patch is the path of the file that holds the proposed heals, if any.
	Patch string
	// Suggestions is nil unless the run was asked for them.
	Suggestions *Suggestions
	// Warnings are about the run or its files. One about a place starts with "file:line: ".
	Warnings []string
	// Faults are what went wrong outside any scenario, such as a hook after the run. With any, the run is not green.
	Faults []string
	// Shard is nil for a run that is not split.
	Shard *Shard
	// HadSecrets says that its screenshots and videos may show one.
	HadSecrets bool
	// Exploration is nil but for rote explore.
	Exploration *Exploration
	// FeatureFiles has those that the scenarios are from, for a report that shows them as they are written.
	FeatureFiles []FeatureFile `json:",omitempty"`
}

// FeatureFile is the text of a feature, with its secrets masked and its comments left out.
type FeatureFile struct {
	Path, Text string
}

// TextOf returns that of one of FeatureFiles, or else "".
func (r Run) TextOf(path string) string {
	for _, file := range r.FeatureFiles {
		if file.Path == path {
			return file.Text
		}
	}
	return ""
}

// Usage counts what a run or a step asked of a model.
type Usage struct {
	ModelCalls int
	// No token is in two of these. Input is what no cache was involved in.
	InputTokens, CachedTokens, CacheWriteTokens, OutputTokens int
	// Dollars is the cost of the calls whose price is known.
	Dollars float64
	// UnpricedCalls counts the others. With any, the whole cost is unknown.
	UnpricedCalls int
}

// Add counts other into u.
func (u *Usage) Add(other Usage) {
	u.ModelCalls += other.ModelCalls
	u.InputTokens += other.InputTokens
	u.CachedTokens += other.CachedTokens
	u.CacheWriteTokens += other.CacheWriteTokens
	u.OutputTokens += other.OutputTokens
	u.Dollars += other.Dollars
	u.UnpricedCalls += other.UnpricedCalls
}

// Scenario is the result of one scenario, or of one row of an Outline.
type Scenario struct {
	File        string
	Line        int // of the scenario, or of its Examples row
	Feature     string
	FeatureLine int
	Name        string
	Tags        []string // with their @
	Steps       []Step
	Started     time.Time // zero if it has not run, or its runner does not say
	Duration    time.Duration
	Rerun       string   // the command that runs it again, quoted for a shell
	Trace       string   // path of the Playwright trace, if one was kept
	Video       string   // path of the video, if one was kept
	Notes       []string // remarks that do not bear on the verdict
	// Earlier holds the attempts before this one, none of which was green.
	Earlier []Scenario
}

// Status is the verdict on the scenario's steps. One that is green only on a retry is flaky.
func (s Scenario) Status() Status {
	status := Verdict(s.Steps)
	if status.Green() && len(s.Earlier) > 0 {
		return Flaky
	}
	return status
}

// Stopped returns the index of the step that failed or was blocked, or -1.
func (s Scenario) Stopped() int {
	for i, step := range s.Steps {
		if step.Failure != nil {
			return i
		}
	}
	return -1
}

// InterruptedCause is why a step is blocked that was under way when its run was stopped.
const InterruptedCause = "The run was interrupted."

// WasInterrupted reports whether the scenario is blocked only since its run was stopped, be it in a login or a hook.
func (s Scenario) WasInterrupted() bool {
	at := s.Stopped()
	return at >= 0 && s.Status() == Blocked && strings.HasSuffix(s.Steps[at].Failure.Cause, InterruptedCause)
}

// The keywords of the steps that are in no feature: hooks, and the heading that stands in for the steps of a scenario with none.
const (
	BeforeKeyword    = "Before"
	AfterKeyword     = "After"
	UnwrittenKeyword = "Scenario:"
)

// Step is the result of one step.
type Step struct {
	Keyword   string // as written, such as "And"
	Text      string
	Line      int
	Table     [][]string
	DocString string
	Status    Status
	Source    Source   // empty when the step was never compiled
	Actions   []string // what it compiled to, in words
	Code      []string // the same, as lines for Playwright Test
	Duration  time.Duration
	// Inferred says that a model chose what a check of this step expects.
	Inferred    bool
	Usage       Usage
	Heals       []Heal
	Proposal    string    // path of the file by which its heals can be accepted, if they are proposed
	Screenshots []string  // paths of those that the step asked for
	Pictures    []Picture `json:",omitempty"`
	Failure     *Failure  // set when the status is Failed or Blocked
}

// Heal is a target that was found again.
type Heal struct {
	Was, Now string
	// Tier is "likeness", "sentence" or "model".
	Tier string
	// Screenshot is the path of one with the new target marked.
	Screenshot string
	// Wording is the step with the new label, if it names the old one.
	Wording string
}

// Failure explains why a step failed or was blocked. Every report renders the
// same value. All fields but Cause may be empty.
type Failure struct {
	Cause      string // one sentence
	Expected   string
	Seen       string
	Page       string   // the address of the page
	Person     string   // whose browser that is in, where a scenario has several
	Candidates []string // things on the page that come near to what was named
	// Violations has a text for each rule of accessibility that is broken: a line on the rule, and then its elements and remedies.
	Violations []string
	Waited     time.Duration
	Waits      []Wait
	Console    []string // console errors and uncaught exceptions
	Network    []string // requests that failed or were answered with an error
	NotHealed  string   // why a target that is gone was not found again
	Try        string   // advice, such as a wording that would work
	// Rewordings are wordings of the step that work on the page as it was, and keep what the step
	// expects. The best is first. A line break parts two steps.
	Rewordings []string
	Screenshot string // path
}

// Wait is one state that rote saw while it waited, with repeats folded.
type Wait struct {
	After  time.Duration
	State  string
	Checks int
}

// Warn adds the warnings that the run does not have yet.
func (r *Run) Warn(warnings ...string) {
	for _, warning := range warnings {
		if !slices.Contains(r.Warnings, warning) {
			r.Warnings = append(r.Warnings, warning)
		}
	}
}

// Fault adds the errors that are not nil.
func (r *Run) Fault(errs ...error) {
	for _, err := range errs {
		if err != nil {
			r.Faults = append(r.Faults, err.Error())
		}
	}
}
