package english

import (
	"strings"
	"testing"
)

// hostile sentences have about 60 words and very many ways to be taken apart.
var hostile = map[string]string{
	"scopes":     "I click " + strings.Repeat("Row in ", 28) + "Row",
	"neighbours": "I see " + strings.Repeat("row for ", 28) + "Ann",
	"clauses":    strings.Repeat("click A and ", 19) + "click A",
	"ellipses":   "I see " + strings.Repeat("the link and ", 18) + "the link",
	"checks":     strings.Repeat("verify that ", 28) + "A is shown",
	"leads":      strings.Repeat("in A ", 28) + "click A",
	"conditions": "click A " + strings.Repeat("if A is shown ", 14),
	"repeats":    "click A " + strings.Repeat("twice ", 57),
	"nested":     strings.Repeat("in A of B of C of D of E, ", 5) + "click A in B",
	"verbs":      strings.Repeat("select list ", 30),
}

func TestTheSearchIsBounded(t *testing.T) {
	for name, text := range hostile {
		// Allocations stand for time, and do not depend on the machine.
		allocations := testing.AllocsPerRun(1, func() { _, _ = Read(Sentence{Phase: When, Text: text}) })
		if allocations > 10*mostEffort {
			t.Errorf("%s: %.0f allocations", name, allocations)
		}
	}
}

func TestALongPlainSentenceIsWithinTheBound(t *testing.T) {
	text := `I type "Ada" into the First name field in the Billing section and select "Norway" from the Country dropdown ` +
		`and tick the Terms checkbox, then click the Save button in the dialog and I should see "Saved" in the top bar`
	readings, err := Read(Sentence{Phase: When, Text: text})
	if err != nil || len(readings[0]) != 5 {
		t.Errorf("got %v, %v", readings, err)
	}
}

func BenchmarkHostile(b *testing.B) {
	for name, text := range hostile {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = Read(Sentence{Phase: When, Text: text})
			}
		})
	}
}
