package run

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/runjson"
	"github.com/rote-dev/rote/internal/secret"
)

const mostShards = 1000

// Shard is the part of the selected scenarios that a run takes. The zero value is all of them.
type Shard struct {
	// Index counts from 1.
	Index, Total int
}

// ParseShard reads "I/N".
func ParseShard(text string) (Shard, error) {
	first, second, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(strings.TrimSpace(first))
	total, totalErr := strconv.Atoi(strings.TrimSpace(second))
	switch {
	case indexErr != nil || totalErr != nil || index < 1 || index > total:
		return Shard{}, errors.New("it must be I/N with I from 1 to N, as in 2/4")
	case total > mostShards:
		return Shard{}, fmt.Errorf("there can be %d shards at most", mostShards)
	}
	return Shard{index, total}, nil
}

// keepShard narrows the selection to this run's shard.
func (p *plan) keepShard() error {
	switch {
	case p.Shard.Total == 0 && p.Timings != "":
		return errors.New("--timings balances shards, and this run is not one\n  Add --shard, or leave it out")
	case p.Shard.Total == 0:
		return nil
	case p.LastFailed:
		return errors.New("--last-failed selects other scenarios on each machine, so it cannot go with --shard\n  Leave one out")
	}
	weights, err := p.weights()
	if err != nil {
		return err
	}
	owners := deal(p.bundles(weights), p.Shard.Total)
	p.filtered, p.shard = true, &event.Shard{Index: p.Shard.Index, Total: p.Shard.Total, Selected: len(owners), Digest: p.digest(owners), Batch: p.batch()}
	for i, j := range p.jobs {
		if j.Selected = owners[i] == p.Shard.Index; j.Selected {
			p.shard.Own = append(p.shard.Own, i)
		}
	}
	return nil
}

// bundle is jobs that go to one shard. Weights are whole numbers, which add up alike on every machine.
type bundle struct {
	jobs   []int
	weight int64
}

func (p *plan) bundles(weights []int64) []bundle {
	var all []bundle
	var serial bundle
	for i, j := range p.jobs {
		if j.Selected && j.isSerial() {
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
func (p *plan) weights() ([]int64, error) {
	took, perStep := map[scenarioName]int64{}, int64(1)
	if p.Timings != "" {
		earlier, err := runjson.Read("", p.Timings)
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
	weights, known := make([]int64, len(p.jobs)), false
	for i, j := range p.jobs {
		ms := took[timed(j.feature.Path, j.Name)]
		weights[i], known = cmp.Or(ms, perStep*int64(len(j.shown))), known || ms > 0
	}
	if p.Timings != "" && !known {
		p.warnings = append(p.warnings, p.Timings+": none of these scenarios passed in it, so the shards are balanced by their steps.")
	}
	return weights, nil
}

// timed goes by name, since lines move.
func timed(file, name string) scenarioName {
	return scenarioName{filepath.ToSlash(filepath.Clean(file)), name}
}

// digest covers what each scenario says, where it runs and which shard has it. It leaves out
// passwords, which could be guessed against it, and the project's folder, which differs by machine.
func (p *plan) digest(owners map[int]int) string {
	var passwords secret.Set
	var text strings.Builder
	for i, j := range p.jobs {
		fmt.Fprintln(&text, j.name().File, j.Line, j.Name, j.Tags, p.Browser.Engine, j.setting.in.Device, owners[i])
		for _, step := range j.shown {
			shown := stepNotRun(step)
			fmt.Fprintln(&text, shown.Text, shown.Table, shown.DocString)
			for _, password := range declaredPasswords(step) {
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

func (p *plan) batch() string {
	for _, name := range batchVariables {
		if value, _ := p.Env(name); value != "" {
			return value
		}
	}
	return ""
}
