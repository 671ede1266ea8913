// Package draw turns a world into a page, in one of many styles.
package draw

import "github.com/rote-dev/rote/internal/oracle/world"

// Style is one way to build a page. A part that it leaves out is drawn in plain, semantic HTML.
type Style struct {
	Name   string
	Layout world.Layout

	section  func(title string, body markup) markup
	records  func(w *world.World) markup
	facts    func(w *world.World) markup
	labelled func(label, id string, control markup) markup
	checkbox func(box world.Switch) markup
	button   func(label markup, enabled bool) markup
	list     func(list world.List) markup
	tabs     func(tabs world.Choice) markup
	message  func(message world.Message) markup
	dialog   func(w *world.World) markup
}

var (
	asTable  = world.Layout{Item: "row", Holder: "table"}
	asWindow = world.Layout{Item: "row", Holder: "table", Windowed: true}
)

// Styles are all the styles. To teach the oracle one, add a line, and a function for each part that is new.
var Styles = []Style{
	{Name: "table", Layout: asTable},
	{Name: "spans", Layout: world.Layout{Item: "row", Holder: "table", Merged: true},
		records: spannedTable, facts: factTable, section: fieldset, labelled: wrappingLabel},
	{Name: "aria-grid", Layout: asTable,
		records: ariaGrid, facts: factLines, section: ariaRegion, labelled: ariaLabel, checkbox: ariaCheckbox, button: ariaButton, list: ariaList, dialog: ariaDialog},
	{Name: "div-grid", Layout: asTable,
		records: divGrid, facts: factLines, section: panel, labelled: looseLabel, checkbox: looseCheckbox, list: divList, tabs: classTabs, message: classMessage, dialog: ariaDialog},
	{Name: "cards", Layout: world.Layout{Item: "card", Holder: "section", Abreast: true},
		records: cards, facts: captionsAfter, section: panel, checkbox: switchAfterText, message: toast},
	{Name: "definitions", Layout: world.Layout{Item: "entry", Holder: "section"},
		records: definitions, labelled: wrappingLabel, tabs: linkTabs, list: listOrParagraph},
	{Name: "list-items", Layout: world.Layout{Item: "item", Holder: "list", Bare: true},
		records: listItems, facts: factSentences, checkbox: textThenCheckbox, message: classMessage},
	{Name: "utility", Layout: asTable,
		records: utilityTable, facts: captionsAbove, section: utilityPanel, button: utilityButton, tabs: utilityTabs, message: utilityMessage, dialog: ariaDialog},
	{Name: "shadow", Layout: asTable, section: shadowSection, button: shadowButton, message: shadowMessage, facts: factLines},
	{Name: "window-aria", Layout: asWindow, records: ariaWindow, facts: captionsAbove, checkbox: switchAfterText, message: toast},
	{Name: "window-spacers", Layout: asWindow, records: spacerWindow, facts: factTable, section: panel},
	{Name: "split-header", Layout: asTable, records: splitTable, facts: captionRowThenValueRow, section: panel, checkbox: textThenCheckbox, tabs: linkTabs},
	{Name: "iframe", Layout: asTable, section: framedSection, facts: factSentences},
	{Name: "reordered", Layout: asTable, records: reversedGrid, facts: reversedFacts, list: reversedList, labelled: floatingLabel},
	{Name: "row-headers", Layout: asTable, records: rowHeaderTable, facts: factColumns, section: disclosure, list: listOrParagraph, message: toast},
}

// StyleOf returns the style in which a seed's world is drawn.
func StyleOf(seed uint64) Style { return Styles[seed%uint64(len(Styles))] }

func (s Style) withDefaults() Style {
	if s.section == nil {
		s.section = semanticSection
	}
	if s.records == nil {
		s.records = plainTable
	}
	if s.facts == nil {
		s.facts = factDefinitions
	}
	if s.labelled == nil {
		s.labelled = labelFor
	}
	if s.checkbox == nil {
		s.checkbox = nativeCheckbox
	}
	if s.button == nil {
		s.button = nativeButton
	}
	if s.list == nil {
		s.list = bulletList
	}
	if s.tabs == nil {
		s.tabs = ariaTabs
	}
	if s.message == nil {
		s.message = alert
	}
	if s.dialog == nil {
		s.dialog = nativeDialog
	}
	return s
}
