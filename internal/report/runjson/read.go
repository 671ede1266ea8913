package runjson

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/workdir"
)

// largest is some hundred times the report of a thousand scenarios.
const largest = 512 << 20

// Read returns the run that a report file tells of. Its statuses come from the steps, as any result's do.
func Read(dir workdir.Dir, path string) (event.Run, error) {
	file, err := dir.Open(path)
	if err != nil {
		return event.Run{}, fmt.Errorf("%w\n  Name a file that --report json=FILE has written", err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > largest {
		return event.Run{}, fmt.Errorf("%s is larger than %d MiB\n  Use more shards", path, largest>>20)
	}
	data, err := io.ReadAll(io.LimitReader(file, largest))
	var result event.Run
	if err == nil {
		result, err = unmarshal(data)
	}
	if err != nil {
		return event.Run{}, fmt.Errorf("%s cannot be read as a report: %w\n  Name a file that --report json=FILE has written", path, err)
	}
	return result, nil
}

func unmarshal(data []byte) (event.Run, error) {
	var r run
	err := json.Unmarshal([]byte(strings.TrimPrefix(string(data), "\ufeff")), &r)
	if _, otherShape := errors.AsType[*json.UnmarshalTypeError](err); otherShape || err == nil && r.Version == 0 {
		return event.Run{}, errors.New("it is other JSON than rote's")
	} else if err != nil {
		return event.Run{}, err
	} else if r.Version != version {
		return event.Run{}, fmt.Errorf("its version is %d, and this rote reads %d", r.Version, version)
	}
	result := event.Run{
		Started: r.Started, Duration: ms(r.DurationMS), Interrupted: r.Interrupted, FailOnHeal: r.FailOnHeal, FailOnFlaky: r.FailOnFlaky,
		Patch: filepath.FromSlash(r.Patch), Usage: r.Usage.result(), Scenarios: convert(r.Scenarios, scenario.result), Warnings: r.Warnings, Faults: r.Faults,
	}
	if s := r.Shard; s != nil {
		result.Shard, result.Faults = &event.Shard{Index: s.Index, Total: s.Total, Digest: s.Digest, Selected: s.Selected, Own: s.Own, Batch: s.Batch}, s.Faults
		for _, f := range s.Features {
			result.FeatureFiles = append(result.FeatureFiles, event.FeatureFile{Path: filepath.FromSlash(f.File), Text: f.Text})
		}
	}
	if r.Shard != nil && r.ExitCode != event.ExitGreen && result.ExitCode() == event.ExitGreen {
		return event.Run{}, fmt.Errorf("its exit code is %d, yet no step says why", r.ExitCode)
	}
	return result, nil
}

func ms(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

func (s scenario) result() event.Scenario {
	return event.Scenario{
		File: filepath.FromSlash(s.File), Line: s.Line, Feature: s.Feature, FeatureLine: s.FeatureLine, Name: s.Name, Tags: s.Tags,
		Steps: convert(s.Steps, step.result), Duration: ms(s.DurationMS), Rerun: s.Rerun, Trace: s.Artifacts.Trace, Video: s.Artifacts.Video,
		Started: s.Started, Notes: s.Notes, Earlier: convert(s.Earlier, scenario.result),
	}
}

func (s step) result() event.Step {
	result := event.Step{
		Keyword: s.Keyword, Text: s.Text, Line: s.Line, Table: s.Table, DocString: s.DocString, Status: s.Status, Source: s.Source,
		Actions: s.Actions, Code: s.Code, Duration: ms(s.DurationMS), Inferred: s.Inferred, Screenshots: s.Screenshots,
		Heals: convert(s.Heals, func(h heal) event.Heal { return event.Heal(h) }),
	}
	for _, p := range s.Pictures {
		result.Pictures = append(result.Pictures, event.Picture(p))
	}
	if s.Usage != nil {
		result.Usage = s.Usage.result()
	}
	if f := s.Failure; f != nil {
		result.Failure = &event.Failure{
			Cause: f.Cause, Expected: f.Expected, Seen: f.Seen, Page: f.Page, Person: f.Person, Candidates: f.Candidates, Violations: f.Violations, Waited: ms(f.WaitedMS),
			Console: f.Console, Network: f.Network, NotHealed: f.NotHealed, Try: f.Try, Rewordings: f.Rewordings, Screenshot: f.Screenshot,
			Waits: convert(f.Waits, func(w wait) event.Wait { return event.Wait{After: ms(w.AfterMS), State: w.State, Checks: w.Checks} }),
		}
	}
	return result
}

func (u usage) result() event.Usage {
	result := event.Usage{
		ModelCalls: u.ModelCalls, InputTokens: u.InputTokens, CachedTokens: u.CachedTokens, CacheWriteTokens: u.CacheWriteTokens, OutputTokens: u.OutputTokens,
	}
	if u.CostUSD == nil {
		result.UnpricedCalls = u.ModelCalls
	} else {
		result.Dollars = *u.CostUSD
	}
	return result
}
