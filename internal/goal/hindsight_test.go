package goal

import (
	"testing"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

func momentWith(status string) replay.Moment {
	line := &page.Node{Ref: 2, Tag: "p", Role: "status", Children: []*page.Node{{Run: status}}}
	return replay.Moment{Tree: page.NewTree(&page.Node{Ref: 1, Tag: "body", Children: []*page.Node{line}})}
}

func TestInDoubtAClaimHeldBefore(t *testing.T) {
	status := &meaning.Query{Role: "status"}
	not := func(c *meaning.Claim) *meaning.Claim { c.Negate(); return c }
	shows := func(target *meaning.Query, match meaning.Match, value meaning.Value) *meaning.Claim {
		return meaning.That(target, meaning.Showing(match, value))
	}
	for _, c := range []struct {
		before, now string
		claim       *meaning.Claim
		held        bool
	}{
		{"Sending", "Thank you", shows(nil, meaning.Contains, "Thank you"), false},
		{"Thank you, Ada", "Thank you", shows(nil, meaning.Contains, "Thank you"), true},
		{"Sending", "Sent", not(shows(nil, meaning.Contains, "Sending")), false},
		{"Sending", "Sent", not(shows(nil, meaning.Contains, "Error")), true},
		{"Sending", "Sent", meaning.That(status, meaning.Filter{Not: true, Test: meaning.Test{Match: meaning.Is, Value: "Error"}}), true},
		{"€40.00", "40", shows(status, meaning.Is, "40"), true},
		{"2 left", "3 left", shows(status, meaning.AtLeast, "3"), false},
		{"4 left", "3 left", shows(status, meaning.AtLeast, "3"), true},
		{"Sending", "Sent", not(meaning.There(&meaning.Query{Called: "Sending"})), false},
		{"Sending", "Sent", not(meaning.There(&meaning.Query{Noun: meaning.Dialog})), true},
		{"Sending", "Sent", meaning.There(&meaning.Query{Noun: meaning.Message, Where: []meaning.Filter{{Mood: "success"}}}), true},
		{"Sending", "Sent", meaning.That(status, meaning.Filter{Field: "State", Test: meaning.Test{Match: meaning.Is, Value: "Sent"}}), true},
	} {
		h := hindsight{before: momentWith(c.before), now: momentWith(c.now)}
		if c.claim.Target == status {
			h.matches = []*page.Node{h.now.Tree.Node(page.ID{Ref: 2})}
		}
		if got := h.held(c.claim); got != c.held {
			t.Errorf("%s, when the page said %q: held is %v", c.claim, c.before, got)
		}
	}
}
