package browser

import (
	"net/http"
	"strings"
	"time"

	"github.com/mxschmitt/playwright-go"
)

// downloadMark starts the console line by which a page tells of a link with a download attribute. Playwright reports no request for one.
const downloadMark = "rote:download "

// downloads holds those of the last action. The browser tells of each only after the server's answer, so they are expected first.
// The export's helper has a twin in loads.ts.
type downloads struct {
	expected []expectedDownload
	begun    []playwright.Download
}

type expectedDownload struct {
	Unfinished
	deadline time.Time
}

func (d *downloads) expect(what Unfinished, limit time.Duration) {
	d.expected = keepLast(d.expected, expectedDownload{what, time.Now().Add(limit)}, mostErrors)
}

// owed returns those that have not begun.
func (d *downloads) owed() []expectedDownload {
	return d.expected[min(len(d.begun), len(d.expected)):]
}

// forgetOwed is for a tab's next document: a link that is redirected to another origin goes on as a navigation.
func (d *downloads) forgetOwed() {
	d.expected = d.expected[:len(d.expected)-len(d.owed())]
}

func (s *Session) noteDownloadLink(logged string) {
	if address, ok := strings.CutPrefix(logged, downloadMark); ok {
		s.update(func() {
			s.traffic.downloads.expect(Unfinished{Label: "the download of " + address, Request: true, Claim: Awaited}, slowestOwnCode)
		})
	}
}

// bringsFile reports whether a navigation's answer is no page. If the browser then aborts the navigation, a download follows.
func bringsFile(r playwright.Response) bool {
	return r.Status() == http.StatusOK && (isAttachment(r) || !strings.Contains(r.Headers()["content-type"], "html"))
}

func isAttachment(r playwright.Response) bool {
	return strings.HasPrefix(strings.ToLower(r.Headers()["content-disposition"]), "attachment")
}
