package english

import (
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

const (
	clipboard      = "[the|my|their|his|her] [system|browser ['s]] clipboard"
	clipboardWords = "(" + clipboard + ") [['s] (text|content|contents|value)]|the (text|content|contents|value) (of|in|on) (" + clipboard + ")|the copied (text|value|content|" + copiedThings + ")"
	copiedThings   = "link|url|address|code|number|key|token|id|command"
	// copiedWords is what is pasted. Whatever it is called, it is on the clipboard.
	copiedWords = "[it|that|" + clipboardWords + "|the (link|url)|what (i|was) [have] copied] [from (" + clipboard + ")]"
	toClipboard = "(to|into|onto|on|in) (" + clipboard + ")"
	pageAddress = "the (current [page ['s]]|page ['s]) (url|address)|the (url|address) of the [current] page"
)

func clipboardFrames() []frame {
	return []frame{
		{verb: "copy|put", object: aQuote, end: toClipboard, means: copyValue},
		{verb: "copy [the text]", object: aQuote, link: "[" + toClipboard + "] and paste it (in|into)", second: aField, means: func(c call) meaning.Fragment { return append(copyValue(c), paste(c)...) }},
		{verb: "copy the text", object: aQuote, end: "[" + toClipboard + "]", means: copyValue},
		{verb: "set (" + clipboardWords + ") to", object: aQuote, means: copyValue},
		{verb: "(clear|empty) (" + clipboard + ")", means: always(&meaning.Copy{})},
		{verb: "(copy|cut) the (selection|selected text) [" + toClipboard + "]", means: func(c call) meaning.Fragment { return do(c.copyKey()) }},
		{verb: "(copy|cut) [all] the (text|value|content|contents) (of|in|from)", object: aThing, end: "[" + toClipboard + "]", means: copyContent},
		{verb: "copy|cut", object: aThing, end: "[" + toClipboard + "]", means: copyField},
		{verb: "paste " + copiedWords, means: paste},
		{verb: "paste " + copiedWords + " (in|into|to)", object: aField, end: "[from (" + clipboard + ")]", means: paste},
	}
}

func copyValue(c call) meaning.Fragment { return do(&meaning.Copy{Value: c.value()}) }

func (c call) copyKey() meaning.Action {
	if c.verb.starts("cut") {
		return &meaning.Press{Key: "ControlOrMeta+x"}
	}
	return &meaning.Press{Key: "ControlOrMeta+c"}
}

// copyField uses the keys, so that the page has its say. "I copy the invoice" is a goal, and is not read.
func copyField(c call) meaning.Fragment {
	return when(!c.vague && isA(c.thing(), meaning.Field), append(selectAll(c), c.copyKey())...)
}

func copyContent(c call) meaning.Fragment {
	if f := copyField(c); f != nil || c.vague || c.verb.starts("cut") {
		return f
	}
	return do(&meaning.Remember{Target: c.thing(), As: "copied_text"}, &meaning.Copy{Value: "${copied_text}"})
}

func paste(c call) meaning.Fragment {
	field := c.thing()
	if field != nil && field.Noun == "" && field.Called != "" && field.Word == "" {
		// The name alone could be taken for the field's label.
		field = &meaning.Query{Noun: meaning.Field, Called: field.Called, Unquoted: field.Unquoted, Within: field.Within, Near: field.Near, Nth: field.Nth, Where: field.Where, Written: field.Written}
	}
	return do(&meaning.Press{Key: "ControlOrMeta+v", Target: field})
}

// copiedCheck reads a stated text or the page's address. Other words, such as "the link", describe what is copied and do not give it.
func (p *parser) copiedCheck(r run, match meaning.Match) meaning.Fragment {
	if r.is(pageAddress) {
		return do(&meaning.Clipboard{Expectation: meaning.Expectation{Match: meaning.Is}, Address: true})
	}
	if len(r) == 0 {
		return nil
	}
	// `The coupon code "TEA10"` is that text.
	if n := len(r); n > 2 && n < 5 && r.starts("the") && r[n-2:n-1].is(copiedThings) && r.last().isData() && !r[:n-1].hasData() {
		r = r[n-1:]
	}
	v, ok := p.stated(r)
	if !ok && len(r) == 1 && strings.ContainsAny(r[0].text, "0123456789/@") {
		v, ok = p.text(r)
	}
	return when(ok, &meaning.Clipboard{Expectation: meaning.Expectation{Match: match, Value: v}})
}

func emptyClipboard() meaning.Fragment {
	return do(&meaning.Clipboard{Expectation: meaning.Expectation{Match: meaning.Is}})
}

func (p *parser) aboutClipboard(subject run, g verbGroup) meaning.Fragment {
	f := p.saidOfClipboard(subject, g)
	if len(f) != 1 || p.Phase != Given || g.modal || g.not {
		return f
	}
	// "Given the clipboard contains …" may ask for that to be so.
	if c := f[0].(*meaning.Clipboard); c.Value != "" && (c.Match == meaning.Is || c.Match == meaning.Contains) {
		return do(&meaning.Copy{Value: c.Value, Assumed: true})
	} else if c.Value == "" && !c.Address && p.Opening {
		return do(&meaning.Copy{})
	}
	return f
}

func (p *parser) saidOfClipboard(subject run, g verbGroup) meaning.Fragment {
	switch {
	case subject.is(clipboardWords):
	case subject.is("i|we|he|she|they|the user") && g.rest.starts("have"):
		what, ok := g.rest[1:].cutEnd("[copied] " + toClipboard)
		return when(ok, p.copiedCheck(what, meaning.Contains)...)
	case g.rest.is("copied (" + toClipboard + ")"), g.copula && g.rest.is("(in|on) ("+clipboard+")"):
		if subject.is("nothing") {
			return when(!g.not, emptyClipboard()...)
		}
		return p.copiedCheck(subject, meaning.Contains)
	default:
		return nil
	}
	if g.copula && g.rest.is("empty|blank") || !g.not && g.rest.is("(contain|hold|have) nothing") {
		return emptyClipboard()
	}
	if rest, ok := g.rest.cut("have the (text|value) [of]"); ok && !g.copula {
		return p.copiedCheck(rest, meaning.Is)
	}
	if rest, ok := g.rest.cut("contain|include|hold|have"); ok && !g.copula {
		if f := p.copiedCheck(rest, meaning.Contains); f != nil {
			return f
		}
		// Either of two would do, unless both are denied.
		if texts, more := leadingSeries(rest); len(texts.values) > 1 && len(more) == 0 && texts.either == g.not {
			var f meaning.Fragment
			for _, v := range texts.values {
				f = append(f, &meaning.Clipboard{Expectation: meaning.Expectation{Match: meaning.Contains, Value: v}})
			}
			return f
		}
	}
	if rest := g.rest.skip("equal [to]|match"); rest.is(pageAddress) {
		return p.copiedCheck(rest, meaning.Is)
	}
	e, ok := p.expectation(g)
	return when(ok && (g.rest.hasData() || len(e.Value.Refs()) > 0 || e.Match == meaning.Pattern), &meaning.Clipboard{Expectation: e})
}

// seesCopied reads `"TEA10" in the clipboard`.
func (p *parser) seesCopied(r run) meaning.Fragment {
	if what, ok := r.cutEnd("(in|on) (" + clipboard + ")"); ok {
		return p.copiedCheck(what, meaning.Contains)
	}
	return nil
}
