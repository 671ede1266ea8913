package english

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

const (
	oneMail   = "email|e-mail|mail|(email|e-mail|mail) (message|notification)"
	mailWords = oneMail + "|emails|e-mails|mails|(email|e-mail|mail) (messages|notifications)"
	inMail    = "in|from|inside|within|of|contained in|given in|sent in|found in"
)

// orAboutMail puts what a clause would mean of an email before what it means of the page, which may have an "email" too.
func (p *parser) orAboutMail(r run, onPage readings) readings {
	if !r.has(mailWords + "|emailed|inbox|mailbox|attachment|attached|subject|sender") {
		return onPage
	}
	// A phone's app may show emails itself, so only their coming is known to be off the screen.
	if p.phone {
		return firstOf(r, func(run) readings { return onPage }, p.receivesMail, p.mailIsSent)
	}
	all := firstOf(r, p.receivesMail, p.mailIsSent, p.opensMail, p.followsMailLink, p.usesMailCode, p.aboutTheMail, p.seenInMail)
	if len(all) == 0 {
		return onPage
	}
	if r.has("(my|his|her|their) [received|same] (" + oneMail + ")") {
		all = each(all, asOwnMail)
	}
	if len(onPage) == 0 || p.unearned(onPage[0]) != nil {
		return all
	}
	return append(each(all, func(f meaning.Fragment) meaning.Fragment {
		f = clone(f)
		meaning.AboutMail(f[0]).Tentative = true
		return f
	}), onPage...)
}

func asOwnMail(f meaning.Fragment) meaning.Fragment {
	f = clone(f)
	if _, receives := f[0].(*meaning.ReceiveEmail); !receives {
		meaning.AboutMail(f[0]).Own = true
	}
	return f
}

// verbGroups tries each way to cut a clause into a subject and a verb.
func (p *parser) verbGroups(r run, read func(subject run, g verbGroup) meaning.Fragment) readings {
	for at := range r {
		if g := p.verbGroup(r[at:]); r[at].kind == word && len(g.rest) > 0 && !g.can && !g.only {
			if f := read(r[:at], g); f != nil {
				return just(f)
			}
		}
	}
	return nil
}

// receivesMail reads `"ada@example.com" receives an email with the subject "Confirm"`.
func (p *parser) receivesMail(r run) readings {
	return p.verbGroups(r, func(subject run, g verbGroup) meaning.Fragment {
		rest, ok := g.rest.cut("receive|get|wait for")
		who, isPerson := personOf(subject)
		to, isAddress := p.mailAddress(subject.skip("[the] (user|customer)"))
		switch owner, isInbox := inboxOwner(subject); {
		case g.copula:
			rest, ok = g.rest.cut("sent")
		case isInbox:
			rest, ok = g.rest.cut("have|contain|hold|receive|get")
			to, isAddress = p.mailAddress(owner)
			who, isPerson = person{}, owner.is("my")
		case isAddress && !ok:
			rest, ok = g.rest.cut("have")
		}
		c := p.mailPhrase(rest.skipEnd("in (my|his|her|their) (inbox|mailbox)"))
		switch {
		case !ok || c == nil || !isAddress && !isPerson || isAddress && c.To != "":
			return nil
		case isAddress:
			c.To = to
		case c.To != "":
		case !who.third || subject.is("he|she|they|the (user|customer|visitor)"):
			c.To = meaning.Me
		default:
			// Anyone else's address is not known, which the step will say.
			c.To = meaning.Written(p.spelling(subject))
		}
		return g.received(c)
	})
}

// opensMail reads `I open the latest email for "ada@example.com"`.
func (p *parser) opensMail(r run) readings {
	return p.verbGroups(r, func(subject run, g verbGroup) meaning.Fragment {
		rest, ok := g.rest.cut("open|read|view")
		if _, isPerson := personOf(subject); !ok || !isPerson || g.not || g.copula || g.modal {
			return nil
		}
		picking, isMail := p.theMail(rest)
		if !isMail {
			return nil
		}
		if picking == nil {
			return do(&meaning.ReceiveEmail{Opens: true, Doubtful: meaning.Doubtful{Own: !rest.starts("the|that|this")}})
		}
		picking[0].(*meaning.ReceiveEmail).Opens = true
		return picking
	})
}

// inboxOwner reads `the inbox of "ada@example.com"` and "my inbox".
func inboxOwner(r run) (run, bool) {
	if owner, ok := r.cut("the (inbox|mailbox) (of|for)"); ok {
		return owner, true
	}
	return r.cutEnd("['s] (inbox|mailbox)")
}

// received applies a verb's "not" and its "again".
func (g verbGroup) received(c *meaning.ReceiveEmail) meaning.Fragment {
	if g.not && (c.Not || c.Count != "" || c.Latest) {
		return nil
	}
	c.Not = c.Not || g.not
	c.Further = c.Further || c.Not && g.when != ""
	return do(c)
}

// mailIsSent reads `an email is sent to "ada@example.com"` and "the app sends no email".
func (p *parser) mailIsSent(r run) readings {
	return p.verbGroups(r, func(subject run, g verbGroup) meaning.Fragment {
		var c *meaning.ReceiveEmail
		if rest, ok := g.rest.cut("send"); ok && !g.copula && subject.is("[the] (app|application|site|website|system|server|shop)") {
			// `Sends "ada@example.com" an email` names the address first.
			if c = p.mailPhrase(rest); c == nil && len(rest) > 1 {
				c = p.sentMail(rest[1:], run{{lower: "to"}, rest[0]})
			}
		} else if rest, ok := g.rest.cut("(sent|delivered|received) [out]"); ok && g.copula {
			if g.rest.starts("received by") {
				rest = append(run{{lower: "to"}}, rest[1:]...)
			}
			c = p.sentMail(subject, rest)
		} else if g.copula && g.rest.is("(notified|informed|told) (by|via) (email|e-mail|mail)") {
			if to, ok := p.mailAddress(subject); ok {
				c = &meaning.ReceiveEmail{Mail: meaning.Mail{To: to}}
			}
		} else if rest, ok := g.rest.cut("arrive|come [in]|go out"); ok && !g.copula && !rest.starts("from|with") {
			c = p.sentMail(subject, rest)
		} else if g.copula && subject.is("there") && g.rest.has("for|to") {
			c = p.mailPhrase(g.rest)
		}
		// `The email was sent to "…"` says something of the one that has come.
		if c == nil || subject.is("(the|that|this) ("+oneMail+")") {
			return nil
		}
		return g.received(c)
	})
}

func (p *parser) sentMail(phrase, more run) *meaning.ReceiveEmail {
	c := p.mailPhrase(phrase)
	if c == nil {
		return nil
	}
	var ok bool
	if c.Mail, ok = p.mailTraits(c.Mail, more); !ok {
		return nil
	}
	return c
}

// mailPhrase reads `no further email with the subject "Confirm"`.
func (p *parser) mailPhrase(r run) *meaning.ReceiveEmail {
	c := &meaning.ReceiveEmail{}
	const further = "new|other|further|more|additional|second"
	if rest, ok := r.cut("no|zero|0"); ok {
		c.Not, r = true, rest
	} else if count, rest, ok := leadingCount(r); ok {
		c.Count, r = count, rest
	} else if rest, ok := r.cut("(the|my) (latest|last|newest|most recent)"); ok {
		c.Latest, r = true, rest
	} else if c.Further = r.starts("another"); !r.starts("another|a|an|any|the|at least one|" + mailWords + "|" + further) {
		return nil
	} else {
		r = r.skip("another|a|an|any|the|at least one")
	}
	if rest, ok := r.cut(further); ok {
		// "A new email" may be the first.
		c.Further, r = c.Further || c.Not || !r.starts("new"), rest
	}
	at := 0
	for at < len(r) && !r[at:].starts(mailWords) {
		at++
	}
	// In "an email confirmation email", the first is a part of what it is called.
	if at+2 < len(r) && r[at+1].kind == word && !isGrammarWord(r[at+1]) && r[at+2].is("email", "e-mail") {
		at += 2
	}
	switch name := r[:at]; {
	case at == len(r):
		return nil
	case name.isData():
		c.Subject = &meaning.Expectation{Match: meaning.Is, Value: meaning.Written(name[0].text)}
	case at > 0 && !isKindOfMail(name):
		return nil
	default:
		c.About = meaning.Value(name.words())
	}
	var ok bool
	if c.Mail, ok = p.mailTraits(c.Mail, r[at:].skip(mailWords)); !ok {
		return nil
	}
	return c
}

// leadingCount reads "exactly two".
func leadingCount(r run) (meaning.Value, run, bool) {
	if rest, ok := r.cut("[only|just] a single"); ok {
		return "1", rest, true
	}
	if r = r.skip("exactly|only|just"); len(r) < 2 || r[0].kind == quoted {
		return "", nil, false
	}
	count, ok := number(r[:1])
	return count, r[1:], ok
}

// isKindOfMail is true of "password reset", and false of words that count, judge or compare.
func isKindOfMail(r run) bool {
	return len(r) > 0 && len(r) <= 3 && !slices.ContainsFunc(r, func(t token) bool {
		return t.kind != word || isGrammarWord(t) && !t.is("in", "up") || t.is(vague...) || t.is(numberWords...) || ordinal(t) != 0 || t.startsWithDigit()
	})
}

func (p *parser) mailAddress(r run) (meaning.Value, bool) {
	if len(r) == 0 {
		return "", false
	}
	r = r.skip("[the] [email|e-mail] address")
	if len(r) == 1 && (r[0].isData() || r[0].kind == word) {
		v := meaning.Written(r[0].text)
		return v, meaning.EmailAddress.MatchString(r[0].text) || len(v.Refs()) > 0
	}
	if r.is("the random (email [address]|address)") {
		return meaning.Ref(meaning.RandomPrefix + "email"), true
	}
	return p.stated(r)
}

// mailTraits adds all that some words say of an email.
func (p *parser) mailTraits(m meaning.Mail, r run) (meaning.Mail, bool) {
	if len(r) == 0 {
		return m, true
	}
	for end := len(r); end > 0 && p.spend(); end-- {
		with, ok := p.mailTrait(m, r[:end])
		if !ok {
			continue
		}
		rest := r[end:].skip(",|[,] and")
		if len(rest) == 0 && end < len(r) {
			continue
		}
		if all, ok := p.mailTraits(with, rest); ok {
			return all, true
		}
	}
	return m, false
}

func (p *parser) mailTrait(m meaning.Mail, r run) (meaning.Mail, bool) {
	if rest, ok := r.cut("[addressed|sent|delivered] to|for|at"); ok && m.To == "" {
		if rest.is("me|us|the user") {
			m.To = meaning.Me
			return m, true
		}
		m.To, ok = p.mailAddress(rest)
		return m, ok
	}
	if rest, ok := r.cut("[sent] from|sent by|with the sender"); ok && m.From == "" {
		if m.From, ok = p.mailAddress(rest); !ok {
			m.From, ok = quote(rest)
		}
		return m, ok
	}
	if e, ok := p.subjectTrait(r); ok && m.Subject == nil {
		m.Subject = &e
		return m, true
	}
	if attached := p.attachedTrait(r.skip("with|(that|which) (have|contain|include)|containing|including")); attached != nil && m.Attached == nil {
		m.Attached = attached
		return m, true
	}
	// The words are read as a predicate: "containing …" as "contains …".
	rest, ok := r.cut("containing|including|mentioning|saying|[with] [the] (text|body)|with|[that|which|whose (body|text)] (contain|include|mention|say)")
	if !ok || len(rest) == 0 || m.Body != nil {
		return m, false
	}
	m.Body = oneClaim(p.bodyClaims(verbGroup{rest: append(run{{lower: "contain", verb: "contain", at: r[0].at}}, rest.skipEnd("in (the|its) (body|text)")...)}))
	return m, m.Body != nil
}

func (p *parser) subjectTrait(r run) (meaning.Expectation, bool) {
	const subject = "subject [line]|title"
	for match, rest := range map[meaning.Match]run{
		meaning.Is:       r.skip("[with] [the|a] (" + subject + ") [of|:]|titled|entitled|headed|called|named|with").skipEnd("(as|for) [the|its] (" + subject + ")"),
		meaning.Contains: r.skip("about|regarding|with").skipEnd("in (the|its) (" + subject + ")"),
	} {
		// `With "…"` alone is about the body.
		if v, ok := p.stated(rest); ok && (!r.starts("with") || len(r) > len(rest)+1) && (match == meaning.Is || len(r) > len(rest)) {
			return meaning.Expectation{Match: match, Value: v}, true
		}
	}
	if rest, ok := r.cut("(whose|where the|with [the|a]|and [the|a]) (" + subject + ") [that|which]"); ok && len(rest) > 1 {
		g := p.verbGroup(rest)
		if len(g.rest) > 0 && !g.not {
			return p.expectation(g)
		}
	}
	return meaning.Expectation{}, false
}

// oneClaim joins claims about the whole body.
func oneClaim(f meaning.Fragment) *meaning.Claim {
	if len(f) == 1 {
		return f[0].(*meaning.Claim)
	}
	var all *meaning.Claim
	for _, a := range f {
		c := a.(*meaning.Claim)
		if c.Target != nil || c.Not {
			return nil
		}
		if all == nil {
			all = &meaning.Claim{}
		}
		all.That = append(all.That, c.That...)
	}
	return all
}
