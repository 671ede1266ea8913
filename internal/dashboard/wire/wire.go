// Package wire holds results as the HTTP API writes them. openapi.yaml describes each type.
package wire

import (
	"strings"

	"github.com/rote-dev/rote/internal/event"
)

// Result ends the events of a run.
type Result struct {
	RunID      int64        `json:"runId,omitempty"`
	Status     event.Status `json:"status"`
	OK         bool         `json:"ok"`
	ExitCode   int          `json:"exitCode"`
	Error      string       `json:"error,omitempty"`
	DurationMs int64        `json:"durationMs"`
	CacheStats CacheStats   `json:"cacheStats"`
	Usage      Usage        `json:"usage"`
	Tests      []Test       `json:"tests"`
}

// Test is how one feature file did.
type Test struct {
	File       string       `json:"file"`
	Status     event.Status `json:"status"`
	Via        event.Source `json:"via"`
	CacheStats CacheStats   `json:"cacheStats"`
}

// CacheStats counts steps. Hits had their lock entries when the run began.
type CacheStats struct {
	Total     int `json:"total"`
	Hits      int `json:"hits"`
	Misses    int `json:"misses"`
	ByGrammar int `json:"byGrammar"`
	ByModel   int `json:"byModel"`
	Healed    int `json:"healed"`
}

// Add counts other into s.
func (s *CacheStats) Add(other CacheStats) {
	*s = CacheStats{s.Total + other.Total, s.Hits + other.Hits, s.Misses + other.Misses, s.ByGrammar + other.ByGrammar, s.ByModel + other.ByModel, s.Healed + other.Healed}
}

// Usage has no cost if that of any call is unknown.
type Usage struct {
	ModelCalls   int      `json:"modelCalls"`
	InputTokens  int      `json:"inputTokens"`
	CachedTokens int      `json:"cachedTokens"`
	OutputTokens int      `json:"outputTokens"`
	CostUSD      *float64 `json:"costUsd"`
}

// UsageOf counts what was written to a cache as input.
func UsageOf(u event.Usage) Usage {
	usage := Usage{u.ModelCalls, u.InputTokens + u.CacheWriteTokens, u.CachedTokens, u.OutputTokens, &u.Dollars}
	if u.UnpricedCalls > 0 {
		usage.CostUSD = nil
	}
	return usage
}

// Scenario is what Playwright calls a test.
type Scenario struct {
	Title      string       `json:"title"`
	File       string       `json:"file"`
	Line       int          `json:"line"`
	Status     event.Status `json:"status"`
	DurationMs int64        `json:"durationMs"`
	Steps      []Step       `json:"steps"`
	Trace      string       `json:"trace,omitempty"`
	Video      string       `json:"video,omitempty"`
}

// Step is what Playwright calls a test.step.
type Step struct {
	Title      string       `json:"title"`
	Line       int          `json:"line"`
	Status     event.Status `json:"status"`
	Source     event.Source `json:"source,omitempty"`
	Inferred   bool         `json:"inferred,omitempty"`
	DurationMs int64        `json:"durationMs"`
	Code       string       `json:"code,omitempty"`
	Error      *Error       `json:"error,omitempty"`
	Heals      []Heal       `json:"heals,omitempty"`
	Proposal   string       `json:"proposal,omitempty"`
	Pictures   []Picture    `json:"pictures,omitempty"`
}

// Picture is what a step has made of the stored look of a thing.
type Picture struct {
	Path    string               `json:"path,omitempty"`
	Outcome event.PictureOutcome `json:"outcome"`
	Before  string               `json:"before,omitempty"`
	After   string               `json:"after,omitempty"`
	Diff    string               `json:"diff,omitempty"`
}

// Error says why a step has stopped.
type Error struct {
	Message    string `json:"message"`
	Expected   string `json:"expected,omitempty"`
	Seen       string `json:"seen,omitempty"`
	Page       string `json:"page,omitempty"`
	Person     string `json:"person,omitempty"`
	Screenshot string `json:"screenshot,omitempty"`
}

// Heal is a target that was found again.
type Heal struct {
	Was        string `json:"was"`
	Now        string `json:"now"`
	Tier       string `json:"tier"`
	Screenshot string `json:"screenshot,omitempty"`
}

// Format gives the files of results their addresses.
type Format struct {
	// Link returns nothing for a file that is not served.
	Link func(path string) string
}

// Scenario converts one.
func (f Format) Scenario(s event.Scenario) Scenario {
	out := Scenario{s.Name, s.File, s.Line, s.Status(), s.Duration.Milliseconds(), []Step{}, f.Link(s.Trace), f.Link(s.Video)}
	for _, step := range s.Steps {
		out.Steps = append(out.Steps, f.Step(step))
	}
	return out
}

// Step converts one.
func (f Format) Step(s event.Step) Step {
	out := Step{
		Title: s.Keyword + " " + s.Text, Line: s.Line, Status: s.Status, Source: s.Source, Inferred: s.Inferred,
		DurationMs: s.Duration.Milliseconds(), Code: strings.Join(s.Code, "\n"), Proposal: f.Link(s.Proposal),
	}
	if why := s.Failure; why != nil {
		out.Error = &Error{why.Cause, why.Expected, why.Seen, why.Page, why.Person, f.Link(why.Screenshot)}
	}
	for _, p := range s.Pictures {
		out.Pictures = append(out.Pictures, Picture{p.Path, p.Outcome, f.Link(p.Before), f.Link(p.After), f.Link(p.Diff)})
	}
	for _, heal := range s.Heals {
		out.Heals = append(out.Heals, Heal{heal.Was, heal.Now, heal.Tier, f.Link(heal.Screenshot)})
	}
	return out
}
