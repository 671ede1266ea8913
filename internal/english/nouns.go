package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// nouns maps the words for things on a page to their kinds.
var nouns = func() map[string]meaning.Noun {
	all := map[string]meaning.Noun{}
	for noun, words := range map[meaning.Noun]string{
		meaning.Button:     "button, btn, push button, toggle button, cta",
		meaning.Link:       "link, hyperlink, anchor, nav link, navigation link, menu link",
		meaning.Icon:       "icon, icon button, symbol, avatar",
		meaning.Field:      "field, input, input field, inputfield, input box, text field, text box, textbox, textfield, text input, input textbox, text area, textarea, form field, entry field, bar",
		meaning.Box:        "box",
		meaning.Editor:     "editor, text editor, rich text editor, rich-text editor",
		meaning.Dropdown:   "dropdown, drop-down, drop down, dropdown list, drop-down list, dropdown menu, drop-down menu, select, select box, select list, select menu, singleselect, multiselect, selector, combobox, combo box, picker, listbox, list box, scroll list, multi-select, autocomplete, radio group",
		meaning.Checkbox:   "checkbox, check box, tickbox, tick box, switch, toggle, toggle switch",
		meaning.Radio:      "radio, radio button, radiobutton, radio option",
		meaning.Slider:     "slider",
		meaning.FileField:  "file field, file input, upload field",
		meaning.Tab:        "tab",
		meaning.Option:     "option, choice, filter",
		meaning.Suggestion: "suggestion, autocomplete suggestion, search suggestion",
		meaning.MenuItem:   "menu item, menuitem, menu entry, menu option, nav item",
		meaning.Heading:    "heading, headline, title, page heading, main heading, subheading, subtitle, panel heading, section heading, card heading",
		meaning.Header:     "header, column header, column heading, table header",
		meaning.Image:      "image, picture, photo, logo, thumbnail",
		meaning.Words:      "text, label, word, words, phrase, string, paragraph, caption, line, sentence, content",
		meaning.Message:    "message, confirmation, confirmation message, status message, notice, hint",
		meaning.Toast:      "toast, toast message, toast notification, notification, notification message, snackbar, alert, alert message, flash message, flash",
		meaning.Element:    "element, control, badge, counter, count, indicator, tag, chip, pill, value, number, amount",
		meaning.Dialog:     "dialog, dialogue, dialog box, modal, modal dialog, modal window, popup, pop-up, pop up, popover, overlay, drawer, lightbox, palette, flyout, chooser, confirmation dialog, confirmation modal, confirmation popup",
		meaning.Grid:       "table, data table, grid, data grid",
		meaning.Row:        "row, data row, table row, record",
		meaning.Column:     "column",
		meaning.Cell:       "cell",
		meaning.Listing:    "list, listing",
		meaning.Item:       "item, list item, entry, card, tile, line item, bullet, bullet point",
		meaning.Section:    "section, panel, area, region, block, group, fieldset, pane, widget, container, banner, accordion, tab panel",
		meaning.Form:       "form",
		meaning.Frame:      "frame, iframe",
		meaning.Menu:       "menu, context menu, submenu, sub-menu, popup menu",
		meaning.Toolbar:    "toolbar, tool bar",
		meaning.Calendar:   "calendar, date picker, datepicker",
		meaning.TopBar:     "top bar, topbar, top menu, top navigation, page header, site header, app bar, header bar",
		meaning.Navigation: "navigation, nav, navbar, nav bar, navigation bar, navigation menu, nav menu, menu bar, main menu, main navigation",
		meaning.Sidebar:    "sidebar, side bar, side menu, side panel, side navigation, left menu",
		meaning.Footer:     "footer, page footer",
		meaning.Main:       "main content, main area, content area, main section",
		meaning.Tooltip:    "tooltip",
		meaning.Spinner:    "spinner, loader, loading spinner, loading indicator, progress bar",
	} {
		for word := range strings.SplitSeq(words, ", ") {
			all[word] = noun
		}
	}
	for word := range moods {
		if strings.HasSuffix(word, "error") || word == "warning" {
			all[word] = meaning.Message
		}
	}
	return all
}()

// moods gives the kind of message that a word before its noun asks for. "Error" and "warning" are nouns too.
var moods = map[string]string{
	"error": "error", "validation": "error", "validation error": "error", "mandatory error": "error", "required error": "error",
	"failure": "error", "warning": "warning", "success": "success", "info": "info", "green": "success", "red": "error",
}

// Classes of nouns.
var (
	fields   = []meaning.Noun{meaning.Field, meaning.Box, meaning.Editor, meaning.Dropdown, meaning.Checkbox, meaning.Radio, meaning.Slider, meaning.FileField}
	controls = append([]meaning.Noun{meaning.Button, meaning.Link, meaning.Icon, meaning.Tab, meaning.Option, meaning.MenuItem, meaning.Suggestion}, fields...)
	messages = []meaning.Noun{meaning.Message, meaning.Toast}
	records  = []meaning.Noun{meaning.Row, meaning.Item}
	// titled things are known by a heading or a caption.
	titled = []meaning.Noun{meaning.Dialog, meaning.Section, meaning.Grid}
	// openable things can be seen only while they are open.
	openable = []meaning.Noun{meaning.Dialog, meaning.Menu, meaning.Sidebar, meaning.Section, meaning.Calendar, meaning.Toast,
		meaning.Message, meaning.Tooltip, meaning.Editor, meaning.Form, meaning.Listing, meaning.Frame}
)

func isA(q *meaning.Query, nouns ...meaning.Noun) bool {
	return q != nil && slices.Contains(nouns, q.Noun)
}

// isOwn reports whether the query's noun is the app's own word.
func isOwn(q *meaning.Query) bool { return q != nil && q.Noun == "" && q.Word != "" }

// isBare reports whether the query is plain words with no noun, which may name anything or nothing.
func isBare(q *meaning.Query) bool { return q != nil && q.Noun == "" && q.Word == "" && q.Unquoted }

// isKindAlone is true of "the dialog" and "the second row".
func isKindAlone(q *meaning.Query) bool {
	return q.Called == "" && q.CSS == "" && q.Attribute == "" && q.TestID == ""
}

// isNounAlone is true of "the dialog", with nothing to say which.
func isNounAlone(q *meaning.Query) bool {
	return q.Noun != "" && isKindAlone(q) && q.Nth == 0 && !q.Focused && q.Within == nil && q.Near == nil && len(q.Where) == 0
}

// builtIn reads a run as one of the built-in nouns.
func builtIn(r run) (q meaning.Query, plural, ok bool) {
	written := r.words()
	word := written
	if nouns[word] == "" {
		word = words.Singular(word)
	}
	plural = word != written
	if mood := moods[word]; mood != "" && nouns[word] != "" {
		return meaning.Query{Noun: meaning.Message, Where: []meaning.Filter{{Mood: mood}}}, plural, true
	}
	if q.Noun = nouns[word]; q.Noun != "" {
		if word != string(q.Noun) {
			q.Word = meaning.Value(word)
		}
		return q, plural, true
	}
	for n := min(2, len(r)-1); n > 0; n-- {
		if mood := moods[r[:n].words()]; mood != "" {
			q, plural, _ = builtIn(r[n:])
			if q.Noun == meaning.Words && q.Word == "" {
				q.Noun = meaning.Message
			}
			if q.Word == "banner" {
				q.Noun = meaning.Toast
			}
			return meaning.Query{Noun: q.Noun, Where: []meaning.Filter{{Mood: mood}}}, plural, isA(&q, messages...) && len(q.Where) == 0
		}
	}
	return q, false, false
}

// Nouns returns the words for each kind of thing, sorted.
func Nouns() map[meaning.Noun][]string {
	byKind := map[meaning.Noun][]string{}
	for word, noun := range nouns {
		byKind[noun] = append(byKind[noun], word)
		slices.Sort(byKind[noun])
	}
	return byKind
}

// selectorNouns say that the name before them is a selector.
var selectorNouns = map[string]string{"css element": "css=", "xpath element": "xpath="}

// unquoteNouns reads the second quote of `"Save" "button"` as the noun that it is.
func unquoteNouns(s Sentence, tokens run) run {
	out := tokens[:0]
	for i, t := range tokens {
		if t.kind != quoted {
			out = append(out, t)
			continue
		}
		noun := strings.ReplaceAll(t.text, "_", " ")
		prefix, isSelector := selectorNouns[noun]
		fromExamples := slices.ContainsFunc(s.Filled, func(f Span) bool { return f.Start <= t.span.End && f.End >= t.span.Start })
		afterName := i > 0 && out[i-1].kind == quoted && t.span.End > t.span.Start
		if noun == "link or button" {
			noun = "control"
		}
		// In a place, as in `in the "Quiz" "lesson"`, the noun may be the app's own.
		isPlace := i > 2 && out[i-3].is("in", "within") && out[i-2].is("the") && slug.MatchString(noun)
		if afterName && !fromExamples && (isSelector || nouns[noun] != "" || isPlace) {
			if isSelector {
				out[i-1].text, noun = prefix+out[i-1].text, "element"
			}
			t = token{kind: word, text: noun, lower: noun, span: t.span, outer: t.outer, at: t.at}
		}
		out = append(out, t)
	}
	return out
}
