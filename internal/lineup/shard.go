package lineup

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/runjson"
	"github.com/rote-dev/rote/internal/secret"
)

// keepShard narrows the selection to this run's shard.
func (l *Lineup) keepShard() error {
	switch {
	case l.Settings.Shard.Total == 0 && l.Settings.Timings != "":
		return errors.New("--timings balances shards, and this run is not sharded\n  Add --shard, or leave it out")
	case l.Settings.Shard.Total == 0:
		return nil
	case l.Settings.LastFailed:
		return errors.New("--last-failed selects other scenarios on each machine, so it cannot be used with --shard\n  Leave one out")
	}
	weights, err := l.weights()
	if err != nil {
		return err
	}
	owners := deal(l.bundles(weights), l.Settings.Shard.Total)
	l.Filtered, l.Shard = true, &event.Shard{Index: l.Settings.Shard.Index, Total: l.Settings.Shard.Total, Selected: len(owners), Digest: l.digest(owners), Batch: l.batch()}
	for i, j := range l.Jobs {
		if j.Selected = owners[i] == l.Settings.Shard.Index; j.Selected {
			l.Shard.Own = append(l.Shard.Own, i)
		}
	}
	return nil
}

// bundle is jobs that go to one shard. Weights are whole numbers, which add up alike on every machine.
type bundle struct {
	jobs   []int
	weight int64
}

func (l *Lineup) bundles(weights []int64) []bundle {
	var all []bundle
	var serial bundle
	for i, j := range l.Jobs {
		if j.Selected && j.IsSerial() {
			serial.jobs, serial.weight = append(serial.jobs, i), serial.weight+weights[i]
		} else if j.Selected {
			all = append(all, bundle{[]int{i}, weights[i]})
		}
	}
	return append(all, serial)
}

// deal gives the heaviest bundle to the lightest shard, until none is left. It returns each job's shard.
func deal(bundles []bundle, shards int) map[int]int {
	slices.SortStableFunc(bundles, func(a, b bundle) int { return cmp.Compare(b.weight, a.weight) })
	owners, loads := map[int]int{}, make([]int64, shards)
	for _, b := range bundles {
		lightest := slices.Index(loads, slices.Min(loads))
		loads[lightest] += b.weight
		for _, i := range b.jobs {
			owners[i] = lightest + 1
		}
	}
	return owners
}

// weights returns the milliseconds that each job should take. One that has no timing gets
// the mean for its number of steps.
func (l *Lineup) weights() ([]int64, error) {
	took, perStep := map[scenarioName]int64{}, int64(1)
	if l.Settings.Timings != "" {
		earlier, err := runjson.Read(l.Settings.Dir, l.Settings.Timings)
		if err != nil {
			return nil, fmt.Errorf("--timings: %w", err)
		}
		var total, steps int64
		for _, s := range earlier.Scenarios {
			// One that stopped says little about its length.
			if s.Status().Green() {
				took[timed(s.File, s.Name)] = max(s.Duration.Milliseconds(), 1)
				total, steps = total+s.Duration.Milliseconds(), steps+int64(len(s.Steps))
			}
		}
		perStep = max(total/max(steps, 1), 1)
	}
	weights, known := make([]int64, len(l.Jobs)), false
	for i, j := range l.Jobs {
		ms := took[timed(j.Feature.Path, j.Name)]
		weights[i], known = cmp.Or(ms, perStep*int64(len(j.Shown))), known || ms > 0
	}
	if l.Settings.Timings != "" && !known {
		l.Warnings = append(l.Warnings, l.Settings.Timings+": none of these scenarios passed in it, so the shards are balanced by their steps.")
	}
	return weights, nil
}

// timed goes by name, since lines move.
func timed(file, name string) scenarioName {
	return scenarioName{filepath.ToSlash(filepath.Clean(file)), name}
}

// digest covers what each scenario says, where it runs and which shard has it. It leaves out
// passwords, which could be guessed against it, and the project's folder, which differs by machine.
func (l *Lineup) digest(owners map[int]int) string {
	var passwords secret.Set
	var text strings.Builder
	for i, j := range l.Jobs {
		fmt.Fprintln(&text, l.nameOf(j).File, j.Line, j.Name, j.Tags, l.Settings.Browser.Engine, j.Profile.Surroundings.Device, owners[i])
		for _, step := range j.Shown {
			shown := StepNotRun(step)
			fmt.Fprintln(&text, shown.Text, shown.Table, shown.DocString)
			for _, password := range DeclaredPasswords(step) {
				passwords.Add(password)
			}
			for _, password := range loginPassword(step.Sentence) {
				passwords.Add(string(password))
			}
		}
	}
	sum := sha256.Sum256([]byte(passwords.Redact(text.String())))
	return fmt.Sprintf("%x", sum[:12])
}

// batchVariables name one run of a pipeline, and stay the same when only a failed job is run again.
// After rote's own come those of GitHub, GitLab, Azure, CircleCI and Buildkite.
var batchVariables = []string{"ROTE_BATCH", "GITHUB_RUN_ID", "CI_PIPELINE_ID", "BUILD_BUILDID", "CIRCLE_WORKFLOW_WORKSPACE_ID", "BUILDKITE_BUILD_ID"}

func (l *Lineup) batch() string {
	for _, name := range batchVariables {
		if value, _ := l.Settings.Env(name); value != "" {
			return value
		}
	}
	return ""
}
