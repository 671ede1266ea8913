package lineup

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

// writeSuite gives scenario i that many checks, and @serial where the number is negative.
func writeSuite(t *testing.T, dir workdir.Dir, password string, checks ...int) {
	t.Helper()
	text := "Feature: Split\n"
	for i, n := range checks {
		if n < 0 {
			text += "@serial\n"
		}
		text += fmt.Sprintf("Scenario: S%d\nGiven I type %q into the password field\n%s", i, password, strings.Repeat("Then I see \"Tea\"\n", max(n, -n)))
	}
	if err := dir.WriteFile("a.feature", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func shardOf(t *testing.T, dir workdir.Dir, index, total int, timings string) *event.Shard {
	t.Helper()
	s, err := settings.Resolve(settings.Options{Dir: dir, Features: "a.feature", BaseURL: "http://localhost", Shard: settings.Shard{Index: index, Total: total}, Timings: timings})
	if err != nil {
		t.Fatal(err)
	}
	l, err := Make(s)
	if err != nil {
		t.Fatal(err)
	}
	if l.Mistakes != nil {
		t.Fatal(l.Mistakes)
	}
	if !l.Filtered || l.Selected() != len(l.Shard.Own) {
		t.Errorf("filtered is %t, and %d are selected for %v", l.Filtered, l.Selected(), l.Shard.Own)
	}
	return l.Shard
}

func TestShardsCoverEachScenarioOnce(t *testing.T) {
	t.Parallel()
	dir := workdir.Dir(t.TempDir())
	writeSuite(t, dir, "hunter22", 3, -1, 9, 1, 1, -2, 4, 4, -1)
	for total := 1; total <= 11; total++ {
		var all []int
		for index := 1; index <= total; index++ {
			shard := shardOf(t, dir, index, total, "")
			has := func(i int) bool { return slices.Contains(shard.Own, i) }
			if has(1) != has(5) || has(1) != has(8) || shard.Digest != shardOf(t, dir, 1, total, "").Digest {
				t.Errorf("shard %s parts the serial scenarios, or has its own digest: %v", shard, shard.Own)
			}
			all = append(all, shard.Own...)
		}
		if slices.Sort(all); fmt.Sprint(all) != "[0 1 2 3 4 5 6 7 8]" {
			t.Errorf("%d shards hold %v", total, all)
		}
	}
}

func TestShardsAreBalancedAndTheirDigestFollows(t *testing.T) {
	t.Parallel()
	dir := workdir.Dir(t.TempDir())
	writeSuite(t, dir, "hunter22", 1, 1, 1, 5)
	timing := `{"file": "./a.feature", "name": "S%d", "duration_ms": %d, "steps": [{"status": "passed"}]}`
	report := fmt.Sprintf(`{"version": 1, "scenarios": [`+timing+","+timing+","+timing+"]}", 1, 9000, 2, 10, 3, 10)
	if err := dir.WriteFile("last.json", []byte(report), 0o600); err != nil {
		t.Fatal(err)
	}
	bySteps, byTime := shardOf(t, dir, 1, 2, ""), shardOf(t, dir, 1, 2, "last.json")
	if got := fmt.Sprint(bySteps.Own, byTime.Own); got != "[3] [1]" || bySteps.Digest == byTime.Digest {
		t.Errorf("the first shards hold %s, with digests %s and %s", got, bySteps.Digest, byTime.Digest)
	}
	dir = workdir.Dir(t.TempDir())
	if writeSuite(t, dir, "swordfish", 1, 1, 1, 5); shardOf(t, dir, 1, 2, "").Digest != bySteps.Digest {
		t.Error("the digest depends on a password or on the folder")
	}
	if writeSuite(t, dir, "hunter22", 1, 1, 1, 6); shardOf(t, dir, 1, 2, "").Digest == bySteps.Digest {
		t.Error("the digest is the same with another step")
	}
}
