package phrase

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
)

// nouns maps the words for things on a page to their kinds.
var nouns = func() map[string]action.Noun {
	all := map[string]action.Noun{}
	for noun, words := range map[action.Noun]string{
		action.Button:     "button, btn, push button, toggle button, cta",
		action.Link:       "link, hyperlink, anchor, nav link, navigation link, menu link",
		action.Icon:       "icon, icon button, symbol, avatar",
		action.Field:      "field, input, input field, input box, text field, text box, textbox, textfield, text input, text area, textarea, form field, entry field, bar",
		action.Box:        "box",
		action.Editor:     "editor, text editor, rich text editor, rich-text editor",
		action.Dropdown:   "dropdown, drop-down, drop down, dropdown list, drop-down list, dropdown menu, drop-down menu, select, select box, select list, select menu, singleselect, multiselect, selector, combobox, combo box, picker, listbox, list box, radio group",
		action.Checkbox:   "checkbox, check box, tickbox, tick box, switch, toggle, toggle switch",
		action.Radio:      "radio, radio button, radio option",
		action.Slider:     "slider",
		action.Tab:        "tab",
		action.Option:     "option, choice, filter",
		action.Suggestion: "suggestion, autocomplete suggestion, search suggestion",
		action.MenuItem:   "menu item, menu entry, menu option, nav item",
		action.Heading:    "heading, headline, title, page heading, main heading, subheading, subtitle",
		action.Header:     "header, column header, column heading, table header",
		action.Image:      "image, picture, photo, logo, thumbnail",
		action.Words:      "text, label, word, words, phrase, string, paragraph, caption, line, sentence",
		action.Message:    "message, error, error message, error text, success message, warning, warning message, confirmation, confirmation message, validation message, validation error, status message, info message, notice, hint",
		action.Toast:      "toast, toast message, toast notification, notification, notification message, snackbar, alert, alert message, flash message, error toast, success toast, warning toast, warning alert, warning notification, error alert, success alert, success notification, error notification",
		action.Element:    "element, control, badge, counter, count, indicator, tag, chip, value, number, amount",
		action.Dialog:     "dialog, dialogue, dialog box, modal, modal dialog, modal window, popup, pop-up, popover, overlay, drawer, lightbox, confirmation dialog, confirmation modal, confirmation popup",
		action.Grid:       "table, data table, grid, data grid",
		action.Row:        "row, data row, table row, record",
		action.Column:     "column",
		action.Cell:       "cell",
		action.Listing:    "list, listing",
		action.Item:       "item, list item, entry, card, tile, line item, bullet, bullet point",
		action.Section:    "section, panel, area, region, block, group, fieldset, pane, widget, container, banner, accordion, tab panel",
		action.Form:       "form",
		action.Frame:      "frame, iframe",
		action.Menu:       "menu, context menu, submenu",
		action.Toolbar:    "toolbar, tool bar",
		action.Calendar:   "calendar, date picker, datepicker",
		action.TopBar:     "top bar, topbar, top menu, top navigation, page header, site header, app bar, header bar",
		action.Navigation: "navigation, nav, navbar, nav bar, navigation bar, navigation menu, nav menu, menu bar, main menu, main navigation",
		action.Sidebar:    "sidebar, side bar, side menu, side panel, side navigation, left menu",
		action.Footer:     "footer, page footer",
		action.Main:       "main content, main area, content area, main section",
		action.Tooltip:    "tooltip",
		action.Spinner:    "spinner, loader, loading spinner, loading indicator, progress bar",
	} {
		for word := range strings.SplitSeq(words, ", ") {
			all[word] = noun
		}
	}
	return all
}()

// Nouns returns the words for each kind of thing, sorted.
func Nouns() map[action.Noun][]string {
	byKind := map[action.Noun][]string{}
	for word, noun := range nouns {
		byKind[noun] = append(byKind[noun], word)
		slices.Sort(byKind[noun])
	}
	return byKind
}

// singular returns a plural noun's singular, and any other word as it is.
func singular(word string) string {
	switch {
	case strings.HasSuffix(word, "ies") && len(word) > 4:
		return word[:len(word)-3] + "y"
	case strings.HasSuffix(word, "xes"), strings.HasSuffix(word, "ches"), strings.HasSuffix(word, "sses"):
		return word[:len(word)-2]
	case strings.HasSuffix(word, "ss"), strings.HasSuffix(word, "us"):
		return word
	}
	return strings.TrimSuffix(word, "s")
}

// selectorNouns say that the name before them is a selector.
var selectorNouns = map[string]string{"css element": "css=", "xpath element": "xpath="}

// unquoteNouns reads the second quote of `"Save" "button"` as the noun that it is.
func unquoteNouns(s Sentence, tokens []token) []token {
	var out []token
	for i, t := range tokens {
		noun := strings.ReplaceAll(t.text, "_", " ")
		prefix, isSelector := selectorNouns[noun]
		fromExamples := slices.ContainsFunc(s.Filled, func(f Span) bool { return f.Start <= t.span.End && f.End >= t.span.Start })
		afterName := i > 0 && out[i-1].kind == quoted && t.kind == quoted && t.span.End > t.span.Start
		if afterName && !fromExamples && (isSelector || nouns[noun] != "") {
			if isSelector {
				out[i-1].text, noun = prefix+out[i-1].text, "element"
			}
			t = token{kind: word, text: noun, lower: noun, span: t.span}
		}
		out = append(out, t)
	}
	return out
}
