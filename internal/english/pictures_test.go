package english_test

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
)

func TestLooksAreReadInManyWordings(t *testing.T) {
	t.Parallel()
	const card, clock = `the "Card" section`, `the "Clock" section`
	for same, wordings := range map[string][]string{
		card + " looks as before": {
			"%s should look as before", "%s looks the same", "%s looks the same as before", "%s looks exactly like it did before",
			"%s looks the way it did last time", "%s looks unchanged", "%s is visually unchanged", "%s has not changed visually",
			"%s should match the snapshot", "%s matches its baseline image", "%s should visually match the approved screenshot",
			"%s looks like the stored picture", "%s doesn't look different", "%s has no visual changes", "there are no visual regressions in %s",
			"the appearance of %s is unchanged", "the look of %s has not changed", "a screenshot of %s matches the baseline",
			"I verify that %s looks as it did before", "%s looks as usual", "%s is identical to the reference image", "I see that %s looks as before",
			"%s must look identical to the previous screenshot", "%s should not have any visual differences",
		},
		card + " still looks as before":                                                 {"%s still looks the same", "%s is still visually unchanged"},
		"I am on the checkout page and the page looks as before":                        {"the checkout page looks as before"},
		"I am on the home page and the page looks as before":                            {"the homepage looks as before"},
		"the page looks as before":                                                      {"the whole page looks the same", "there are no visual changes", "everything looks as before", "the screen matches the baseline"},
		card + " does not look as before":                                               {"%s no longer looks as before", "%s looks different", "%s should not match its screenshot", "%s has changed visually"},
		card + ` looks as before except the date and the "A" column and the "B" column`: {`%s looks as before except the date, the "A" and "B" columns`},
		card + " looks as before except " + clock: {
			"%s looks as before, ignoring " + clock, "%s looks the same apart from " + clock, "%s matches the snapshot with " + clock + " masked",
			"except for " + clock + ", %s looks as before", "%s looks as before without " + clock,
		},
	} {
		want := readThen(same)
		for _, wording := range wordings {
			if got := readThen(strings.Replace(wording, "%s", card, 1)); got != want || !strings.Contains(got, "as before") {
				t.Errorf("%s\n got: %s\nwant: %s", wording, got, want)
			}
		}
	}
}

func TestOtherWordsAreNoPicture(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		`the total is unchanged`, `the page looks good`, `the page looks like "home.png"`, `the "Card" section matches the picture "card"`,
		`the "Card" section looks the same as the "Basket" section`, `every row looks as before`, `I see the picture`, `the title matches "Snapshot"`,
		`the "Card" section or the dialog looks as before`, `the page looks as before except on Mondays`,
	} {
		if f, _ := english.ReadBest(english.Sentence{Phase: english.Then, Text: text}); f.HasPicture() {
			t.Errorf("%s is read as: %v", text, f.Strings())
		}
	}
}

func readThen(text string) string {
	f, err := english.ReadBest(english.Sentence{Phase: english.Then, Text: text})
	if err != nil {
		return err.Error()
	}
	return strings.Join(f.Strings(), "; ")
}
