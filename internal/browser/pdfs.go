package browser

import (
	"errors"
	"net/http"
	"strings"

	"github.com/mxschmitt/playwright-go"
)

// ErrPDF says that the current tab holds no page to read or operate.
var ErrPDF = errors.New("the tab shows a PDF, whose content rote cannot read")

// pdfs knows where a person would see a PDF. A headless browser has no viewer: it downloads
// the file, and leaves the tab as it was, or a new one with no address.
type pdfs struct {
	// shown has the address of the PDF of each tab that holds nothing else.
	shown map[playwright.Page]string
	// awaited are those whose new tabs Playwright has not told of yet.
	awaited []string
	// inPlace is one that the last action has opened in a tab that still holds its page.
	inPlace string
}

func isShownPDF(r playwright.Response) bool {
	return r.Status() == http.StatusOK && strings.HasPrefix(strings.ToLower(r.Headers()["content-type"]), "application/pdf") && !isAttachment(r)
}

func isEmptyAddress(address string) bool { return address == "" || address == "about:blank" }

// note takes the answer for a tab's document. The tab is nil if it is new.
func (p *pdfs) note(r playwright.Response, tab playwright.Page) {
	switch {
	case !isShownPDF(r):
		delete(p.shown, tab)
	case tab == nil:
		p.awaited = append(p.awaited, r.URL())
	default:
		if p.shown[tab] = r.URL(); !isEmptyAddress(tab.URL()) {
			p.inPlace = r.URL()
		}
	}
}

func (p *pdfs) claim(tab playwright.Page) {
	if len(p.awaited) > 0 && (tab.URL() == "" || tab.URL() == p.awaited[0]) {
		p.shown[tab], p.awaited = p.awaited[0], p.awaited[1:]
	}
}

// pdfIn returns the address of the PDF that is all that a tab shows, or "".
func (s *Session) pdfIn(tab playwright.Page) string {
	address := locked(s, func() string { return s.pdfs.shown[tab] })
	if own, _, _ := strings.Cut(tab.URL(), "#"); isEmptyAddress(own) || own == address {
		return address
	}
	return ""
}

// OpenedPDF returns the address of a PDF that the last action has opened in the place of a page, or "".
func (s *Session) OpenedPDF() string { return locked(s, func() string { return s.pdfs.inPlace }) }

// ShowsPDF reports whether the current tab holds a PDF, and no page.
func (s *Session) ShowsPDF() bool { return s.pdfIn(s.tab()) != "" }

// HoldsPDF is ShowsPDF for any tab.
func (s *Session) HoldsPDF(tab Tab) bool { return s.pdfIn(tab.page) != "" }

// notePDFOfThePage looks for a PDF that a page has made itself, of which Firefox reports no request.
func (s *Session) notePDFOfThePage(tab playwright.Page) {
	if address := tab.URL(); strings.HasPrefix(address, "blob:") {
		if kind, _ := tab.Evaluate("document.contentType"); kind == "application/pdf" { // a tab that has gone shows none
			s.update(func() { s.pdfs.shown[tab] = address })
		}
	}
}
