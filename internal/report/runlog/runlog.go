// Package runlog writes a run as ai-driven-playwright's run-logs.json has it.
package runlog

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/event"
)

// Config is how a steps file was run.
type Config struct {
	Mock     bool   `json:"mock_mode"`
	Strength string `json:"strength"`
	Cache    bool   `json:"cache_enabled"`
	// Pack is nil for a steps file that is in none.
	Pack *string `json:"stepspack"`
}

// Prompt is one of a steps file. Step is its index among the scenario's steps.
type Prompt struct {
	ID   string
	Step int
}

type run struct {
	Results   []result `json:"results"`
	Usage     usage    `json:"usage"`
	Duration  int64    `json:"duration_ms"`
	Timestamp string   `json:"timestamp"`
	Config    Config   `json:"config"`
}

type usage struct {
	Total  int `json:"total_tokens"`
	Input  int `json:"input_tokens"`
	Output int `json:"output_tokens"`
	Cached int `json:"cached_tokens"`
	// Cost is nil when a call has no known price.
	Cost *float64 `json:"calculated_cost"`
}

type result struct {
	Index     int     `json:"index"`
	ID        string  `json:"id"`
	Prompt    string  `json:"prompt"`
	Status    string  `json:"status"`
	Attempts  int     `json:"attempts"`
	UsedCache bool    `json:"usedCache"`
	Tokens    tokens  `json:"tokens"`
	Errors    []fault `json:"errors"`
}

// tokens counts the cached ones in the input too, as OpenAI does.
type tokens struct {
	Input  int `json:"input"`
	Output int `json:"output"`
	Cached int `json:"cached"`
}

type fault struct {
	Message string `json:"message"`
	Name    string `json:"name"`
	Stack   string `json:"stack"`
}

func tokensOf(u event.Usage) tokens {
	return tokens{u.InputTokens + u.CachedTokens + u.CacheWriteTokens, u.OutputTokens, u.CachedTokens}
}

// ErrCorrupt says that what a log holds so far is not a log.
var ErrCorrupt = errors.New("it is not a list of runs")

// Append returns a log with one more run, which has one scenario. log may be empty.
func Append(log []byte, finished event.Run, config Config, prompts []Prompt) ([]byte, error) {
	var file struct {
		Pack *string           `json:"stepspack"`
		Runs []json.RawMessage `json:"runs"`
	}
	if len(log) > 0 && (json.Unmarshal(log, &file) != nil || file.Runs == nil) {
		return nil, ErrCorrupt
	}
	all := tokensOf(finished.Usage)
	this := run{
		Results: []result{}, Usage: usage{all.Input + all.Output, all.Input, all.Output, all.Cached, nil},
		Duration: finished.Duration.Milliseconds(), Timestamp: finished.Started.UTC().Format("2006-01-02T15:04:05.000Z"), Config: config,
	}
	if finished.Usage.UnpricedCalls == 0 {
		this.Usage.Cost = &finished.Usage.Dollars
	}
	for i := range prompts {
		if r, reached := resultOf(finished.Scenarios[0], prompts, i); reached {
			this.Results = append(this.Results, r)
		}
	}
	encoded, err := encode(this)
	if err != nil {
		return nil, err
	}
	file.Pack, file.Runs = config.Pack, append(file.Runs, encoded)
	return encode(file)
}

func encode(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return out.Bytes(), err
}

// resultOf takes a prompt together with all up to the next. The first also answers for what
// comes before it, or else a run whose app was down would show no error.
func resultOf(scenario event.Scenario, prompts []Prompt, i int) (r result, reached bool) {
	from, to := prompts[i].Step, len(scenario.Steps)
	if i == 0 {
		from = 0
	}
	if i+1 < len(prompts) {
		to = prompts[i+1].Step
	}
	own := scenario.Steps[prompts[i].Step]
	r = result{Index: i + 1, ID: prompts[i].ID, Prompt: own.Text, Status: "error"}
	var spent event.Usage
	for _, attempt := range append(slices.Clone(scenario.Earlier), scenario) {
		stopped := false
		for _, step := range attempt.Steps[from:to] {
			spent.Add(step.Usage)
			if step.Failure != nil {
				r.Errors, stopped = append(r.Errors, fault{step.Failure.Cause, string(step.Status), step.Keyword + " " + step.Text}), true
			}
		}
		if reached = stopped || attempt.Steps[prompts[i].Step].Status != event.Skipped; reached {
			r.Attempts++
		}
	}
	if event.Verdict(scenario.Steps[from:to]).Green() {
		r.Status = "success"
	}
	r.Tokens, r.UsedCache = tokensOf(spent), !slices.ContainsFunc(scenario.Steps[from:to], isCompiled) && own.Source != ""
	return r, reached
}

func isCompiled(s event.Step) bool {
	return s.Source == event.FromGrammar || s.Source == event.FromModel
}
