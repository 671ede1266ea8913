package draw

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

// record is what a row shows, in any style.
type record struct {
	cells   []markup
	buttons markup
	// marks are the attributes of a plain row.
	marks markup
}

// recordsOf returns all the rows, with that of the totals if there is one.
func recordsOf(w *world.World) (all []record) {
	for _, row := range w.Records.Rows {
		r := record{buttons: when(!slices.Contains(w.Records.Locked, row.Key()), rowButtons(row))}
		for at, value := range row {
			r.cells = append(r.cells, cellOf(w, at, value))
		}
		if w.Has(world.RowSelectors) {
			r.cells[0] = tag(`<input type="checkbox"%s> %s`, when(slices.Contains(w.Records.Selected, row.Key()), " checked"), r.cells[0])
			r.marks = when(row[world.StatusColumn].Text == w.Records.Columns[world.StatusColumn].Pool[0], ` class="status-active"`)
		}
		r.buttons += when(w.Has(world.RowSelectors, world.RowSwitches), ` <label><input type="checkbox" checked> Notify</label>`)
		all = append(all, r)
	}
	if w.Has(world.TotalRow) {
		format := `<strong>%s</strong>`
		if w.Has(world.PlainTotal) {
			format = "%s"
		}
		total := record{cells: make([]markup, len(w.Records.Columns))}
		total.cells[world.KeyColumn] = tag(format, world.TotalCaption)
		total.cells[world.AmountColumn] = tag(format, amount(w, w.Records.Total().Text))
		all = append(all, total)
	}
	return all
}

// rowButtons say what was clicked, so that a check can tell which row an action reached.
func rowButtons(row world.Row) markup {
	return tag(`<button data-say="Now editing %[1]s">Edit</button> <button data-say="Now archiving %[1]s">Archive</button>`, row.Key())
}

var stars = []markup{
	`<i class="star"></i>`,
	`<svg width="14" height="14" viewBox="0 0 10 10"><path d="M5 0 8 10 0 4h10L2 10z" fill="goldenrod"/></svg>`,
}

func cellOf(w *world.World, at int, v world.Value) markup {
	switch {
	case at == world.StatusColumn:
		return status(w, v.Text)
	case at == world.AmountColumn:
		return amount(w, v.Text)
	case w.Records.Columns[at].Measure == world.Mark:
		return when(v.Number > 0, world.Pick(world.NewDice(w.Seed, "star"), stars))
	}
	return tag("%s", v.Text)
}

func status(w *world.World, text string) markup {
	switch {
	case w.Has(world.StatusDots):
		return tag(`<span class="muted">●</span> %s`, text)
	case w.Has(world.StatusNotes):
		return tag(`<span class="badge">%s</span> <small class="muted">2h ago</small>`, text)
	case w.Has(world.StatusBadges):
		return tag(`<span class="badge%s">%s</span>`, when(text != w.Records.Columns[world.StatusColumn].Pool[0], " badge-danger"), text)
	}
	return tag("%s", text)
}

func amount(w *world.World, text string) markup {
	if whole, cents, found := strings.Cut(text, "."); found && w.Has(world.RaisedCents) {
		return tag(`%s<sup>%s</sup>`, whole, cents)
	}
	return tag("%s", text)
}

// headersOf returns each column's name, and that of the buttons' column.
func headersOf(w *world.World) (all []markup) {
	for at, c := range w.Records.Columns {
		all = append(all, tag("%s", c.Name)+when(at == world.AmountColumn && w.Has(world.HeaderUnit), ` <span class="muted">(USD)</span>`))
	}
	return append(all, "Actions")
}
