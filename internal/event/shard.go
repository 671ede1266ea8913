package event

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Shard says which part of a split run a result is.
type Shard struct {
	// Index counts from 1.
	Index, Total int
	// Digest is the same for shards that have split the same scenarios in the same way.
	Digest string
	// Selected counts the scenarios of all shards, and Own lists this one's, as places in Run.Scenarios.
	Selected int
	Own      []int
	// Batch is the same for the shards of one run, and is empty if nothing has named that.
	Batch string
}

func (s *Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Total) }

// isEmptyShard tells the one run that is green with no scenario.
func (r Run) isEmptyShard() bool { return r.Shard != nil && len(r.Shard.Own) == 0 }

// Part is one shard's result, and the file that it was read from.
type Part struct {
	Run
	Path string
}

// Merge joins every shard of one split into the result that the whole run would have had.
func Merge(parts []Part) (Run, error) {
	if err := checkSplit(parts); err != nil {
		return Run{}, err
	}
	whole := Run{Started: parts[0].Started, Scenarios: slices.Clone(parts[0].Scenarios), FeatureFiles: agreedFiles(parts)}
	for _, part := range parts {
		if part.Started.Before(whole.Started) {
			whole.Started = part.Started
		}
		whole.Duration = max(whole.Duration, part.Duration)
		whole.Usage.Add(part.Usage)
		whole.Warn(part.Warnings...)
		for _, fault := range part.Faults {
			whole.Fault(fmt.Errorf("shard %s: %s", part.Shard, fault))
		}
		whole.Interrupted = whole.Interrupted || part.Interrupted
		whole.FailOnHeal, whole.FailOnFlaky = whole.FailOnHeal || part.FailOnHeal, whole.FailOnFlaky || part.FailOnFlaky
		// Only --fail-fast leaves scenarios out of a shard that was not interrupted.
		failedFast := !part.Interrupted && part.Count(Failed)+part.Count(Blocked) > 0
		for _, at := range part.Shard.Own {
			if whole.Scenarios[at] = part.Scenarios[at]; part.Scenarios[at].Status() == Skipped && !failedFast {
				whole.Scenarios[at] = unreached(part.Scenarios[at], part.Shard)
			}
		}
	}
	return whole, nil
}

// agreedFiles leaves out a file whose text differs between shards, as when only one of them has learnt of a secret in it.
func agreedFiles(parts []Part) []FeatureFile {
	return slices.DeleteFunc(slices.Clone(parts[0].FeatureFiles), func(file FeatureFile) bool {
		return slices.ContainsFunc(parts, func(part Part) bool { return part.TextOf(file.Path) != file.Text })
	})
}

// unreached blocks a scenario that no shard has run, since most readers of reports take skipped for green.
func unreached(s Scenario, shard *Shard) Scenario {
	s.Steps = slices.Clone(s.Steps)
	s.Steps[0].Status = Blocked
	s.Steps[0].Failure = &Failure{Cause: fmt.Sprintf("Shard %s ended before it reached this scenario.", shard), Try: "running that shard again"}
	return s
}

func checkSplit(parts []Part) error {
	if len(parts) == 0 {
		return errors.New("there is no report to merge")
	}
	first, paths := parts[0], map[int]string{}
	for _, part := range parts {
		switch shard := part.Shard; {
		case shard == nil:
			return fmt.Errorf("%s is not the report of a shard\n  Merge only the JSON reports of runs with --shard", part.Path)
		case shard.Total != first.Shard.Total:
			return fmt.Errorf("%s is shard %s, but %s is shard %s\n  Merge only reports with the same number of shards", part.Path, shard, first.Path, first.Shard)
		case shard.Digest != first.Shard.Digest || len(part.Scenarios) != len(first.Scenarios):
			return fmt.Errorf("%s and %s come from runs that were sharded differently\n  Give each shard the same features, paths, filters, browser and --timings", first.Path, part.Path)
		case shard.Batch != first.Shard.Batch:
			return fmt.Errorf("%s and %s are from different runs\n  Run the older shard again. If they do belong together, give each shard the same ROTE_BATCH", first.Path, part.Path)
		case paths[shard.Index] != "":
			return fmt.Errorf("shard %s is there twice, in %s and %s\n  Leave one out", shard, paths[shard.Index], part.Path)
		}
		paths[part.Shard.Index] = part.Path
	}
	if missing := missingFrom(paths, first.Shard.Total); missing != "" {
		return fmt.Errorf("there is no report of shard %s\n  Run each shard with --report json=FILE, and name every file", missing)
	}
	return cmp.Or(checkTimes(parts), checkOwners(parts))
}

// longestPause is how long a shard may start after all earlier ones have ended, if no batch shows that they belong together.
const longestPause = time.Hour

func checkTimes(parts []Part) error {
	parts = slices.SortedFunc(slices.Values(parts), func(a, b Part) int { return a.Started.Compare(b.Started) })
	last := parts[0]
	for _, part := range parts {
		ended := last.Started.Add(last.Duration)
		if part.Shard.Batch == "" && part.Started.Sub(ended) > longestPause {
			return fmt.Errorf("%s had ended over an hour before %s began, so it may be from an older run\n  Run shard %s again. If they do belong together, give each shard the same ROTE_BATCH", last.Path, part.Path, last.Shard)
		}
		if part.Started.Add(part.Duration).After(ended) {
			last = part
		}
	}
	return nil
}

func missingFrom(paths map[int]string, total int) string {
	const mostNamed = 8
	var missing []string
	for index := 1; index <= total && len(missing) <= mostNamed; index++ {
		if paths[index] == "" {
			missing = append(missing, fmt.Sprintf("%d/%d", index, total))
		}
	}
	if len(missing) > mostNamed {
		missing[mostNamed] = "and more"
	}
	return strings.Join(missing, ", ")
}

// checkOwners requires each selected scenario to belong to one shard, and no other to have run it.
func checkOwners(parts []Part) error {
	owners := map[int]string{}
	for _, part := range parts {
		damaged := fmt.Errorf("%s does not list the scenarios that its shard should have\n  Run shard %s again", part.Path, part.Shard)
		for _, at := range part.Shard.Own {
			if at < 0 || at >= len(part.Scenarios) || owners[at] != "" || len(part.Scenarios[at].Steps) == 0 {
				return damaged
			}
			owners[at] = part.Path
		}
		for at, scenario := range part.Scenarios {
			if owners[at] != part.Path && scenario.Status() != Skipped {
				return damaged
			}
		}
	}
	if selected := parts[0].Shard.Selected; len(owners) != selected {
		return fmt.Errorf("the shards hold %d of the %d scenarios that were selected\n  Run them again", len(owners), selected)
	}
	return nil
}
