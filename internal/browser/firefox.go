package browser

import (
	_ "embed" // for firefox.js

	"github.com/rote-dev/rote/internal/browser/launch"
)

//go:embed firefox.js
var firefoxScript string

func (b *Browser) isFirefox() bool { return b.options.Engine == launch.Firefox }

// engineScript is what a page needs in this browser alone.
func (b *Browser) engineScript() string {
	if b.isFirefox() {
		return firefoxScript
	}
	return ""
}
