package action

// Description is one reading of the words that a sentence uses for something on
// the page, such as `the second "Add" button in the Offers list`.
type Description struct {
	Name   Value
	Quoted bool // the name is exact
	Noun   Noun
	Word   string // the noun as it was written
	// OwnWord says that the noun is one of the app's, such as "todo".
	OwnWord bool
	// Article says that the words began with "the" or the like.
	Article bool
	Nth     int
	Focused bool
	// Holding is the text by which a row or an item is named.
	Holding Value
	// Near and Within each hold the readings of another description.
	Near   []Description
	Within []Description
	// Inside is a container that has been found already.
	Inside *Target
	// Is is the thing itself, when that has been found already.
	Is *Target
}

// Noun is the kind of thing that a description names. Many words share one.
type Noun string

// The nouns.
const (
	Button     Noun = "button"
	Link       Noun = "link"
	Icon       Noun = "icon"
	Field      Noun = "field"
	Box        Noun = "box" // a field, a checkbox or a panel
	Editor     Noun = "editor"
	Dropdown   Noun = "dropdown"
	Checkbox   Noun = "checkbox"
	Radio      Noun = "radio button"
	Slider     Noun = "slider"
	Tab        Noun = "tab"
	Option     Noun = "option"
	Suggestion Noun = "suggestion"
	MenuItem   Noun = "menu item"
	Heading    Noun = "heading"
	Header     Noun = "header" // a heading, a column's head or the top of the page
	Image      Noun = "image"
	Words      Noun = "text"
	Message    Noun = "message"
	Toast      Noun = "toast"
	Element    Noun = "element"

	Dialog     Noun = "dialog"
	Grid       Noun = "table"
	Row        Noun = "row"
	Column     Noun = "column"
	Cell       Noun = "cell"
	Listing    Noun = "list"
	Item       Noun = "item"
	Section    Noun = "section"
	Form       Noun = "form"
	Frame      Noun = "frame"
	Menu       Noun = "menu"
	Toolbar    Noun = "toolbar"
	Calendar   Noun = "calendar"
	TopBar     Noun = "top bar"
	Navigation Noun = "navigation"
	Sidebar    Noun = "sidebar"
	Footer     Noun = "footer"
	Main       Noun = "main content"
	Tooltip    Noun = "tooltip"
	Spinner    Noun = "spinner"
)

// Exact reports whether the description quotes what it names, or names it by
// its kind alone. Not finding such a thing is a failure; not finding anything
// else may only mean that rote did not understand.
func (d Description) Exact() bool {
	if d.OwnWord {
		return false
	}
	return d.Quoted || d.Name == "" && d.Holding == "" && (d.Noun == Dialog || d.Focused)
}

func (d Description) String() string {
	if d.Is != nil {
		return d.Is.String()
	}
	name := string(d.Name)
	if d.Quoted && name != "" {
		name = d.Name.Quote()
	}
	text := join(when(d.Word != "" || d.Nth != 0 || d.Article, "the"), Position(d.Nth), when(d.Focused, "focused"), name, d.Word,
		when(d.Holding != "", "for "+d.Holding.Quote()))
	if len(d.Near) > 0 {
		text += " next to " + d.Near[0].String()
	}
	if len(d.Within) > 0 {
		text += " in " + d.Within[0].String()
	}
	return text
}
