// Package runjson writes and reads rote's own JSON report. The format is public: within a
// version, fields may be added but never renamed or removed.
package runjson

import (
	"time"

	"github.com/rote-dev/rote/internal/event"
)

const version = 1

type run struct {
	Version     int        `json:"version"`
	ID          int64      `json:"id,omitempty"`
	Started     time.Time  `json:"started"`
	DurationMS  int64      `json:"duration_ms"`
	ExitCode    int        `json:"exit_code"`
	Interrupted bool       `json:"interrupted"`
	FailOnHeal  bool       `json:"fail_on_heal,omitempty"`
	FailOnFlaky bool       `json:"fail_on_flaky,omitempty"`
	Shard       *shard     `json:"shard,omitempty"`
	Patch       string     `json:"heal_patch,omitempty"`
	Warnings    []string   `json:"warnings,omitempty"`
	Faults      []string   `json:"faults,omitempty"`
	Summary     summary    `json:"summary"`
	Usage       usage      `json:"usage"`
	Scenarios   []scenario `json:"scenarios"`

	Exploration *exploration `json:"exploration,omitempty"`
}

type shard struct {
	Index    int    `json:"index"`
	Total    int    `json:"total"`
	Digest   string `json:"digest"`
	Selected int    `json:"selected"`
	Own      []int  `json:"own,omitempty"`
	Batch    string `json:"batch,omitempty"`
	// Faults are the run's own again. This is where the format first had them.
	Faults []string `json:"faults,omitempty"`
	// Features are here for the merge, which has no files to read.
	Features []featureFile `json:"features,omitempty"`
}

type featureFile struct {
	File string `json:"file"`
	Text string `json:"text"`
}

type summary struct {
	Total   int `json:"total"`
	Passed  int `json:"passed"`
	Healed  int `json:"healed"`
	Flaky   int `json:"flaky"`
	Failed  int `json:"failed"`
	Blocked int `json:"blocked"`
	Skipped int `json:"skipped"`
}

type usage struct {
	ModelCalls       int      `json:"model_calls"`
	InputTokens      int      `json:"input_tokens"`
	CachedTokens     int      `json:"cached_tokens"`
	CacheWriteTokens int      `json:"cache_write_tokens"`
	OutputTokens     int      `json:"output_tokens"`
	CostUSD          *float64 `json:"cost_usd"` // null when unknown
}

type scenario struct {
	File        string       `json:"file"`
	Line        int          `json:"line"`
	Feature     string       `json:"feature"`
	FeatureLine int          `json:"feature_line,omitempty"`
	Name        string       `json:"name"`
	Tags        []string     `json:"tags"`
	Status      event.Status `json:"status"`
	Started     time.Time    `json:"started,omitzero"`
	DurationMS  int64        `json:"duration_ms"`
	Rerun       string       `json:"rerun,omitempty"`
	Notes       []string     `json:"notes,omitempty"`
	Artifacts   artifacts    `json:"artifacts,omitzero"`
	Steps       []step       `json:"steps"`
	Earlier     []scenario   `json:"earlier_attempts,omitempty"`
}

type heal struct {
	Was        string `json:"was"`
	Now        string `json:"now"`
	Tier       string `json:"tier"`
	Screenshot string `json:"screenshot,omitempty"`
	Wording    string `json:"wording,omitempty"`
}

type artifacts struct {
	Trace string `json:"trace,omitempty"`
	Video string `json:"video,omitempty"`
}

type step struct {
	Line        int          `json:"line"`
	Keyword     string       `json:"keyword"`
	Text        string       `json:"text"`
	Table       [][]string   `json:"table,omitempty"`
	DocString   string       `json:"doc_string,omitempty"`
	Status      event.Status `json:"status"`
	Source      event.Source `json:"source,omitempty"`
	DurationMS  int64        `json:"duration_ms"`
	Actions     []string     `json:"actions,omitempty"`
	Code        []string     `json:"code,omitempty"`
	Inferred    bool         `json:"inferred,omitempty"`
	Usage       *usage       `json:"usage,omitempty"`
	Heals       []heal       `json:"heals,omitempty"`
	Screenshots []string     `json:"screenshots,omitempty"`
	Pictures    []picture    `json:"pictures,omitempty"`
	Failure     *explanation `json:"failure,omitempty"`
}

type picture struct {
	Path    string               `json:"path,omitempty"`
	Outcome event.PictureOutcome `json:"outcome"`
	Before  string               `json:"before,omitempty"`
	After   string               `json:"after,omitempty"`
	Diff    string               `json:"diff,omitempty"`
}

type explanation struct {
	Cause      string   `json:"cause"`
	Expected   string   `json:"expected,omitempty"`
	Seen       string   `json:"seen,omitempty"`
	Page       string   `json:"page,omitempty"`
	Person     string   `json:"person,omitempty"`
	Candidates []string `json:"candidates,omitempty"`
	Violations []string `json:"violations,omitempty"`
	WaitedMS   int64    `json:"waited_ms,omitempty"`
	Waits      []wait   `json:"waits,omitempty"`
	Console    []string `json:"console,omitempty"`
	Network    []string `json:"network,omitempty"`
	NotHealed  string   `json:"not_healed,omitempty"`
	Try        string   `json:"try,omitempty"`
	Rewordings []string `json:"rewordings,omitempty"`
	Screenshot string   `json:"screenshot,omitempty"`
}

type wait struct {
	AfterMS int64  `json:"after_ms"`
	State   string `json:"state"`
	Checks  int    `json:"checks"`
}
