package likeness

import (
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/page"
)

// marks is all that markup can share with an old control.
var marks = []string{"id", "go", "name", "go", "data-testid", "go", "href", "/go"}

func holding(n *page.Node, children ...*page.Node) *page.Node {
	n.Children = children
	return n
}

func picture(tag, classes string) *page.Node {
	return &page.Node{Tag: tag, Hints: strings.Fields(classes)}
}

func replace(old, now *page.Node) (*Search, *page.Node) {
	return search(record(nodes(target(old)), "POST /go"), nodes(target(now)))
}

func TestALostLabelIsRefusedWhoeverPicksIt(t *testing.T) {
	pairs := [][2]*page.Node{
		{button("Save", marks...), icon("btn save", marks...)},
		{button("Save", marks...), holding(icon("save label", marks...), picture("span", "label"))},
		{button("Save", marks...), holding(icon("save", marks...), picture("svg", ""))},
		{field("Phone", marks...), field("", marks...)},
		{field("Phone", marks...), field("form.phone", marks...)},
		{toggle("checkbox", "Gift", "gift"), toggle("checkbox", "", "gift")},
	}
	for _, label := range []string{
		"", "undefined", "NULL", "NaN", "[object Object]", "Place order $NaN", "Place undefined order", "Invalid Date",
		"checkout.pay", "Checkout.placeOrder", "place_order", "PLACE_ORDER", "placeOrder", "shop:pay", "[checkout.pay]",
		"{{label}}", "{{ t('pay') }}", "${label}", "Place order {0}", "Place order %s", "translation missing: en.pay", "???pay???",
	} {
		pairs = append(pairs, [2]*page.Node{button("Place order", marks...), button(label, marks...)})
	}
	for _, pair := range pairs {
		s, pick := replace(pair[0], pair[1])
		got, unjudged := s.Best()
		for _, refusal := range []*Refusal{unjudged, s.Vet(pick)} {
			if got != nil || s.HasCandidate() || refusal == nil || !strings.Contains(refusal.Reason, "lost its label") {
				t.Errorf("%v to %v: got %v (%v)", pair[0], pair[1], got, refusal)
			}
		}
	}
}

func TestALabelThatSaysSomethingElseNeedsAJudge(t *testing.T) {
	for _, pair := range [][2]*page.Node{
		{button("Choose Pro", marks...), button("Choose Enterprise", marks...)},
		{button("Choose Pro", marks...), button("Choose", marks...)},
		{button("Include lunch", marks...), button("Include parking", marks...)},
		{button("Charts", marks...), button("Insights", marks...)},
		{button("Place order", marks...), holding(icon("heart", marks...), picture("svg", "heart"))},
		{field("Phone", marks...), field("Fax", marks...)},
		{field("Email", marks...), field("Email subject", marks...)},
		{field("Company name", marks...), field("Company size", marks...)},
		{toggle("checkbox", "Include lunch", "extra"), toggle("checkbox", "I want a room", "extra")},
	} {
		s, pick := replace(pair[0], pair[1])
		if got, refusal := s.Best(); got != nil || refusal == nil || refusal.Candidate != pick || s.VetUnjudged(pick) == nil {
			t.Errorf("%v to %v: got %v (%v)", pair[0], pair[1], got, refusal)
		}
		if refusal := s.Vet(pick); refusal != nil {
			t.Errorf("%v to %v, judged: %v", pair[0], pair[1], refusal)
		}
	}
}

func TestATrueRenameHeals(t *testing.T) {
	for _, pair := range [][2]*page.Node{
		{link("Help", "/help"), link("Get help", "/help")},
		{button("Save"), button("Save changes")},
		{button("Choose Pro"), button("Select Pro")},
		{button("Choose Pro", marks...), button("Choose the Pro plan", marks...)},
		{button("Delete"), holding(icon("fa trash"), picture("i", "fa trash"))},
		{button("Delete"), holding(icon("trash"), &page.Node{Run: "\uf1f8"})},
		{button("report.pdf"), link("report.pdf", "#")},
		{button("Allow null"), link("Allow null", "#")},
		{field("Email"), field("Email address")},
		{field("Email", marks...), field("Contact email", marks...)},
		{field("Search", marks...), field("Search products", marks...)},
		{field("", marks...), field("Town", marks...)},
	} {
		s, want := replace(pair[0], pair[1])
		if got, refusal := s.Best(); got != want {
			t.Errorf("%v to %v: got %v (%v)", pair[0], pair[1], got, refusal)
		}
	}
}

func TestNoMarkupOutweighsASwappedWord(t *testing.T) {
	nouns := strings.Fields("Pro Team Oslo lunch invoice fax")
	for _, frame := range []string{"%", "Choose %", "Buy % now", "% details", "Send the % by post"} {
		for i, old := range nouns {
			for _, now := range slices.Delete(slices.Clone(nouns), i, i+1) {
				for _, kind := range []func(string, ...string) *page.Node{button, field} {
					before, after := kind(strings.Replace(frame, "%", old, 1), marks...), kind(strings.Replace(frame, "%", now, 1), marks...)
					s, _ := replace(before, after)
					if got, _ := s.Best(); got != nil {
						t.Errorf("%v healed to %v", before, got)
					}
				}
			}
		}
	}
}
