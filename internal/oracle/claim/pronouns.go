package claim

import (
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

// pronounKinds say "it" or "that field" of what the step before names, and not of what an earlier one does.
var pronounKinds = []kind{{"action-it-ticked", itTicked}, {"action-it-seen", itSeen}, {"action-it-typed", itTyped}, {"widget-it-moved", itMoved}}

func toggling(box world.Switch) string {
	return map[bool]string{false: "I tick", true: "I untick"}[box.On] + ` "` + box.Name + `"`
}

func itTicked(m maker) *Claim {
	two := world.Some(m.Dice, m.Checkboxes, 2)
	state, checked := m.checkboxStateWord()
	return &Claim{
		Actions: []string{toggling(two[0]), toggling(two[1])},
		holds: func(w *world.World) verdict {
			_, found := switchIn(w.Checkboxes, two[1].Name)
			return is(found && checked != two[1].On)
		},
		templates: []string{`(it|that checkbox) <=is> ` + state},
	}
}

// itMoved has one truth whether or not the checkbox is still the first.
func itMoved(m maker) *Claim {
	if _, found := m.Widget(world.Sinking); !found {
		return nil
	}
	state, checked := m.checkboxStateWord()
	return &Claim{
		Actions: []string{`I tick the first checkbox in the "` + world.Sinking + `" section`},
		holds:   func(*world.World) verdict { return is(checked) }, templates: []string{`it <=is> ` + state},
	}
}

func itSeen(m maker) *Claim {
	name := m.pick(world.Names(m.Buttons))
	for _, other := range world.ButtonNames {
		if strings.HasPrefix(other, name+" ") {
			// Its text may be seen in two buttons.
			return nil
		}
	}
	state, enabled := m.buttonStateWord()
	return &Claim{
		Actions:   []string{`I click "` + m.Tabs.Chosen + `"`, m.fill(`I should see ("{0}"|the "{0}" button)`, name)},
		holds:     func(w *world.World) verdict { return inState(w.Buttons, name, enabled) },
		templates: []string{`it <=is> ` + state},
	}
}

func itTyped(m maker) *Claim {
	two, texts := world.Some(m.Dice, m.Fields, 2), []string{"Quince", "Medlar"}
	if !takesText(m.World, two[0]) || !takesText(m.World, two[1]) {
		return nil
	}
	text := m.pick(texts)
	return &Claim{
		Actions: []string{m.fill(`I fill in "{0}" with "{1}"`, two[0].Label, texts[0]), m.fill(`I type "{1}" into the {0} field`, two[1].Label, texts[1])},
		holds: func(w *world.World) verdict {
			f, found := fieldIn(w, two[1].Label)
			return is(found && takesText(w, f) && text == texts[1])
		},
		args: []any{text}, templates: []string{`(it|that field) <=has> the value "{0}"`},
	}
}
