package author

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/suite"
)

func TestAFilesProjectIsTheNearestWithSettingsOrElseTheOpenFolder(t *testing.T) {
	t.Parallel()
	project, bare := string(projectWith(t, "inner/rote.yaml", "").Dir), t.TempDir()
	for _, c := range []struct {
		dir, file, want string
		folders         []string
	}{
		{project, "features/a/b.feature", "", []string{filepath.Join(project, "features")}},
		{project, "inner/b.feature", "inner", []string{project}},
		{project, "new/rote.yaml", "new", nil},
		{bare, "web/specs/b.feature", "web", []string{bare, filepath.Join(bare, "web"), filepath.Join(bare, "web", "spec")}},
		{bare, "web/features/b.feature", "web", nil},
	} {
		if got := projectOf(filepath.Join(c.dir, c.file), c.folders); string(got) != filepath.Join(c.dir, c.want) {
			t.Errorf("%s: got %s, want %s", c.file, got, c.want)
		}
	}
}

func TestTheCursorRunsWhatItIsIn(t *testing.T) {
	t.Parallel()
	feature := ReadFeature(projectWith(t), shopPath, `# note
Feature: A
  Scenario: B
    Then I see "x"
  @tag
  Scenario Outline: C
    Then I see "<a>"
    Examples:
      | a |
      | x |
      | y |`, nil)
	var got []int
	for line := 1; line <= 11; line++ {
		runnable, _ := feature.RunnableAt(line)
		got = append(got, runnable.Line)
	}
	if want := "[2 2 3 3 6 6 6 6 6 10 11]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestAResultStaysOnItsStepUntilThatIsChangedOrRun(t *testing.T) {
	t.Parallel()
	before, results := strings.Fields("a b X b c"), Results{{3, event.Failed, "no"}}
	for after, want := range map[string]string{"new a b X b c": "[{4 failed no}]", "a b X": "[{3 failed no}]", "b X b": "[{2 failed no}]", "a b Y b c": "[]", "X q X": "[]"} {
		if got := fmt.Sprint(results.Follow(before, strings.Fields(after))); got != want {
			t.Errorf("%s: got %s, want %s", after, got, want)
		}
	}
	// A line was added above while the run went on.
	ran := Ran{Lines: []int{2, 3}, Results: Results{{2, event.Healed, "moved"}}}
	if got := fmt.Sprint(Results{{4, event.Failed, "old"}, {6, event.Failed, "other"}}.After(ran, before, append([]string{"new"}, before...))); got != "[{6 failed other} {3 healed moved}]" {
		t.Errorf("got %s", got)
	}
}

func TestAnOpenFileSeesItsLockFileChange(t *testing.T) {
	t.Parallel()
	s := projectWith(t, shopPath+lock.Suffix, goalsLock)
	file := OpenFile(s.Options, &lock.Cache{}, s.Dir.Path(shopPath), nil)
	file.Text = goals
	locked, stamp := len(file.Diagnostics()), file.Stamp()
	if err := os.WriteFile(s.Dir.Path(shopPath+lock.Suffix), []byte("version: 2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if unlocked := len(file.Diagnostics()); unlocked != locked+2 || file.Stamp() == stamp {
		t.Errorf("%d diagnostics with the entry, and %d without", locked, unlocked)
	}
}

func TestAFixOfASlipInACheckGivesBackWhatItExpected(t *testing.T) {
	t.Parallel()
	s := projectWith(t)
	var checks []string
	for _, topic := range english.Topics() {
		for _, example := range topic.Examples {
			if f, err := english.ReadBest(english.Sentence{Phase: english.Then, Text: example}); err == nil && f.Checks() && !strings.Contains(example, "\n") {
				checks = append(checks, example)
			}
		}
	}
	meaningOf := func(text string) string {
		f, _ := english.ReadBest(english.Sentence{Phase: english.Then, Text: text})
		return fmt.Sprint(f.Strings())
	}
	rapid.Check(t, func(t *rapid.T) {
		check := rapid.SampledFrom(checks).Draw(t, "check")
		at := rapid.IntRange(0, len(check)-2).Draw(t, "at")
		slips := []string{check[:at] + check[at+1:], check[:at+1] + check[at:], check[:at] + check[at+1:at+2] + check[at:at+1] + check[at+2:]}
		step := "Then " + rapid.SampledFrom(slips).Draw(t, "slip")
		for _, d := range Diagnose(s, shopPath, "Feature: A\nScenario: B\nGiven I open \"/\"\n"+step) {
			for _, fix := range d.Fixes {
				if fixed := step[len("Then "):fix.Start] + fix.Text + step[fix.End:]; meaningOf(fixed) != meaningOf(check) {
					t.Fatalf("%s became %s, and not %s", step, fixed, check)
				}
			}
		}
	})
}

func TestAnyPlaceOfAHalfTypedTextCanBeAskedAbout(t *testing.T) {
	t.Parallel()
	s := projectWith(t)
	pieces := append(strings.SplitAfter(manyFaults, " "), "\n", `"`, "“", "${", "When ", "\u00a0")
	rapid.Check(t, func(t *rapid.T) {
		text := "Feature: A\nScenario: B\nWhen " + strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12).Draw(t, "pieces"), "")
		feature, lines := ReadFeature(s, shopPath, text, nil), suite.Lines(text)
		line := rapid.IntRange(1, len(lines)).Draw(t, "line")
		runes := []rune(lines[line-1])
		at := len(string(runes[:rapid.IntRange(0, len(runes)).Draw(t, "at")]))
		for _, c := range feature.Complete(line, at) {
			if c.Line != line || c.Start > at || c.End < at || c.End > len(lines[line-1]) || len(c.Parts)%2 != 1 {
				t.Fatalf("%+v is not round byte %d", c, at)
			}
		}
		if e, isStep := feature.Explain(line); isStep && e.End > len(lines[line-1]) {
			t.Fatalf("%+v is not in its line", e)
		}
	})
}
