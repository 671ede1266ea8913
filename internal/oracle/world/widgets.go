package world

// Widget is a small section that does or shows one thing. If it is Faulty, it only seems to.
type Widget struct {
	// Title says which widget it is.
	Title string
	// Name is what a claim asks for, and Other what may be there instead. Nothing else on the page has either.
	Name, Other string
	Faulty      bool
}

// The widgets that an action works on, with the fault of each.
const (
	Combobox    = "Flavour"   // the option is not taken
	Listbox     = "Strength"  // the option is not taken
	MenuButton  = "Blend"     // the option is only outside the menu
	Wizard      = "Courier"   // the form's only button goes back
	TwoForms    = "Gifts"     // only the other form has a button
	Sortable    = "Queue"     // a drop moves nothing
	Chips       = "Topics"    // a chip stays in the field
	CartIcon    = "Kiosk"     // the icon is for taking out of the cart
	SoleButton  = "Bids"      // the button is another item's
	Sinking     = "Chores"    // a ticked item moves to the end
	Relabelled  = "Booking"   // the button's name has gained a word
	OtherField  = "Contact"   // the field's label has gained a word
	Stripping   = "Mailing"   // the field drops signs
	Keeping     = "Engraving" // the field keeps its old text
	Suggester   = "Infusion"  // the option does not reach the input
	DeadMenu    = "Toolbox"   // the menu does not open
	DeadToggle  = "Consent"   // the checkbox refuses the click
	Board       = "Kanban"    // a drag only changes a class
	Deleting    = "Signature" // the button that submits deletes
	Confirming  = "Cleanup"   // an alert comes, and no question
	Prompting   = "Naming"    // the question takes no text
	Alerting    = "Signal"    // an alert comes
	OldDialog   = "Cookies"   // the only dialog was there before
	Asking      = "Disposal"  // the dialog reports an error, and asks nothing
	Unasked     = "Dispatch"  // a dialog asks first
	DeadNo      = "Refill"    // No leaves the dialog open
	Detour      = "Lounge"    // only the query has the path
	Leaking     = "Gateway"   // a word in the address holds the text
	DeadLink    = "Signposts" // the link leads nowhere
	Thumb       = "Warmth"    // the slider stops short
	Several     = "Toppings"  // a new choice takes the place of the earlier one
	StandIn     = "Cups"      // the list that is drawn for a hidden field does not take the option
	LinkedLabel = "Vault"     // the label with a link in it is another field's
	OpenMenu    = "Doings"    // the open menu lacks the item, and the page has it
)

// The widgets that a check looks at, with the fault of each.
const (
	MixedBox     = "Samples"     // the checkbox is indeterminate
	Prompted     = "Packing"     // the dropdown is on its prompt
	StaleButton  = "Session"     // only the markup has the name
	StaleSection = "Premises"    // only the section's label has the name
	EmojiButton  = "Votes"       // the thumb points down
	Trend        = "Outlook"     // the arrow points down
	Miscaptioned = "Charges"     // only the markup has the caption
	Currency     = "Customs"     // the amount has another code
	Negated      = "Terms"       // the word follows "Non"
	Covered      = "Receipt"     // an opaque sheet lies over the text
	Camouflaged  = "Banner"      // the text has the colour of its background
	Unbounded    = "Tasting"     // the text is under the next heading
	MoreLine     = "Harvests"    // a line loads more, and is no item
	HeadLine     = "Gardens"     // a line heads the items, and is none
	PlainHeader  = "Tariffs"     // the header is not marked, and is no record
	WideRow      = "Consignment" // a row across the columns has the text
	NotedCaption = "Checkout"    // only the caption's note is small enough
	NotedTile    = "Metrics"     // only what stands beside the title is above 0
	NewTrend     = "Traffic"     // a trend has come, and the figure is 0
	Period       = "Club"        // another word follows the amount
	Lender       = "Hire"        // only a related thing has the amount
	TwoHeadings  = "Rota"        // the text is under the section's second heading
	TabPanel     = "Shelves"     // the tab's panel has the text
	Accordion    = "Questions"   // only the markup says that it is expanded
	Framed       = "Embed"       // the frame has a text
	DrawnPrompt  = "Serving"     // the drawn dropdown is on its prompt
	ChosenChips  = "Mixture"     // one of the dropdown's chips has the name
	Masked       = "Callback"    // the field has only its mask
	OffSwitch    = "Reminders"   // the switch is off
	Progress     = "Transfer"    // the bar is partly full
	BadgeButton  = "Errands"     // a button has the word, and no badge
	BrandedCards = "Showcase"    // only the cards' first lines are sorted
	ErrorItem    = "Arrivals"    // a line reports an error, and is no item
	Suggestions  = "Shop"        // the only items are suggestions
	CartBadge    = "Till"        // the badge counts 0
	Unsaved      = "Drafts"      // the message denies the word
	CellField    = "Grading"     // a dropdown in a cell has the value
	CellIcon     = "Farming"     // an icon in a cell has the value
	LinkedState  = "Accounts"    // the link works, and the record is disabled
	TwoRows      = "Freight"     // only the first of two rows has the text
	TwoButtons   = "Auction"     // the first of two buttons is another row's
	GroupHeads   = "Yields"      // the heads of groups make up the count
	OtherTable   = "Trade"       // the only table is under another heading
	LooseRows    = "Ledger"      // a row that nothing marks has the name
	LoneRow      = "Roster"      // the only row has the name
	Numbered     = "Tickets"     // the numbered title only mentions the name
	SymbolFont   = "Remarks"     // a word in type that ends with an icon font is there
	Branch       = "Boughs"      // the amount is that of a row further down the tree
	Mixed        = "Diary"       // one of the entries is of another kind
)

// WidgetTitles are all the widgets.
var WidgetTitles = []string{
	Combobox, Listbox, MenuButton, Wizard, TwoForms, Sortable, Chips, CartIcon, SoleButton, Sinking,
	Relabelled, OtherField, Stripping, Keeping, Suggester, DeadMenu, DeadToggle, Board, Deleting,
	Confirming, Prompting, Alerting, OldDialog, Asking, Unasked, DeadNo, Detour, Leaking, DeadLink,
	Thumb, Several, StandIn, LinkedLabel, OpenMenu, Numbered, SymbolFont, Branch, Mixed,
	MixedBox, Prompted, StaleButton, StaleSection, EmojiButton, Trend, Miscaptioned, Currency, Negated, Covered, Camouflaged, Unbounded, MoreLine, HeadLine, PlainHeader, WideRow,
	NotedCaption, NotedTile, NewTrend, Period, Lender, TwoHeadings, TabPanel, Accordion, Framed, DrawnPrompt, ChosenChips, Masked, OffSwitch, Progress,
	BadgeButton, BrandedCards, ErrorItem, Suggestions, CartBadge, Unsaved, CellField, CellIcon, LinkedState, TwoRows, TwoButtons, GroupHeads, OtherTable, LooseRows, LoneRow,
}

var teas = []string{"Sencha", "Assam", "Oolong", "Keemun", "Rooibos", "Matcha", "Ceylon", "Yunnan"}

func newWidgets(d Dice) (all []Widget) {
	names := Some(d, teas, len(teas))
	for i, title := range Some(d, WidgetTitles, 4) {
		all = append(all, Widget{title, names[2*i], names[2*i+1], d.OneIn(2)})
	}
	return all
}

// Widget returns the widget with a title, if the page has it.
func (w *World) Widget(title string) (Widget, bool) {
	for _, widget := range w.Widgets {
		if widget.Title == title {
			return widget, true
		}
	}
	return Widget{}, false
}
