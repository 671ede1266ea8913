package page_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

// desk.json is the tree of desk.html. A test in package browser keeps it so.
func onDesk(t *testing.T, described string) *page.Node {
	data, err := os.ReadFile("testdata/desk.json")
	root := &page.Node{}
	if err != nil || json.Unmarshal(data, root) != nil {
		t.Fatal("cannot read the saved tree: ", err)
	}
	n := page.NewTree(root).Root.Find(func(n *page.Node) bool { return n.String() == described })
	if n == nil {
		t.Fatal("the saved tree has no ", described)
	}
	return n
}

func TestFormsStartWithWhatAPersonSees(t *testing.T) {
	forms := page.Forms(onDesk(t, `textbox "Email address"`), page.Said{Name: "email"}, meaning.ToFill)
	if first, last := forms[0].String(), forms[len(forms)-1].String(); first != `textbox "Email address"` || last != `element matching "input"` {
		t.Errorf("the forms run from %s to %s", first, last)
	}
}

func TestWhatIsReadIsNotStoredByItsText(t *testing.T) {
	byText := func(purpose meaning.Purpose) bool {
		forms := page.Forms(onDesk(t, `button "Archive note"`), page.Said{}, purpose)
		return slices.ContainsFunc(forms, func(q meaning.Query) bool { return q.Title() == "Archive note" })
	}
	if !byText(meaning.ToClick) || byText(meaning.ToRead) {
		t.Errorf("stored by its text: %v for a click, %v for a reading", byText(meaning.ToClick), byText(meaning.ToRead))
	}
}

func TestAnIconIsStoredByTheMarkThatTheStepMeans(t *testing.T) {
	for said, want := range map[page.Said]bool{{Name: "settings"}: true, {Words: "press the cog"}: true, {Name: "help"}: false} {
		forms := page.Forms(onDesk(t, "button marked icon cog"), said, meaning.ToClick)
		if got := slices.ContainsFunc(forms, func(q meaning.Query) bool { return q.Hint == "cog" }); got != want {
			t.Errorf("for %+v, stored by its mark: %v, want %v", said, got, want)
		}
	}
}
