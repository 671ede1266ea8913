package english_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

var update = flag.Bool("update", false, "rewrite the readings in testdata")

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

// step parses "When I click X". An Examples value is written ⟨so⟩.
func step(line string) english.Sentence {
	phase, text, _ := strings.Cut(line, " ")
	s := english.Example(text)
	s.Phase, s.Opening = english.Phase(phase), true
	for strings.Contains(s.Text, "⟨") {
		before, rest, _ := strings.Cut(s.Text, "⟨")
		value, after, _ := strings.Cut(rest, "⟩")
		s.Text = before + value + after
		s.Filled = append(s.Filled, english.Span{Start: len(before), End: len(before) + len(value)})
	}
	return s
}

func meanings(s english.Sentence) []string {
	readings, _ := english.Read(s)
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
	for _, name := range []string{"actions", "checks", "names", "traps", "goals", "email", "parts", "dates", "accessibility"} {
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
		"When I fill in the following:\n| Field | Value |\n| Name | Ada |":               `fill Name with "Ada"`,
		"Then I should not see:\n| Tea |\n| Milk |":                                      `check that the page does not contain "Tea"; check that the page does not contain "Milk"`,
		"Then the list contains only:\n| Tea |\n| Milk |":                                `check that the list of item in the list has only "Tea", "Milk"`,
		"Then the product prices should exactly be:\n| $1 |\n| $2 |":                     `check that the list of item in product prices is exactly "$1", "$2"`,
		"Then the table is:\n| Name |\n| Ada |":                                          `check that the list of row in the table is exactly ["Ada"] under "Name"`,
		"Then the table has the following columns:\n| Name |\n| Age |":                   `check that the "Name" column in the table is visible; check that the "Age" column in the table is visible`,
		"Then I see a form with:\n| Field |\n| Town |":                                   `check that the "Town" field in the form is visible`,
		"Then the table has the following columns in order:\n| Name |":                   "",
		"When I enter the following:\n| user | password |\n| ada | x |":                  `fill user with "ada"; fill password with "x"`,
		"Then the following should exist in the table:\n| Name | Town |\n| Ada | York |": `check that the list of row in the table includes ["Ada", "York"] under "Name", "Town"`,
		"When I click \"Save\"\n| Ada |":                                                 "",
		"Given these users exist:\n| Ada |":                                              "",
	} {
		if got := append(meanings(step(line)), "")[0]; got != want {
			t.Errorf("%s\n got %s\nwant %s", line, got, want)
		}
	}
}

func TestADocStringIsTheLastValue(t *testing.T) {
	text := "not\nand"
	got := meanings(english.Sentence{Phase: english.When, Text: `I fill in "Note" with:`, DocString: &text})
	if want := []string{"fill \"Note\" with \"not\nand\""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheTimeOfAClaim(t *testing.T) {
	for line, want := range map[string]string{
		`Then I see "A"`:                 "",
		`Then I do not see "A"`:          "",
		`Then I no longer see "A"`:       meaning.Now,
		`Then I do not see "A" any more`: meaning.Now,
		`Then "A" disappears`:            meaning.Now,
		`Then "A" appears`:               meaning.New,
		`Then I see "A" again`:           meaning.New,
		`Then I see the toast "A"`:       "",
		`Then an "A" toast appears`:      meaning.New,
	} {
		if got := firstClaim(t, line).When; got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestAMessageHasTheMoodOfItsNoun(t *testing.T) {
	for line, want := range map[string]string{
		`Then the error message "A" appears`:  "error",
		`Then a success message "A" is shown`: "success",
		`Then I see a warning saying "A"`:     "warning",
		`Then the error toast says "A"`:       "error",
		`Then I see the message "A"`:          "",
		`Then I do not see the error "A"`:     "error",
	} {
		target := firstClaim(t, line).Target
		if got := target.Where[0].Mood; got != want || len(target.Else) > 0 {
			t.Errorf("%s: got %q with %d other readings, want %q alone", line, got, len(target.Else), want)
		}
	}
}

func TestANounPhraseKeepsItsWordsAndItsOtherReadings(t *testing.T) {
	target := firstClaim(t, `Then the Save button in the dialog is disabled`).Target
	if target.Written != "the Save button" || target.Within.Written != "the dialog" {
		t.Errorf("written as %q in %q", target.Written, target.Within.Written)
	}
	if len(target.Else) != 1 || target.Else[0].Called != "Save button" || target.Else[0].Within.Noun != meaning.Dialog {
		t.Errorf("the other readings are %v", target.Else)
	}
}

func firstClaim(t *testing.T, line string) *meaning.Claim {
	t.Helper()
	reading, err := english.ReadBest(step(line))
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	claim, ok := reading[0].(*meaning.Claim)
	if !ok {
		t.Fatalf("%s is read as: %s", line, reading[0])
	}
	return claim
}

func TestOnlyWhatNoBrowserCanDoNeedsAPhone(t *testing.T) {
	for step, want := range map[string]bool{
		`I swipe left`: true, `I long-press "Sencha"`: true, `I tap "Edit" and hide the keyboard`: true, `I restart the app`: true,
		`I launch the app`: false, `I scroll up to "Sencha"`: false, `I tap "Swipe"`: false, `I log in as "ada"`: false,
	} {
		if english.NeedsPhone(english.Example(step)) != want {
			t.Errorf("%s: want %t", step, want)
		}
	}
}

func TestARefusalSaysWhy(t *testing.T) {
	for line, want := range map[string]string{
		`When I click "Save`:                   "never closed",
		"When " + strings.Repeat("click ", 61): "more than 60 words",
		`Then I should see ""`:                 "expected text is empty",
		`When I renew the lease`:               `does not understand "renew"`,
	} {
		if _, err := english.Read(step(line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestARefusalNamesTheWordAndRewordsTheSentence(t *testing.T) {
	for line, want := range map[string][2]string{
		`When I clik "Save"`:                                    {"clik", `I click "Save"`},
		`Then the "Save" button should be dizabled`:             {"dizabled", `the "Save" button should be disabled`},
		`When I type hello world into "Name"`:                   {"hello", `I type "hello world" into "Name"`},
		`When I click "Delete" to remove "Ann"`:                 {"Ann", `I click "Delete" next to "Ann"`},
		`When I click "Share" to send it in the "Cart" section`: {"Cart", `I click "Share" in the "Cart" section`},
		`When I click the "Save" button quickly`:                {"quickly", `I click the "Save" button`},
	} {
		_, err := english.Read(step(line))
		refusal, ok := errors.AsType[*english.NotUnderstoodError](err)
		if !ok {
			t.Fatalf("%s: got %v", line, err)
		}
		if got := refusal.Rewordings(); refusal.Word != want[0] || len(got) == 0 || got[0] != want[1] {
			t.Errorf("%s: got %q and %q, want %q", line, refusal.Word, got, want)
		}
	}
}

func TestSlotsPointIntoTheSentence(t *testing.T) {
	s := step(`When type “a b” in ⟨c d⟩.`)
	var got []string
	for _, slot := range english.Slots(s) {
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
		_, _ = english.Read(step(all[i%len(all)]))
	}
}
