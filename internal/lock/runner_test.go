package lock_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
)

func TestTargetsShareAFileAndNothingElse(t *testing.T) {
	step := english.Example("I start over")
	scenarios := []lock.Scenario{{Key: "A", Steps: []english.Sentence{step}}}
	fragments := map[lock.Runner]meaning.Fragment{lock.Web: {&meaning.Reload{}}, lock.Maestro: {&meaning.Launch{}}}
	var files []string
	for _, order := range [][2]lock.Runner{{lock.Web, lock.Maestro}, {lock.Maestro, lock.Web}} {
		feature := filepath.Join(t.TempDir(), "a.feature")
		if err := os.WriteFile(feature, nil, 0o644); err != nil {
			t.Fatal(err)
		}
		// has counts the runner's entries for the step: its own, and those that it could adopt.
		has := func(runner lock.Runner) int {
			file, err := onDisk.Open(runner, feature)
			if err != nil {
				t.Fatal(err)
			}
			hits := lock.NewLibrary(runner, nil, filepath.Dir(feature)).Offers(step)
			if hit, ok := file.Lookup(scenarios[0], 0); ok {
				hits = append(hits, hit)
			}
			return len(hits)
		}
		save := func(runner lock.Runner, scenarios []lock.Scenario, changes ...lock.Change) {
			if _, err := onDisk.Save(runner, feature, scenarios, changes, true); err != nil {
				t.Fatal(err)
			}
		}
		for _, runner := range order {
			if has(runner) != 0 {
				t.Errorf("%q sees the other target's entry", runner)
			}
			entry := lock.NewEntry(step, event.FromModel, fragments[runner], nil)
			entry.Runner = runner
			save(runner, scenarios, lock.Change{Entry: entry})
		}
		data, _ := os.ReadFile(feature + lock.Suffix)
		files = append(files, string(data))
		if save(order[0], nil); has(order[0]) != 0 || has(order[1]) != 2 {
			t.Errorf("pruning %q left it %d entries, and the other %d", order[0], has(order[0]), has(order[1]))
		}
	}
	if files[0] != files[1] {
		t.Errorf("the file depends on who wrote last:\n%s\n%s", files[0], files[1])
	}
}

func TestAnEntryForTheWebHoldsNoTouch(t *testing.T) {
	for runner, want := range map[string]string{"": "only a phone can do", "target: appium,": `"target" must be maestro`} {
		feature := filepath.Join(t.TempDir(), "a.feature")
		if err := os.WriteFile(feature+lock.Suffix, []byte("version: 1\nsteps:\n  - {step: When I go, "+runner+" do: [{swipe: {direction: up}}]}\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := lock.Open(feature); err == nil || !strings.Contains(err.Error(), "lock:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q at line 3", err, want)
		}
	}
}
