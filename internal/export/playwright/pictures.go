package playwright

import (
	"path"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/picture"
)

func (w *writer) picture(c *meaning.Picture) string {
	stem := path.Join(w.album, picture.Slug(meaning.LabelOf(c.Target)))
	return call("toLookAsBefore", literal(stem), w.data(&meaning.Picture{Target: c.Target, Without: c.Without}), object("still", when(c.Still, "true")))
}

// pictureSettings has each part that the project leaves out as its readings, best first.
func (e *exporter) pictureSettings() string {
	parts := [][]*meaning.Query{}
	for _, part := range e.LeftOut {
		parts = append(parts, part.Readings())
	}
	return jsonOf(map[string]any{"leftOut": parts, "locale": e.Profile.Locale, "variables": append([]string{}, e.Variables...)})
}
