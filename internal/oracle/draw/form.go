package draw

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

var fieldStates = map[string]markup{"required": " required", "read-only": " readonly", "disabled": " disabled"}

func (s Style) form(w *world.World) markup {
	fields := each(w.Fields, func(f world.Field) markup { return s.field(w, f) }) + formErrors(w) + when(w.LeastGuests > 0, s.labelled(world.GuestsLabel, "guests",
		tag(`<input id="guests" inputmode="numeric" data-least="%d" data-say="Typed in %s:">`, w.LeastGuests, world.GuestsLabel)))
	dropdowns := each(w.Dropdowns, func(c world.Choice) markup {
		return s.labelled(c.Label, idOf(c.Label), tag(`<select id="%s" data-say="%s set to">%s</select>`, idOf(c.Label), c.Label,
			eachAt(c.Options, func(i int, option string) markup {
				return tag(`<option value="%d"%s>%s</option>`, i, when(option == c.Chosen, " selected"), option)
			})))
	})
	radios := tag(`<fieldset><legend>%s</legend>%s</fieldset>`, w.Radios.Label, each(w.Radios.Options, func(option string) markup {
		return tag(`<label><input type="radio" name="choice" data-say="Asked for %[1]s"%s%s> %[1]s</label> `,
			option, when(option == w.Radios.Chosen, " checked"), when(w.Has(world.StuckRadios), ` onclick="return false"`))
	}))
	buttons := each(w.Buttons, func(b world.Switch) markup {
		return s.button(when(w.Has(world.Ligatures), ligature)+tag("%s", b.Name), b.On)
	})
	invalid := slices.ContainsFunc(w.Fields, func(f world.Field) bool { return f.Invalid })
	return tag(`<form%s>%s%s%s%s%s<p>%s</p></form>`, when(invalid, ` class="is-invalid"`), decoysIn(w, world.Legend), fields, decoysIn(w, world.Hint), dropdowns, radios, buttons)
}

func (s Style) field(w *world.World, f world.Field) markup {
	starred := f.State == "required" && w.Has(world.StarredLabels)
	field := s.labelled(f.Label, idOf(f.Label), tag(`<input id="%s" value="%s" data-say="Typed in %s:"%s%s%s%s>`, idOf(f.Label), f.Value, f.Label,
		when(f.Placeholder != "", tag(` placeholder="%s"`, f.Placeholder)), when(!starred, fieldStates[f.State]), validity(w, f.Invalid), typing(w)))
	if starred {
		return tag(`<div class="starred">%s</div>`, field)
	}
	return field
}

func labelFor(label, id string, control markup) markup {
	return tag(`<div class="apart"><label for="%s">%s</label>%s</div>`, id, label, control)
}

func wrappingLabel(label, _ string, control markup) markup {
	return tag(`<label class="apart">%s %s</label>`, label, control)
}

func ariaLabel(label, id string, control markup) markup {
	name, rest, _ := strings.Cut(string(control), " ")
	return tag(`<div class="apart"><span id="%[1]s-label">%s</span>%s aria-labelledby="%[1]s-label" %[4]s</div>`, id, label, markup(name), markup(rest))
}

// looseLabel is tied to its control by nothing but its place.
func looseLabel(label, _ string, control markup) markup {
	return tag(`<div><div class="muted">%s</div>%s</div>`, label, control)
}

func floatingLabel(label, id string, control markup) markup {
	return tag(`<div class="upward">%s<label class="muted" for="%s">%s</label></div>`, control, id, label)
}

func checkboxInput(box world.Switch, attributes markup) markup {
	return tag(`<input type="checkbox" data-say="Toggled %s"%s%s>`, box.Name, attributes, when(box.On, " checked"))
}

func nativeCheckbox(box world.Switch) markup {
	return tag(`<div><label>%s %s</label></div>`, checkboxInput(box, ""), box.Name)
}

func looseCheckbox(box world.Switch) markup {
	return tag(`<div>%s <span>%s</span></div>`, checkboxInput(box, ""), box.Name)
}

// textThenCheckbox has no wrapper for a line, so each text has a checkbox on both sides of it in the document.
func textThenCheckbox(box world.Switch) markup {
	return tag(`<span class="lead">%s</span> %s<br>`, box.Name, checkboxInput(box, ""))
}

func switchAfterText(box world.Switch) markup {
	return tag(`<div class="apart"><label for="%s">%s</label>%s</div>`, idOf(box.Name), box.Name, checkboxInput(box, tag(` id="%s"`, idOf(box.Name))))
}

func ariaCheckbox(box world.Switch) markup {
	return tag(`<div role="checkbox" tabindex="0" aria-checked="%t" data-say="Toggled %[2]s"><span class="tick"></span> %[2]s</div>`, box.On, box.Name)
}

func nativeButton(label markup, enabled bool) markup {
	return tag(`<button type="button"%s>%s</button> `, when(!enabled, " disabled"), label)
}

func ariaButton(label markup, enabled bool) markup {
	return tag(`<span role="button" tabindex="0" aria-disabled="%t">%s</span> `, !enabled, label)
}

func utilityButton(label markup, enabled bool) markup {
	return tag(`<button type="button" class="rounded active:bg-blue-700 disabled:opacity-50 disabled:pointer-events-none"%s>%s</button> `, when(!enabled, " disabled"), label)
}

func shadowButton(label markup, enabled bool) markup {
	return tag(`<ui-button><template shadowrootmode="open"><button type="button"%s><slot></slot></button></template>%s</ui-button> `, when(!enabled, " disabled"), label)
}
