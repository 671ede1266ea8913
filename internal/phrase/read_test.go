package phrase_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/phrase"
)

var update = flag.Bool("update", false, "rewrite the readings in testdata")

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

// step parses "When I click X". An Examples value is written ⟨so⟩.
func step(line string) phrase.Sentence {
	phase, text, _ := strings.Cut(line, " ")
	s := phrase.Example(text)
	s.Phase = phrase.Phase(phase)
	for strings.Contains(s.Text, "⟨") {
		before, rest, _ := strings.Cut(s.Text, "⟨")
		value, after, _ := strings.Cut(rest, "⟩")
		s.Text = before + value + after
		s.Filled = append(s.Filled, phrase.Span{Start: len(before), End: len(before) + len(value)})
	}
	return s
}

func meanings(s phrase.Sentence) []string {
	readings, _ := phrase.Read(s)
	var out []string
	for _, reading := range readings {
		out = append(out, strings.Join(reading.Strings(), "; "))
	}
	return out
}

func lines(t testing.TB, path string) []string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

func isStep(line string) bool { return line != "" && line[0] != '#' && line[0] != ' ' }

// steps returns the steps of the files in testdata that match.
func steps(t testing.TB, glob string) []string {
	paths, _ := filepath.Glob(filepath.Join("testdata", glob))
	var all []string
	for _, path := range paths {
		all = append(all, slices.DeleteFunc(lines(t, path), func(line string) bool { return !isStep(line) })...)
	}
	if len(all) == 0 {
		t.Fatal("no steps in ", glob)
	}
	return all
}

// Each step is followed by all its readings, since a later one is taken when the
// page rules out the first.
func TestReadings(t *testing.T) {
	for _, name := range []string{"actions", "checks", "names", "traps", "goals"} {
		path := filepath.Join("testdata", name+".txt")
		pinned := lines(t, path)
		var fresh []string
		for i, line := range pinned {
			if !strings.HasPrefix(line, " ") {
				fresh = append(fresh, line)
			}
			if !isStep(line) {
				continue
			}
			var want []string
			for j := i + 1; j < len(pinned) && strings.HasPrefix(pinned[j], " "); j++ {
				want = append(want, strings.TrimSpace(pinned[j]))
			}
			got := meanings(step(line))
			if got == nil {
				got = []string{"not understood"}
			}
			if !*update && !slices.Equal(got, want) {
				t.Errorf("%s:%d: %s\n got %q\nwant %q", path, i+1, line, got, want)
			}
			fresh = append(fresh, "    "+strings.Join(got, "\n    "))
		}
		if *update {
			if err := os.WriteFile(path, []byte(strings.Join(fresh, "\n")+"\n"), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, line := range steps(t, "refused.txt") {
		if got := meanings(step(line)); got != nil {
			t.Errorf("%s\nis read as %q", line, got)
		}
	}
}

func TestTables(t *testing.T) {
	for line, want := range map[string]string{
		"When I fill in the following:\n| Field | Value |\n| Name | Ada |": `fill Name with "Ada"`,
		"Then I should not see:\n| Tea |\n| Milk |":                        `check that the page does not contain "Tea"; check that the page does not contain "Milk"`,
		"Then the list contains only:\n| Tea |\n| Milk |":                  `check that the texts of the items in the list are only "Tea", "Milk"`,
		"Then the table is:\n| Name |\n| Ada |":                            `check that the table has exactly the rows ["Name"] ["Ada"]`,
		"When I click \"Save\"\n| Ada |":                                   "",
		"Given these users exist:\n| Ada |":                                "",
	} {
		if got := append(meanings(step(line)), "")[0]; got != want {
			t.Errorf("%s\n got %s\nwant %s", line, got, want)
		}
	}
}

func TestADocStringIsTheLastValue(t *testing.T) {
	text := "not\nand"
	got := meanings(phrase.Sentence{Phase: phrase.When, Text: `I fill in "Note" with:`, DocString: &text})
	if want := []string{"fill \"Note\" with \"not\nand\""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhichTextsACheckReads(t *testing.T) {
	for line, want := range map[string]string{
		`Then I see "A"`:                 "",
		`Then I do not see "A"`:          "",
		`Then I no longer see "A"`:       action.AmongNow,
		`Then I do not see "A" any more`: action.AmongNow,
		`Then "A" disappears`:            action.AmongNow,
		`Then "A" appears`:               action.AmongNew,
		`Then I see "A" again`:           action.AmongNew,
		`Then I see the toast "A"`:       action.AmongMessages,
		`Then an "A" toast appears`:      action.AmongRaised,
	} {
		if got := firstText(t, line).Among; got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestAMessageHasTheMoodOfItsNounUnlessItIsDenied(t *testing.T) {
	for line, want := range map[string]string{
		`Then the error message "A" appears`:  "error",
		`Then a success message "A" is shown`: "success",
		`Then I see a warning saying "A"`:     "warning",
		`Then the error toast says "A"`:       "error",
		`Then I see the message "A"`:          "neutral",
		`Then I see the text "A"`:             "",
		`Then I do not see the error "A"`:     "",
		`Then the error "A" is gone`:          "",
	} {
		if got := firstText(t, line).Mood; got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func firstText(t *testing.T, line string) *action.Text {
	t.Helper()
	readings, err := phrase.Read(step(line))
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	text, ok := readings[0][0].(*action.Text)
	if !ok {
		t.Fatalf("%s is read as: %s", line, readings[0][0])
	}
	return text
}

func TestARefusalSaysWhy(t *testing.T) {
	for line, want := range map[string]string{
		`When I click "Save`:                   "never closed",
		"When " + strings.Repeat("click ", 61): "more than 60 words",
		`Then I should see ""`:                 "the expected text is empty",
		`When I renew the lease`:               "No built-in rule",
	} {
		if _, err := phrase.Read(step(line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestARefusalOffersWordingsThatComeNear(t *testing.T) {
	_, err := phrase.Read(step("When I upload a large file"))
	refusal, ok := errors.AsType[*phrase.NotUnderstoodError](err)
	if !ok || len(refusal.Like) == 0 || !strings.Contains(refusal.Like[0], "upload") {
		t.Errorf("got %#v", err)
	}
}

func TestSlotsPointIntoTheSentence(t *testing.T) {
	s := step(`When type “a b” in ⟨c d⟩.`)
	var got []string
	for _, slot := range phrase.Slots(s) {
		if slot.Quoted {
			got = append(got, slot.Text, s.Text[slot.Start:slot.End])
		}
	}
	if want := []string{"a b", "a b", "c d", "c d"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkRead(b *testing.B) {
	all := steps(b, "*.txt")
	for i := 0; b.Loop(); i++ {
		_, _ = phrase.Read(step(all[i%len(all)]))
	}
}
