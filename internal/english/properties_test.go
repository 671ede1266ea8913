package english_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

var grammarWords = strings.Fields("not no only and or but without in the row for if is should see click first button twice , 3 's")

func TestDataNeverChangesTheShapeOfAReading(t *testing.T) {
	templates := []string{
		`When I click "%"`, `When I click ⟨%⟩`, `When I type "%" into "Name"`, `When I fill in "%" with "x"`, `When I enter ⟨%⟩ as the Name`,
		`When I select "%" from "Size"`, `When I click "Delete" in the row for "%"`, `When I tick the "⟨%⟩" checkbox and click Save`,
		`Then I should see "%"`, `Then I should not see "⟨%⟩" in the dialog`, `Then the "%" button is disabled`, `Then every row contains “%”`,
	}
	rapid.Check(t, func(t *rapid.T) {
		template := rapid.SampledFrom(templates).Draw(t, "template")
		pool := grammarWords
		if strings.Contains(template, "⟨") {
			pool = append(slices.Clip(pool), `"`, `"a"`, "'")
		}
		data := "Z " + strings.Join(rapid.SliceOfN(rapid.SampledFrom(pool), 1, 6).Draw(t, "data"), " ")
		want := meanings(step(strings.Replace(template, "%", "Zebra", 1)))
		for i := range want {
			want[i] = strings.ReplaceAll(want[i], "Zebra", data)
		}
		if got := meanings(step(strings.Replace(template, "%", data, 1))); len(want) == 0 || !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

// A "not" may stand anywhere outside quotes. It negates a check, stays in a name,
// or has the step refused; it is never lost.
func TestNotIsNeverDropped(t *testing.T) {
	all := slices.DeleteFunc(slices.Concat(steps(t, "actions.txt"), steps(t, "checks.txt")), func(line string) bool {
		return strings.ContainsAny(line, "'‘“⟨\\")
	})
	rapid.Check(t, func(t *rapid.T) {
		line := rapid.SampledFrom(all).Draw(t, "step")
		before, words := meanings(step(line)), strings.Fields(line)
		for at := 1; at <= len(words); at++ {
			if strings.Count(strings.Join(words[:at], ""), `"`)%2 == 1 {
				continue
			}
			negated := strings.Join(slices.Insert(slices.Clone(words), at, "not"), " ")
			for _, meaning := range meanings(step(negated)) {
				if slices.Contains(before, meaning) {
					t.Fatalf("%s\nstill means: %s", negated, meaning)
				}
			}
		}
	})
}

func TestShouldNotIsTheOppositeOfShould(t *testing.T) {
	compared := 0
	for _, line := range steps(t, "checks.txt") {
		plain, err := english.Read(step(line))
		negated, negatedErr := english.Read(step(strings.Replace(line, " should ", " should not ", 1)))
		if err != nil || negatedErr != nil || len(plain[0]) > 1 || !strings.Contains(line, " should ") {
			continue
		}
		compared++
		a, b := plain[0][0].(meaning.Check), negated[0][0].(meaning.Check)
		if claim, ok := a.(*meaning.Claim); ok && len(claim.That) > 0 && claim.Quantifier != meaning.The {
			continue // "every row should not" denies of each row
		}
		if a.Negated() == b.Negated() {
			t.Errorf("%s\nmeans: %s\nand with not: %s", line, a, b)
		}
	}
	if compared < 40 {
		t.Errorf("only %d steps could be negated", compared)
	}
}

func TestEveryReadingOfJumbledStepsIsValid(t *testing.T) {
	all := steps(t, "*.txt")
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			start := strings.Fields(rapid.SampledFrom(all).Draw(t, "start"))
			end := strings.Fields(rapid.SampledFrom(all).Draw(t, "end"))
			words := slices.Concat(start[:rapid.IntRange(1, len(start)).Draw(t, "cut")], end[rapid.IntRange(1, len(end)).Draw(t, "join"):])
			checkReadings(t, step(strings.Join(words, " ")))
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, line := range steps(f, "*.txt") {
		f.Add(step(line).Text, uint8(0), uint8(0), strings.HasPrefix(line, "Then"))
	}
	f.Fuzz(func(t *testing.T, text string, start, length uint8, then bool) {
		s := english.Sentence{Phase: english.When, Text: text}
		if then {
			s.Phase = english.Then
		}
		if end := int(start) + int(length); start > 0 && end <= len(text) {
			s.Filled = []english.Span{{Start: int(start), End: end}}
		}
		checkReadings(t, s)
	})
}

func checkReadings(t rapid.TB, s english.Sentence) {
	readings, err := english.Read(s)
	if (err == nil) == (len(readings) == 0) {
		t.Fatalf("%q: %d readings and the error %v", s.Text, len(readings), err)
	}
	if refusal, ok := errors.AsType[*english.NotUnderstoodError](err); ok && slices.Contains(refusal.Rewordings(), s.Text) {
		t.Fatalf("%q is offered as its own rewording", s.Text)
	}
	for _, reading := range readings {
		normalise(reading)
		if err := reading.Validate(); err != nil {
			t.Fatalf("%q: %v", s.Text, err)
		}
	}
}

// normalise does what a page would with "I choose X".
func normalise(f meaning.Fragment) {
	for i, a := range f {
		switch a := a.(type) {
		case *meaning.Select:
			if len(a.Options) == 0 {
				f[i] = &meaning.Click{Target: a.Target}
			}
		case *meaning.If:
			normalise(a.Check)
			normalise(a.Then)
			normalise(a.Else)
		}
	}
}
