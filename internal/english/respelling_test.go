package english_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// fixesOf returns the quick fixes of a sentence that is not understood, and the rewordings that may be written or that are advised without new quotes.
func fixesOf(s english.Sentence) (fixes []string) {
	_, err := english.Read(s)
	unread, ok := errors.AsType[*english.NotUnderstoodError](err)
	if !ok {
		return nil
	}
	for _, c := range unread.Corrections(nil, func(english.Sentence) bool { return false }) {
		fixes = append(fixes, c.Apply(s).Text)
	}
	for _, text := range unread.Rewordings() {
		if s.Keeps(text) == nil || strings.Count(text, `"`) == strings.Count(s.Text, `"`) {
			fixes = append(fixes, text)
		}
	}
	return fixes
}

func TestAMisspeltDenialIsNeitherRespeltNorDropped(t *testing.T) {
	for _, text := range []string{
		`the "News" checkbox should be uchecked`, `the "News" checkbox should be nchecked`, `the "News" checkbox isn checked`,
		`"Tea" should be nvisible`, `the "Save" button should be unabled`, `the "Save" button is nt disabled`,
		`I shouldn see "Tea"`, `I shouldnt see "Tea"`, `I cant see "Tea"`, `I should nt see "Tea"`, `I should rarely see "Tea"`,
	} {
		for _, fix := range fixesOf(step("Then " + text)) {
			if !strings.Contains(fix, "not ") && !strings.Contains(fix, "n't ") {
				t.Errorf("%s => %s", text, fix)
			}
		}
	}
}

// checksAndDenials returns the manual's checks, each also with the ways to deny it.
func checksAndDenials(t *testing.T) (all []english.Sentence) {
	for _, line := range lines(t, "examples.txt") {
		text := strings.TrimPrefix(strings.TrimPrefix(line, "Then "), "Given ")
		texts := []string{text}
		for _, denial := range [][2]string{
			{" should ", " should not "}, {" should ", " shouldn't "}, {" should ", " should never "}, {" is ", " is not "}, {" is ", " isn't "},
			{" are ", " aren't "}, {"I see ", "I don't see "}, {"I should see ", "I can't see "}, {" checked", " unchecked"},
			{" visible", " invisible"}, {" enabled", " disabled"}, {" selected", " unselected"},
		} {
			texts = append(texts, strings.Replace(text, denial[0], denial[1], 1))
		}
		slices.Sort(texts)
		for _, text := range slices.Compact(texts) {
			s := step("Then " + text)
			if reading, err := english.ReadBest(s); err == nil && reading.Checks() && !slices.ContainsFunc(reading, meaning.Acts) && isStep(line) && line[0] != '>' {
				all = append(all, s)
			}
		}
	}
	return all
}

// slipsOf drops, swaps, changes and adds a letter at each place outside quotes.
func slipsOf(text string, random *rand.Rand) (slips []string) {
	isLetter := func(at int) bool { return at < len(text) && (text[at] >= 'a' && text[at] <= 'z' || text[at] == '\'') }
	for at := range len(text) {
		if !isLetter(at) || strings.Count(text[:at], `"`)%2 == 1 {
			continue
		}
		letter := string('a' + random.Int32N(26))
		slips = append(slips, text[:at]+text[at+1:], text[:at]+letter+text[at+1:], text[:at]+letter+text[at:])
		if isLetter(at + 1) {
			slips = append(slips, text[:at]+text[at+1:at+2]+text[at:at+1]+text[at+2:])
		}
	}
	return slips
}

var oneSlipIn = flag.Int("one-slip-in", 20, "try one in so many slips; all of them take a minute")

func TestNoSlipInACheckGetsAFixThatMeansSomethingElse(t *testing.T) {
	t.Parallel()
	random, fixed := rand.New(rand.NewPCG(1, 1)), 0
	for _, s := range checksAndDenials(t) {
		want := meanings(s)[0]
		for _, slip := range slipsOf(s.Text, random) {
			if random.IntN(*oneSlipIn) > 0 {
				continue
			}
			slipped := s
			slipped.Text = slip
			for _, fix := range fixesOf(slipped) {
				var got []string
				for _, part := range slipped.Reworded(fix) {
					got = append(got, meanings(part)[0])
				}
				if fixed++; strings.Join(got, "; ") != want {
					t.Errorf("%s => %q, but it was: %s", slip, fix, s.Text)
				}
			}
		}
	}
	if fixed < 200 {
		t.Errorf("only %d fixes were offered", fixed)
	}
}
