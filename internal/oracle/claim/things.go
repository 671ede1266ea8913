package claim

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

var thingKinds = []kind{
	{"thing-button", buttonShown}, {"thing-link", linkShown}, {"thing-field", fieldShown}, {"thing-section", sectionShown}, {"thing-image", imageShown},
	{"button-state", buttonState}, {"button-described", buttonDescribed}, {"button-pair", buttonPair}, {"button-quantified", buttonsQuantified},
	{"tab-selected", tabSelected},
}

func switchIn(switches []world.Switch, name string) (world.Switch, bool) {
	return find(switches, func(s world.Switch) string { return s.Name }, name)
}

// among says whether a name is one of some. Where one only starts with it, its absence is arguable.
func among(names []string, name string) verdict {
	if !slices.Contains(names, name) && slices.ContainsFunc(names, func(other string) bool { return strings.HasPrefix(other, name) }) {
		return unfounded
	}
	return is(slices.Contains(names, name))
}

func thingShown(noun, name string, holds func(w *world.World) verdict) *Claim {
	return &Claim{holds: holds, args: []any{name, noun}, templates: []string{
		`<see> (the|a) "{0}" {1}`, `<see> the {1} "{0}"`, `the "{0}" {1} <shown>`, `the page <has> a "{0}" {1}`,
		`there (is|should be) a "{0}" {1}`, `!there (is|should be) no "{0}" {1}`,
	}}
}

func buttonShown(m maker) *Claim {
	name := m.pick(world.ButtonNames, m.Baits(world.OfButton), m.Baits(world.OfButton))
	return thingShown("button", name, func(w *world.World) verdict { return among(world.Names(w.Buttons), name) })
}

func linkShown(m maker) *Claim {
	name := m.pick(world.LinkNames)
	return thingShown("link", name, func(w *world.World) verdict { return among(w.Links, name) })
}

func fieldShown(m maker) *Claim {
	label := m.pick(world.FieldLabels)
	c := thingShown("field", label, func(w *world.World) verdict { _, found := fieldIn(w, label); return is(found) })
	c.templates = append(c.templates, `<see> the {0} field`)
	return c
}

func sectionShown(m maker) *Claim {
	title := m.pick(m.Sections(), world.ListTitles, m.Baits(world.OfSection), m.Baits(world.OfSection))
	return thingShown("section", title, func(w *world.World) verdict { return among(w.Sections(), title) })
}

func imageShown(m maker) *Claim {
	name := m.pick(world.ImageNames, world.Names(m.Images))
	return &Claim{
		holds: func(w *world.World) verdict {
			image, found := switchIn(w.Images, name)
			if found && !image.On {
				return unfounded
			}
			return is(found)
		},
		args: []any{name}, templates: []string{`<see> the "{0}" (image|picture)`, `the "{0}" image <shown>`},
	}
}

// inState says whether a switch is there, and on or off.
func inState(switches []world.Switch, name string, on bool) verdict {
	if s, found := switchIn(switches, name); found {
		return is(s.On == on)
	}
	return unfounded
}

func (m maker) buttonStateWord() (word string, enabled bool) {
	word = m.pick([]string{"enabled", "disabled"})
	return word, word == "enabled"
}

func buttonState(m maker) *Claim {
	name := m.pick(world.Names(m.Buttons), world.Names(m.Buttons), world.ButtonNames)
	state, enabled := m.buttonStateWord()
	return &Claim{
		holds: func(w *world.World) verdict { return inState(w.Buttons, name, enabled) }, args: []any{name, state, world.FormTitle},
		templates: []string{`the "{0}" button <is> {1}`, `the button "{0}" <is> {1}`, `the "{0}" button in the "{2}" section <is> {1}`},
	}
}

func buttonDescribed(m maker) *Claim {
	name := m.pick(world.Names(m.Buttons))
	state, enabled := m.buttonStateWord()
	return &Claim{
		holds: func(w *world.World) verdict { return inState(w.Buttons, name, enabled) }, args: []any{name, state, withArticle(state)},
		templates: []string{`<see> {2} "{0}" button`, `<=see> a "{0}" button that is {1}`, `there is {2} "{0}" button`, `!there is no {1} "{0}" button`},
	}
}

func buttonPair(m maker) *Claim {
	two := world.Some(m.Dice, world.Names(m.Buttons), 2)
	state, enabled := m.buttonStateWord()
	return &Claim{
		holds: func(w *world.World) verdict {
			return is(inState(w.Buttons, two[0], enabled) == yes && inState(w.Buttons, two[1], enabled) == yes)
		},
		args:      []any{two[0], two[1], state},
		templates: []string{`(both |)the "{0}" and "{1}" buttons <=are> {2}`, `the "{0}" button and the "{1}" button <=are> {2}`},
	}
}

func countOf(switches []world.Switch, on bool) (so, all int, sure bool) {
	for _, s := range switches {
		if s.On == on {
			so++
		}
	}
	return so, len(switches), true
}

func buttonsQuantified(m maker) *Claim {
	state, enabled := m.buttonStateWord()
	return m.quantify(quantified{
		noun: "button", scope: ` in the "` + world.FormTitle + `" section`, one: "<=is> " + state, many: "<=are> " + state,
		count: func(w *world.World) (int, int, bool) { return countOf(w.Buttons, enabled) },
	})
}

func tabSelected(m maker) *Claim {
	name := m.pick(m.Tabs.Options)
	return &Claim{
		holds: func(w *world.World) verdict { return is(w.Tabs.Chosen == name) }, args: []any{name},
		templates: []string{`the ("{0}"|{0}) tab <is> (selected|active)`, `the (selected|active) tab <is> "{0}"`},
	}
}
