package english_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/english"
)

// Parts of claims. Each word that starts with + is a content word.
var (
	subjects = []string{
		`the +"Save" +button`, `the +second +row`, `the +product +"Tea"`, `the +success message`, `the +error +toast`, `the dialog +titled +"Log_in"`,
		`the +disabled +"Pay" +link`, `the +row where +Town is +York`, `+every +row`, `+no +checkbox`, `+2 +offers`, `at +least +3 +cards`,
		`+every cell in the +"Fee" +column`, `the +row with +"Ann" and +"York"`, `the +last +item`,
	}
	places     = []string{"", "", `in the +"Billing" +section`, `in the +dialog`, `in the +first +table`}
	predicates = []string{
		`is +not +checked`, `+contains +"Paid"`, `is +exactly +"Paid"`, `+starts with +"A"`, `is +less than +20`, `is between +1 and +5`,
		`has the +status +"Paid"`, `has an +"Edit" +button`, `has +3 +links`, `has the +value +"x"`, `is +empty`, `does +not +end with +"z"`,
	}
)

func firstReading(text string) string {
	reading, err := english.ReadBest(english.Sentence{Phase: english.Then, Text: strings.ReplaceAll(text, "+", "")})
	if err != nil {
		return ""
	}
	stored, _ := json.Marshal(reading)
	return string(stored)
}

// Any subject takes any place and any predicate. With a content word dropped or replaced, the meaning changes or the step is refused.
func TestEveryContentWordLandsInTheMeaning(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var words []string
		for _, parts := range [][]string{subjects, places, predicates} {
			words = append(words, strings.Fields(rapid.SampledFrom(parts).Draw(t, "part"))...)
		}
		whole := firstReading(strings.Join(words, " "))
		if whole == "" {
			t.Fatalf("%q is not read", words)
		}
		for at, word := range words {
			if word[0] != '+' {
				continue
			}
			for _, other := range [][]string{nil, {"zebra"}, {`"Zebra"`}} {
				if changed := strings.Join(slices.Concat(words[:at], other, words[at+1:]), " "); firstReading(changed) == whole {
					t.Fatalf("%s\nmeans the same as %s", changed, strings.Join(words, " "))
				}
			}
		}
	})
}
