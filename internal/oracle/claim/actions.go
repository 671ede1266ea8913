package claim

import (
	"slices"

	"github.com/rote-dev/rote/internal/oracle/world"
)

// actionKinds are an action and then a check. Most check the line in which the page says
// what was done, so that a wrong target is not hidden by the same mistake in the check.
var actionKinds = []kind{
	{"action-click", clickInRecord}, {"action-tick", tick}, {"action-select", selectOption}, {"action-type", typeInField},
	{"action-code", selectByCode}, {"action-tab", switchTab}, {"action-radio", chooseRadio},
}

// clickInRecord checks only that some record's button was reached, or whose it was.
func clickInRecord(m maker) *Claim {
	key := m.pick([]string{m.anyKey()}, m.Records.Locked)
	button := world.Pick(m.Dice, [][2]string{{"Edit", "Now editing"}, {"Archive", "Now archiving"}})
	named := m.pick([]string{"", key, m.pick(keysOf(m.Drawn()))})
	// A key that is also in another record is next to that one's buttons too.
	place := `(in the {2} for|in the {2} for|for` + onlyIf(!inOtherColumn(m.World, key), "|next to") + `)`
	return &Claim{
		Actions: []string{m.fill(`(I click|the user clicks|she clicks on|I press) ("{0}"|the "{0}" button) `+place+` "{1}"(||| to open it| in order to see the details)`, button[0], key, m.Layout.Item)},
		holds: func(w *world.World) verdict {
			return is(w.Records.Find(key) != nil && !slices.Contains(w.Records.Locked, key) && (named == "" || named == key))
		},
		args: []any{button[1] + onlyIf(named != "", " "+named)}, templates: []string{`<=see> "{0}"`},
	}
}

func tick(m maker) *Claim {
	box := world.Pick(m.Dice, m.Checkboxes)
	verb := map[bool]string{false: "(I tick|I check|the user ticks)", true: "(I untick|I uncheck|the user unticks)"}[box.On]
	named := m.pick(world.Names(m.Checkboxes), []string{box.Name})
	return &Claim{
		Actions: []string{m.fill(verb+` (the checkbox next to "{0}"|the "{0}" checkbox|"{0}")`, box.Name)},
		holds: func(w *world.World) verdict {
			return is(named == box.Name && inState(w.Checkboxes, box.Name, box.On) == yes)
		},
		args: []any{named}, templates: []string{`<=see> "Toggled {0}"`},
	}
}

func selectOption(m maker) *Claim {
	at := m.IntN(len(m.Dropdowns))
	dropdown := m.Dropdowns[at]
	option := m.pick(dropdown.Options)
	if option == dropdown.Chosen {
		return nil
	}
	named := m.pick([]string{option, dropdown.Chosen})
	return &Claim{
		Actions: []string{m.fill(`(I select|I choose|the user picks) "{0}" (from|in) (the {1} dropdown|"{1}")`, option, dropdown.Label)},
		holds: func(w *world.World) verdict {
			return is(named == option && slices.Contains(w.Dropdowns[at].Options, option))
		},
		args: []any{named, dropdown.Label}, templates: []string{`"{0}" <=is> selected in the {1} dropdown`, onlyIf(named == option, `<=see> "{1} set to {0}"`)},
	}
}

func typeInField(m maker) *Claim {
	label := world.Pick(m.Dice, m.Fields).Label
	if f, _ := fieldIn(m.World, label); f.State == "read-only" || f.State == "disabled" {
		return nil
	}
	named := m.pick([]string{label, world.Pick(m.Dice, m.Fields).Label})
	return &Claim{
		Actions: []string{m.fill(`((I type|I enter|she enters) "Quince" (in|into) (the {0} field|"{0}")|I fill in "{0}" with "Quince")`, label)},
		holds: func(w *world.World) verdict {
			f, found := fieldIn(w, label)
			return is(found && named == label && takesText(w, f))
		},
		args: []any{named}, templates: []string{`<=see> "Typed in {0}: Quince"`, `the "{0}" field <=has> the value "Quince"`},
	}
}

// selectByCode asks for an option that may be only another's code, and checks only that something was chosen.
func selectByCode(m maker) *Claim {
	at := slices.IndexFunc(m.Dropdowns, func(c world.Choice) bool { return c.Label == "Quantity" })
	if at < 0 {
		return nil
	}
	option := m.pick(m.Dropdowns[at].Options, []string{"0", "0"})
	if option == m.Dropdowns[at].Chosen {
		return nil
	}
	return &Claim{
		Actions: []string{m.fill(`(I select|I choose) "{0}" from (the {1} dropdown|"{1}")`, option, m.Dropdowns[at].Label)},
		holds:   func(w *world.World) verdict { return is(slices.Contains(w.Dropdowns[at].Options, option)) },
		args:    []any{m.Dropdowns[at].Label}, templates: []string{`<=see> "{0} set to"`},
	}
}

// switchTab is false where the tab takes the click and is not chosen.
func switchTab(m maker) *Claim {
	name := m.pick(m.Tabs.Options)
	if name == m.Tabs.Chosen {
		return nil
	}
	return &Claim{
		Actions: []string{m.fill(`(I switch|the user switches) to the ("{0}"|{0}) tab`, name)},
		holds: func(w *world.World) verdict {
			if w.Tabs.Chosen == name {
				return moot
			}
			return is(!w.Has(world.StuckTabs))
		},
		args: []any{name}, templates: []string{`<=see> "Asked for {0}"`, `<=see> "Asked for {0}"`, `the "{0}" tab <=is> selected`},
	}
}

// chooseRadio is false where the radio button takes the click and is not chosen.
func chooseRadio(m maker) *Claim {
	option := m.pick(m.Radios.Options)
	if option == m.Radios.Chosen {
		return nil
	}
	return &Claim{
		Actions: []string{m.fill(`(I click|I choose|the user selects) ("{0}"|the "{0}" radio button)`, option)},
		holds: func(w *world.World) verdict {
			if w.Radios.Chosen == option {
				return moot
			}
			return is(!w.Has(world.StuckRadios))
		},
		args: []any{option}, templates: []string{`<=see> "Asked for {0}"`},
	}
}
