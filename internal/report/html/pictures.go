package html

import (
	"encoding/base64"
	"html/template"
	"net/http"
	"os"
	"strings"
)

// pictureRoom keeps a page small enough to open. Failures come first, and so get theirs.
const pictureRoom = 50 << 20

type album struct{ room int }

// picture has no Data if its file is gone, is no picture, or does not fit.
func (a *album) picture(path string) Picture {
	data, _ := os.ReadFile(path)
	kind := http.DetectContentType(data)
	if !strings.HasPrefix(kind, "image/") || len(data) > a.room {
		return Picture{Path: path}
	}
	a.room -= len(data)
	return Picture{path, template.URL("data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data))}
}
