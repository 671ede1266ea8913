package draw

import (
	_ "embed" // for the style sheet and the script
	"net/url"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

var (
	//go:embed page.css
	styleSheet markup
	//go:embed page.js
	script markup
)

// Page draws a world as one HTML document that needs no other file.
func (s Style) Page(w *world.World) string {
	s = s.withDefaults()
	if w.Has(world.TrendTiles) {
		s.facts = trendTiles
	}
	wide := s.section(w.Records.Title, decoysIn(w, world.Placeholder, world.Note)+s.records(w)) +
		s.section(world.FactsTitle, s.facts(w)) +
		tag(`<div class="abreast">%s%s</div>`,
			each(w.Lists, func(l world.List) markup { return s.section(l.Title, s.list(l)) }),
			s.section(world.ImagesTitle, each(w.Images, image)))
	if len(w.Folders) > 0 {
		wide += s.section(world.FoldersTitle, folders(w))
	}
	wide += each(w.Widgets, func(one world.Widget) markup { return s.section(one.Title, widget(one)) })
	messages := each(w.Messages, func(m world.Message) markup { return when(!inForm(w, m), s.message(m)) })
	tabs := tag(`<div data-chosen="%d"%s>%s</div>`, slices.Index(w.Tabs.Options, w.Tabs.Chosen), when(w.Has(world.StuckTabs), " data-stuck"), s.tabs(w.Tabs))
	narrow := s.section(world.FormTitle, s.form(w)) + s.section(world.CheckboxesTitle, each(w.Checkboxes, s.checkbox)) +
		decoysIn(w, world.RedBadge, world.DangerZone)
	return string(document(tag(`
<header><h1>Back office</h1><nav aria-label="Main"><ul>%s%s</ul></nav></header>
<main>%s%s<p id="last-action"></p><div class="columns"><div>%s</div><div>%s</div></div></main>
<footer>%s</footer>%s`,
		each(w.Links, menuLink), decoysIn(w, world.Menu), messages, tabs, wide, narrow,
		decoysIn(w, world.Footnote, world.Struck, world.Hidden, world.HiddenButton, world.Padded, world.Generated), s.dialog(w))))
}

func document(body markup) markup {
	return tag(`<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Back office</title><link rel="icon" href="data:,">
<style>%s</style></head><body>%s<script type="module">%s</script></body></html>`, styleSheet, body, script)
}

func menuLink(name string) markup { return tag(`<li><a href="#%s">%s</a></li>`, idOf(name), name) }

var media = map[world.Medium]func(text string) markup{
	world.Menu:     menuLink,
	world.Footnote: func(text string) markup { return tag(`<p>%s</p>`, text) },
	world.Note:     func(text string) markup { return tag(`<p class="muted">%s</p>`, text) },
	world.Placeholder: func(text string) markup {
		return tag(`<p><input type="search" aria-label="Search" placeholder="%s"></p>`, text)
	},
	world.Struck:       func(text string) markup { return tag(`<p>Taken off today: <del>%s</del></p>`, text) },
	world.Hidden:       func(text string) markup { return tag(`<ul class="collapsed"><li>%s</li></ul>`, text) },
	world.HiddenButton: func(text string) markup { return tag(`<button style="visibility:hidden">%s</button>`, text) },
	world.Hint:         func(text string) markup { return tag(`<p><small class="hint muted">%s</small></p>`, text) },
	world.Legend:       func(text string) markup { return tag(`<p class="red"><small>* %s</small></p>`, text) },
	world.RedBadge:     func(text string) markup { return tag(`<p>Inbox <span class="badge badge-danger">%s</span></p>`, text) },
	world.DangerZone: func(text string) markup {
		return tag(`<div class="box border-danger"><h3>Danger zone</h3><p>%s</p></div>`, text)
	},
	world.Padded: func(text string) markup {
		return tag(`<p><span style="padding-right:8px">%s</span><span>Bill 12</span></p>`, text)
	},
	world.Generated: func(text string) markup { return tag(`<p data-badge="%s">Festive range</p>`, text) },
}

func decoysIn(w *world.World, these ...world.Medium) markup {
	return each(w.Decoys, func(d world.Decoy) markup { return when(slices.Contains(these, d.Medium), media[d.Medium](d.Text)) })
}

func image(picture world.Switch) markup {
	source := "missing.png"
	if picture.On {
		source = "data:image/svg+xml," + url.PathEscape(`<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60">`+
			`<rect width="90" height="60" fill="skyblue"/><path d="M0 60 30 20 55 45 70 32 90 60z" fill="seagreen"/></svg>`)
	}
	return tag(`<img src="%s" alt="%s" width="90" height="60"> `, source, picture.Name)
}

func semanticSection(title string, body markup) markup {
	return tag(`<section class="box" aria-labelledby="%[1]s-title"><h2 id="%[1]s-title">%s</h2>%s</section>`, idOf(title), title, body)
}

func fieldset(title string, body markup) markup {
	return tag(`<fieldset class="box"><legend>%s</legend>%s</fieldset>`, title, body)
}

func ariaRegion(title string, body markup) markup {
	return tag(`<div class="box" role="region" aria-label="%[1]s"><div class="large" role="heading" aria-level="2">%[1]s</div>%s</div>`, title, body)
}

func panel(title string, body markup) markup {
	return tag(`<div class="box"><div class="box-top"><h3>%s</h3></div><div>%s</div></div>`, title, body)
}

func utilityPanel(title string, body markup) markup {
	return tag(`<div class="rounded border bg-white p-3 mb-2 empty:hidden"><h2 class="font-bold">%s</h2>%s</div>`, title, body)
}

func disclosure(title string, body markup) markup {
	return tag(`<details class="box" open><summary class="large">%s</summary>%s</details>`, title, body)
}

func shadow(name string, inside, slotted markup) markup {
	return tag(`<%[1]s><template shadowrootmode="open"><style>%s</style>%s</template>%s</%[1]s>`, name, styleSheet, inside, slotted)
}

func shadowSection(title string, body markup) markup {
	return shadow("ui-panel", tag(`<section class="box"><h2><slot></slot></h2>%s</section>`, body), tag("%s", title))
}

// framedSection puts the records and the form in frames.
func framedSection(title string, body markup) markup {
	if title == world.FormTitle || strings.Contains(string(body), "<table") {
		body = tag(`<iframe title="%s" srcdoc="%s"></iframe>`, title, string(document(tag(`<div class="framed">%s</div>`, body))))
	}
	return semanticSection(title, body)
}
