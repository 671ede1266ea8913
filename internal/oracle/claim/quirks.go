package claim

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/rote-dev/rote/internal/oracle/world"
)

// quirkKinds are the claims about what only some pages have.
var quirkKinds = []kind{
	{"field-invalid", fieldInvalid}, {"record-blank", recordBlank}, {"record-selected", recordSelected},
	{"action-neighbour", clickBesideFolder}, {"action-clamped", setGuests},
}

var pointedAmount = regexp.MustCompile(`^\$[\d,]+\.\d\d$`)

// misquotes reports whether a claim quotes an amount with its point, on a page that shows none.
func (m maker) misquotes(c *Claim) bool {
	quoted := slices.Concat(c.table...)
	for _, arg := range c.args {
		if text, isText := arg.(string); isText {
			quoted = append(quoted, text)
		}
	}
	return m.Has(world.RaisedCents) && slices.ContainsFunc(quoted, pointedAmount.MatchString)
}

func fieldInvalid(m maker) *Claim {
	if !m.Has(world.Validated) || m.Has(world.ErrorLabels, world.ErrorLines, world.ErrorList) {
		return nil
	}
	label := world.Pick(m.Dice, m.Fields).Label
	return &Claim{
		holds: ofField(label, func(f world.Field) verdict {
			if !f.Invalid && f.State == "required" && f.Value == "" {
				return moot
			}
			return is(f.Invalid)
		}),
		args: []any{label}, templates: []string{`the ("{0}"|{0}) field <is> (invalid|marked as invalid)`},
	}
}

func recordBlank(m maker) *Claim {
	if !m.Has(world.IconColumn) {
		return nil
	}
	key, at := m.pick(keysOf(m.Drawn())), len(m.Records.Columns)-1
	return &Claim{
		holds: ofRecord(key, func(row world.Row) verdict { return is(row[at].Number == 0) }), args: []any{key, m.Records.Columns[at].Name},
		templates: []string{`the ("{1}"|{1}) (column|cell) in the row for "{0}" <is> (empty|blank)`},
	}
}

func recordSelected(m maker) *Claim {
	if !m.Has(world.RowSelectors, world.RowSwitches) {
		return nil
	}
	key := m.pick(keysOf(m.Drawn()))
	return &Claim{
		holds: func(w *world.World) verdict {
			if w.Records.Find(key) == nil || w.Has(world.RowSwitches) {
				return unfounded
			}
			return is(slices.Contains(w.Records.Selected, key))
		},
		args: []any{key}, templates: []string{`the (row for "{0}"|"{0}" row) <is> selected`},
	}
}

// clickBesideFolder, where the folder has no button, checks only that some button was reached.
func clickBesideFolder(m maker) *Claim {
	if len(m.Folders) == 0 {
		return nil
	}
	at := m.IntN(len(m.Folders))
	name := m.Folders[at].Name
	return &Claim{
		Actions: []string{m.fill(`(I click|the user clicks) ("Delete"|the "Delete" button) (next to|next to|beside|for) "{0}"`, name)},
		holds:   func(w *world.World) verdict { return is(w.Folders[at].Deletable) },
		args:    []any{onlyIf(m.Folders[at].Deletable && m.OneIn(2), " "+name)}, templates: []string{`<=see> "Now deleting{0}"`},
	}
}

// setGuests is false where the field turns the number into another, which may start with the same digit.
func setGuests(m maker) *Claim {
	if m.LeastGuests == 0 {
		return nil
	}
	typed := world.Pick(m.Dice, []int{m.LeastGuests / 10, m.LeastGuests + 1})
	return &Claim{
		Actions: []string{m.fill(`I set (the {0} field|"{0}") to "{1}"`, world.GuestsLabel, strconv.Itoa(typed))},
		holds:   func(w *world.World) verdict { return is(typed >= w.LeastGuests) },
		args:    []any{world.GuestsLabel, typed}, templates: []string{`<=see> "Typed in {0}"`, `<=see> "Typed in {0}"`, `the "{0}" field <=has> the value "{1}"`},
	}
}
