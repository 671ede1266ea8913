package maestro_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/export/maestro"
	"github.com/rote-dev/rote/internal/meaning"
)

func message(noun meaning.Noun, where ...meaning.Filter) *meaning.Claim {
	return meaning.There(&meaning.Query{Noun: noun, Where: append(where, meaning.Showing(meaning.Contains, "Saved"))})
}

func denied(c *meaning.Claim) *meaning.Claim {
	c.Negate()
	return c
}

func TestAClaimThatMaestroWouldWeakenIsRefused(t *testing.T) {
	byID, saved := &meaning.Query{TestID: "total"}, meaning.Showing(meaning.Contains, "Saved")
	for _, claim := range []*meaning.Claim{
		message(meaning.Toast), message(meaning.Message, meaning.Filter{Mood: "success"}), message(meaning.Message, meaning.Showing(meaning.Ends, "now")),
		{When: meaning.New, That: []meaning.Filter{saved}},
		meaning.There(&meaning.Query{Noun: meaning.Message, Called: "Saved", Within: byID}),
		meaning.There(&meaning.Query{Name: "Pay", Where: []meaning.Filter{{State: "checked"}}}),
		meaning.There(&meaning.Query{Name: "Tea", Word: "product"}),
		{Quantifier: meaning.Only, Target: byID},
		{Quantifier: meaning.Every, Target: byID, That: []meaning.Filter{saved}},
		{Quantifier: meaning.Some, Target: byID, That: []meaning.Filter{saved}},
		meaning.HowMany(byID, meaning.Test{Match: meaning.Equals, Value: "2"}),
		{Target: byID, List: &meaning.List{Test: meaning.ListAscending}},
		meaning.That(byID, saved, meaning.Filter{State: "checked"}),
		meaning.That(byID, meaning.Showing(meaning.AtLeast, "2")),
		meaning.That(byID, meaning.Filter{Field: "Price", Test: saved.Test}),
		meaning.That(byID, meaning.Filter{Part: meaning.PartTitle, Test: saved.Test}),
		meaning.That(byID, meaning.Filter{Test: meaning.Test{Match: meaning.Is, Value: "Saved", Cased: true}}),
		meaning.That(byID, meaning.Filter{Not: true, Test: saved.Test}),
	} {
		if why, ok := errors.AsType[*maestro.Inexpressible](maestro.Express(meaning.Fragment{claim})); !ok || why.Remedy == "" {
			t.Errorf("%s: got %v, want a refusal with a remedy", claim, why)
		}
	}
}

func TestAMessageIsLookedForOnTheWholeScreen(t *testing.T) {
	for claim, want := range map[*meaning.Claim]string{
		message(meaning.Message):                                        "assertVisible:",
		denied(message(meaning.Toast)):                                  "notVisible:",
		denied(message(meaning.Message, meaning.Filter{Mood: "error"})): "notVisible:",
	} {
		flow, refusal := (&maestro.Writer{AppID: "a"}).Flow(export.Scenario{Steps: []export.Step{{Units: []export.Unit{{Do: meaning.Fragment{claim}}}}}})
		if refusal != nil {
			t.Fatalf("%s: %s", claim, refusal.Err.Cause)
		}
		if text := string(flow.YAML); !strings.Contains(text, want) || !strings.Contains(text, ")Saved(") {
			t.Errorf("%s: want %s of the words in\n%s", claim, want, text)
		}
	}
}
