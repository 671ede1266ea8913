package words_test

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/meaning/words"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

// The in-page twin is held to the same file in package browser.
func TestSharedCases(t *testing.T) {
	data, err := os.ReadFile("testdata/cases.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Text, Label string
		Words       []string
	}
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatal("no cases: ", err)
	}
	for _, c := range cases {
		if got := words.Split(c.Text); !slices.Equal(got, c.Words) {
			t.Errorf("Split(%q) = %q, want %q", c.Text, got, c.Words)
		}
		if got := words.Label(c.Text); got != c.Label {
			t.Errorf("Label(%q) = %q, want %q", c.Text, got, c.Label)
		}
	}
}

func TestContains(t *testing.T) {
	for _, c := range []struct {
		text, part string
		want       bool
	}{
		{"You have 2 items", "2  ITEMS", true},
		{"12 items", "2 items", false},
		{"Total 40.50", "40", false},
		{"Balance -40", "40", false},
		{"Total: $ 40.", "$40", true},
		{"Unauthorized", "Authorized", false},
		{"non-refundable", "refundable", false},
		{"I can't", "can", false},
		{"anything", " ", false},
	} {
		if got := words.Contains(c.text, c.part); got != c.want {
			t.Errorf("Contains(%q, %q) = %v", c.text, c.part, got)
		}
	}
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string][]float64{
		"$1,240.50": {1240.5}, "1.240,50 €": {1240.5}, "3,5 kg": {3.5}, "-$5": {-5}, "40px": {40},
		"2 of 7": {2, 7}, "P198 at 10:30": nil,
	} {
		if got := words.Numbers(text); !slices.Equal(got, want) {
			t.Errorf("Numbers(%q) = %v, want %v", text, got, want)
		}
	}
}

func TestCompareOrdersAsADictionaryDoes(t *testing.T) {
	if sorted := []string{"apple", "Éclair", "Item 9", "item 10"}; !slices.IsSortedFunc(sorted, words.Compare) {
		t.Errorf("%q is not in order", sorted)
	}
}

func TestATextContainsItsWholeWordsOnly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringMatching(`[a-zA-Z0-9é]{1,6}`)
		before, part, after := word.Draw(t, "before"), word.Draw(t, "part"), word.Draw(t, "after")
		if !words.Contains(before+" \n"+strings.ToUpper(part)+"\u00a0"+after, part) {
			t.Fatal("a whole word was not found")
		}
		if words.Contains(before+part, part) || words.Contains(part+after, part) {
			t.Fatal("a part of a word was found")
		}
	})
}

func TestSingular(t *testing.T) {
	for word, want := range map[string]string{
		"rows": "row", "entries": "entry", "ties": "tie", "boxes": "box", "switches": "switch", "classes": "class", "statuses": "status", "people": "person",
		"row": "row", "class": "class", "status": "status",
	} {
		if got := words.Singular(word); got != want {
			t.Errorf("Singular(%q) = %q, want %q", word, got, want)
		}
	}
}
