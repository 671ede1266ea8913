package heal

import (
	"testing"

	"github.com/rote-dev/rote/internal/meaning"
)

func TestAHealedClaimDiffersOnlyInHowItsThingsWereFound(t *testing.T) {
	type query = meaning.Query
	region, section := &query{Role: "region", Name: "Basket"}, &query{Role: meaning.RoleSection, Beside: "Basket"}
	shows := func(q *query, text meaning.Value) *meaning.Claim {
		return meaning.That(q, meaning.Showing(meaning.Shows, text))
	}
	button := func(noun meaning.Noun, name meaning.Value, in *query) *meaning.Claim {
		return meaning.There(&query{Noun: noun, Called: name, Within: in})
	}
	failing := &query{Role: meaning.RoleMessage, Where: []meaning.Filter{{Mood: "error"}}}
	for _, c := range []struct {
		name     string
		was, now *meaning.Claim
		same     bool
	}{
		{"the thing's markup", shows(region, "2"), shows(section, "2"), true},
		{"a container's markup", button(meaning.Button, "Pay", region), button(meaning.Button, "Pay", section), true},
		{"another expectation", shows(region, "2"), shows(section, "3"), false},
		{"another name", shows(region, "2"), shows(&query{Role: "region", Name: "Saved"}, "2"), false},
		{"no name", shows(region, "2"), shows(&query{CSS: "div.basket"}, "2"), false},
		{"a part of the name", shows(&query{Role: "row", Has: "Ida"}, "2"), shows(&query{Role: "row", Mentions: "Ida"}, "2"), false},
		{"another position", shows(&query{Role: "row", Nth: 1}, "2"), shows(&query{Role: meaning.RoleItem, Nth: 2}, "2"), false},
		{"a lost description", shows(failing, "2"), shows(&query{Role: "status"}, "2"), false},
		{"a lost container", button(meaning.Button, "Pay", region), button(meaning.Button, "Pay", nil), false},
		{"another kind of expected thing", button(meaning.Button, "Pay", region), button(meaning.Link, "Pay", section), false},
		{"the page for a thing", shows(region, "2"), shows(nil, "2"), false},
	} {
		if got := isSameClaim(c.was, c.now); got != c.same {
			t.Errorf("%s: %s and %s are the same claim: %t, want %t", c.name, c.was, c.now, got, c.same)
		}
	}
}
