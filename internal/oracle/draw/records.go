package draw

import (
	"encoding/json"

	"github.com/rote-dev/rote/internal/oracle/world"
)

const rowHeight = 32

// wrapped formats each of some pieces.
func wrapped(pieces []markup, format string) markup {
	return each(pieces, func(piece markup) markup { return tag(format, piece) })
}

func headers(w *world.World, format string) markup { return wrapped(headersOf(w), format) }

// cells formats each of a row's values, and its buttons.
func cells(row record, format string) markup {
	return wrapped(row.cells, format) + tag(format, row.buttons)
}

func tableRow(row record) markup {
	return tag(`<tr%s>%s</tr>`, row.marks, cells(row, `<td>%s</td>`))
}

func plainTable(w *world.World) markup {
	return tag(`<table><thead><tr>%s</tr></thead><tbody>%s</tbody></table>`, headers(w, `<th>%s</th>`), each(recordsOf(w), tableRow))
}

// spannedTable has a header of two levels, and one cell for each run of the same town.
func spannedTable(w *world.World) markup {
	names, rows := headersOf(w), recordsOf(w)
	details := names[2 : len(names)-1]
	head := tag(`<tr><th rowspan="2">%s</th><th rowspan="2">%s</th><th colspan="%d">Details</th><th rowspan="2">Actions</th></tr><tr>%s</tr>`,
		names[0], names[1], len(details), wrapped(details, `<th>%s</th>`))
	body := eachAt(rows, func(i int, row record) markup {
		town, run := row.cells[world.TownColumn], 1
		for i+run < len(rows) && rows[i+run].cells[world.TownColumn] == town {
			run++
		}
		return tag(`<tr><td>%s</td>%s%s<td>%s</td></tr>`, row.cells[0],
			when(i == 0 || rows[i-1].cells[world.TownColumn] != town, tag(`<td rowspan="%d">%s</td>`, run, town)),
			wrapped(row.cells[2:], `<td>%s</td>`), row.buttons)
	})
	return tag(`<table class="ruled"><thead>%s</thead><tbody>%s</tbody></table>`, head, body)
}

// rowHeaderTable has no thead, a cell of each row as its header, and a row that a filter has hidden.
func rowHeaderTable(w *world.World) markup {
	hidden := recordsOf(w)[0]
	hidden.cells[0], hidden.buttons = tag("%s", w.Records.Spare[0]), rowButtons(world.Row{{Text: w.Records.Spare[0]}})
	return tag(`<table><tr>%s</tr>%s<tr hidden>%s</tr></table>`, headers(w, `<th scope="col">%s</th>`), eachAt(recordsOf(w), func(i int, row record) markup {
		name := row.cells[0]
		if i < len(w.Records.Rows) {
			name = tag(`<a href="#open">%s</a>`, name)
		}
		return tag(`<tr><th scope="row">%s</th>%s<td>%s</td></tr>`, name, wrapped(row.cells[1:], `<td>%s</td>`), row.buttons)
	}), cells(hidden, `<td>%s</td>`))
}

// splitTable keeps its header in a table of its own, as one with a fixed header does.
func splitTable(w *world.World) markup {
	return tag(`<div><div><table class="fixed"><thead><tr>%s</tr></thead></table></div><div><table class="fixed"><tbody>%s</tbody></table></div></div>`,
		headers(w, `<th>%s</th>`), each(recordsOf(w), tableRow))
}

func utilityTable(w *world.World) markup {
	return tag(`<table class="w-full"><thead><tr>%s</tr></thead><tbody>%s</tbody></table>`,
		headers(w, `<th class="p-1"><button class="plain font-bold active:bg-gray-200">%s</button></th>`),
		each(recordsOf(w), func(row record) markup {
			return tag(`<tr class="hover:bg-gray-50 aria-selected:bg-blue-100">%s</tr>`, cells(row, `<td class="p-1"><div class="flex"><span>%s</span></div></td>`))
		}))
}

// ariaRow has its cells in the order in which a grid recycles them. Only their indexes and places tell the columns.
func ariaRow(index int, row record) markup {
	cell := func(at int, content any) markup {
		return tag(`<div role="gridcell" aria-colindex="%[1]d" style="order:%[1]d">%s</div>`, at+1, content)
	}
	values := row.cells
	drawn := cell(0, values[0])
	for i := range values[1:] {
		at := 1 + (i+index)%(len(values)-1)
		drawn += cell(at, values[at])
	}
	return tag(`<div role="row" class="line" aria-rowindex="%d">%s%s</div>`, index+2, drawn, cell(len(values), row.buttons))
}

func ariaGridOf(w *world.World, body markup) markup {
	header := func(at int, name markup) markup {
		return tag(`<div role="columnheader" aria-colindex="%d">%s</div>`, at+1, name)
	}
	return tag(`<div role="grid" aria-label="%s" aria-rowcount="%d"><div role="rowgroup"><div role="row" class="line bold" aria-rowindex="1">%s</div></div>%s</div>`,
		w.Records.Title, len(recordsOf(w))+1, eachAt(headersOf(w), header), body)
}

func ariaGrid(w *world.World) markup {
	return ariaGridOf(w, tag(`<div role="rowgroup">%s</div>`, eachAt(recordsOf(w), ariaRow)))
}

// window gives the script all the rows, to draw as they are scrolled to.
func window(w *world.World, draw func(int, record) markup) (attributes, drawn markup) {
	var rows []markup
	for i, row := range recordsOf(w) {
		rows = append(rows, draw(i, row))
	}
	encoded, _ := json.Marshal(rows) // strings always encode
	return tag(`class="window" data-rows="%s" data-count="%d" data-height="%d"`, string(encoded), world.WindowRows, rowHeight), eachAt(recordsOf(w)[:len(w.Drawn())], draw)
}

func heightBelow(w *world.World) int { return (len(w.Records.Rows) - len(w.Drawn())) * rowHeight }

func ariaWindow(w *world.World) markup {
	attributes, drawn := window(w, ariaRow)
	return ariaGridOf(w, tag(`<div %s><div role="rowgroup" data-body style="padding-bottom:%dpx">%s</div></div>`, attributes, heightBelow(w), drawn))
}

func spacerWindow(w *world.World) markup {
	attributes, drawn := window(w, func(_ int, row record) markup { return tableRow(row) })
	return tag(`<div %s><table><thead><tr>%s</tr></thead><tbody data-body>%s<tr style="height:%dpx"></tr></tbody></table></div>`,
		attributes, headers(w, `<th>%s</th>`), drawn, heightBelow(w))
}

func divGrid(w *world.World) markup {
	return tag(`<div><div class="line bold">%s</div>%s</div>`, headers(w, `<div>%s</div>`),
		each(recordsOf(w), func(row record) markup { return tag(`<div class="line">%s</div>`, cells(row, `<div>%s</div>`)) }))
}

// reversedGrid has its rows in the document from last to first.
func reversedGrid(w *world.World) markup {
	return tag(`<div role="table" aria-label="%s"><div role="row" class="line bold">%s</div><div role="rowgroup" class="upward">%s</div></div>`,
		w.Records.Title, headers(w, `<div role="columnheader">%s</div>`), each(reversed(recordsOf(w)), func(row record) markup {
			return tag(`<div role="row" class="line">%s</div>`, cells(row, `<div role="cell">%s</div>`))
		}))
}

// captioned formats the name and the value of each column but the key.
func captioned(w *world.World, row record, format string) markup {
	return eachAt(row.cells[1:], func(i int, value markup) markup { return tag(format, w.Records.Columns[i+1].Name, value) })
}

func cards(w *world.World) markup {
	return tag(`<div class="tiles">%s</div>`, eachAt(recordsOf(w), func(i int, row record) markup {
		class := "card"
		if i == 1 && w.Has(world.OddCard) {
			class = "shaded featured"
		}
		return tag(`<div class="%s"><h4>%s</h4>%s<div>%s</div></div>`, class, row.cells[0], captioned(w, row, `<p><span class="muted">%s:</span> %s</p>`), row.buttons)
	}))
}

func definitions(w *world.World) markup {
	return each(recordsOf(w), func(row record) markup {
		return tag(`<article><h3>%s</h3><dl class="abreast">%s</dl>%s</article>`, row.cells[0], captioned(w, row, `<div><dt>%s</dt><dd>%s</dd></div>`), row.buttons)
	})
}

func listItems(w *world.World) markup {
	return tag(`<ul>%s</ul>`, each(recordsOf(w), func(row record) markup {
		return tag(`<li><strong>%s</strong>%s %s</li>`, row.cells[0],
			wrapped(row.cells[1:], ` · <span>%s</span>`), row.buttons)
	}))
}
