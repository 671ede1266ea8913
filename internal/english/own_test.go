package english_test

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
)

// An empty meaning says that the sentence must be refused.
func TestWordingsOfTheBrowsersOwn(t *testing.T) {
	for step, want := range map[string]string{
		`Then the clipboard should have the text "x"`:           `check that the clipboard is "x"`,
		`Then the clipboard should contain TEA10`:               `check that the clipboard contains "TEA10"`,
		`Then the clipboard should not contain "a" or "b"`:      `check that the clipboard does not contain "a"; check that the clipboard does not contain "b"`,
		`Then the clipboard should contain "a" or "b"`:          ``,
		`Then the clipboard should contain the link`:            ``,
		`Then the coupon code "x" is copied to the clipboard`:   `check that the clipboard contains "x"`,
		`Then the copied link should end with "/x"`:             `check that the clipboard ends with "/x"`,
		`Then I should have "x" in my clipboard`:                `check that the clipboard contains "x"`,
		`Given I have "x" in my clipboard`:                      `have "x" on the clipboard`,
		`When I copy the invoice`:                               ``,
		`When I copy "x" and paste it into "Note"`:              `copy "x" to the clipboard; press ControlOrMeta+v in the "Note" field`,
		`When I paste "x" into "Note"`:                          `fill "Note" with "x"`,
		`When I click Copy to clipboard`:                        `click Copy to clipboard`,
		`When I stay on the page`:                               `dismiss the confirmation dialog`,
		`When I cancel the "Leave site?" dialog`:                `dismiss the confirmation dialog`,
		`Then a warning about unsaved changes appears`:          `check that a native confirmation dialog is shown`,
		`Then a new tab opens with the PDF`:                     `switch to the just opened tab, which shows a PDF`,
		`Then "bill.pdf" opens in a new tab`:                    `switch to the just opened tab, which shows a PDF; check that the path ends with "/bill.pdf"`,
		`Then a new tab should open with a URL containing "/b"`: `switch to the just opened tab; check that the URL contains "/b"`,
		`Then the new tab's URL should end with ".pdf"`:         `switch to the new tab; check that the URL ends with ".pdf"`,
	} {
		phase, text, _ := strings.Cut(step, " ")
		best, err := english.ReadBest(english.Sentence{Phase: english.Phase(phase), Text: text})
		if got := strings.Join(best.Strings(), "; "); got != want {
			t.Errorf("%s\n got %s (%v)\nwant %s", step, got, err, want)
		}
	}
}
