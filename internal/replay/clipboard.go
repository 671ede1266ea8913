package replay

import (
	"context"
	"regexp"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
)

func (p *Player) copyText(ctx context.Context, a *meaning.Copy) error {
	// What the last action copies must not come after this.
	if err := p.settle(ctx, CheckHorizon); err != nil {
		return err
	}
	if !a.Assumed || len(p.touched) == 0 {
		p.Session.SetClipboard(string(a.Value))
		return nil
	}
	return p.Until(ctx, CheckHorizon, func() error {
		text, _ := p.Session.Clipboard()
		if copiedMeets(text, meaning.Expectation{Match: meaning.Contains, Value: a.Value}) {
			return nil
		}
		stop := unclear("The clipboard does not contain that, and rote cannot tell whether the step should check it or set it.", `"I copy `+a.Value.Quote()+` to the clipboard" to put it there, or "should" to check it`)
		stop.Seen, stop.Final = quote(text), false
		return stop
	})
}

func (p *Player) judgeClipboard(c *meaning.Clipboard) error {
	text, other := p.Session.Clipboard()
	e, seen := c.Expectation, quote(text)
	if c.Address {
		e.Value, e.Cased = meaning.Value(p.Session.URL()), true
	}
	if other {
		seen = "something that is not plain text"
	}
	met := copiedMeets(text, e) && !other
	switch {
	case other && e.Value != "":
		return unclear("The clipboard contains something other than plain text, such as an image.", "")
	case !met && c.Not && e.Match == meaning.Contains && isInWord(strings.ToLower(text), strings.ToLower(string(e.Value))):
		return unclear(sentence("the clipboard has %s only as part of a longer word", e.Value.Quote()), "giving the whole word")
	case met == c.Not && e.Value == "":
		return untrue("The clipboard is "+when(!c.Not, "not ")+"empty.", when(c.Not, "not ")+"empty", seen)
	}
	return compare(met, c, e, "the clipboard", seen)
}

var webAddress = regexp.MustCompile(`^\w+://\S+$`)

// copiedMeets minds every sign of a whole text, since that will be pasted as it is. Much that is
// copied is a link or a key, so a part of one counts too, but no part of a number or of an email address.
func copiedMeets(text string, e meaning.Expectation) bool {
	if e.Match == meaning.Pattern {
		return e.MetBy(text)
	}
	tidy := func(s string) string {
		if s = strings.Join(strings.Fields(s), " "); !e.Cased {
			return strings.ToLower(s)
		}
		return s
	}
	have, want := tidy(text), tidy(string(e.Value))
	if e.Match == meaning.Is {
		return have == want
	}
	mayBePart := webAddress.MatchString(have) || strings.ContainsFunc(want, unicode.IsLetter) && !strings.Contains(want, "@")
	return e.MetBy(text) || mayBePart && meetsAtBoundaries(have, meaning.Expectation{Match: e.Match, Value: meaning.Value(want)})
}
