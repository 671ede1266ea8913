package playwright

import (
	"bytes"
	"slices"

	"github.com/rote-dev/rote/internal/browser/inpage"
)

// packagesByCall names the npm packages that a call in a spec makes the helper load.
var packagesByCall = map[string][]string{
	"ui.email.":               {"postal-mime"},
	".toBeAccessible(":        {"axe-core@" + inpage.AxeVersion},
	".toHaveDownloadHolding(": fileReaders,
	"holds: {":                fileReaders,
}

// fileReaders are all named, since only a run shows which kinds of file an app gives.
var fileReaders = []string{"papaparse", "fflate", "@e965/xlsx", "@hyzyla/pdfium"}

// packages returns what the specs need besides Playwright Test.
func (e *exporter) packages(files map[string][]byte) (names []string) {
	if inbox := e.Profile.Inbox; inbox != nil && inbox.Listen != "" {
		names = append(names, "smtp-server")
	}
	for file, code := range files {
		for call, needed := range packagesByCall {
			if file != HelperFile && bytes.Contains(code, []byte(call)) {
				names = append(names, needed...)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
