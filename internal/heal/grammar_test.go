package heal

import (
	"testing"

	"github.com/rote-dev/rote/internal/english"
)

func TestWhichChecksMayAskForSetUp(t *testing.T) {
	for text, want := range map[string]bool{
		`my list has the todos "Buy milk" and "Walk the dog"`: true,
		`the table has a "Remove" button`:                     true,
		`I see the product "Sencha"`:                          true,
		`the basket contains "Sencha"`:                        true,
		`the "Terms" checkbox is checked`:                     true,
		`I see "Welcome"`:                                     false,
		`I see the heading "Shop"`:                            false,
		`the "Save" button is visible`:                        false,
		`I click "Save" in the dialog`:                        false,
	} {
		readings, err := english.Read(english.Sentence{Phase: english.Given, Text: text})
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := describesSetUp(readings[0]); got != want {
			t.Errorf("%s: may ask for set-up is %v, want %v", text, got, want)
		}
	}
}
