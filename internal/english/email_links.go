package english

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// followsMailLink reads `I follow the "Confirm" link in the email`.
func (p *parser) followsMailLink(r run) readings {
	if rest, ok := r.cutEnd("the emailed link|the link (i|we) (was|were) (sent|emailed)"); ok {
		return p.followsLink(append(slices.Clip(rest), token{lower: "link"}))
	}
	return p.inTheMail(r, p.followsLink)
}

func (p *parser) followsLink(r run) readings {
	return p.verbGroups(r, func(subject run, g verbGroup) meaning.Fragment {
		rest, ok := g.rest.cut("follow|(click|tap|press) [on]|open|visit|use|uses|used|(go|navigate) to")
		if _, isPerson := personOf(subject); !ok || !isPerson || g.not || g.copula || g.modal {
			return nil
		}
		link := mailLink(rest)
		return when(link != nil, link)
	})
}

func mailLink(r run) *meaning.FollowEmailLink {
	link := &meaning.FollowEmailLink{}
	if r = r.skip("the [only]"); len(r) > 1 && r[0].is("last") {
		link.Nth, r = -1, r[1:]
	} else if len(r) > 1 && ordinal(r[0]) > 0 {
		link.Nth, r = ordinal(r[0]), r[1:]
	}
	const noun = "link|button|url"
	name, endsInNoun := r.cutEnd(noun)
	address, leads := r.cut("(" + noun + ") (to|that (goes|leads|points) to|(pointing|leading) to|containing|that contains)")
	switch called := name.skip("(" + noun + ") [named|called|labelled|labeled|that says|with the text]"); {
	case leads && address.isData() && (r.has("to") || strings.ContainsAny(address[0].text, "/?=")):
		link.Address = meaning.Written(address[0].text)
	case called.isData():
		link.Called = meaning.Written(called[0].text)
	case !endsInNoun, len(name) > 0 && !isKindOfMail(name):
		return nil
	default:
		link.About = meaning.Value(name.words())
	}
	if len(r) == 0 || (link.Called+link.Address == "") && r.hasData() {
		return nil
	}
	return link
}

// signInKinds say no more of a code than that it is the one which a mail is sent for.
const signInKinds = "verification|confirmation|security|login|log-in|sign-in|sign in|one-time|one time|access|activation|authentication|2fa|two-factor|reset|emailed"

// usesMailCode reads any step with "the code from the email" where a value may stand.
func (p *parser) usesMailCode(r run) readings {
	for from := 1; from < len(r); from++ {
		for to := from + 3; r[from].is("the") && to <= len(r); to++ {
			reading := p.mailCode(r[from:to])
			if len(reading) == 0 {
				continue
			}
			value := token{kind: quoted, text: string(meaning.Ref(meaning.EmailCode)), at: r[from].at, span: r[from].span, outer: Span{r[from].outer.Start, r[to-1].outer.End}}
			// What is known of the sentence's own runs is not so of these.
			inner := *p
			inner.phrases, inner.steps = map[runKey]*phrase{}, map[runKey]readings{}
			all := inner.clause(slices.Concat(r[:from], run{value}, r[to:]))
			if p.effort = inner.effort; len(all) > 0 {
				return sequence(reading, all)
			}
		}
	}
	return nil
}

func (p *parser) mailCode(r run) readings {
	const noun = "code|passcode|pin|otp|token|one-time password"
	if r.is("the emailed [" + signInKinds + "] (" + noun + ")|the [" + signInKinds + "] (" + noun + ") [that] (i|we) (received|got|was sent|were sent) (by|via) (email|e-mail|mail)") {
		return just(do(&meaning.ReadEmailCode{}))
	}
	return p.inTheMail(r, func(r run) readings {
		a := &meaning.ReadEmailCode{}
		r = r.skip("the").skipEnd("[that] (i|we) (received|got)")
		if n := len(r); n > 2 && r[n-1].isData() && r[n-2].is("after") {
			a.After, r = meaning.Written(r[n-1].text), r[:n-2]
		}
		if len(r) > 1 && strings.HasSuffix(r[0].lower, "-digit") {
			size := strings.TrimSuffix(r[0].lower, "-digit")
			if a.Length, _ = strconv.Atoi(size); a.Length == 0 { // then it is a word
				a.Length = slices.Index(numberWords, size)
			}
			r = r[1:]
		}
		switch kind, ok := r.cutEnd(noun); {
		case !ok || a.Length < 0:
			return nil
		case kind.is("[" + signInKinds + "]"):
		case a.After == "" && isKindOfMail(kind):
			a.After = meaning.Value(r.words())
		default:
			return nil
		}
		return just(do(a))
	})
}
