package meaning

import "slices"

// Locator is one link in a chain of Playwright's own locators.
type Locator struct {
	// By is the end of a getBy… method's name: Role, Label, Placeholder or TestId.
	By   string
	Role string
	// Name must match exactly. Has is the whole text of something inside.
	Name, Has Value
}

var playwrightRoles = []string{
	"button", "link", "textbox", "searchbox", "spinbutton", "tab", "menuitem", "option",
	"dialog", "row", "listitem", "form", "group", "navigation", "region", "table", "list", "article",
}

// Locators returns the chain of Playwright's own locators that says what a target says, outermost
// first. It is nil when there is none. Whether it finds the same element is for a page to show.
func (t *Query) Locators() []Locator {
	own := Query{Role: t.Role, Name: t.Name, Label: t.Label, Placeholder: t.Placeholder, TestID: t.TestID, Has: t.Has, Within: t.Within}
	link := Locator{By: "Role", Role: t.Role, Name: t.Name, Has: t.Has}
	switch {
	case own.String() != t.String() || t.Noun != "":
		return nil
	case t.Label != "":
		link.By, link.Name = "Label", t.Label
	case t.Placeholder != "":
		link.By, link.Name = "Placeholder", t.Placeholder
	case t.TestID != "":
		link.By, link.Name = "TestId", t.TestID
	case !slices.Contains(playwrightRoles, t.Role):
		return nil
	}
	if t.Within == nil {
		return []Locator{link}
	}
	if outer := t.Within.Locators(); outer != nil {
		return append(outer, link)
	}
	return nil
}
