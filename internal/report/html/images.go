package html

import (
	"encoding/base64"
	"html/template"
	"net/http"
	"os"
	"strings"
)

// imageRoom keeps a page small enough to open. Failures come first, and so get theirs.
const imageRoom = 50 << 20

type embedder struct{ room int }

// image has no Data if its file is gone, is no image, or does not fit.
func (a *embedder) image(path string) Image {
	data, _ := os.ReadFile(path)
	kind := http.DetectContentType(data)
	if !strings.HasPrefix(kind, "image/") || len(data) > a.room {
		return Image{Path: path}
	}
	a.room -= len(data)
	return Image{path, template.URL("data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data))}
}
