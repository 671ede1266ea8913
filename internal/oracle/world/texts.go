package world

import "slices"

// Text is a piece of a world's data, as words on the page.
type Text struct {
	Value, Section string
	Presence       Presence
	// Aside is in a section, but not in that section's table or list.
	Aside bool
}

// Presence is how surely a tester would say that a text is on the page.
type Presence int

// The degrees of presence.
const (
	Plain    Presence = iota
	Arguable          // struck out, a field's value, an option, a picture's name
	Hinted            // a placeholder
	Undrawn           // in a row outside the window
)

var presenceOf = map[Medium]Presence{Placeholder: Hinted, Struck: Arguable}

// Texts returns all the data that the page shows, outside its dialog.
func (w *World) Texts() []Text {
	var all []Text
	add := func(section string, presence Presence, values ...string) {
		for _, value := range values {
			if value != "" {
				all = append(all, Text{Value: value, Section: section, Presence: presence})
			}
		}
	}
	for i, row := range w.Records.Rows {
		presence := Plain
		if i >= len(w.Drawn()) {
			presence = Undrawn
		}
		for _, cell := range row {
			add(w.Records.Title, presence, cell.Text)
		}
	}
	if w.Has(TotalRow) {
		add(w.Records.Title, Plain, TotalCaption, w.Records.Total().Text)
	}
	for _, f := range w.Folders {
		add(FoldersTitle, Plain, f.Name)
	}
	for _, f := range w.Facts {
		add(FactsTitle, Plain, f.Caption, f.Text)
		add(FactsTitle, Arguable, f.Was.Text)
	}
	for _, f := range w.Fields {
		add(FormTitle, Plain, f.Label)
		add(FormTitle, Arguable, f.Value)
		add(FormTitle, Hinted, f.Placeholder)
	}
	for _, c := range w.Dropdowns {
		add(FormTitle, Arguable, c.Options...)
	}
	add(FormTitle, Plain, slices.Concat(w.Radios.Options, Names(w.Buttons))...)
	add(CheckboxesTitle, Plain, Names(w.Checkboxes)...)
	add(ImagesTitle, Arguable, Names(w.Images)...)
	add("", Plain, slices.Concat(w.Links, w.Tabs.Options, w.Sections())...)
	for _, l := range w.Lists {
		add(l.Title, Plain, l.Items...)
	}
	for _, m := range w.Messages {
		add("", Plain, m.Text)
	}
	return append(all, w.decoyTexts()...)
}

func (w *World) decoyTexts() (all []Text) {
	for _, decoy := range w.Decoys {
		text := Text{Value: decoy.Text, Presence: presenceOf[decoy.Medium]}
		if decoy.Medium == Note || decoy.Medium == Placeholder {
			text.Section, text.Aside = w.Records.Title, true
		}
		if decoy.Medium != Hidden && decoy.Medium != HiddenButton {
			all = append(all, text)
		}
	}
	return all
}

// Names returns the name of each switch.
func Names(switches []Switch) (names []string) {
	for _, s := range switches {
		names = append(names, s.Name)
	}
	return names
}
