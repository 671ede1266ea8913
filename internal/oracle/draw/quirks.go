package draw

import (
	"slices"

	"github.com/rote-dev/rote/internal/oracle/world"
)

// inForm reports whether a message is drawn in the form, and not at the top of the page.
func inForm(w *world.World, m world.Message) bool {
	return m.Mood == "error" && w.Has(world.ErrorLabels, world.ErrorLines, world.ErrorList)
}

// formErrors stand under the last field.
func formErrors(w *world.World) markup {
	errors := slices.DeleteFunc(slices.Clone(w.Messages), func(m world.Message) bool { return !inForm(w, m) })
	lines := func(format string) markup {
		return each(errors, func(m world.Message) markup { return tag(format, m.Text, idOf(w.Fields[len(w.Fields)-1].Label)) })
	}
	switch {
	case len(errors) == 0:
		return ""
	case w.Has(world.ErrorLabels):
		return lines(`<label class="error" for="%[2]s">%[1]s</label>`)
	case w.Has(world.ErrorList) && world.NewDice(w.Seed, "error box").OneIn(3):
		return tag(`<div class="alert alert-danger">%s</div>`, lines(`%[1]s<br>`))
	case w.Has(world.ErrorList):
		return tag(`<ul class="%s">%s</ul>`, world.Pick(world.NewDice(w.Seed, "errors"), []string{"red", "errors red"}), lines(`<li>%[1]s</li>`))
	}
	return lines(`<p class="red">%[1]s</p>`)
}

// validity returns the attributes of a field in a form that marks them.
func validity(w *world.World, invalid bool) markup {
	switch {
	case !w.Has(world.Validated):
		return ""
	case !invalid:
		return ` class="is-valid"`
	}
	return world.Pick(world.NewDice(w.Seed, "validity"), []markup{` class="is-invalid"`, ` aria-invalid="true"`})
}

// typing returns the attribute of a field that does something with what is typed.
func typing(w *world.World) markup {
	switch {
	case w.Has(world.Forgetting):
		return ` oninput="outerHTML = outerHTML"`
	case w.Has(world.Redrawing):
		return ` oninput="const next = cloneNode(); replaceWith(next); next.focus(); next.selectionStart = value.length"`
	}
	return when(w.Has(world.Doubling), ` oninput="value += ' ' + value"`)
}

// ligature is an icon as an icon font draws it: a word in the document, and a shape on the screen.
const ligature markup = `<span class="icon">check_circle</span> `

// trendTiles has a line between the caption and the figure of each quantity.
func trendTiles(w *world.World) markup {
	d := world.NewDice(w.Seed, "trends")
	return tag(`<div class="abreast">%s</div>`, each(w.Facts, func(f world.Fact) markup {
		trend := tag(`<div><small class="muted">%s</small></div>`, world.Pick(d, []string{"+12%", "▲ 3.5%", "Last 30 days"}))
		return tag(`<div class="stat"><div>%s</div>%s<div class="large">%s</div></div>`, f.Caption, when(f.Measure.IsQuantity() && f.Text != "", trend), figure(w, f))
	}))
}

func folders(w *world.World) markup {
	some := func(from, to int, format string) markup {
		return each(w.Folders[from:to], func(f world.Folder) markup {
			return tag(format, f.Name, when(f.Deletable, tag(`<button data-say="Now deleting %s">Delete</button>`, f.Name)))
		})
	}
	all := len(w.Folders)
	switch {
	case w.Has(world.FolderLines):
		return tag(`<div>%s</div>`, some(0, all, `<span class="lead">%s</span> %s<br>`))
	case w.Has(world.FolderTerms):
		return tag(`<dl class="pairs">%s</dl>`, some(0, all, `<dt>%s</dt><dd>Private %s</dd>`))
	case w.Has(world.FolderCards):
		return tag(`<div class="abreast">%s</div>`, some(0, all, `<div class="stat"><h4>%s</h4><p>Private</p>%s</div>`))
	}
	const item = `<li><span>%s</span> %s</li>`
	return tag(`<ul><li>%s<ul>%s</ul></li>%s</ul>`, some(0, 1, `<span>%s</span> %s`), some(1, 2, item), some(2, all, item))
}
