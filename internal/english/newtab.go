package english

import (
	"regexp"
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

const (
	pdfWords    = "(a|the) pdf [file|document]"
	newTabWords = "(a|the) new (" + tabWords + ")"
)

// aboutNewTab reads what a new tab holds. Like "a new tab opens", it goes there.
func (p *parser) aboutNewTab(subject run, g verbGroup) meaning.Fragment {
	if g.rest.is("(open|opened|shown|displayed) in a new (" + tabWords + ")") {
		return openedWith(subject)
	}
	if rest, ok := g.rest.cut("(open|opened) (with|showing)"); ok && subject.is(newTabWords) {
		return openedWith(rest)
	}
	if subject.is("(" + newTabWords + ") ['s] (url|address)|the (url|address) of (" + newTabWords + ")") {
		e, ok := p.expectation(g)
		return when(ok, &meaning.SwitchTab{To: "new"}, &meaning.URL{Expectation: e})
	}
	return nil
}

// openedWith takes a PDF, an address, a PDF's name or a described page. Any other quoted text could be a link's name.
func openedWith(r run) meaning.Fragment {
	opened := do(&meaning.SwitchTab{To: "just_opened"})
	if r.is(pdfWords) {
		return do(&meaning.SwitchTab{To: "just_opened", PDF: true})
	}
	if f := describedPage(r); f != nil {
		return slices.Concat(opened, f)
	}
	v, ok := quote(r.skip("the (pdf|file|url)"))
	switch {
	case ok && addressForm.MatchString(string(v)):
		return append(opened, isAtAddress(v))
	case ok && pdfName.MatchString(string(v)):
		return do(&meaning.SwitchTab{To: "just_opened", PDF: true}, &meaning.URL{Expectation: meaning.Expectation{Match: meaning.Ends, Value: "/" + v}, PathOnly: true})
	}
	return nil
}

var pdfName = regexp.MustCompile(`(?i)^[^/]+\.pdf$`)
