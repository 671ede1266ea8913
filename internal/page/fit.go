package page

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
)

// Purpose is what a step wants of an element. It decides which roles suit.
type Purpose int

// The purposes.
const (
	ToClick Purpose = iota
	ToPick          // to click or to tick, whichever the element takes
	ToFill
	ToChoose
	ToToggle
	ToUpload
	ToLook  // to hover over, to drag, to see
	ToRead  // to compare what it holds
	ToScope // to look inside
)

// fit is how well an element's kind suits a description.
type fit int

const (
	unfit fit = iota
	// byTheWay is a field that only stands by the text which the step clicks.
	byTheWay
	plainText
	loosely
	marked // only its class or id says that it is of the kind
	well
)

// region is a kind of container: its roles, and the words that mark it without one.
type region struct {
	roles []string
	hints []string
}

var regions = map[action.Noun]region{
	action.Dialog:     {[]string{"dialog"}, []string{"popover", "drawer", "offcanvas", "overlay"}},
	action.Grid:       {[]string{"table"}, []string{"table", "grid"}},
	action.Listing:    {[]string{"list", "listbox"}, []string{"list"}},
	action.Form:       {[]string{"form", "search"}, []string{"form"}},
	action.Frame:      {[]string{"iframe"}, nil},
	action.Menu:       {[]string{"menu", "menubar"}, []string{"menu"}},
	action.Toolbar:    {[]string{"toolbar"}, []string{"toolbar"}},
	action.Calendar:   {nil, []string{"calendar", "datepicker"}},
	action.TopBar:     {[]string{"banner"}, []string{"topbar", "topnav", "navbar", "appbar", "masthead"}},
	action.Navigation: {[]string{"navigation", "menubar"}, []string{"navbar", "navigation", "nav"}},
	action.Sidebar:    {[]string{"complementary"}, []string{"sidebar", "sidenav", "sider", "aside"}},
	action.Footer:     {[]string{"contentinfo"}, []string{"footer"}},
	action.Main:       {[]string{"main"}, []string{"main"}},
	action.Tooltip:    {[]string{"tooltip"}, []string{"tooltip"}},
	action.Spinner:    {[]string{"progressbar"}, []string{"spinner", "loader", "loading"}},
	action.Section: {
		[]string{"region", "group", "complementary", "article", "form", "tabpanel", "navigation", "dialog", "radiogroup"},
		[]string{"section", "panel", "card", "widget", "banner", "pane"},
	},
}

func grade(good, loose bool) fit {
	switch {
	case good:
		return well
	case loose:
		return loosely
	}
	return unfit
}

func (n *Node) isPressable() bool { return n.Control && !n.IsField() }

func (n *Node) isDropdown() bool { return n.Is("combobox", "listbox") || n.IsRadioGroup() }

func (n *Node) isContainer() bool {
	return (!n.Control || n.Editor || n.Is("listbox", "radiogroup") || n.Role == "" && len(n.Children) > 1) &&
		!n.Is("heading", "img", "columnheader") && n.Tag != "html" && n.Tag != "body" && n.Tag != "label" && n.Tag != "svg"
}

// suits reports whether an element can serve a purpose at all.
func (n *Node) suits(purpose Purpose) bool {
	switch purpose {
	case ToFill:
		return n.IsField() || n.IsRadioGroup()
	case ToChoose:
		return n.isDropdown() || n.TakesText() || n.isPressable() && n.Expanded != nil
	case ToToggle:
		return n.Checked != nil
	case ToUpload:
		return n.Role == "file" || n.isPressable()
	case ToScope:
		return n.isContainer()
	}
	return n.Tag != "html" && n.Tag != "body"
}

func (n *Node) fits(d action.Description, purpose Purpose) fit {
	if !n.suits(purpose) {
		return unfit
	}
	switch {
	case purpose == ToUpload:
		return grade(n.Role == "file", d.Name != "" && d.Word != "file field")
	case purpose == ToChoose && slices.Contains([]action.Noun{"", action.Listing, action.Menu, action.Field, action.Box, action.Dropdown, action.Option}, d.Noun):
		return grade(n.isDropdown(), d.Name != "")
	case purpose == ToClick && d.Name != "" && slices.Contains([]action.Noun{action.Menu, action.Section, action.Dropdown}, d.Noun):
		// One opens a menu or a section by the control that bears its name.
		return max(grade(n.Role == "combobox" || n.isPressable() && n.Expanded != nil, n.isPressable()), n.fitsAsText(purpose))
	case d.Noun == "":
		return n.fitsWithoutNoun(purpose)
	}
	if kind, ok := regions[d.Noun]; ok {
		return n.fitsRegion(kind, d, purpose)
	}
	return n.fitsNoun(d, purpose)
}

func (n *Node) fitsWithoutNoun(purpose Purpose) fit {
	switch purpose {
	case ToClick, ToLook:
		return max(grade(n.isPressable() || n.IsToggle(), n.Control || n.Is("columnheader", "img")), n.fitsAsText(purpose))
	case ToRead:
		return grade(n.IsField() || n.IsRadioGroup(), n.isContainer() || n.Control)
	case ToScope:
		return grade(n.Role != "", true)
	case ToFill:
		return grade(!n.IsToggle(), true)
	}
	return well
}

// fitsAsText lets plain text be a target, but no heading or paragraph for a click:
// one that stands in for a missing button would swallow the click unnoticed.
func (n *Node) fitsAsText(purpose Purpose) fit {
	if n.Hidden || n.IsField() {
		return unfit
	}
	control := n.Closest(func(above *Node) bool { return above.Control })
	inert := n.Closest(func(above *Node) bool {
		return (above.Is("heading", "paragraph", "status", "alert") || above.Tag == "legend") && above.Text() == n.Text()
	})
	if purpose == ToClick && control == nil && inert != nil {
		return unfit
	}
	// "Archive" is no part of "Archive note", but it is of a card that has it on a line of its own.
	if control != nil && control != n && !control.Editor && n.Gap != "\n" && strings.ContainsFunc(strings.Replace(control.Text(), n.Text(), "", 1), isLetter) {
		return unfit
	}
	return plainText
}

func (n *Node) fitsRegion(kind region, d action.Description, purpose Purpose) fit {
	switch {
	case d.Noun == action.TopBar && n.Closest(func(above *Node) bool {
		return slices.ContainsFunc(regions[action.Sidebar].hints, above.hinted) && above.Tag != "body" && above.Find(isMainOrHeading) == nil
	}) != nil:
		return unfit
	case d.Noun == action.Listing && d.Name == "" && len(d.Within)+len(d.Near) == 0 && d.Inside == nil && n.inChrome():
		// "The list" is never the links of a menu or a footer.
		return unfit
	case n.Is(kind.roles...):
		return well
	case !n.isContainer() && d.Noun != action.Spinner:
		return grade(false, purpose == ToRead && d.Noun == action.Listing && d.Name != "" && n.isDropdown())
	case slices.ContainsFunc(kind.hints, n.hinted):
		return marked
	case d.Noun == action.TopBar || d.Noun == action.Menu:
		return grade(false, n.Role == "navigation")
	case d.Noun == action.Listing:
		return grade(false, d.Name != "" && n.Is("table", "region", "group"))
	}
	return grade(false, d.Noun == action.Section && d.Name != "")
}

func isMainOrHeading(n *Node) bool { return n.Role == "main" || n.Tag == "h1" }

func (n *Node) fitsNoun(d action.Description, purpose Purpose) fit {
	named := d.Name != ""
	switch d.Noun {
	case action.Button:
		return grade(n.Role == "button", n.isPressable() || named && n.IsToggle())
	case action.Link:
		return grade(n.Role == "link", named && n.isPressable())
	case action.Icon:
		return grade(n.isPressable() && !n.hasLetters(), named && (n.isPressable() || n.Role == "img" || n.Tag == "svg" || n.Tag == "i"))
	case action.Field, action.Box:
		panel := d.Noun == action.Box && named && (purpose == ToScope || purpose == ToRead) && n.isContainer()
		return grade(n.TakesText() || purpose == ToToggle, named && (n.IsField() || n.IsRadioGroup()) || panel)
	case action.Editor:
		return grade(n.Editor, n.Tag == "textarea")
	case action.Dropdown:
		return grade(n.isDropdown(), named && (n.TakesText() || n.isPressable()))
	case action.Checkbox:
		return grade(n.IsToggle() && n.Role != "radio", n.Checked != nil && n.Role != "radio" || strings.Contains(d.Word, "toggle") && named && n.isPressable())
	case action.Radio:
		return grade(n.Is("radio", "menuitemradio"), false)
	case action.Slider:
		return grade(n.Role == "slider", false)
	case action.Tab:
		return grade(n.Role == "tab" && purpose != ToScope || n.Role == "tabpanel" && purpose == ToScope, named && n.isPressable())
	case action.Option, action.Suggestion, action.MenuItem:
		return n.fitsChoice(d, purpose)
	case action.Heading:
		return grade(n.Role == "heading" && (named || !strings.Contains(d.Word, " ") || n.Tag == "h1"), n.Tag == "legend" || n.Tag == "caption" || n.hinted("title") || n.hinted("heading"))
	case action.Header:
		if !named {
			return max(n.fitsRegion(regions[action.TopBar], d, purpose), grade(false, n.Role == "heading" || n.hinted("header")))
		}
		return grade(n.Role == "columnheader" || n.Role == "heading" && d.Word == "header", n.hinted("header") && d.Word == "header")
	case action.Column:
		return grade(n.Role == "columnheader", false)
	case action.Image:
		return grade(n.Role == "img" && (d.Word != "logo" || named || n.says("logo")), d.Word == "logo" && n.hinted("logo"))
	case action.Message, action.Toast:
		return n.fitsMessage(d)
	case action.Words, action.Cell:
		return grade(false, named && purpose != ToRead && n.fitsAsText(purpose) != unfit)
	case action.Element:
		if named {
			return n.fitsWithoutNoun(purpose)
		}
		return grade(false, n.hinted(singular(d.Word)) || d.Word == "counter" && n.hinted("count"))
	}
	return unfit
}

func (n *Node) fitsChoice(d action.Description, purpose Purpose) fit {
	if n.Is("option", "menuitem", "menuitemcheckbox", "menuitemradio", "treeitem") {
		return well
	}
	if d.Name == "" || n.Closest(func(above *Node) bool { return above.Role == "combobox" }) != nil {
		return unfit
	}
	floats := n.Closest(func(above *Node) bool { return above.Floating }) != nil
	if floats && n.fitsAsText(purpose) != unfit {
		return marked
	}
	return max(grade(false, n.isPressable() || n.IsToggle()), min(n.fitsAsText(purpose), grade(n.Closest(func(above *Node) bool { return above.Role == "listitem" }) != nil, false)))
}

var moods = map[string][]string{
	"error": {"error", "errors", "danger", "invalid"}, "validation": {"error", "invalid", "validation"},
	"warning": {"warning", "warn"}, "success": {"success"},
}

// fitsMessage takes an "error message" to be one that the markup calls an error.
func (n *Node) fitsMessage(d action.Description) fit {
	if n.Control || !n.hasLetters() || n.Find(func(inner *Node) bool { return inner.IsField() }) != nil {
		return unfit
	}
	mood, _, _ := strings.Cut(singular(d.Word), " ")
	if hints, ok := moods[mood]; ok {
		return grade(slices.ContainsFunc(hints, n.hinted), n.Role == "alert" && hints[0] == "error" && !n.hinted("success") && !n.hinted("info"))
	}
	return grade(n.Message, d.Noun == action.Message && (d.Name != "" || n.hinted("message") || n.hinted(singular(d.Word))))
}
