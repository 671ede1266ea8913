package claim

import (
	"slices"

	"github.com/rote-dev/rote/internal/oracle/world"
)

var formKinds = []kind{
	{"field-value", fieldValue}, {"field-state", fieldState}, {"option-selected", optionSelected}, {"option-offered", optionOffered},
	{"radio-selected", radioSelected}, {"checkbox-state", checkboxState}, {"checkbox-quantified", checkboxesQuantified},
}

func fieldIn(w *world.World, label string) (world.Field, bool) {
	return find(w.Fields, func(f world.Field) string { return f.Label }, label)
}

// ofField judges a field, if it is there.
func ofField(label string, judge func(f world.Field) verdict) func(w *world.World) verdict {
	return func(w *world.World) verdict {
		if f, found := fieldIn(w, label); found {
			return judge(f)
		}
		return unfounded
	}
}

// takesText reports whether a field keeps what is typed.
func takesText(w *world.World, f world.Field) bool {
	return f.State != "read-only" && f.State != "disabled" && !w.Has(world.Forgetting, world.Doubling)
}

func fieldValue(m maker) *Claim {
	label := world.Pick(m.Dice, m.Fields).Label
	value := m.pick(world.FieldValues[label])
	return &Claim{
		holds: ofField(label, func(f world.Field) verdict { return is(f.Value == value) }), args: []any{label, value},
		templates: []string{
			`the ("{0}"|{0}) field <has> the value "{1}"`, `the ("{0}"|{0}) field <is> "{1}"`,
			`the value of the "{0}" field <is> "{1}"`, `<=see> the field "{0}" with value "{1}"`,
		},
	}
}

func fieldState(m maker) *Claim {
	label, state := world.Pick(m.Dice, m.Fields).Label, m.pick([]string{"empty", "required", "read-only", "disabled"})
	return &Claim{
		holds: ofField(label, func(f world.Field) verdict {
			if state == "read-only" && f.State == "disabled" || state == "disabled" && f.State == "read-only" {
				return moot
			}
			return is(f.State == state || state == "empty" && f.Value == "")
		}),
		args: []any{label, state}, templates: []string{`the ("{0}"|{0}) (field|field|input) <is> {1}`},
	}
}

func optionSelected(m maker) *Claim {
	at := m.IntN(len(m.Dropdowns))
	option := m.pick(m.Dropdowns[at].Options)
	return &Claim{
		holds: func(w *world.World) verdict { return is(w.Dropdowns[at].Chosen == option) }, args: []any{m.Dropdowns[at].Label, option},
		templates: []string{
			`"{1}" <is> selected in the ("{0}"|{0}) dropdown`, `the "{0}" dropdown <has> "{1}" selected`,
			`the selected option in the {0} dropdown <is> "{1}"`, `the {0} dropdown <is> set to "{1}"`,
		},
	}
}

func optionOffered(m maker) *Claim {
	at := m.IntN(len(m.Dropdowns))
	option := m.pick(m.Dropdowns[0].Options, m.Dropdowns[1].Options, []string{"0"})
	return &Claim{
		holds: func(w *world.World) verdict { return among(w.Dropdowns[at].Options, option) }, args: []any{m.Dropdowns[at].Label, option},
		templates: []string{`the ("{0}"|{0}) dropdown <has> (the|an) option "{1}"`, `the "{0}" dropdown <has> a "{1}" option`},
	}
}

func radioSelected(m maker) *Claim {
	option := m.pick(m.Radios.Options)
	return &Claim{
		holds: func(w *world.World) verdict { return is(w.Radios.Chosen == option) }, args: []any{option, m.Radios.Label},
		templates: []string{`the "{0}" (radio button|radio button|option) <is> (selected|checked)`, `"{0}" <is> selected( for "{1}"|)`},
	}
}

func (m maker) checkboxStateWord() (word string, checked bool) {
	if m.OneIn(3) {
		return "(unchecked|unticked)", false
	}
	return "(checked|ticked)", true
}

func checkboxState(m maker) *Claim {
	name := m.pick(world.Names(m.Checkboxes))
	state, checked := m.checkboxStateWord()
	return &Claim{
		holds: func(w *world.World) verdict { return inState(w.Checkboxes, name, checked) }, args: []any{name},
		templates: []string{`the "{0}" checkbox <is> ` + state, `"{0}" <is> ` + state, `the checkbox (next to|for|beside) "{0}" <is> ` + state},
	}
}

func checkboxesQuantified(m maker) *Claim {
	state, checked := m.checkboxStateWord()
	scope := ` in the "` + world.CheckboxesTitle + `" section`
	isDrawn := func(widget string) bool { _, found := m.Widget(widget); return found }
	hasOthers := slices.ContainsFunc([]string{world.MixedBox, world.Sinking, world.DeadToggle}, isDrawn)
	if !hasOthers && !m.Has(world.RowSelectors, world.RowSwitches) {
		scope = "(|" + scope + ")"
	}
	return m.quantify(quantified{
		noun: "checkbox", scope: scope, one: "<=is> " + state, many: "<=are> " + state,
		count: func(w *world.World) (int, int, bool) { return countOf(w.Checkboxes, checked) },
	})
}
