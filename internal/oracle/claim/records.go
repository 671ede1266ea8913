package claim

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

// recordKinds are the claims about one record.
var recordKinds = []kind{
	{"record-by-noun", recordByNoun}, {"record-for", recordFor}, {"record-contains", recordContains}, {"record-with-two", recordWithTwo},
	{"record-cell", recordCell}, {"record-property", recordProperty}, {"record-where", recordWhere}, {"record-amount", recordAmount},
	{"record-position", recordPosition},
}

func keysOf(rows []world.Row) (keys []string) {
	for _, row := range rows {
		keys = append(keys, row.Key())
	}
	return keys
}

// anyKey returns the key of a drawn record, or now and then of one that is not there.
func (m maker) anyKey() string {
	if m.OneIn(5) {
		return m.pick(m.Records.Spare)
	}
	return m.pick(keysOf(m.Drawn()))
}

// valueNear returns what a record has in a column, or what another has or could have.
func (m maker) valueNear(key string, column int) string {
	if row := m.Records.Find(key); row != nil && m.OneIn(2) {
		return row[column].Text
	}
	if m.OneIn(3) {
		return m.Records.Columns[column].New(m.Dice).Text
	}
	return world.Pick(m.Dice, m.Drawn())[column].Text
}

// ownColumn returns a column whose cells belong to one row each, and that holds no other column's values.
func (m maker) ownColumn() int {
	if !m.Layout.Merged && m.OneIn(3) {
		return world.TownColumn
	}
	return world.Pick(m.Dice, []int{world.StatusColumn, world.StatusColumn, world.AmountColumn})
}

// ofRecord judges a record, if it is there.
func ofRecord(key string, judge func(row world.Row) verdict) func(w *world.World) verdict {
	return func(w *world.World) verdict {
		if row := w.Records.Find(key); row != nil {
			return judge(row)
		}
		return unfounded
	}
}

func (m maker) holder() string {
	return m.fill(`the ("{0}"|{0}) {1}`, m.Records.Title, m.Layout.Holder)
}

func inOtherColumn(w *world.World, key string) bool {
	return slices.ContainsFunc(w.Records.Rows, func(row world.Row) bool { return slices.Contains(row[1:], world.Value{Text: key}) })
}

// recordExists takes the verdict for a record that is gone, and that another still mentions.
func recordExists(m maker, mentioned verdict, templates ...string) *Claim {
	key := m.pick(keysOf(m.Drawn()), m.Baits(world.OfRecord), m.Records.Spare[:1])
	return &Claim{
		holds: func(w *world.World) verdict {
			if w.Records.Find(key) == nil && inOtherColumn(w, key) {
				return mentioned
			}
			return is(w.Records.Find(key) != nil)
		},
		reach: denialSweeps, args: []any{key, m.Records.Noun, m.Layout.Item, m.holder(), withArticle(m.Records.Noun), withArticle(m.Layout.Item)}, templates: templates,
	}
}

func recordByNoun(m maker) *Claim {
	return recordExists(m, moot, `<see> the {1} "{0}"`, `the {1} "{0}" (<shown>|<is> listed)`, `<see> {4} (named|called) "{0}"`, `{3} <contains> the {1} "{0}"`)
}

func recordFor(m maker) *Claim {
	return recordExists(m, unfounded, `{3} <has> {5} for "{0}"`, `<see> {5} for "{0}" in {3}`,
		onlyIf(m.Layout.Item != "item" && m.Layout.Item != "entry", `<see> (the {2}|{5}) for "{0}"`), `!there is no {2} for "{0}" in {3}`)
}

func recordContains(m maker) *Claim {
	key, column := m.anyKey(), m.ownColumn()
	value := m.valueNear(key, column)
	return &Claim{
		holds: ofRecord(key, func(row world.Row) verdict { return mentions(row[column].Text, value) }), args: []any{key, value, m.Layout.Item},
		templates: []string{`the {2} for "{0}" <contains> "{1}"`, `<see> "{1}" in the {2} for "{0}"`, `the "{0}" {2} <contains> "{1}"`},
	}
}

func recordWithTwo(m maker) *Claim {
	key, column := m.anyKey(), m.ownColumn()
	value := m.valueNear(key, column)
	return &Claim{
		holds: func(w *world.World) verdict {
			var texts []world.Text
			for _, row := range w.Records.Rows {
				if slices.Contains(row, world.Value{Text: key}) {
					texts = append(texts, world.Text{Value: row[column].Text})
				}
			}
			return shows(texts, value)
		},
		reach: denialSweeps, args: []any{key, value, withArticle(m.Layout.Item), m.holder(), m.Layout.Item},
		templates: []string{`<see> {2} (with|containing) "{0}" and "{1}"`, `{3} <has> {2} with "{0}" and "{1}"`, `!there is no {4} with "{0}" and "{1}"`},
	}
}

func recordValue(m maker, column int, templates ...string) *Claim {
	if m.Layout.Bare {
		return nil
	}
	key, name := m.anyKey(), m.Records.Columns[column].Name
	value := m.valueNear(key, column)
	return &Claim{
		holds: ofRecord(key, func(row world.Row) verdict { return is(row[column].Text == value) }),
		args:  []any{key, value, name, strings.ToLower(name), m.Layout.Item, m.Records.Noun}, templates: templates,
	}
}

// quotable reports whether a column's value is all the words that its cell shows.
func (m maker) quotable(column int) bool {
	return m.Records.Columns[column].Measure != world.Mark && (column != world.StatusColumn || !m.Has(world.StatusNotes))
}

func recordCell(m maker) *Claim {
	table, column := m.Layout.Holder == "table", 1+m.IntN(len(m.Records.Columns)-1)
	if !m.quotable(column) {
		return nil
	}
	return recordValue(m, column, `the ("{2}"|{2}) (in|of) the {4} for "{0}" <reads> "{1}"`,
		onlyIf(table, `the ("{2}"|{2}) (column|cell) in the row for "{0}" <reads> "{1}"`), onlyIf(table, `in the row for "{0}", the "{2}" column <is> "{1}"`))
}

func recordProperty(m maker) *Claim {
	return recordValue(m, world.Pick(m.Dice, []int{world.StatusColumn, world.StatusColumn, world.TownColumn}),
		`"{0}" <has> the {3} "{1}"`, `the {5} "{0}" <has> the {3} "{1}"`, `the ({2}|{3}) (of|for) "{0}" <is> "{1}"`)
}

// recordWhere names a record by the value of a column, which only one may have.
func recordWhere(m maker) *Claim {
	by, row := world.Pick(m.Dice, []int{world.TownColumn, world.AmountColumn, world.KeyColumn}), world.Pick(m.Dice, m.Drawn())
	if m.Layout.Bare || by == world.KeyColumn && m.Layout.Holder != "table" || by != world.KeyColumn && m.Layout.Windowed {
		return nil
	}
	status := m.valueNear(row.Key(), world.StatusColumn)
	return &Claim{
		holds: func(w *world.World) verdict {
			switch found := slices.DeleteFunc(slices.Clone(w.Records.Rows), func(r world.Row) bool { return r[by] != row[by] }); len(found) {
			case 0:
				return unfounded
			case 1:
				if mentions(found[0][world.StatusColumn].Text, status) != moot {
					return is(found[0][world.StatusColumn].Text == status)
				}
			}
			return moot
		},
		args: []any{m.Records.Columns[by].Name, row[by].Text, status, m.Layout.Item},
		templates: []string{
			`the {3} where ({0}|"{0}"|the {0}) is "{1}" <contains> "{2}"`, `<see> "{2}" in the {3} where {0} is "{1}"`,
			`the Status (in|of) the {3} where {0} is "{1}" <is> "{2}"`, `the {3} whose {0} is "{1}" <has> the status "{2}"`,
		},
	}
}

func recordAmount(m maker) *Claim {
	// "From $300" is not plainly equal to anything, or less.
	if m.Layout.Bare || m.Has(world.FromAmounts) {
		return nil
	}
	row := world.Pick(m.Dice, m.Drawn())
	test := m.comparisonNear(row[world.AmountColumn], true)
	return &Claim{
		holds:     ofRecord(row.Key(), func(row world.Row) verdict { return is(test.admits(row[world.AmountColumn].Number)) }),
		args:      []any{row.Key(), m.Records.Columns[world.AmountColumn].Name, test.words, m.Layout.Item},
		templates: []string{`the {1} in the {3} for "{0}" <is> {2}`, `the {1} (of|for) "{0}" <is> {2}`},
	}
}

func recordPosition(m maker) *Claim {
	key, at := m.pick(keysOf(m.Drawn())), m.IntN(4)
	if at == 3 && m.Has(world.TotalRow) {
		return nil
	}
	return &Claim{
		holds: func(w *world.World) verdict {
			rows := w.Records.Rows
			if at < 3 && at >= len(rows) {
				return unfounded
			}
			row := rows[[]int{0, 1, 2, len(rows) - 1}[at]]
			return is(slices.Contains(row, world.Value{Text: key}))
		},
		reach: map[int]reach{3: bothSweep}[at], args: []any{key, []string{"first", "second", "third", "last"}[at], m.Layout.Item, m.holder()},
		templates: []string{`the {1} {2} (in|of) {3} <contains> "{0}"`, `<see> "{0}" in the {1} {2} of {3}`},
	}
}
