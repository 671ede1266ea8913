package lock_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/lock"
)

// repository has one feature, and none of the machine's settings for git.
type repository struct {
	t       fataler
	feature string
}

func newRepository(t *testing.T) repository {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	r := repository{t, newFeature(t)}
	r.git("init", "-q", "-b", "main")
	r.git("add", "-A")
	r.git("commit", "-m", "Start")
	return r
}

func (r repository) git(args ...string) {
	cmd := exec.Command("git", append([]string{"-c", "user.name=Ann", "-c", "user.email=ann@example.com"}, args...)...)
	cmd.Dir = filepath.Dir(r.feature)
	if out, err := cmd.CombinedOutput(); err != nil {
		r.t.Fatal(fmt.Sprintf("git %s: %v\n%s", args, err, out))
	}
}

// merge makes the base and a branch for each side, and merges them.
func (r repository) merge(base, ours, theirs func()) {
	for _, side := range []struct {
		name, from string
		change     func()
	}{{"base", "main", base}, {"theirs", "base", theirs}, {"ours", "base", ours}} {
		r.git("checkout", "-qf", "-B", side.name, side.from)
		side.change()
		r.git("add", "-A")
		r.git("commit", "--allow-empty", "-m", side.name)
	}
	r.git("merge", "--no-edit", "theirs")
}

func (r repository) compiling(stories []story) func() {
	return func() {
		if len(stories) > 0 {
			compile(r.t, r.feature, stories)
		}
	}
}

func TestBranchesThatEachAddAScenarioMerge(t *testing.T) {
	if checks := flag.Lookup("rapid.checks").Value; checks.String() == "100" {
		_ = checks.Set("30")
		defer func() { _ = checks.Set("100") }()
	}
	r := newRepository(t)
	rapid.Check(t, func(t *rapid.T) {
		r.t = t
		base, added := drawStories(t, "abc"[:rapid.IntRange(0, 3).Draw(t, "old")]), drawStories(t, "de")
		places := rapid.SliceOfN(rapid.Map(rapid.IntRange(0, len(base)), func(n int) int { return len(base) - n }), 2, 2).Draw(t, "places")
		with := func(stories []story, side int) []story {
			return slices.Insert(slices.Clone(stories), places[side], added[side])
		}
		r.merge(r.compiling(base), r.compiling(with(base, 0)), r.compiling(with(base, 1)))
		both := with(with(base, 0), 1)
		if places[0] < places[1] {
			both = with(with(base, 1), 0)
		}
		wantOwnButtons(t, r.feature, both)
		if stale := must[*lock.File](t)(lock.Open(r.feature)).Stale(scenariosOf(both)); len(stale) > 0 {
			t.Fatalf("stale: %v", stale)
		}
		save(t, r.feature, scenariosOf(both), true)
		wantOwnButtons(t, r.feature, both)
	})
}

func oneStep(name, button string) story {
	return story{name, []string{"I go on twice"}, []string{button}}
}

func TestAProjectsOwnWayToMergeStaysAndIsEnoughForDifferentPlaces(t *testing.T) {
	r := newRepository(t)
	attributes := filepath.Join(filepath.Dir(r.feature), ".gitattributes")
	const own = "*.lock merge=text\n"
	if err := os.WriteFile(attributes, []byte(own), 0o644); err != nil {
		t.Fatal(err)
	}
	a, b, c := oneStep("A", "Next"), oneStep("B", "Next"), oneStep("C", "Next")
	r.merge(r.compiling([]story{b}), r.compiling([]story{a, b}), r.compiling([]story{b, c}))
	wantOwnButtons(t, r.feature, []story{a, b, c})
	if got := must[[]byte](t)(os.ReadFile(attributes)); string(got) != own {
		t.Errorf("got %q", got)
	}
}

func TestAnActionThatBothBranchesHaveChangedIsRefused(t *testing.T) {
	r := newRepository(t)
	edit := func(to string) func() {
		return func() {
			text := must[[]byte](t)(os.ReadFile(r.feature + lock.Suffix))
			if err := os.WriteFile(r.feature+lock.Suffix, []byte(strings.Replace(string(text), "Next", to, 1)), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	r.merge(r.compiling([]story{oneStep("A", "Next")}), edit("Ours"), edit("Theirs"))
	if _, err := lock.Open(r.feature); err == nil || !strings.Contains(err.Error(), ".lock:16: this action is there twice") {
		t.Errorf("got %v", err)
	}
}
