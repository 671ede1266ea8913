package suite

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/english"
)

func TestInsertedStepsLeaveTheRestAsItIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		newline := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "newline")
		argument := rapid.SampledFrom([]string{"", "\n\t| a |\n\t# between\n\t| b |", "\n\t\"\"\"\n\t| no row |\n\tWhen no step\n\t\"\"\"", "\n\t```json\n\t\"\"\"\n\t```"}).Draw(t, "argument")
		head := rapid.SampledFrom([]string{"", "\ufeff"}).Draw(t, "mark") + "Feature: F\n Scenario: S\n\tWhen I fill in:" + argument
		tail := rapid.SampledFrom([]string{"\n", "\n\t# next\n\tThen I wait\n", "\n\n Scenario: T\n  When I wait"}).Draw(t, "tail")
		text, want := head+tail, head+"\n\tAnd I go back\n\t# a gap"+tail
		if tail == "\n" && rapid.Bool().Draw(t, "unended") {
			text = head
		}
		text, want = strings.ReplaceAll(text, "\n", newline), strings.ReplaceAll(want, "\n", newline)
		feature, err := Parse("f.feature", text)
		if err != nil {
			t.Fatal(err)
		}
		got, err := Insert("f.feature", text, feature.Scenarios[0].Steps[0], []string{"And I go back", "# a gap"}, []english.Sentence{{Phase: english.When, Text: "I go back"}})
		if got != want {
			t.Fatalf("got %q (%v)\nwant %q", got, err, want)
		}
	})
}
