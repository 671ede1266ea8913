package claim

import (
	"slices"

	"github.com/rote-dev/rote/internal/oracle/world"
)

// collectionKinds are the claims about all the records.
var collectionKinds = []kind{
	{"records-count", recordCount}, {"records-containing", recordsContaining}, {"records-with-status", recordsWithStatus},
	{"records-sorted", recordsSorted}, {"records-table", recordsTable}, {"records-column", columnShown},
}

// sweeping marks a claim that needs all the records. Over a window it cannot be told, so few are made there.
func (m maker) sweeping(c *Claim) *Claim {
	if m.Layout.Windowed && world.NewDice(m.Seed, c.templates[0]).OneIn(2) {
		return nil
	}
	c.reach = bothSweep
	return c
}

func recordCount(m maker) *Claim {
	b := m.boundNear(len(world.Pick(m.Dice, [][]world.Row{m.Records.Rows, m.Drawn()})))
	c := &Claim{
		holds: func(w *world.World) verdict { return is(b.admits(len(w.Records.Rows))) },
		args:  []any{b.of(m.Layout.Item), b.of(m.Records.Noun), m.holder(), plural(m.Layout.Item), b.words, b.n},
		templates: []string{
			`{2} <has> {0}`, `there (are|should be) {0} in {2}`, `the number of {3} in {2} <is> {4}{5}`, `{2} (lists|shows|contains) {1}`,
			onlyIf(!m.Layout.Windowed, `<=see> ({1}|{0} in {2})`),
		},
	}
	if m.Has(world.TotalRow) {
		// The total may be called a row, but it is no record.
		c.templates = []string{`{2} (lists|shows|contains) {1}`, `<=see> {1}( in {2}|)`}
	}
	return m.sweeping(c)
}

func recordsContaining(m maker) *Claim {
	if m.Has(world.TotalRow) {
		return nil
	}
	column := m.ownColumn()
	value := m.valueNear("", column)
	c := m.quantify(quantified{
		noun: m.Layout.Item, scope: " in " + m.holder(), one: `<=contains> "{0}"`, many: `<=contain> "{0}"`,
		count: func(w *world.World) (so, all int, sure bool) {
			for _, row := range w.Records.Rows {
				switch mentions(row[column].Text, value) {
				case moot:
					return 0, 0, false
				case yes:
					so++
				}
			}
			return so, len(w.Records.Rows), true
		},
	})
	c.args = []any{value}
	return m.sweeping(c)
}

func recordsWithStatus(m maker) *Claim {
	if m.Layout.Bare {
		return nil
	}
	status := m.valueNear("", world.StatusColumn)
	q := quantified{noun: m.Records.Noun, one: `<=has> the status "{0}"`, many: `<=have> the status "{0}"`}
	if m.OneIn(2) && !m.Has(world.TotalRow) {
		q.noun, q.scope = m.Layout.Item, " in "+m.holder()
	}
	q.count = func(w *world.World) (so, all int, sure bool) {
		for _, row := range w.Records.Rows {
			if row[world.StatusColumn].Text == status {
				so++
			}
		}
		return so, len(w.Records.Rows), true
	}
	c := m.quantify(q)
	c.args = []any{status}
	return m.sweeping(c)
}

func recordsSorted(m maker) *Claim {
	at, table := m.IntN(world.AmountColumn+2), m.Layout.Holder == "table"
	if m.Layout.Bare || at == world.KeyColumn && !table {
		return nil
	}
	column, direction := m.Records.Columns[at], m.pick([]string{"ascending", "descending"})
	sign := map[string]int{"ascending": 1, "descending": -1}[direction]
	return m.sweeping(&Claim{
		holds: func(w *world.World) verdict {
			rows := w.Records.Rows
			if !slices.ContainsFunc(rows, func(row world.Row) bool { return row[at] != rows[0][at] }) {
				return moot
			}
			return is(slices.IsSortedFunc(rows, func(a, b world.Row) int { return sign * column.Compare(a[at], b[at]) }))
		},
		args: []any{column.Name, direction, m.holder(), plural(m.Records.Noun)},
		templates: []string{
			`the {3} <are> (sorted|ordered) by ({0}|"{0}") in {1} order`, onlyIf(table, `{2} <is> sorted by ({0}|"{0}") (in {1} order|{1})`),
			onlyIf(table, `the "{0}" column <is> (sorted |)in {1} order`),
		},
	})
}

// recordsTable gives some columns of some rows, or of all rows with "exactly".
func recordsTable(m maker) *Claim {
	exactly, column := m.OneIn(2), 1+m.IntN(len(m.Records.Columns)-1)
	if m.Layout.Holder != "table" || exactly && (m.Layout.Windowed || m.Has(world.TotalRow)) || !m.quotable(column) {
		return nil
	}
	project := func(rows []world.Row) (table [][]string) {
		for _, row := range rows {
			table = append(table, []string{row.Key(), row[column].Text})
		}
		return table
	}
	given := project(m.Drawn())
	if !exactly || m.OneIn(4) {
		given = given[m.IntN(2):][:2]
	}
	wrong := world.Pick(m.Dice, given)
	wrong[1] = m.valueNear(wrong[0], column)
	c := &Claim{
		holds: func(w *world.World) verdict {
			actual := project(w.Records.Rows)
			for _, row := range given {
				if !slices.ContainsFunc(actual, func(other []string) bool { return slices.Equal(row, other) }) {
					return no
				}
			}
			if exactly && len(actual) == len(given) && !slices.EqualFunc(actual, given, slices.Equal) {
				return moot
			}
			return is(!exactly || len(actual) == len(given))
		},
		args: []any{m.holder()}, table: append([][]string{{m.Records.Columns[0].Name, m.Records.Columns[column].Name}}, given...),
		templates: []string{`{0} (contains|should contain|includes)( the following rows| these rows|):`, `<=see> the following rows in {0}:`},
	}
	if exactly {
		c.templates = []string{`{0} (contains|should contain|shows) exactly( the following rows| these rows|):`}
	}
	return c
}

func columnShown(m maker) *Claim {
	if m.Layout.Holder != "table" {
		return nil
	}
	name := m.pick([]string{"Town", "Status", "Size", "Added", "Updated", "Related", "Total", "Country", m.Records.Columns[world.AmountColumn].Name, m.Records.Columns[world.AmountColumn].Name})
	return &Claim{
		holds: func(w *world.World) verdict {
			_, found := find(w.Records.Columns, func(c world.Column) string { return c.Name }, name)
			return is(found)
		},
		args: []any{name, m.holder()}, templates: []string{`{1} <has> (a "{0}" column|the column "{0}")`, `<see> the "{0}" column in {1}`},
	}
}
