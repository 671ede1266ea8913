package browser

import (
	_ "embed" // for the scripts
	"errors"

	"github.com/rote-dev/rote/internal/browser/launch"
)

var (
	//go:embed firefox/text.js
	firefoxText string
	//go:embed firefox/drag.js
	firefoxDrag string
)

var errDragBetweenFrames = errors.New("an installed Firefox cannot drag from one frame into another; run this scenario in Chromium")

// isInstalledFirefox tells a Firefox of this machine from Playwright's own build, which is patched for testing.
func (l *link) isInstalledFirefox() bool {
	return l.Executable != "" && l.Browser.BrowserType().Name() == launch.Firefox
}

// inputScript makes up for the input that Playwright cannot give this browser.
func (l *link) inputScript() string {
	if l.isInstalledFirefox() {
		return firefoxText + firefoxDrag
	}
	return ""
}
