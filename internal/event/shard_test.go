package event

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// split returns one shard for each status, with a scenario of its own that has ended so.
func split(statuses ...Status) (parts []Part) {
	for i, status := range statuses {
		part := Part{Path: fmt.Sprint(i+1, ".json")}
		part.Shard = &Shard{Index: i + 1, Total: len(statuses), Digest: "d", Selected: len(statuses), Own: []int{i}}
		for range statuses {
			part.Scenarios = append(part.Scenarios, Scenario{Steps: []Step{{Status: Skipped}}})
		}
		part.Scenarios[i].Steps[0].Status = status
		parts = append(parts, part)
	}
	return parts
}

func TestMergeKeepsNoTextThatOneShardHasMaskedFurther(t *testing.T) {
	parts := split(Passed, Passed)
	parts[0].FeatureFiles = []FeatureFile{{"a", "same"}, {"b", "x7Gq"}}
	parts[1].FeatureFiles = []FeatureFile{{"a", "same"}, {"b", "***"}}
	if whole, err := Merge(parts); err != nil || whole.TextOf("a") != "same" || whole.TextOf("b") != "" {
		t.Errorf("got %v, %v", whole.FeatureFiles, err)
	}
}

func TestMergedVerdict(t *testing.T) {
	with := func(parts []Part, change func(second *Part)) []Part {
		change(&parts[1])
		return parts
	}
	for want, parts := range map[string][]Part{
		"passed healed 0":    split(Passed, Healed),
		"passed healed 1":    with(split(Passed, Healed), func(p *Part) { p.FailOnHeal = true }),
		"blocked failed 1":   split(Blocked, Failed),
		"passed blocked 3":   split(Passed, Skipped),
		"blocked passed 3":   split("excellent", Passed),
		"passed blocked 130": with(split(Passed, Skipped), func(p *Part) { p.Interrupted = true }),
		"passed passed 130":  with(split(Passed, Passed), func(p *Part) { p.Interrupted = true }),
		"passed flaky 1": with(split(Passed, Passed), func(p *Part) {
			p.FailOnFlaky, p.Scenarios[1].Earlier = true, []Scenario{{}}
		}),
	} {
		whole, err := Merge([]Part{parts[1], parts[0]})
		if err != nil {
			t.Fatalf("%s: %v", want, err)
		}
		if got := fmt.Sprintf("%s %s %d", whole.Scenarios[0].Status(), whole.Scenarios[1].Status(), whole.ExitCode()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestMergeRefusesABrokenSplit(t *testing.T) {
	for _, c := range []struct {
		want   string
		change func(second *Part)
	}{
		{"not the report of a shard", func(p *Part) { p.Shard = nil }},
		{"2.json is shard 2/3", func(p *Part) { p.Shard.Total = 3 }},
		{"sharded differently", func(p *Part) { p.Shard.Digest = "e" }},
		{"sharded differently", func(p *Part) { p.Scenarios = p.Scenarios[:1] }},
		{"shard 1/2 is there twice", func(p *Part) { p.Shard.Index = 1 }},
		{"no report of shard 2/2", func(p *Part) { p.Shard.Index = 7 }},
		{"scenarios that its shard should have", func(p *Part) { p.Shard.Own = []int{0, 1} }},
		{"scenarios that its shard should have", func(p *Part) { p.Shard.Own = []int{2} }},
		{"scenarios that its shard should have", func(p *Part) { p.Shard.Own = nil }},
		{"scenarios that its shard should have", func(p *Part) { p.Scenarios[1].Steps = nil }},
		{"hold 1 of the 2", func(p *Part) { p.Shard.Own, p.Scenarios[1].Steps = nil, nil }},
	} {
		parts := split(Passed, Failed)
		c.change(&parts[1])
		if _, err := Merge(parts); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestMergeTellsAShardOfAnOlderRun(t *testing.T) {
	for _, c := range []struct {
		batches [2]string
		later   time.Duration
		want    string
	}{
		{later: 90 * time.Minute}, {later: 3 * time.Hour, want: "older run"},
		{batches: [2]string{"7", "7"}, later: 24 * time.Hour}, {batches: [2]string{"7", "8"}, want: "different runs"},
	} {
		parts := split(Passed, Passed)
		parts[0].Duration, parts[1].Started = time.Hour, parts[0].Started.Add(c.later)
		for i := range parts {
			parts[i].Shard.Batch, parts[i].Warnings = c.batches[i], []string{"both say this", fmt.Sprint(i)}
		}
		whole, err := Merge(parts)
		if c.want == "" && (err != nil || len(whole.Warnings) != 3) || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%+v: got %q, %v", c, whole.Warnings, err)
		}
	}
}
