package world

import (
	"cmp"
	"fmt"
	"slices"
)

// Change is a world that differs from another in one fact.
type Change struct {
	What string
	*World
}

// changer collects the changes of a world.
type changer struct {
	Dice
	from *World
	all  []Change
}

// Changes returns the worlds that are one fact away.
func (w *World) Changes() []Change {
	c := &changer{Dice: NewDice(w.Seed, "changes"), from: w}
	for _, part := range []func(){c.records, c.facts, c.form, c.controls, c.lists, c.notices, c.reach} {
		part()
	}
	return c.all
}

func (c *changer) add(what string, edit func(w *World)) {
	w := New(c.from.Seed, c.from.Layout)
	edit(w)
	c.all = append(c.all, Change{what, w})
}

func (c *changer) records() {
	r := c.from.Records
	for i, row := range c.from.Drawn() {
		c.add(row.Key()+" is removed", func(w *World) { w.Records.Rows = slices.Delete(w.Records.Rows, i, i+1) })
		c.add(row.Key()+" is renamed", func(w *World) { w.Records.Rows[i][KeyColumn].Text = r.Spare[0] })
		if at := slices.IndexFunc(r.Columns, func(c Column) bool { return c.Name == relatedColumn }); at >= 0 {
			c.add(row.Key()+" stands only under "+relatedColumn, func(w *World) { w.Records.Rows[i][KeyColumn].Text, w.Records.Rows[i][at].Text = r.Spare[0], row.Key() })
		}
		if !slices.Contains(r.Locked, row.Key()) {
			c.add(row.Key()+" loses its buttons", func(w *World) { w.Records.Locked = append(w.Records.Locked, row.Key()) })
		}
		if at := slices.Index(r.Selected, row.Key()); at >= 0 {
			c.add(row.Key()+" is not selected", func(w *World) { w.Records.Selected = slices.Delete(w.Records.Selected, at, at+1) })
		}
		if i > 0 {
			c.add(row.Key()+" moves up", func(w *World) { slices.Reverse(w.Records.Rows[i-1 : i+1]) })
		}
		for at := TownColumn; at < len(r.Columns); at++ {
			if value := r.Columns[at].New(c.Dice); value != row[at] {
				c.add(fmt.Sprintf("the %s of %s is %s", r.Columns[at].Name, row.Key(), cmp.Or(value.Text, "toggled")), func(w *World) { w.Records.Rows[i][at] = value })
			}
		}
	}
	for _, key := range r.Spare {
		c.add(key+" is added", func(w *World) { w.Records.Rows = append(w.Records.Rows, r.newRow(c.Dice, key)) })
	}
}

func (c *changer) facts() {
	for i, f := range c.from.Facts {
		if value := f.Measure.New(c.Dice); value != f.Value {
			c.add(f.Caption+" is "+value.Text, func(w *World) {
				if w.Facts[i].Value = value; f.Measure == Money {
					w.Facts[i].Was = f.Value
				}
			})
		}
		if f.Text != "" {
			c.add(f.Caption+" is blank", func(w *World) { w.Facts[i].Value, w.Facts[i].Was = Value{}, Value{} })
		}
	}
}

func (c *changer) form() {
	for i, f := range c.from.Fields {
		c.add(f.Label+" is removed", func(w *World) { w.Fields = slices.Delete(w.Fields, i, i+1) })
		c.add(f.Label+" holds more", func(w *World) { w.Fields[i].Value += "2" })
		if f.Value != "" {
			c.add(f.Label+" has its value as a placeholder", func(w *World) { w.Fields[i].Value, w.Fields[i].Placeholder = "", f.Value })
		}
		if c.from.Has(Validated) {
			c.add(f.Label+" changes its validity", func(w *World) { w.Fields[i].Invalid = !f.Invalid })
		}
		state := c.other([]string{"", "required", "read-only", "disabled"}, f.State)
		c.add(fmt.Sprintf("%s has the state %q", f.Label, state), func(w *World) { w.Fields[i].State = state })
	}
	for _, label := range FieldLabels {
		if !slices.ContainsFunc(c.from.Fields, func(f Field) bool { return f.Label == label }) {
			c.add(label+" is added", func(w *World) { w.Fields = append(w.Fields, Field{Label: label}) })
		}
	}
	for i, choice := range c.from.choices() {
		option := c.other(choice.Options, choice.Chosen)
		c.add(option+" is chosen", func(w *World) { w.choices()[i].Chosen = option })
	}
}

func (w *World) choices() []*Choice {
	return []*Choice{&w.Dropdowns[0], &w.Dropdowns[1], &w.Radios, &w.Tabs}
}

func (c *changer) controls() {
	groups := func(w *World) []*[]Switch { return []*[]Switch{&w.Checkboxes, &w.Buttons, &w.Images} }
	for g, pool := range [][]string{CheckboxNames, ButtonNames, ImageNames} {
		group := *groups(c.from)[g]
		for i, s := range group {
			c.add(s.Name+" changes its state", func(w *World) { (*groups(w)[g])[i].On = !s.On })
			c.add(s.Name+" is removed", func(w *World) { *groups(w)[g] = slices.Delete(*groups(w)[g], i, i+1) })
		}
		name := c.other(pool, Names(group)...)
		c.add(name+" is added", func(w *World) { *groups(w)[g] = append(*groups(w)[g], Switch{name, true}) })
	}
	for i, link := range c.from.Links {
		name := c.other(LinkNames, c.from.Links...)
		c.add(link+" becomes "+name, func(w *World) { w.Links[i] = name })
	}
}

func (c *changer) lists() {
	for i, l := range c.from.Lists {
		item := c.other(Groceries, l.Items...)
		c.add(item+" joins "+l.Title, func(w *World) { w.Lists[i].Items = append(w.Lists[i].Items, item) })
		c.add(l.Title+" is gone", func(w *World) { w.Lists = slices.Delete(w.Lists, i, i+1) })
		if len(l.Items) > 1 {
			c.add(l.Title+" is reversed", func(w *World) { slices.Reverse(w.Lists[i].Items) })
		}
		for at, item := range l.Items {
			c.add(item+" leaves "+l.Title, func(w *World) { w.Lists[i].Items = slices.Delete(w.Lists[i].Items, at, at+1) })
		}
	}
}

func (c *changer) notices() {
	for _, m := range Messages {
		if !slices.Equal(c.from.Messages, []Message{m}) {
			c.add("the only message is "+m.Text, func(w *World) { w.Messages = []Message{m} })
		}
	}
	dialog := c.from.Dialog
	c.add("the dialog opens or closes", func(w *World) { w.Dialog.Open = !dialog.Open })
	title := c.other(DialogTitles, dialog.Title)
	c.add("the dialog is titled "+title, func(w *World) {
		w.Dialog.Title, w.Dialog.Body, w.Dialog.Label = title, dialogBody(dialog.Title), dialog.Title
	})
	c.add("the dialog loses "+dialog.Buttons[0], func(w *World) { w.Dialog.Buttons = dialog.Buttons[1:] })
}

// reach changes what an action can find or do.
func (c *changer) reach() {
	for i, f := range c.from.Folders {
		c.add(f.Name+" gains or loses its button", func(w *World) { w.Folders[i].Deletable = !f.Deletable })
	}
	for i, dropdown := range c.from.Dropdowns {
		for at, option := range dropdown.Options {
			if option != dropdown.Chosen {
				c.add(option+" leaves "+dropdown.Label, func(w *World) { w.Dropdowns[i].Options = slices.Delete(slices.Clone(dropdown.Options), at, at+1) })
			}
		}
	}
	for i, widget := range c.from.Widgets {
		c.add(widget.Title+" breaks or is mended", func(w *World) { w.Widgets[i].Faulty = !widget.Faulty })
	}
	if c.from.LeastGuests > 0 {
		c.add("more guests are needed", func(w *World) { w.LeastGuests = (w.LeastGuests + 1) * 10 })
	}
	for _, fault := range []Quirk{StuckTabs, StuckRadios, StuckDialog, Forgetting} {
		if !c.from.Has(fault) {
			c.add("the page has "+string(fault), func(w *World) { w.Quirks = append(w.Quirks, fault) })
		}
	}
}

func (c *changer) other(pool []string, taken ...string) string {
	return Pick(c.Dice, slices.DeleteFunc(slices.Clone(pool), func(s string) bool { return slices.Contains(taken, s) }))
}
