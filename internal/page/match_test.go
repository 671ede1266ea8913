package page_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/page"
)

// desk.json is the tree of desk.html. A test in package browser keeps it so.
func desk(t *testing.T) []*page.Node {
	data, err := os.ReadFile("testdata/desk.json")
	root := &page.Node{}
	if err != nil || json.Unmarshal(data, root) != nil {
		t.Fatal("cannot read the saved tree: ", err)
	}
	return page.Under(page.NewTree(root).Root)
}

func described(name string, noun action.Noun) action.Description {
	return action.Description{Name: action.Value(strings.Trim(name, `"`)), Quoted: strings.HasPrefix(name, `"`), Noun: noun, Word: string(noun)}
}

func names(nodes []*page.Node) string {
	var all []string
	for _, n := range nodes {
		all = append(all, n.String())
	}
	return strings.Join(all, ", ")
}

func TestMatch(t *testing.T) {
	pool := desk(t)
	for _, c := range []struct {
		why, name string
		noun      action.Noun
		purpose   page.Purpose
		want      string
	}{
		{"a quoted name is the whole name", `"Archive"`, "", page.ToClick, ""},
		{"so is an unquoted one, for a button", "Archive", "", page.ToClick, ""},
		{"an id does not outvote a label", "approve", action.Button, page.ToClick, ""},
		{"a heading is not clicked for a missing button", `"Register"`, "", page.ToClick, ""},
		{"a badge is no part of a name", `"Inbox"`, "", page.ToClick, `link "Inbox 3"`},
		{"but a number in the text is", `"Room"`, "", page.ToClick, ""},
		{"spaces do not matter without quotes", "login", action.Button, page.ToClick, `button "Log in"`},
		{"they do in quotes", `"Login"`, action.Button, page.ToClick, ""},
		{"a form's button submits it", "submit", action.Button, page.ToClick, `button "Log in"`},
		{"an icon goes by what it stands for", "settings", action.Icon, page.ToClick, "button marked icon cog"},
		{"a hidden control is found last", "delete", action.Button, page.ToClick, "button marked trash (hidden)"},
		{"a label may go on", "email", action.Field, page.ToFill, `textbox "Email address"`},
		{"a quoted field may be its name attribute", `"user_email"`, "", page.ToFill, `textbox "Email address"`},
		{"an unlabelled field goes by the text beside it", `"Postcode"`, "", page.ToFill, `textbox "Postcode:"`},
		{"text is clicked, not the box beside it", `"Printer"`, "", page.ToClick, `text "Printer"`},
		{"the box is ticked", `"Printer"`, "", page.ToToggle, `checkbox "Printer"`},
		{"a list goes by its heading", "Tickets", action.Listing, page.ToScope, `list "Tickets"`},
		{"two equal matches stay two", `"Help"`, "", page.ToClick, `link "Help", button "Help"`},
		{"the noun tells them apart", `"Help"`, action.Link, page.ToClick, `link "Help"`},
		{"a field is not read by what it holds", `"Norway"`, "", page.ToRead, ""},
	} {
		tiers := page.Match(pool, described(c.name, c.noun), c.purpose)
		if got := names(append(tiers, nil)[0]); got != c.want {
			t.Errorf("%s: %s %s matches [%s], want [%s]", c.why, c.name, c.noun, got, c.want)
		}
	}
}

func TestAPasswordIsNotTakenForItsConfirmation(t *testing.T) {
	if tiers := page.Match(desk(t), described("password", action.Field), page.ToFill); len(tiers) > 0 {
		t.Errorf("it matches %s", names(tiers[0]))
	}
}

func TestNearestPutsTheLikeliestFirst(t *testing.T) {
	if near := page.Nearest(desk(t), described(`"Archive"`, ""), page.ToClick); near[0].String() != `button "Archive note"` {
		t.Errorf("got %s", names(near))
	}
}

func TestFormsStartWithWhatAPersonSees(t *testing.T) {
	d := described("email", action.Field)
	forms := page.Forms(page.Match(desk(t), d, page.ToFill)[0][0], d, page.ToFill)
	if first, last := forms[0].String(), forms[len(forms)-1].String(); first != `textbox "Email address"` || last != `element matching "input"` {
		t.Errorf("the forms run from %s to %s", first, last)
	}
}

func TestAnAppsOwnNounNeedsEvidence(t *testing.T) {
	pool := desk(t)
	if nodes, class := page.Repeated(pool, "products"); len(nodes) != 2 || class != "product-card" {
		t.Errorf("products are %s, of class %q", names(nodes), class)
	}
	own := func(word string) action.Description {
		return action.Description{Noun: action.Item, Word: word, OwnWord: true}
	}
	if tickets, charts := page.Collections(pool, own("tickets"), false), page.Collections(pool, own("charts"), false); len(tickets) != 1 || len(charts) != 0 {
		t.Errorf("tickets are in [%s], and charts in [%s]", names(tickets), names(charts))
	}
}

func TestOnlyALikeNameOfAFittingKindIsSuggested(t *testing.T) {
	button := page.Match(desk(t), described(`"Archive note"`, ""), page.ToClick)[0][0]
	for _, c := range []struct {
		d    action.Description
		want bool
	}{{described("archive", action.Button), true}, {described("results", action.Button), false}, {described("archive", action.Grid), false}} {
		if got := page.IsMisnamed(button, c.d, page.ToLook); got != c.want {
			t.Errorf("%s may be %s: %v, want %v", c.d, button, got, c.want)
		}
	}
}
