package meaning

// Noun is the kind of thing that a sentence names. Many words share one.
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
	FileField  Noun = "file field"
	Tab        Noun = "tab"
	Option     Noun = "option"
	Suggestion Noun = "suggestion"
	MenuItem   Noun = "menu item"
	Heading    Noun = "heading"
	Header     Noun = "header" // a heading, a column's head or the top of the page
	Image      Noun = "image"
	Words      Noun = "text"
	Message    Noun = "message" // anything that the page says to its user
	Toast      Noun = "toast"   // a message that is set apart, as an alert or a notification is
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
	Edge       Noun = "edge" // a side or a corner, which Word names
	Page       Noun = "page" // the page that is open; to a click, the link to one
)

// Nouns lists them all.
var Nouns = []Noun{
	Button, Link, Icon, Field, Box, Editor, Dropdown, Checkbox, Radio, Slider, FileField, Tab, Option, Suggestion, MenuItem,
	Heading, Header, Image, Words, Message, Toast, Element, Dialog, Grid, Row, Column, Cell, Listing, Item, Section, Form,
	Frame, Menu, Toolbar, Calendar, TopBar, Navigation, Sidebar, Footer, Main, Tooltip, Spinner, Edge, Page,
}

// Purpose is what a step wants of a thing. It decides which kinds suit where the step names none.
type Purpose string

// The purposes.
const (
	ToClick  Purpose = "click"
	ToPick   Purpose = "pick" // to click or to tick, whichever the thing takes
	ToFill   Purpose = "fill"
	ToChoose Purpose = "choose"
	ToToggle Purpose = "toggle"
	ToUpload Purpose = "upload"
	ToLook   Purpose = "look"   // to hover over, to drag, to see
	ToRead   Purpose = "read"   // to compare what it holds
	ToSearch Purpose = "search" // to look for words in it
	ToScope  Purpose = "scope"  // to look inside
)
