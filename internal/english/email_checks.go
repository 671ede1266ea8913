package english

import (
	"reflect"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// theMail reads "the email", or `the "Welcome" email`, which is first to be picked out.
func (p *parser) theMail(r run) (picking meaning.Fragment, ok bool) {
	if r.is("(the|that|this|my|his|her|their) [received|same] (" + oneMail + ") [(i|we|he|she|they) [have] [just] (received|got)]") {
		return nil, true
	}
	c := p.mailPhrase(r)
	if c == nil || !r.starts("the|my") || c.Further || r.has("emails|e-mails|mails") || !c.Latest && reflect.ValueOf(c.Mail).IsZero() {
		return nil, false
	}
	c.Latest = true
	return do(c), true
}

// inTheMail reads the words that go with "in the email", after what picks that out.
func (p *parser) inTheMail(r run, read func(run) readings) readings {
	for before, place := range r.splits(inMail) {
		if picking, ok := p.theMail(place.skip("the (body|text) of").skipEnd("['s] (body|text)")); ok {
			if all := read(before); len(all) > 0 {
				return sequence(readings{picking}, all)
			}
		}
	}
	for place, after := range r.splits(",") {
		if picking, ok := p.theMail(place.skip("in|from")); ok && place.starts("in|from") {
			return sequence(readings{picking}, read(after))
		}
	}
	return nil
}

// aboutTheMail reads `the email contains "…"` and `the email's subject is "…"`.
func (p *parser) aboutTheMail(r run) readings {
	return p.verbGroups(r, func(subject run, g verbGroup) meaning.Fragment {
		if len(subject) == 0 || p.Phase == Given && !g.modal {
			return nil
		}
		if f := p.aboutAttachment(subject, g); f != nil {
			return f
		}
		part, owner := mailPart(subject)
		picking, ok := p.theMail(owner)
		if isHeader := owner.is("the|its") && part.starts("subject|sender"); !ok && !isHeader {
			return nil
		}
		said := p.saidOfMail(part, g)
		return when(len(said) > 0, slices.Concat(picking, said)...)
	})
}

// mailPart takes "the subject of the email" apart.
func mailPart(r run) (part, owner run) {
	const parts = "subject [line]|title|sender|recipient|body|text|content|contents"
	if rest := r.skip("the"); rest.starts(parts) {
		n := rest.lead(parts)
		if owner, ok := rest[n:].cut("of|in"); ok {
			return rest[:n], owner
		}
	}
	owner = r.skipEnd(parts)
	return r[len(owner):], owner.skipEnd("'s")
}

func (p *parser) saidOfMail(part run, g verbGroup) meaning.Fragment {
	denied := meaning.Polarity{Not: g.not}
	var m meaning.Mail
	ok := false
	switch {
	case part.starts("subject|title"):
		var e meaning.Expectation
		e, ok = p.expectation(g)
		m.Subject = &e
	case part.starts("sender|recipient"):
		link := token{lower: map[string]string{"sender": "from", "recipient": "to"}[part[0].lower]}
		m, ok = p.mailTrait(m, append(run{link}, g.rest...))
		ok = ok && g.copula
	case len(part) > 0:
	case g.copula && g.rest.starts("from|to|for|addressed|sent|delivered|titled|entitled|about"), g.rest.starts("come from"):
		m, ok = p.mailTraits(m, g.rest.skip("come"))
	case !g.copula && g.rest.starts("have|contain|include|come with|carry|carries"):
		rest := g.rest.skip("have|contain|include|come with|carry|carries")
		if none, isNone := rest.cut("no"); isNone && !g.not {
			rest, denied.Not = none, true
		}
		if e, isSubject := p.subjectTrait(append(run{{lower: "with"}}, rest...)); isSubject {
			m.Subject = &e
		} else {
			m.Attached = p.attachedTrait(rest)
		}
		ok = m.Subject != nil || m.Attached != nil
	}
	if ok {
		return do(&meaning.Email{Mail: m, Polarity: denied})
	}
	if part.starts("subject|title|sender|recipient") || g.copula {
		return nil
	}
	return ofBody(p.bodyClaims(g))
}

// bodyClaims reads a predicate as one about a page.
func (p *parser) bodyClaims(g verbGroup) meaning.Fragment {
	return p.vetted(p.claims(nil, p.predicated(nil, g)))
}

// vetted keeps claims that can be judged as they are worded, since there is no binding on a mail.
func (p *parser) vetted(f meaning.Fragment) meaning.Fragment {
	isLoose := func(a meaning.Action) bool {
		_, isClaim := a.(*meaning.Claim)
		return !isClaim || slices.ContainsFunc(meaning.Queries(a), func(q *meaning.Query) bool { return q.Touched || q.Unquoted || isOwn(q) })
	}
	if len(f) == 0 || slices.ContainsFunc(f, isLoose) || p.unearned(f) != nil {
		return nil
	}
	f = clone(f)
	for _, a := range f {
		a.(*meaning.Claim).When = ""
		for _, q := range meaning.Queries(a) {
			// What looks like a button in a mail is a link.
			if q.Else, q.Written = nil, ""; q.Noun == meaning.Button {
				q.Noun = meaning.Link
			}
		}
	}
	return f
}

func ofBody(claims meaning.Fragment) (f meaning.Fragment) {
	for _, a := range claims {
		f = append(f, &meaning.Email{Mail: meaning.Mail{Body: a.(*meaning.Claim)}})
	}
	return f
}

// seenInMail reads `I see "Welcome" in the email`.
func (p *parser) seenInMail(r run) readings {
	return p.inTheMail(r, func(clause run) readings {
		all := p.check(clause)
		if len(all) == 0 || len(p.joined(clause)) > 0 {
			return nil
		}
		return just(ofBody(p.vetted(all[0])))
	})
}

// attachedTrait reads `an attachment named "a.pdf"`, "2 attachments" and `"a.pdf" attached`.
func (p *parser) attachedTrait(r run) *meaning.Attached {
	a := &meaning.Attached{}
	if count, rest, ok := leadingCount(r); ok {
		a.Count, r = count, rest
	} else if rest, ok := r.cut("no"); ok {
		a.Count, r = "0", rest
	}
	r = r.skip("a|an|any|the")
	const noun = "attachment|attachments|attached (file|files)"
	if rest, ok := r.cutEnd(noun + "|[file|files] attached|as an attachment"); ok {
		r = rest.skip("file")
	} else if r, ok = r.cut("(" + noun + ") [named|called|with the name]"); !ok || !r.isData() {
		return nil
	}
	switch {
	case r.isData():
		a.Name = meaning.Written(r[0].text)
	case len(r) == 1 && r[0].kind == word && len(r[0].text) <= 5 && (r[0].text == strings.ToUpper(r[0].text) || r[0].is("pdf", "csv", "zip", "xlsx", "json", "ics")):
		a.Extension = meaning.Value(strings.TrimPrefix(r[0].lower, "."))
	case len(r) > 0:
		return nil
	}
	return a
}

// theAttachment reads "the attached PDF" and `the attachment "a.csv" of the email`.
func (p *parser) theAttachment(r run) (picking meaning.Fragment, file *meaning.Attached) {
	if !r.starts("the") {
		return nil, nil
	}
	for before, place := range r.splits("of|in|to") {
		if picked, ok := p.theMail(place); ok {
			picking, r = picked, before
			break
		}
	}
	r = r.skip("the [(email|e-mail) ['s]]")
	if rest, ok := r.cut("attached"); ok && !rest.starts("file") {
		r = append(slices.Clip(rest.skipEnd("file")), token{lower: "attachment"})
	}
	if file = p.attachedTrait(r); file == nil || file.Count != "" || r.has("attachments|files") {
		return nil, nil
	}
	return picking, file
}

// aboutAttachment reads `the attachment contains "Total"` and `"a.pdf" is attached to the email`.
func (p *parser) aboutAttachment(subject run, g verbGroup) meaning.Fragment {
	if picking, file := p.theAttachment(subject); file != nil && !g.rest.starts("attached") {
		said := p.saidOfFile(g)
		for _, contents := range said {
			picking = append(picking, &meaning.Email{Mail: meaning.Mail{Attached: &meaning.Attached{Name: file.Name, Extension: file.Extension, Holds: &contents}}})
		}
		return when(len(said) > 0, picking...)
	}
	place, ok := g.rest.cut("attached to")
	picking, isMail := p.theMail(place)
	if attached := p.attachedTrait(append(slices.Clip(subject), token{lower: "attached"})); ok && g.copula && isMail && attached != nil {
		return append(picking, &meaning.Email{Mail: meaning.Mail{Attached: attached}, Polarity: meaning.Polarity{Not: g.not}})
	}
	return nil
}
