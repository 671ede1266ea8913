package compile

import (
	"cmp"
	"slices"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/phrase"
)

var (
	controlNouns = []action.Noun{
		action.Button, action.Link, action.Field, action.Editor, action.Dropdown, action.Checkbox, action.Radio,
		action.Slider, action.Tab,
	}
	nounRoles = map[action.Noun]string{
		action.Dialog: "dialog", action.Grid: "table", action.Listing: "list", action.Form: "form", action.Frame: action.RoleFrame,
		action.Toast: action.RoleMessage, action.Tooltip: "tooltip", action.Menu: "menu", action.Image: "img", action.Heading: "heading",
		action.Button: "button", action.Link: "link", action.Checkbox: "checkbox", action.Field: action.RoleField, action.Column: "columnheader",
	}
)

// isSure reports whether a description would surely have matched its thing, had that been there.
func isSure(d action.Description) bool {
	switch {
	case isSelector(d):
		return false
	case d.Quoted:
		return d.Noun != action.Icon && d.Noun != action.Image
	case d.Name == "" && d.Holding == "":
		return d.Noun == action.Dialog || d.Noun == action.Toast
	}
	return phrase.IsLabel(cmp.Or(d.Holding, d.Name)) && d.Noun != "" && d.Noun != action.Icon && d.Noun != action.Image &&
		d.Noun != action.Message && d.Noun != action.Toast && d.Noun != action.Element
}

// fromWords returns the widest target that a description could mean, without its scope.
func fromWords(d action.Description) *action.Target {
	t := &action.Target{Nth: d.Nth}
	switch name := cmp.Or(d.Holding, d.Name); {
	case isSelector(d):
		t.CSS = selectorOf(d)
	case name == "" && nounRoles[d.Noun] != "":
		t.Role = nounRoles[d.Noun]
	case name == "":
		t.Called = action.Literal(page.TellingWord(d))
	case d.Noun == action.Dialog:
		t.Role, t.Mentions = "dialog", name
	case d.Noun == action.Row || d.Noun == action.Item:
		t.Role, t.Mentions = action.RoleItem, name
	case d.Noun == action.Column || d.Noun == action.Heading:
		t.Role, t.Called = nounRoles[d.Noun], name
	case slices.Contains(controlNouns, d.Noun):
		t.Role, t.Called = action.RoleControl, name
	default:
		t.Called = name
	}
	return t
}

// assume stores a thing that is not on the page. Its container and its neighbour must be.
func (b *binder) assume(d action.Description) (*action.Target, error) {
	at, err := b.locate(d, page.ToLook, several)
	if err != nil {
		return nil, err
	}
	if len(at.scope.rivals) > 0 {
		return nil, severalFound(d.Within[0], at.scope.rivals)
	}
	return at.around(*fromWords(d)), nil
}

// assumeAll compiles the branch of an "if" that is not taken, which has no page to go by.
func assumeAll(f action.Fragment) (action.Fragment, error) {
	var assumed action.Fragment
	for _, a := range f {
		bound, err := assumeAction(a)
		if err != nil {
			return nil, err
		}
		assumed = append(assumed, bound)
	}
	return assumed, nil
}

func assumeAction(a action.Action) (action.Action, error) {
	a = action.Clone(a)
	_, isCheck := a.(action.Check)
	for _, t := range action.Targets(a) {
		if len(t.Said) == 0 {
			continue
		}
		assumed := cmp.Or(t.Said[0].Is, assumeWhole(t.Said, !isCheck))
		if assumed == nil {
			stop := cannotTell("There is no telling what "+t.String()+" is while it is not on the page.", "quoting its name")
			stop.Final = true
			return nil, stop
		}
		*t = *assumed
	}
	if pick, ok := a.(*action.Select); ok && len(pick.Options) == 0 {
		return &action.Click{Target: pick.Target}, nil
	}
	return a, nil
}

func assumeWhole(said []action.Description, operated bool) *action.Target {
	for _, d := range said {
		if plainLabel := operated && isBareText(d) && len(said) == 1; !isSure(d) && !plainLabel {
			continue
		}
		t := fromWords(d)
		if operated && t.Called != "" {
			t.Role, t.Name, t.Called = action.RoleControl, t.Called, ""
		}
		t.Within, t.Near = assumeWhole(d.Within, false), assumeWhole(d.Near, false)
		if t.Within != nil && t.Within.Called != "" {
			t.Within.Role, t.Within.Beside, t.Within.Called = "section", t.Within.Called, ""
		}
		if (t.Within == nil) == (len(d.Within) == 0) && (t.Near == nil) == (len(d.Near) == 0) {
			t.Within = cmp.Or(t.Within, d.Inside)
			return t
		}
	}
	return nil
}
