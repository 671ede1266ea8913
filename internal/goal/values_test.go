package goal

import (
	"regexp"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
)

func TestWhatTheModelSeesOfAStep(t *testing.T) {
	for step, want := range map[string]string{
		`I buy "Green tea" for "4.50"`:                          `I buy "Green tea" for "4.50"`,
		`I redeem "x7-Gq2"`:                                     `I redeem "${1}"`,
		`I log in as "robin" with "letmein"`:                    `I log in as "${1}" with "${2}"`,
		`I log in as robin with hunter22`:                       `I log in as robin with ${1}`,
		`inicio sesión con la clave "girasol"`:                  `inicio sesión con la clave "${1}"`,
		"I log in so:\n| User | robin |\n| PIN | letmein |":     "I log in so: | User | ${2} | | PIN | ${4} |",
		"I log in so:\n| PIN | secret |\n| User | robin |":      "I log in so: | PIN | ${2} | | ${3} | ${4} |",
		"I log in so:\n| Secret | Who |\n| letmein | robin |":   "I log in so: | Secret | ${2} | | ${3} | ${4} |",
		"I register:\n| a | letmein | b |\n| c | opensez | d |": "I register: | ${1} | ${2} | ${3} | | ${4} | ${5} | ${6} |",
		"I enrol:\n| Who | PIN | Role |\n| a | letmein | b |":   "I enrol: | Who | PIN | Role | | ${4} | ${5} | ${6} |",
	} {
		s := english.Example(step)
		if got := strings.Join(strings.Fields(valuesOf(s, nil, nil).show(s, true)), " "); got != "When "+want {
			t.Errorf("%q is shown as %q, want %q", step, got, want)
		}
	}
}

func TestWordsThatAllowAPositionOrACondition(t *testing.T) {
	for _, c := range []struct {
		pattern *regexp.Regexp
		yes, no []string
	}{
		{
			positionWords,
			[]string{"I open the fourth one", "I open the 2nd one", `I open number "3"`, "abro el último", "ich öffne den ersten", "最初の商品を開く"},
			[]string{"I pay with both", "I buy a plastic laptop", `I buy "First aid kit"`, "I buy “Tea 12” for €"},
		},
		{conditionWords, []string{"if it asks, I agree", "acepto si pregunta"}, []string{`I add "Call if late"`, "I verify the gift", "se muestra el total"}},
	} {
		for want, steps := range map[bool][]string{true: c.yes, false: c.no} {
			for _, step := range steps {
				if g := (&goal{Step: Step{Sentence: english.Example(step)}}); g.says(c.pattern) != want {
					t.Errorf("%q: got %v", step, !want)
				}
			}
		}
	}
}
