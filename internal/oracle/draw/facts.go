package draw

import "github.com/rote-dev/rote/internal/oracle/world"

// figure is a fact's value. An earlier value stands before it, struck out.
func figure(w *world.World, f world.Fact) markup {
	was := tag(`<s>%s</s> `, f.Was.Text)
	if len(f.Was.Text)%2 == 0 {
		was = tag(`<span class="was">%s</span> `, f.Was.Text)
	}
	return when(f.Was.Text != "", was) + amount(w, f.Text)
}

// eachFact formats each fact's caption and value.
func eachFact(w *world.World, format string) markup {
	return each(w.Facts, func(f world.Fact) markup { return tag(format, f.Caption, figure(w, f)) })
}

func factDefinitions(w *world.World) markup {
	return tag(`<dl class="pairs">%s</dl>`, eachFact(w, `<dt>%s</dt><dd>%s</dd>`))
}

func factTable(w *world.World) markup {
	return tag(`<table>%s</table>`, eachFact(w, `<tr><th scope="row">%s</th><td>%s</td></tr>`))
}

func factColumns(w *world.World) markup {
	return tag(`<table><tr>%s</tr><tr>%s</tr></table>`, eachFact(w, `<th>%[1]s</th>`), eachFact(w, `<td>%[2]s</td>`))
}

func factLines(w *world.World) markup {
	return eachFact(w, `<div class="apart"><span>%s</span><span class="bold">%s</span></div>`)
}

func factSentences(w *world.World) markup { return eachFact(w, `<p>%s: %s</p>`) }

func captionsAfter(w *world.World) markup {
	return tag(`<div class="abreast">%s</div>`, eachFact(w, `<div class="stat"><div class="large">%[2]s</div><div class="muted">%[1]s</div></div>`))
}

func captionsAbove(w *world.World) markup {
	return tag(`<div class="abreast">%s</div>`, eachFact(w, `<div class="stat"><div class="muted">%s</div><div class="large">%s</div></div>`))
}

// captionRowThenValueRow has each caption above its value, and next to another caption in the document.
func captionRowThenValueRow(w *world.World) markup {
	return tag(`<div style="display:grid;grid-template-columns:repeat(%d,1fr)">%s%s</div>`,
		len(w.Facts), eachFact(w, `<div class="muted">%[1]s</div>`), eachFact(w, `<div class="large">%[2]s</div>`))
}

// reversedFacts has each value before its caption in the document, and after it on the screen.
func reversedFacts(w *world.World) markup {
	return eachFact(w, `<div class="apart" style="flex-direction:row-reverse"><span class="bold">%[2]s</span><span>%[1]s</span></div>`)
}
