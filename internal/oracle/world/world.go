// Package world makes, from a seed, the facts that a page of the oracle shows. It knows
// neither HTML nor English, and nothing of rote.
package world

import (
	"math/rand/v2"
	"slices"
)

// The titles of the sections that every world has.
const (
	FactsTitle      = "Summary"
	FormTitle       = "Profile"
	CheckboxesTitle = "Notifications"
	ImagesTitle     = "Photos"
)

// The names of what only some worlds have.
const (
	FoldersTitle = "Folders"
	GuestsLabel  = "Guests"
	TotalCaption = "Total"
)

// World is all that is so on one page.
type World struct {
	Seed       uint64
	Layout     Layout
	Records    Records
	Facts      []Fact
	Fields     []Field
	Dropdowns  []Choice
	Radios     Choice
	Tabs       Choice
	Checkboxes []Switch
	// Buttons are on when they are enabled, and Images when they have loaded.
	Buttons, Images []Switch
	Links           []string
	Lists           []List
	Messages        []Message
	Dialog          Dialog
	Decoys          []Decoy
	Folders         []Folder
	Widgets         []Widget
	// LeastGuests is the number to which a field raises any lower one, or 0 with no such field.
	LeastGuests int
	Quirks
}

// Layout is what a tester can tell of how the records are drawn, and so decides the words for them.
type Layout struct {
	// Item is the word for one record, such as row or card, and Holder the word for them all.
	Item, Holder string
	// Bare records show values with no captions.
	Bare bool
	// Abreast records stand side by side, so none is above another.
	Abreast bool
	// Merged rows share one cell where their towns are the same.
	Merged bool
	// Windowed records are too many to be drawn at once.
	Windowed bool
}

// Value is a text, with the quantity that it stands for if it has one.
type Value struct {
	Text   string
	Number float64
}

// Fact is a value with a caption. Was is an earlier value, shown struck out.
type Fact struct {
	Caption string
	Measure Measure
	Value
	Was Value
}

// Field is a text field. State is required, read-only, disabled or nothing.
type Field struct {
	Label, Value, Placeholder, State string
	Invalid                          bool
}

// Choice is a set of options of which one is chosen.
type Choice struct {
	Label   string
	Options []string
	Chosen  string
}

// Switch is a named thing that is in one of two states.
type Switch struct {
	Name string
	On   bool
}

// List is a titled list. StandIn is shown in place of the items when there are none.
type List struct {
	Title, StandIn string
	Items          []string
}

// Message is a notice. Mood is success, error, warning or info.
type Message struct{ Mood, Text string }

// Dialog is modal when it is open.
type Dialog struct {
	Title, Body string
	Buttons     []string
	Open        bool
	// Label is the title that a StaleTitle has in the markup.
	Label string
	// Closer names the button that closes it.
	Closer string
}

// New returns the world of a seed.
func New(seed uint64, layout Layout) *World {
	d, quirks := NewDice(seed, "world"), newQuirks(NewDice(seed, "quirks"), layout)
	w := &World{Seed: seed, Layout: layout, Quirks: quirks, Records: newRecords(d, layout, quirks), Facts: newFacts(d), Fields: newFields(d)}
	for _, c := range Some(d, dropdowns, 2) {
		w.Dropdowns = append(w.Dropdowns, choose(d, c))
	}
	w.Radios, w.Tabs = choose(d, Pick(d, radios)), choose(d, Choice{Options: Some(d, TabNames, 3)})
	w.Checkboxes = switches(d, Some(d, CheckboxNames, 3+d.IntN(2)), Pick(d, []float64{0, .5, .5, .5, 1}))
	w.Buttons = switches(d, Some(d, ButtonNames, 4), Pick(d, []float64{.5, .6, 1}))
	w.Images = switches(d, Some(d, ImageNames, 2), .7)
	w.Links, w.Lists = Some(d, LinkNames, 3), newLists(d)
	w.Messages = Some(d, Messages, d.IntN(3))
	titles := Some(d, DialogTitles, 2)
	w.Dialog = Dialog{Title: titles[0], Body: dialogBody(titles[1]), Buttons: Some(d, DialogButtonNames, 2), Open: d.OneIn(7), Label: titles[1]}
	w.Dialog.Closer = Pick(NewDice(seed, "closer"), []string{"Cancel", "Close"})
	w.Decoys = newDecoys(d, w)
	w.addQuirkFacts(d)
	w.Widgets = newWidgets(NewDice(seed, "widgets"))
	return w
}

// dialogBody mentions another dialog's title, as a decoy.
func dialogBody(other string) string { return "You can also choose " + other + " later on." }

func choose(d Dice, c Choice) Choice {
	c.Chosen = Pick(d, c.Options)
	return c
}

func switches(d Dice, names []string, on float64) (all []Switch) {
	for _, name := range names {
		all = append(all, Switch{name, d.Float64() < on})
	}
	return all
}

func newFacts(d Dice) []Fact {
	all := Some(d, facts, 5)
	for i := range all {
		f := &all[i]
		f.Value = f.Measure.New(d)
		if was := f.Measure.New(d); f.Measure == Money && was != f.Value && d.OneIn(2) {
			f.Was = was
		} else if f.Measure == Code && d.OneIn(3) {
			f.Value = Value{}
		}
	}
	return all
}

func newFields(d Dice) (all []Field) {
	for _, label := range Some(d, FieldLabels, 3) {
		texts := Some(d, FieldValues[label], 2)
		f := Field{Label: label, Value: texts[0], State: Pick(d, []string{"", "", "required", "read-only", "disabled"})}
		if d.OneIn(3) {
			f.Value, f.Placeholder = "", texts[1]
		}
		all = append(all, f)
	}
	return all
}

func newLists(d Dice) (all []List) {
	for i, title := range Some(d, ListTitles, 2) {
		l := List{Title: title, StandIn: Pick(d, standIns), Items: Some(d, Groceries, 1+d.IntN(4))}
		if i == 1 && d.OneIn(2) {
			l.Items = nil
		}
		all = append(all, l)
	}
	return all
}

// Sections returns the titles of the page's sections.
func (w *World) Sections() []string {
	titles := []string{w.Records.Title, FactsTitle, FormTitle, CheckboxesTitle, ImagesTitle}
	for _, l := range w.Lists {
		titles = append(titles, l.Title)
	}
	if len(w.Folders) > 0 {
		titles = append(titles, FoldersTitle)
	}
	return titles
}

// Dice is a seeded source of chance.
type Dice struct{ *rand.Rand }

// NewDice returns dice that fall differently for each purpose, so that a new claim alters no page.
func NewDice(seed uint64, purpose string) Dice {
	var stream uint64
	for _, letter := range purpose {
		stream = stream*31 + uint64(letter)
	}
	return Dice{rand.New(rand.NewPCG(seed*0x9e3779b97f4a7c15, stream))}
}

// OneIn is true once in n times.
func (d Dice) OneIn(n int) bool { return d.IntN(n) == 0 }

// Pick returns one of several.
func Pick[T any](d Dice, from []T) T { return from[d.IntN(len(from))] }

// Some returns up to n of several, in any order.
func Some[T any](d Dice, from []T, n int) []T {
	all := slices.Clone(from)
	d.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	n = min(n, len(all))
	return all[:n:n]
}
