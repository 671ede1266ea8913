package draw

import "github.com/rote-dev/rote/internal/oracle/world"

const chip markup = `<p><span class="badge chip">Urgent <button aria-label="Remove Urgent" onclick="parentNode.replaceWith('Tag removed')">×</button></span></p>`

// dialogBody is all that follows the title. Its last button runs the script that closes the dialog.
func dialogBody(w *world.World, closing markup) markup {
	closer := `<button onclick="%s">%s</button>`
	if w.Dialog.Closer == "Close" {
		closer = `<button onclick="%s" aria-label="%s">×</button>`
	}
	return tag(`<p>%s</p>`, w.Dialog.Body) + when(w.Has(world.DialogChip), chip) +
		each(w.Dialog.Buttons, func(name string) markup { return tag(`<button>%s</button> `, name) }) +
		tag(closer, when(!w.Has(world.StuckDialog), closing), w.Dialog.Closer)
}

func nativeDialog(w *world.World) markup {
	return tag(`<dialog%s%s%s><h2>%s</h2>%s</dialog>`, when(w.Dialog.Open, " data-modal"), when(w.Has(world.StuckDialog), ` closedby="none"`),
		when(w.Has(world.StaleTitle), tag(` aria-label="%s"`, w.Dialog.Label)), w.Dialog.Title, dialogBody(w, `this.closest('dialog').close()`))
}

func ariaDialog(w *world.World) markup {
	label := markup(`aria-labelledby="dialog-title"`)
	if w.Has(world.StaleTitle) {
		label = tag(`aria-label="%s"`, w.Dialog.Label)
	}
	return tag(`<div class="backdrop"%s><div class="box" role="dialog" aria-modal="true" %s><div id="dialog-title" class="large">%s</div>%s</div></div>`,
		when(!w.Dialog.Open, ` style="display:none"`), label, w.Dialog.Title, dialogBody(w, `this.closest('.backdrop').remove()`))
}
