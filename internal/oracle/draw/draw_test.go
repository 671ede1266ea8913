package draw_test

import (
	"html"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/oracle/draw"
	"github.com/rote-dev/rote/internal/oracle/world"
)

func TestEveryStyleDrawsAllOfAWorld(t *testing.T) {
	for _, style := range draw.Styles {
		for seed := range uint64(30) {
			w := world.New(seed, style.Layout)
			// A frame's document is escaped twice.
			page := html.UnescapeString(html.UnescapeString(style.Page(w)))
			// Raised cents have no point, and a window keeps its rows as JSON.
			page = strings.NewReplacer("<sup>", ".", `\u003csup\u003e`, ".").Replace(page)
			if _, rest, misformatted := strings.Cut(page, "%!"); misformatted {
				t.Errorf("%s, seed %d: a format does not fit its arguments: %.60s", style.Name, seed, rest)
			}
			for _, text := range w.Texts() {
				if !strings.Contains(page, text.Value) {
					t.Errorf("%s, seed %d: %q is not drawn", style.Name, seed, text.Value)
				}
			}
		}
	}
}

func TestEveryChangeShowsOnThePage(t *testing.T) {
	for seed := range uint64(3 * len(draw.Styles)) {
		style := draw.StyleOf(seed)
		w := world.New(seed, style.Layout)
		page := style.Page(w)
		for _, change := range w.Changes() {
			if style.Page(change.World) == page {
				t.Errorf("%s: the page is the same once %s", style.Name, change.What)
			}
		}
	}
}

func TestTextStaysText(t *testing.T) {
	for _, style := range draw.Styles {
		w := world.New(1, style.Layout)
		w.Records.Rows[0][world.KeyColumn].Text, w.Lists[0].Items[0], w.Facts[0].Text = "<blink>", "<blink>", "<blink>"
		if strings.Contains(style.Page(w), "<blink>") {
			t.Errorf("%s draws a text as a tag", style.Name)
		}
	}
}
