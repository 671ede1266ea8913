package likeness

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/page"
)

// manyClasses is more than a fingerprint keeps.
const manyClasses = "btn plain round shadow white order wide dense padded "

func sign(text, classes string) *page.Node {
	n := button(text)
	n.Hints = strings.Fields(classes)
	return n
}

func TestBestFindsTheSuccessor(t *testing.T) {
	for name, c := range map[string]struct {
		before, after []*page.Node
		does          []string
	}{
		"another tag":                           {before: nodes(target(button("Save")), button("Cancel")), after: nodes(button("Cancel"), target(link("Save", "#")))},
		"a synonym":                             {before: nodes(target(button("Log in")), button("Help")), after: nodes(target(button("Sign in")), button("Help"))},
		"the page's topic":                      {before: nodes(heading("Claim"), target(button("Approve"))), after: nodes(heading("Claim"), target(button("Approve claim")))},
		"the old markup's say":                  {before: nodes(target(field("Name", "id", "companyName"))), after: nodes(target(field("Company name")))},
		"the same address":                      {before: nodes(target(link("Charts", "/c")), link("Tables", "/t")), after: nodes(link("Tables", "/t"), target(link("Sales charts", "/c")))},
		"the same field name":                   {before: nodes(target(field("Address", "name", "street"))), after: nodes(target(field("Street address", "name", "street")))},
		"a lone box's name":                     {before: nodes(target(toggle("checkbox", "Include lunch", "lunch"))), after: nodes(target(toggle("switch", "Include hot lunch", "lunch")))},
		"a write to prove it":                   {before: nodes(target(button("Archive"))), after: nodes(target(button("Archive note"))), does: []string{"POST /notes/*"}},
		"another kind and place, with the name": {before: nodes(target(button("Export"))), after: nodes(box("navigation", target(link("Export", "#"))))},
		"another kind and place, with a write":  {before: nodes(target(button("Publish"))), after: nodes(box("navigation", target(link("Post", "#")))), does: []string{"POST /notes"}},
		"a placeholder becomes the label":       {before: nodes(target(hinted("Where", "City"))), after: nodes(target(field("City")))},
		"a toggle keeps its verb":               {before: nodes(target(toggle("checkbox", "Show email", ""))), after: nodes(target(toggle("checkbox", "Show my e-mail", "")))},
		"another icon set":                      {before: nodes(target(icon("fa trash")), icon("fa pen")), after: nodes(target(icon("icon delete")), icon("icon edit"))},
		"an icon gets a label":                  {before: nodes(target(icon("fa bars"))), after: nodes(target(button("Menu")))},
		"a sign that a style sheet draws": {
			before: nodes(target(sign("×", "destroy"))), after: nodes(target(icon("remove"))),
		},
		"both renamed, and each is paired": {
			before: nodes(target(link("Charts", "/c")), link("Staff", "/s")), after: nodes(target(link("Sales charts", "/c")), link("Staff list", "/s")),
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, want := search(record(c.before, c.does...), c.after)
			if got, refusal := s.Best(); got != want {
				t.Errorf("got %v (%v), want %v", got, refusal, want)
			}
		})
	}
}

func TestBestRefuses(t *testing.T) {
	goes := []string{"go /home"}
	for name, c := range map[string]struct {
		before, after []*page.Node
		does          []string
		reason        string
	}{
		"an old look-alike": {before: nodes(target(button("Save")), button("Save changes")), after: nodes(button("Save changes")), reason: "already on the page"},
		"an old twin":       {before: nodes(target(button("Edit")), link("Edit", "/e")), after: nodes(link("Edit", "/e")), reason: "already on the page"},
		"the opposite":      {before: nodes(target(button("Approve", "id", "go"))), after: nodes(button("Reject", "id", "go")), reason: "means something else"},
		"a narrower name with the id": {
			before: nodes(target(field("Email", "id", "email"))), after: nodes(field("Manager email", "id", "email")), reason: "not enough evidence",
		},
		"the topic as a leaver's object": {
			before: nodes(heading("Order"), target(button("Cancel"))), after: nodes(heading("Order"), button("Cancel order")), reason: "says something else",
		},
		"another address in its place": {
			before: nodes(target(link("Charts", "/c"))), after: nodes(link("Calendar", "/d")), does: goes, reason: "different URL",
		},
		"another field in its place": {
			before: nodes(target(field("Nickname", "name", "nick"))), after: nodes(field("Team", "name", "team")), reason: "name attribute",
		},
		"a renamed look-alike with its address": {
			before: nodes(target(link("Log in", "/home")), link("Log in by card", "/home")), after: nodes(link("Log in by key", "/home")),
			does: goes, reason: `replacement for "Log in by card"`,
		},
		"a renamed neighbour": {
			before: nodes(target(button("Save")), button("Save details")), after: nodes(button("Save the details form")), reason: `replacement for "Save details"`,
		},
		"another choice of its group": {
			before: nodes(target(toggle("radio", "Oslo", "city"))), after: nodes(toggle("radio", "Lund", "city")), reason: "says something else",
		},
		"another icon behind many classes": {
			before: nodes(target(icon(manyClasses+"fa bars", "id", "x"))), after: nodes(icon(manyClasses+"fa home", "id", "x")), reason: "means something else",
		},
		"an unknown icon with the id": {before: nodes(target(icon("fa trash", "id", "x"))), after: nodes(icon("fa rocket", "id", "x")), reason: "not enough evidence"},
		"a label for another action":  {before: nodes(target(icon("fa bars", "id", "x"))), after: nodes(button("Full screen", "id", "x")), reason: "not enough evidence"},
		"the topic as what an icon wipes": {
			before: nodes(heading("Sketch"), target(icon("fa eraser"))), after: nodes(heading("Sketch"), button("Clear sketch")), reason: "not enough evidence",
		},
		"a placeholder under another label": {before: nodes(target(hinted("Town", "City"))), after: nodes(hinted("Country", "City")), reason: "says something else"},
		"a menu's link with a like word":    {before: nodes(target(button("Publish"))), after: nodes(box("navigation", link("Posts", "/p"))), reason: "its role, its name and its place"},
		"a menu's link in the plural":       {before: nodes(box("main", target(button("Export")))), after: nodes(box("navigation", link("Exports", "/e"))), reason: "its role, its name and its place"},
		"another currency":                  {before: nodes(target(button("Pay $10"))), after: nodes(button("Pay €10")), reason: "means something else"},
		"a toggle without its verb": {
			before: nodes(target(toggle("checkbox", "Show email", "e"))), after: nodes(toggle("checkbox", "Email me", "e")), reason: "says something else",
		},
		"out of its dialog": {before: nodes(box("dialog", target(button("Save")))), after: nodes(link("Save", "#")), reason: "in a dialog"},
		"two that fit":      {before: nodes(target(button("Delete"))), after: nodes(button("Remove"), button("Erase")), reason: "equally good"},
	} {
		t.Run(name, func(t *testing.T) {
			s, _ := search(record(c.before, c.does...), c.after)
			if got, refusal := s.Best(); got != nil || refusal == nil || !strings.Contains(refusal.Reason, c.reason) {
				t.Errorf("got %v (%v), want a refusal with %q", got, refusal, c.reason)
			}
		})
	}
}

func TestNothingHealsOnAnotherPage(t *testing.T) {
	seen := record(nodes(target(button("Save")), button("Print"), button("Share")))
	tree, _ := treeOf(nodes(link("Save", "#"), button("Retry")))
	if got, refusal := NewSearch(seen, tree, "/error", anywhere).Best(); got != nil || !strings.Contains(refusal.Reason, "a different page") {
		t.Errorf("got %v (%v)", got, refusal)
	}
}

func TestVetLeavesMeaningToAJudge(t *testing.T) {
	after := nodes(target(button("Do it")), button("Help"), button("Reject"))
	s, pick := search(record(nodes(target(button("Approve")), button("Help"))), after)
	if refusal := s.Vet(pick); refusal != nil || !s.HasCandidate() {
		t.Errorf("a judged pick: %v", refusal)
	}
	if s.VetUnjudged(pick) == nil {
		t.Error("a pick that nobody has judged passed on no evidence")
	}
	for _, wrong := range after[1:] {
		if s.Vet(wrong) == nil {
			t.Errorf("%v passed", wrong)
		}
	}
}

func TestDescribeStaysSmall(t *testing.T) {
	all := nodes(target(button("Save", "id", "btn-4821", "name", "save")))
	for i := range 400 {
		all = append(all, button(fmt.Sprint("Row ", i)))
	}
	seen := record(append(all, button("Save as")))
	if len(seen.Among) > mostNamed || !slices.Contains(seen.Among, "Save as") {
		t.Errorf("named neighbours: %q", seen.Among)
	}
	if len(seen.Rest) != mostHashed*hashLength+len(partial) || !strings.HasSuffix(seen.Rest, partial) {
		t.Errorf("hashed neighbours: %q", seen.Rest)
	}
	if seen.Was.ID != "" || seen.Was.Field != "save" {
		t.Errorf("a generated id must go and a field name stay: %+v", seen.Was)
	}
}
