package replay

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

func (p *Player) judgeURL(c *meaning.URL) error {
	current := p.Session.URL()
	met, err := p.addressMeets(current, c.Expectation, c.PathOnly)
	if err != nil {
		return err
	}
	// A person's tab is at the PDF, where a headless browser's is still at its page.
	if pdf := p.Session.OpenedPDF(); !met && pdf != "" {
		if met, _ = p.addressMeets(pdf, c.Expectation, c.PathOnly); met {
			current = pdf
		}
	}
	if !met && c.Not && c.Match == meaning.Contains && !c.PathOnly && isInWord(current, string(c.Value)) {
		return unclear(sentence("the URL has %s only as part of a longer word: %s", c.Value.Quote(), current), "giving the whole word")
	}
	return compare(met, c, c.Expectation, "the URL", current)
}

// isInWord finds "token" in "authtoken". A longer number is another number.
func isInWord(address, part string) bool {
	return strings.Contains(address, part) && !strings.ContainsAny(part, "0123456789/")
}

func (p *Player) addressMeets(address string, e meaning.Expectation, pathOnly bool) (bool, error) {
	have, err := url.Parse(address)
	if err != nil {
		return false, fmt.Errorf("read the page's address: %w", err)
	}
	if e.Match == meaning.Is {
		want, err := p.Resolve(string(e.Value))
		return err == nil && sameAddress(have, want, pathOnly), err
	}
	if pathOnly {
		route, _, _ := strings.Cut(have.Fragment, "?")
		return meetsAtBoundaries(have.Path+when(strings.HasPrefix(strings.TrimPrefix(route, "!"), "/"), "#"+route), e), nil
	}
	forms := []string{address}
	if decoded, err := url.QueryUnescape(address); err == nil {
		forms = append(forms, decoded)
	}
	if e.Match == meaning.Starts && strings.HasPrefix(string(e.Value), "/") {
		forms = []string{strings.TrimPrefix(address, have.Scheme+"://"+have.Host)}
	}
	return slices.ContainsFunc(forms, func(form string) bool { return meetsAtBoundaries(form, e) }), nil
}

// sameAddress ignores a trailing slash. A fragment that starts with one is a route, and so part of the path.
func sameAddress(have, want *url.URL, pathOnly bool) bool {
	route := func(u *url.URL) string { return strings.TrimSuffix(strings.TrimPrefix(u.Fragment, "!"), "/") }
	sameQuery := have.Query().Encode() == want.Query().Encode() || pathOnly && want.RawQuery == ""
	haveRoute := route(have)
	if pathOnly && !strings.Contains(want.Fragment, "?") {
		haveRoute, _, _ = strings.Cut(haveRoute, "?")
	}
	sameRoute := haveRoute == route(want) || pathOnly && want.Fragment == "" && !strings.HasPrefix(haveRoute, "/")
	return have.Scheme == want.Scheme && strings.EqualFold(have.Host, want.Host) &&
		strings.TrimSuffix(have.Path, "/") == strings.TrimSuffix(want.Path, "/") && sameQuery && sameRoute
}

// meetsAtBoundaries does not find "/books/2" in "/books/22".
func meetsAtBoundaries(text string, e meaning.Expectation) bool {
	part := string(e.Value)
	if e.Match == meaning.Pattern {
		return e.MetExactlyBy(text)
	}
	runsOn := func(left, right string) bool {
		a, _ := utf8.DecodeLastRuneInString(left)
		b, _ := utf8.DecodeRuneInString(right)
		return (unicode.IsLetter(a) || unicode.IsDigit(a)) && (unicode.IsLetter(b) || unicode.IsDigit(b))
	}
	for at := range len(text) - len(part) + 1 {
		before, after := text[:at], text[at+len(part):]
		placed := (e.Match != meaning.Starts || before == "") && (e.Match != meaning.Ends || after == "")
		if placed && text[at:at+len(part)] == part && !runsOn(before, part) && !runsOn(part, after) {
			return true
		}
	}
	return false
}

func (p *Player) judgeTitle(ctx context.Context, c *meaning.Title) error {
	if p.Session.ShowsPDF() {
		return browser.ErrPDF
	}
	title, err := p.Session.Title(ctx)
	if err != nil {
		return err
	}
	return compare(c.MetBy(title), c, c.Expectation, "the title", quote(title))
}

func (p *Player) judgeResponse(ctx context.Context, c *meaning.Response) error {
	responses := p.Session.Responses()
	switch {
	case c.URL == "" && p.response == nil:
		return unclear("The last action did not send a request.", `naming the request: a GET request to "/…" returns 200`)
	case c.URL == "":
		responses, p.refused = []browser.Response{*p.response}, nil
	}
	var seen []string
	var looked []browser.Response
	met := false
	for _, r := range responses {
		asked, err := p.isAnswerTo(c, r)
		if err != nil {
			return err
		}
		if !asked {
			continue
		}
		body := ""
		looked = append(looked, r)
		if c.Contains != "" {
			if body, err = r.Body(ctx); err != nil {
				return err
			}
		}
		met = met || (c.Status == "" || string(c.Status) == fmt.Sprint(r.Status)) && (c.Contains == "" || words.Contains(body, string(c.Contains)))
		seen = append(seen, strings.TrimSpace(fmt.Sprintf("%s %s: %d %s", r.Method, r.URL, r.Status, when(c.Contains != "", excerpt(body, string(c.Contains))))))
	}
	// "Does not return 500" is about a request that was sent.
	unsent := len(seen) == 0 && (c.Status != "" || c.Contains != "")
	if met != c.Not && !unsent {
		// That a request was sent says nothing of its answer.
		for _, r := range looked {
			if !c.Not && (c.Status != "" || c.Contains != "") {
				p.Session.Excuse(r)
			}
		}
		return nil
	}
	stop := untrue("The response is not as expected.", c.Expected(), cmp.Or(strings.Join(seen, "; "), "no such request since the last action"))
	stop.Final = c.URL == ""
	return stop
}

func (p *Player) isAnswerTo(c *meaning.Response, r browser.Response) (bool, error) {
	if c.URL == "" {
		return true, nil
	}
	met, err := p.addressMeets(r.URL, meaning.Expectation{Match: meaning.Is, Value: c.URL}, true)
	return met && (c.Method == "" || c.Method == r.Method), err
}

func (p *Player) judgeDialog(c *meaning.DialogText) error {
	var messages []string
	for _, dialog := range p.Session.RecentDialogs() {
		if !c.Question || dialog.Type != "alert" {
			messages = append(messages, dialog.Message)
		}
	}
	switch {
	case c.Value == "" && c.Not && len(messages) > 0:
		return untrue("A browser dialog opened.", "none", quoteAll(messages))
	case len(messages) == 0 && (c.Value != "" || !c.Not):
		return NoDialog()
	case c.Value == "":
		return nil
	}
	e := meaning.Expectation{Match: cmp.Or(c.Match, meaning.Is), Value: c.Value}
	return compare(slices.ContainsFunc(messages, e.MetBy), c, e, "the native dialog", quoteAll(messages))
}

func (p *Player) judgeConsole(c *meaning.NoConsoleErrors) error {
	logged := p.Session.ConsoleErrors()
	// The dialog holds up the code that could still throw.
	if dialog, open := p.Session.OpenDialog(); open && len(logged) == 0 {
		return &browser.DialogOpenError{Dialog: dialog}
	}
	if (len(logged) == 0) != c.Not {
		return nil
	}
	if c.Not {
		return untrue("The console has no errors.", "an error", "none")
	}
	stop := untrue("The console has errors.", "none", quoteAll(logged))
	stop.Final = true
	return stop
}
