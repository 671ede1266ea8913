package replay

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/secret"
)

// useEmail reads the email for its links and codes. Those of an earlier mail often stop working when another is sent.
func (p *Player) useEmail(ctx context.Context, question browser.LetterQuestion) (*browser.Session, browser.Offers, error) {
	if p.Post.last.superseded {
		return nil, browser.Offers{}, unclear("Several emails with that subject arrived, and the previous step received only the first.", `receiving each of them, or "the latest email"`)
	}
	return p.show(ctx, p.Post.last.Letter, question)
}

func (p *Player) readCode(ctx context.Context, a *meaning.ReadEmailCode) error {
	_, offers, err := p.useEmail(ctx, browser.LetterQuestion{After: string(a.After), Length: a.Length})
	if err != nil {
		return err
	}
	const naming = `naming the words before it: the code after "…" in the email`
	switch n := len(offers.Codes); {
	case n == 0:
		return unclear(sentence("nothing in the email %s is clearly that kind of code", quote(p.Post.last.Subject)), when(a.After == "", naming))
	case n > 1:
		return unclear(fmt.Sprintf("%d values in the email could be the code, and rote will not guess which.", n), naming)
	}
	p.Secrets.AddFound(offers.Codes[0])
	p.remembered[meaning.EmailCode] = offers.Codes[0]
	return nil
}

func (p *Player) followLink(ctx context.Context, a *meaning.FollowEmailLink) (*Move, error) {
	page, offers, err := p.useEmail(ctx, browser.LetterQuestion{About: string(a.About)})
	if err != nil {
		return nil, err
	}
	links, err := linksMeant(ctx, page, offers.Links, a)
	if err != nil {
		return nil, err
	}
	if len(links) != 1 {
		return nil, noOneLink(a, links, offers)
	}
	address := links[0].Address
	for _, key := range keysIn(address) {
		p.Secrets.AddFound(key)
	}
	allowed := append(slices.Clone(p.Post.LinkOrigins), p.Session.URL())
	if p.BaseURL != nil {
		allowed = append(allowed, p.BaseURL.String())
	}
	switch origin := browser.OriginOf(address); {
	case !strings.HasPrefix(origin, "http://") && !strings.HasPrefix(origin, "https://"):
		return nil, untrue(sentence("%s in the email does not lead to a web page", a.Link()), "an address that starts with http", quote(address))
	case !slices.ContainsFunc(allowed, func(one string) bool { return browser.OriginOf(one) == origin }):
		return nil, unclear(sentence("%s in the email leads to %s, which is outside the app", a.Link(), origin), `setting the address that the app writes into its mail, or listing this one as "link_origins" under "inbox"`)
	}
	return p.goTo(ctx, &meaning.GoTo{URL: meaning.Value(address)})
}

// linksMeant returns one link for each address that fits.
func linksMeant(ctx context.Context, page *browser.Session, links []browser.Link, a *meaning.FollowEmailLink) ([]browser.Link, error) {
	var named browser.Reading
	if a.Called != "" {
		var err error
		if named, err = page.Read(ctx, browser.Question{Target: &meaning.Query{Noun: meaning.Link, Called: a.Called}, Want: browser.WantAttribute, Detail: "href"}); err != nil {
			return nil, err
		}
	}
	isCalled := func(link browser.Link) bool {
		if len(named.Matches) == 0 {
			return link.Bare && words.Contains(link.Name, string(a.Called))
		}
		return slices.ContainsFunc(named.Matches, func(m browser.Match) bool { return m.Text == link.Written })
	}
	var meant []browser.Link
	for _, link := range links {
		fits := (a.Called == "" || isCalled(link)) && strings.Contains(link.Address, string(a.Address)) && link.IsAbout
		if fits && !slices.ContainsFunc(meant, func(other browser.Link) bool { return other.Address == link.Address }) {
			meant = append(meant, link)
		}
	}
	if a.Nth == 0 {
		return meant, nil
	}
	at := a.Nth - 1
	if a.Nth < 0 {
		at = len(meant) + a.Nth
	}
	if at < 0 || at >= len(meant) {
		return nil, nil
	}
	return meant[at : at+1], nil
}

func noOneLink(a *meaning.FollowEmailLink, fitting []browser.Link, offers browser.Offers) *Error {
	const naming = `naming it: the "…" link in the email, or the link to "/…" in the email`
	stop := untrue(sentence("%s is not in the email", a.Link()), "", "")
	switch {
	case len(fitting) > 1:
		stop = unclear(fmt.Sprintf("%d links in the email match, and rote will not guess which.", len(fitting)), naming)
	case len(offers.Links) > 0 && a.About != "", a.Called != "" && slices.ContainsFunc(offers.Links, func(link browser.Link) bool { return link.Bare }):
		stop = unclear(sentence("no link in the email is clearly %s", a.Link()), naming)
	}
	if len(fitting) == 0 {
		fitting = offers.Links
	}
	for _, link := range fitting[:min(len(fitting), 2*mostListed)] {
		stop.Candidates = append(stop.Candidates, withoutKeys(cmp.Or(when(link.Bare, link.Address), "link "+quote(link.Name)), offers))
	}
	return stop
}

var plainWords = regexp.MustCompile(`^[A-Za-z][a-z]{0,14}([-_.][A-Za-z][a-z]{0,14})*$`)

// keysIn returns the parts of an address that may let its holder in.
func keysIn(address string) (keys []string) {
	u, err := url.Parse(address)
	if err != nil {
		return nil
	}
	for part := range strings.FieldsFuncSeq(u.EscapedPath()+"?"+u.RawQuery+"#"+u.EscapedFragment(), func(r rune) bool { return strings.ContainsRune("/?&#", r) }) {
		name, value, isPair := strings.Cut(part, "=")
		if !isPair {
			name, value = "", part
		}
		plain, _ := url.PathUnescape(value) // one that is no text is no key
		if isNamedKey := secret.IsName(name) || name == "code" || name == "key"; isNamedKey && len(plain) >= 4 || len(plain) >= 8 && !plainWords.MatchString(plain) && !strings.ContainsAny(plain, "@/ ") {
			keys = append(keys, value, plain)
		}
	}
	return keys
}

// withoutKeys masks a mail's codes and the keys of its links in a text.
func withoutKeys(text string, offers browser.Offers) string {
	keys := &secret.Set{}
	for _, code := range offers.Codes {
		keys.AddFound(code)
	}
	for _, link := range offers.Links {
		for _, key := range keysIn(link.Address) {
			keys.AddFound(key)
		}
	}
	return keys.Redact(text)
}
