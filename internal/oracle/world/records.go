package world

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// The columns that all records have, by position. Others follow them.
const (
	KeyColumn = iota
	TownColumn
	StatusColumn
	AmountColumn
)

const relatedColumn = "Related"

// WindowRows is how many of a windowed collection's rows are drawn at a time.
const WindowRows = 7

// Records is the page's main collection.
type Records struct {
	// Title is a plural, and Noun the app's own word for one record.
	Title, Noun string
	Columns     []Column
	Rows        []Row
	// Spare are keys that no cell holds.
	Spare []string
	// Locked are the keys of the records that have no buttons, and Selected of those that are selected.
	Locked, Selected []string
}

// Column is a property of each record. Pool holds the values of a column of Words.
type Column struct {
	Name    string
	Measure Measure
	Pool    []string
}

// Row is a record, with a value for each column.
type Row []Value

// Key names the record.
func (r Row) Key() string { return r[KeyColumn].Text }

// New returns any value that the column could hold.
func (c Column) New(d Dice) Value {
	if c.Measure == Words {
		return Value{Text: Pick(d, c.Pool)}
	}
	return c.Measure.New(d)
}

// Compare orders two of the column's values as a person does.
func (c Column) Compare(a, b Value) int {
	if c.Measure.IsQuantity() {
		return cmp.Compare(a.Number, b.Number)
	}
	return bySpelling(a, b)
}

func bySpelling(a, b Value) int { return cmp.Compare(strings.ToLower(a.Text), strings.ToLower(b.Text)) }

// Find returns the record with a key, or nil.
func (r Records) Find(key string) Row {
	if at := slices.IndexFunc(r.Rows, func(row Row) bool { return row.Key() == key }); at >= 0 {
		return r.Rows[at]
	}
	return nil
}

// Total is the sum of the amounts.
func (r Records) Total() Value {
	cents := 0
	for _, row := range r.Rows {
		cents += int(math.Round(row[AmountColumn].Number * 100))
	}
	return dollars(cents)
}

// Drawn returns the rows that are on the page when it has loaded.
func (w *World) Drawn() []Row {
	if w.Layout.Windowed {
		return w.Records.Rows[:min(WindowRows, len(w.Records.Rows))]
	}
	return w.Records.Rows
}

type domain struct {
	title, noun, key, amount string
	keys, statuses           []string
}

func newRecords(d Dice, layout Layout, quirks Quirks) Records {
	of, count := Pick(d, domains), 3+d.IntN(4)
	if layout.Windowed {
		count = 24 + d.IntN(8)
	}
	keys := Some(d, of.keys, count+8)
	r := Records{Title: of.title, Noun: of.noun, Spare: keys[count:], Columns: []Column{
		{Name: of.key, Pool: keys[:count]}, {Name: "Town", Pool: Some(d, Towns, 4)}, {Name: "Status", Pool: of.statuses}, quirks.amountColumn(of.amount),
		quirks.detailColumn(Pick(d, []Column{{Name: "Size", Measure: Size}, {Name: "Added", Measure: Day}, {Name: "Updated", Measure: ISODay}})),
	}}
	if !layout.Bare && d.OneIn(3) {
		// A decoy: a record's key in another record's row.
		r.Columns = append(r.Columns, Column{Name: relatedColumn, Pool: keys[:count]})
	}
	if quirks.Has(IconColumn) {
		r.Columns = append(r.Columns, Column{Name: "Starred", Measure: Mark})
	}
	alike := d.OneIn(4)
	for i, key := range keys[:count] {
		row := r.newRow(d, key)
		// In a window, the rows that are not drawn are the ones that differ.
		if alike && i > 0 && i < WindowRows {
			row[StatusColumn] = r.Rows[0][StatusColumn]
		}
		r.Rows = append(r.Rows, row)
	}
	r.arrange(d, layout)
	return r
}

func (r Records) newRow(d Dice, key string) Row {
	row := Row{{Text: key}}
	for _, c := range r.Columns[1:] {
		value := c.New(d)
		for value.Text == key {
			value = c.New(d)
		}
		row = append(row, value)
	}
	return row
}

// arrange sorts most collections, and some by the spelling of a quantity, as a faulty app does.
func (r Records) arrange(d Dice, layout Layout) {
	by := Pick(d, []int{KeyColumn, TownColumn, AmountColumn, AmountColumn + 1, AmountColumn + 1})
	if layout.Merged && !d.OneIn(3) {
		by = TownColumn
	} else if d.OneIn(5) {
		return
	}
	compare := r.Columns[by].Compare
	if d.OneIn(4) {
		compare = bySpelling
	}
	slices.SortStableFunc(r.Rows, func(a, b Row) int { return compare(a[by], b[by]) })
	if d.OneIn(2) {
		slices.Reverse(r.Rows)
	}
}
